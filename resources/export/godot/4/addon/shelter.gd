@tool
extends SubViewport
## A map of the scene's heights along the snow's fall, from which the looks tell what lies under a roof.

const Body := preload("body.gd")
const HEIGHTS := preload("heights.gdshader")
## A prop's is coarse on purpose: its filtering is what softens the edge of sheltered ground.
const PROP_SIDE := 384
const LEVEL_SIDE := 1024
## In metres from a level's map's middle.
const REACH := 42.0
const SURVEY_FRAMES := 15

## See weather.gd.
var bounds := Vector4.ZERO

var _camera := Camera3D.new()
var _material := ShaderMaterial.new()
var _doubles: Array[RID] = []
var _surveyed: Array = []
var _middle := Vector3.ZERO
var _radius: float = 1.0
var _near := Vector3(0, 0, 1e6)
var _frames: int = 0


func _init() -> void:
	world_3d = World3D.new()
	mesh_lod_threshold = 0.0
	_material.shader = HEIGHTS
	_camera.projection = Camera3D.PROJECTION_ORTHOGONAL
	_camera.environment = Environment.new()
	_camera.environment.background_mode = Environment.BG_COLOR
	add_child(_camera)


func _exit_tree() -> void:
	_clear()


func is_near(box: AABB) -> bool:
	var middle := box.get_center()
	return Vector2(middle.x - _near.x, middle.z - _near.y).length() < _near.z + 0.55 * box.size.length() + 1.0


## Gives the shaders' uniforms. In a level, what moves gives no shelter.
func follow(meshes: Array, movers: Array, eye: Transform3D, toward: Vector3, level: bool) -> Dictionary:
	var changed: bool = not level and not movers.is_empty()
	if changed or _frames % SURVEY_FRAMES == 0 or _frames < 3:
		changed = _survey(meshes, movers if level else []) or changed
	_frames += 1
	var axes := Basis.looking_at(-toward, Vector3.UP if absf(toward.y) < 0.9 else Vector3.BACK)
	var depth: float = 1.05 * _radius
	var reach: float = REACH if level and _radius > REACH else depth
	var middle := _middle
	_near = Vector3(0, 0, 1e6)
	if reach != depth:
		# It moves in steps of many whole texels, so that it neither shimmers nor is often redrawn.
		var focus: Vector3 = eye.origin - eye.basis.z.normalized() * (0.45 * REACH)
		middle += axes * (((focus - _middle) * axes).snappedf(REACH / 4.0) * Vector3(1, 1, 0))
		_near = Vector3(focus.x, focus.z, 0.82 * REACH)
	var place := Transform3D(axes, middle + toward * (1.1 * depth))
	var side: int = LEVEL_SIDE if level else PROP_SIDE
	var to_map := Transform3D(Basis.from_scale(Vector3(0.5 / reach, -0.5 / reach, 0.5 / depth)), Vector3.ONE / 2.0)
	to_map *= Transform3D(axes, middle).affine_inverse()
	if changed or place != _camera.transform or size.x != side:
		size = Vector2i(side, side)
		_camera.transform = place
		_camera.set_orthogonal(2.0 * reach, 0.05 * depth, 2.2 * depth)
		_material.set_shader_parameter("to_map", Projection(to_map))
		render_target_update_mode = UPDATE_ONCE
	return {
		"u_shelter_map": get_texture(),
		"u_shelter_matrix": Projection(to_map),
		"u_shelter_fall": Vector4(toward.x, toward.y, toward.z, 2.0 * reach / side),
		"u_near": _near,
	}


func _clear() -> void:
	for double: RID in _doubles:
		RenderingServer.free_rid(double)
	_doubles.clear()
	_surveyed = []


## Returns whether anything has come, gone or moved.
func _survey(meshes: Array, left_out: Array) -> bool:
	var seen: Array = []
	for node: GeometryInstance3D in meshes:
		var casts: bool = node.cast_shadow != GeometryInstance3D.SHADOW_CASTING_SETTING_OFF
		if casts and node.is_visible_in_tree() and Body.mesh_of(node) != null and not left_out.has(node):
			seen.append([node, node.global_transform, node.get_base()])
	if seen == _surveyed:
		return false
	_clear()
	_surveyed = seen
	var all := AABB()
	for each: Array in seen:
		var node: GeometryInstance3D = each[0]
		var double := RenderingServer.instance_create2(node.get_base(), world_3d.scenario)
		RenderingServer.instance_set_transform(double, node.global_transform)
		RenderingServer.instance_geometry_set_material_override(double, _material.get_rid())
		var single := node as MeshInstance3D
		if single != null and single.get_skin_reference() != null:
			RenderingServer.instance_attach_skeleton(double, single.get_skin_reference().get_skeleton())
		var box: AABB = node.global_transform * node.get_aabb()
		all = box if _doubles.is_empty() else all.merge(box)
		_doubles.append(double)
	_middle = Vector3(bounds.x, bounds.y, bounds.z) if bounds.w > 0.0 else all.get_center()
	_radius = bounds.w if bounds.w > 0.0 else maxf(all.size.length() / 2.0, 0.001)
	return true
