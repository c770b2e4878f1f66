extends Node
## Finds the meshes that use Inkfrost materials and prepares them, and tells those materials about the scene's light.

const Preparer := preload("mesh.gd")
const MAIN_LIGHT_GROUP := "inkfrost_main_light"
## A script may change a mesh's material at any time, so this many are looked at again on each frame.
const REVISITED := 64

var _arrived: Array[int] = []
var _instances: Array[int] = []
var _next: int = 0
var _lights: Array[int] = []
## For each material, the id of a mesh instance that uses it.
var _users: Dictionary = {}


func _ready() -> void:
	name = "Inkfrost"
	process_mode = PROCESS_MODE_ALWAYS
	process_priority = 1000
	get_tree().node_added.connect(_note)
	for node: Node in get_tree().root.find_children("*", "VisualInstance3D", true, false):
		_note(node)
	_process(0.0)


func _process(_delta: float) -> void:
	for id: int in _arrived:
		if _visit(id):
			_instances.append(id)
	_arrived.clear()
	for _step: int in mini(REVISITED, _instances.size()):
		_next = (_next + 1) % _instances.size()
		if not _visit(_instances[_next]):
			_instances.remove_at(_next)
	for id: int in _lights.duplicate():
		if _in_tree(id) == null:
			_lights.erase(id)
	for material: Material in _users.keys():
		var user := _in_tree(_users[material])
		if user == null:
			_users.erase(material)
		else:
			material.call("inkfrost_follow", _lighting(user, material.get("flat_ambient")))


func _note(node: Node) -> void:
	var id := node.get_instance_id()
	if node is MeshInstance3D:
		_arrived.append(id)
	elif node is Light3D and not _lights.has(id):
		_lights.append(id)


func _in_tree(id: int) -> Node3D:
	var node := instance_from_id(id) as Node3D
	return node if node != null and node.is_inside_tree() else null


## Returns false once it has left the tree.
func _visit(id: int) -> bool:
	var instance := _in_tree(id) as MeshInstance3D
	if instance == null or instance.mesh == null:
		return instance != null
	var wanted: bool = false
	for surface: int in instance.mesh.get_surface_count():
		var material := instance.get_active_material(surface)
		if material != null and material.has_method("inkfrost_follow"):
			_users[material] = id
			wanted = wanted or material.get("prepare_meshes")
	if wanted and not instance.mesh.has_meta("inkfrost_prepared"):
		if not instance.mesh.has_meta("inkfrost_copy"):
			instance.mesh.set_meta("inkfrost_copy", Preparer.new().prepared(instance.mesh))
		instance.mesh = instance.mesh.get_meta("inkfrost_copy")
	return true


func _lighting(user: Node3D, flat_ambient: bool) -> Dictionary:
	var main: Light3D = null
	for id: int in _lights:
		var light := _in_tree(id) as Light3D
		if not light.is_visible_in_tree() or light.get_world_3d() != user.get_world_3d():
			continue
		if main == null or _rank(light) > _rank(main):
			main = light
	var place := Vector4.ZERO
	var color := Vector4(0, 0, 0, 1)
	if main != null:
		color = _linear(main.light_color, main.light_energy, 1.0)
		var is_sun: bool = main is DirectionalLight3D
		var at: Vector3 = main.global_transform.basis.z if is_sun else main.global_position
		place = Vector4(at.x, at.y, at.z, 0.0 if is_sun else main.get_param(Light3D.PARAM_RANGE))
	return {
		"ink_ambient": _ambient(user, flat_ambient),
		"ink_main_place": place,
		"ink_main_color": color,
	}


func _rank(light: Light3D) -> int:
	return 2 if light.is_in_group(MAIN_LIGHT_GROUP) else 1 if light is DirectionalLight3D else 0


func _ambient(user: Node3D, flat: bool) -> Vector4:
	var camera := user.get_viewport().get_camera_3d()
	var environment: Environment = camera.environment if camera != null else null
	if environment == null:
		environment = user.get_world_3d().environment
	if environment == null:
		environment = user.get_world_3d().fallback_environment
	if environment == null:
		return Vector4.ZERO
	var is_flat: bool = flat and environment.ambient_light_source == Environment.AMBIENT_SOURCE_COLOR
	return _linear(environment.ambient_light_color, environment.ambient_light_energy, float(is_flat))


func _linear(color: Color, energy: float, last: float) -> Vector4:
	var linear: Color = color.srgb_to_linear() * energy
	return Vector4(linear.r, linear.g, linear.b, last)
