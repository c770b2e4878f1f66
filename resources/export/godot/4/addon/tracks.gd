@tool
extends SubViewport
## Footprints: where the things that move have touched the ground lately, drawn on a map that looks down.

const Body := preload("body.gd")
const Soles := preload("soles.gd")
const PRINTS := preload("prints.gdshader")
const SIDE := 1024
## In metres.
const REACH := 24.0
const CELL := Vector3(0.05, 1, 0.05)
const MOST_PRINTS := 20000
const STEP_SECONDS := 0.05
## So many meshes are asked on each frame whether they have moved.
const WATCHED := 128

var _camera := Camera3D.new()
var _prints := MultiMesh.new()
var _material := ShaderMaterial.new()
var _places: Dictionary[int, Transform3D] = {}
## By the id of each model that moves.
var _movers: Dictionary[int, Soles] = {}
var _slots: Dictionary[Vector3i, int] = {}
var _cells: Array[Vector3i] = []
var _next_slot: int = 0
var _next_watched: int = 0
var _seconds: float = 0.0
var _pressed: float = 0.0
var _touched := AABB()


func _init() -> void:
	world_3d = World3D.new()
	size = Vector2i(SIDE, SIDE)
	_camera.environment = Environment.new()
	_camera.environment.background_mode = Environment.BG_COLOR
	add_child(_camera)
	_material.shader = PRINTS
	_prints.transform_format = MultiMesh.TRANSFORM_3D
	_prints.mesh = QuadMesh.new()
	_prints.instance_count = MOST_PRINTS
	_prints.visible_instance_count = 0
	_prints.custom_aabb = AABB(Vector3.ONE * -1e6, Vector3.ONE * 2e6)
	var drawn := MultiMeshInstance3D.new()
	drawn.multimesh = _prints
	drawn.material_override = _material
	add_child(drawn)


func movers() -> Array:
	var meshes: Array = []
	for soles: Soles in _movers.values():
		meshes.append_array(soles.meshes)
	return meshes


## Gives the shaders' uniforms.
func follow(meshes: Array, eye: Transform3D, refill: float) -> Dictionary:
	_seconds += get_process_delta_time()
	for _step: int in mini(WATCHED if _places.size() >= meshes.size() else 1 << 30, meshes.size()):
		_next_watched = (_next_watched + 1) % meshes.size()
		var node: GeometryInstance3D = meshes[_next_watched]
		_watch(node)
	if refill > 0.0 and _seconds - _pressed >= STEP_SECONDS and not Engine.is_editor_hint():
		_pressed = _seconds
		press(0.0)
	if _cells.is_empty() or not refill > 0.0:
		return {"u_trails": null, "u_trail_window": Vector4.ZERO}
	var focus: Vector3 = eye.origin - eye.basis.z.normalized() * (0.6 * REACH)
	var shown := _touched.intersection(AABB(focus - Vector3(REACH, 1e6, REACH), Vector3(REACH, 1e6, REACH) * 2.0))
	# Its texels keep their places as it grows or moves, until they double in size.
	var width: float = nearest_po2(ceili(maxf(maxf(shown.size.x, shown.size.z), 12.0) * 1.15))
	var middle := shown.get_center().snappedf(width / 16.0)
	_camera.set_orthogonal(width, 0.1, 2.0)
	_camera.transform = Transform3D(Basis.looking_at(Vector3.DOWN, Vector3.FORWARD), middle)
	_material.set_shader_parameter("seconds", _seconds)
	_material.set_shader_parameter("refill", refill)
	_material.set_shader_parameter("window", Vector4(focus.x, focus.z, REACH, _touched.position.y))
	_material.set_shader_parameter("span", _touched.size.y)
	render_target_update_mode = UPDATE_ONCE
	return {
		"u_trails": get_texture(),
		"u_trail_window": Vector4(middle.x, middle.z, 1.0 / width, _touched.position.y),
		"u_trail_span": _touched.size.y,
	}


func press(seconds_ago: float) -> void:
	for id: int in _movers.keys():
		if not is_instance_id_valid(id):
			_movers.erase(id)
			continue
		for place: Vector3 in _movers[id].touching(CELL.x):
			_add_print(place, _seconds - seconds_ago)


func _watch(node: GeometryInstance3D) -> void:
	var before: Transform3D = _places.get(node.get_instance_id(), node.global_transform)
	_places[node.get_instance_id()] = node.global_transform
	if node is MeshInstance3D and Body.mesh_of(node) != null and (before != node.global_transform or Body.is_posed(node)):
		var root := Body.root_of(node) as Node3D
		if root != null and not _movers.has(root.get_instance_id()):
			_movers[root.get_instance_id()] = Soles.new(root, Body.meshes_under(root) if root != node else [node])


## The oldest gives up its place.
func _add_print(place: Vector3, seconds: float) -> void:
	var cell := Vector3i((place / CELL).floor())
	if not _slots.has(cell):
		if _cells.size() < MOST_PRINTS:
			_cells.append(cell)
		_slots.erase(_cells[_next_slot])
		_cells[_next_slot] = cell
		_slots[cell] = _next_slot
		_next_slot = (_next_slot + 1) % MOST_PRINTS
		_prints.visible_instance_count = _cells.size()
	var box := AABB(place, Vector3.ZERO).grow(0.2)
	_touched = box if not _touched.has_volume() else _touched.merge(box)
	_prints.set_instance_transform(_slots[cell], Transform3D(Basis.from_scale(Vector3(1, seconds, 1)), place))
