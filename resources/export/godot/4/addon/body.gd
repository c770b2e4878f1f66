extends RefCounted
## All the meshes of one model, which are prepared together in its space at rest, so that nothing parts at their seams.

const Caps := preload("caps.gd")
const Form := preload("form.gd")
const MaskLayout := preload("mask_layout.gd")
const Shape := preload("shape.gd")
const Subdivision := preload("subdivision.gd")
const STORED := "inkfrost_form"
const PLAIN := {"strokes": true}

var _meshes: Array[Mesh] = []
var _rests: Array[Transform3D] = []
var _forms: Dictionary[Dictionary, Array] = {}


static func mesh_of(node: GeometryInstance3D) -> Mesh:
	var many := node as MultiMeshInstance3D
	if many != null:
		return many.multimesh.mesh if many.multimesh != null else null
	return node.get("mesh")


static func meshes_under(root: Node) -> Array[GeometryInstance3D]:
	var meshes: Array[GeometryInstance3D] = []
	for node: MeshInstance3D in root.find_children("*", "MeshInstance3D", true, false):
		if node.mesh != null and node.owner == root:
			meshes.append(node)
	return meshes


## The imported scene that it came in, or else itself.
static func root_of(node: GeometryInstance3D) -> Node:
	var file: String = node.owner.scene_file_path if node.owner != null and node is MeshInstance3D else ""
	var mesh_file: String = mesh_of(node).resource_path.get_slice("::", 0)
	var imported: bool = file != "" and (not file.get_extension() in ["tscn", "scn"] or mesh_of(node).has_meta(STORED))
	return node.owner if imported and mesh_file != "" else node


static func place_among(node: GeometryInstance3D) -> int:
	var root := root_of(node)
	return 0 if root == node else meshes_under(root).find(node)


static func is_posed(node: GeometryInstance3D) -> bool:
	var single := node as MeshInstance3D
	var holder: Node = node.get_parent()
	while holder != null and not holder is Skeleton3D and holder != node.owner:
		holder = holder.get_parent()
	return single != null and (single.skin != null or holder is Skeleton3D)


## Up and a metre in the model's space. They are coarse, so that copies which stand nearly alike share their caps.
static func cap_scale(node: GeometryInstance3D) -> Vector4:
	var root := root_of(node) as Node3D
	var axes: Basis = (root if root != null else node).global_basis
	var many := node as MultiMeshInstance3D
	if many != null and many.multimesh.instance_count > 0:
		axes *= many.multimesh.get_instance_transform(0).basis
	var up: Vector3 = (axes.transposed().y.normalized() * 16.0).round().normalized()
	var doublings: float = log(maxf(absf(axes.determinant()), 1e-30)) / log(2.0) / 3.0
	return Vector4(up.x, up.y, up.z, pow(2.0, -roundf(8.0 * doublings) / 8.0))


static func _rest_of(node: Node, root: Node) -> Transform3D:
	var spatial := node as Node3D
	if node == root or spatial == null:
		return Transform3D.IDENTITY
	var above := _rest_of(node.get_parent(), root)
	var skeleton := node.get_parent() as Skeleton3D
	var single := node as MeshInstance3D
	if skeleton != null and node is BoneAttachment3D:
		return above * skeleton.get_bone_global_rest(maxi(skeleton.find_bone(str(node.get("bone_name"))), 0))
	if skeleton != null and single != null and single.skin != null and single.skin.get_bind_count() > 0:
		var bone: int = maxi(skeleton.find_bone(single.skin.get_bind_name(0)), single.skin.get_bind_bone(0))
		return above * spatial.transform * skeleton.get_bone_global_rest(maxi(bone, 0)) * single.skin.get_bind_pose(0)
	return above * spatial.transform


func _init(members: Array[GeometryInstance3D], root: Node) -> void:
	for member: GeometryInstance3D in members:
		var rest := _rest_of(member, root)
		_meshes.append(mesh_of(member))
		_rests.append(rest if _is_usable(rest.basis.determinant()) else Transform3D.IDENTITY)


static func _is_usable(number: float) -> bool:
	return is_finite(number) and number != 0.0


## Leaves the plain form with each mesh that stands in only one place.
func store() -> void:
	for member: int in _meshes.size():
		if _meshes.count(_meshes[member]) == 1:
			_meshes[member].set_meta(STORED, form(PLAIN, member))


## A member's mesh with what `wishes` asks for: `strokes`, a mask `layout`, and `subdivide`, or `caps` and a `budget`.
func form(wishes: Dictionary, member: int) -> Mesh:
	if wishes.keys() == PLAIN.keys() and _meshes[member].has_meta(STORED):
		return _meshes[member].get_meta(STORED)
	if not _forms.has(wishes):
		_forms[wishes] = _prepared(wishes)
	return _forms[wishes][member]


func _prepared(wishes: Dictionary) -> Array[Mesh]:
	var shape := Shape.new()
	var forms: Array[Form] = []
	for member: int in _meshes.size():
		forms.append(Form.new(_meshes[member], _rests[member], shape))
	if wishes.has("layout"):
		var layout: Resource = wishes["layout"]
		MaskLayout.new(layout).lay_on(shape)
	if wishes.has("subdivide"):
		Subdivision.new(shape, shape.radius() * wishes["subdivide"])
	else:
		shape.find_smooth_normals()
	if wishes["strokes"]:
		shape.find_strokes()
	if wishes.has("caps"):
		var scale: Vector4 = wishes["caps"]
		var budget: int = wishes["budget"]
		Caps.new(shape, Vector3(scale.x, scale.y, scale.z), scale.w, budget).build()
	var meshes: Array[Mesh] = []
	var runs := shape.triangles_by_part()
	for each: Form in forms:
		meshes.append(each.built(shape, runs, wishes.keys() == PLAIN.keys()))
	return meshes
