extends RefCounted
## The lowest triangles of a model that moves, and where they touch the ground.

## In metres.
const SOLE_HEIGHT := 0.025
const LONGEST_STRIDE := 5.0
## Of the model's height at rest.
const FOOT_SHARE := 0.1
const MOST_TRIANGLES := 400

var meshes: Array

var _root: Node3D
## In the root's space.
var _ground: float = INF
var _feet: Array[Foot] = []
var _before := PackedVector3Array()
var _stood := Vector3.INF
var _stirred: bool = false


## Three corners for each triangle, with four bones and weights for each corner if it is skinned.
class Foot:
	var node: MeshInstance3D
	var corners := PackedVector3Array()
	var bones := PackedInt32Array()
	var weights := PackedFloat32Array()


func _init(root: Node3D, members: Array) -> void:
	_root = root
	meshes = members
	var top: float = -INF
	for node: MeshInstance3D in meshes:
		var box: AABB = _to_root(node) * node.get_aabb()
		if node.skin != null or node.get_parent() is not BoneAttachment3D:
			_ground = minf(_ground, box.position.y)
			top = maxf(top, box.end.y)
	for node: MeshInstance3D in meshes:
		for surface: int in node.mesh.get_surface_count():
			_add_foot(node, node.mesh.surface_get_arrays(surface), lerpf(_ground, top, FOOT_SHARE))


## Points in the world, about `spacing` apart. A foot that swings forward leaves no mark, however low it is.
func touching(spacing: float) -> PackedVector3Array:
	var corners := PackedVector3Array()
	for foot: Foot in _feet:
		if is_instance_valid(foot.node) and foot.node.is_inside_tree() and foot.node.is_visible_in_tree():
			corners.append_array(_posed(foot))
	var world: Transform3D = _root.global_transform
	var sole: float = SOLE_HEIGHT / world.basis.y.length()
	var lowest: float = _ground + sole
	for corner: Vector3 in corners:
		lowest = minf(lowest, corner.y)
	var points := PackedVector3Array()
	var before: PackedVector3Array = _before if _before.size() == corners.size() else corners
	for first: int in range(0, corners.size(), 3):
		var count: int = 0
		for at: int in range(first, first + 3):
			if corners[at].y < lowest + sole and corners[at].z <= before[at].z + 0.00001:
				points.append(world * corners[at])
				count += 1
		if count == 3:
			_fill(points, spacing)
	# What slides has swept all the way from where it stood.
	var back: Vector3 = _stood - world.origin
	var pressed := points.duplicate()
	for step: int in range(1, int(back.length() / spacing) + 1) if corners == before and back.length() < LONGEST_STRIDE else []:
		pressed.append_array(Transform3D(Basis(), back.normalized() * spacing * step) * points)
	# A rigged model that has only ever stood there has pressed nothing.
	_stirred = _stirred or corners != before or (_stood.is_finite() and _stood != world.origin)
	_before = corners
	_stood = world.origin
	return pressed if _stirred else PackedVector3Array()


## Adds points within the triangle of the last three.
static func _fill(points: PackedVector3Array, spacing: float) -> void:
	var start: Vector3 = points[-3]
	var second: Vector3 = points[-2] - start
	var third: Vector3 = points[-1] - start
	var steps: int = mini(int(maxf(second.length(), third.length()) / spacing), 24) + 1
	for across: int in steps + 1 if steps > 1 else 0:
		for along: int in steps + 1 - across:
			points.append(start + (second * across + third * along) / steps)


func _to_root(node: Node3D) -> Transform3D:
	return _root.global_transform.affine_inverse() * node.global_transform


func _add_foot(node: MeshInstance3D, arrays: Array, highest: float) -> void:
	var positions: PackedVector3Array = arrays[Mesh.ARRAY_VERTEX]
	var indices: PackedInt32Array = arrays[Mesh.ARRAY_INDEX] if arrays[Mesh.ARRAY_INDEX] != null else range(positions.size())
	var skinned: bool = node.skin != null and arrays[Mesh.ARRAY_BONES] != null
	var bones: PackedInt32Array = arrays[Mesh.ARRAY_BONES] if skinned else []
	var weights: PackedFloat32Array = arrays[Mesh.ARRAY_WEIGHTS] if skinned else []
	var stride: int = roundi(float(bones.size()) / positions.size())
	var placed: PackedVector3Array = _to_root(node) * positions
	var foot := Foot.new()
	foot.node = node
	var low := PackedInt32Array()
	for first: int in range(0, indices.size() - 2, 3):
		if maxf(placed[indices[first]].y, maxf(placed[indices[first + 1]].y, placed[indices[first + 2]].y)) < highest:
			low.append(first)
	# A dense mesh is thinned evenly, so that it keeps every foot.
	for at: int in range(0, low.size(), maxi(ceili(float(low.size()) / MOST_TRIANGLES), 1)):
		for vertex: int in indices.slice(low[at], low[at] + 3):
			foot.corners.append(positions[vertex])
			foot.bones.append_array(bones.slice(vertex * stride, vertex * stride + mini(stride, 4)))
			foot.weights.append_array(weights.slice(vertex * stride, vertex * stride + mini(stride, 4)))
	if not foot.corners.is_empty():
		_feet.append(foot)


## In the root's space.
func _posed(foot: Foot) -> PackedVector3Array:
	var skeleton := foot.node.get_node_or_null(foot.node.skeleton) as Skeleton3D
	if foot.bones.is_empty() or skeleton == null:
		return _to_root(foot.node) * foot.corners
	var skin: Skin = foot.node.skin
	var joints: Dictionary[int, Transform3D] = {}
	var corners := PackedVector3Array()
	corners.resize(foot.corners.size())
	for at: int in foot.bones.size():
		var bind: int = foot.bones[at]
		if not joints.has(bind):
			var bone: int = maxi(skeleton.find_bone(skin.get_bind_name(bind)), skin.get_bind_bone(bind))
			joints[bind] = _to_root(skeleton) * skeleton.get_bone_global_pose(bone) * skin.get_bind_pose(bind)
		corners[at >> 2] += joints[bind] * foot.corners[at >> 2] * foot.weights[at]
	return corners
