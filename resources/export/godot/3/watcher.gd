extends Node
# Finds the meshes that use Inkfrost materials and prepares them, and tells those materials about the scene's light.

const Preparer := preload("mesh.gd")
const MAIN_LIGHT_GROUP := "inkfrost_main_light"
# A script may change a mesh's material at any time, so this many are looked at again on each frame.
const REVISITED := 64

var _arrived: Array = []
var _instances: Array = []
var _next: int = 0
var _lights: Array = []
# For each material, the id of a mesh instance that uses it.
var _users: Dictionary = {}
var _before_3_4: bool = Engine.get_version_info().hex < 0x030400


func _ready() -> void:
	name = "Inkfrost"
	pause_mode = PAUSE_MODE_PROCESS
	process_priority = 1000
	# warning-ignore:return_value_discarded
	get_tree().connect("node_added", self, "_note")
	var waiting: Array = [get_tree().root]
	while not waiting.empty():
		var node: Node = waiting.pop_front()
		_note(node)
		waiting += node.get_children()
	_process(0.0)


func _process(_delta: float) -> void:
	for id in _arrived:
		if _visit(id):
			_instances.append(id)
	_arrived.clear()
	for _step in range(min(REVISITED, _instances.size())):
		_next = (_next + 1) % _instances.size()
		if not _visit(_instances[_next]):
			_instances.remove(_next)
	for id in _lights.duplicate():
		if _in_tree(id) == null:
			_lights.erase(id)
	for material in _users.keys():
		var user := _in_tree(_users[material])
		if user == null:
			# warning-ignore:return_value_discarded
			_users.erase(material)
		else:
			material.inkfrost_follow(_lighting(user, material.flat_ambient))


func _note(node: Node) -> void:
	var id := node.get_instance_id()
	if node is MeshInstance:
		_arrived.append(id)
	elif node is Light and not id in _lights:
		_lights.append(id)


func _in_tree(id: int) -> Spatial:
	var node := instance_from_id(id) as Spatial
	return node if node != null and node.is_inside_tree() else null


# Returns false once it has left the tree.
func _visit(id: int) -> bool:
	var instance := _in_tree(id) as MeshInstance
	if instance == null or instance.mesh == null:
		return instance != null
	var wanted := false
	for surface in range(instance.mesh.get_surface_count()):
		var material: Material = instance.material_override
		if material == null:
			material = instance.get_surface_material(surface)
		if material == null:
			material = instance.mesh.surface_get_material(surface)
		if material != null and material.has_method("inkfrost_follow"):
			_users[material] = id
			wanted = wanted or material.get("prepare_meshes")
	if wanted and not instance.mesh.has_meta("inkfrost_prepared"):
		if not instance.mesh.has_meta("inkfrost_copy"):
			instance.mesh.set_meta("inkfrost_copy", Preparer.new().prepared(instance.mesh))
		_replace_mesh(instance, instance.mesh.get_meta("inkfrost_copy"))
	return true


# Godot forgets an instance's materials and blend shape weights when its mesh changes.
func _replace_mesh(instance: MeshInstance, mesh: Mesh) -> void:
	var kept: Dictionary = {}
	for property in instance.get_property_list():
		if property.name.begins_with("material/") or property.name.begins_with("blend_shapes/"):
			kept[property.name] = instance.get(property.name)
	instance.mesh = mesh
	for property in kept:
		instance.set(property, kept[property])


func _lighting(user: Spatial, flat_ambient: bool) -> Dictionary:
	var main: Light = null
	var suns := 0
	for id in _lights:
		var light := _in_tree(id) as Light
		if not light.is_visible_in_tree() or light.get_world() != user.get_world():
			continue
		suns += 1 if light is DirectionalLight else 0
		if main == null or _rank(light) > _rank(main):
			main = light
	var place := Plane(0, 0, 0, 0)
	var color := Plane(0, 0, 0, 1)
	if main != null:
		color = Plane(_linear(main.light_color) * main.light_energy, 1)
		place = Plane(main.global_transform.basis.z, 0)
		if not main is DirectionalLight:
			place = Plane(main.global_transform.origin, main.get_param(Light.PARAM_RANGE))
	return {
		"ink_ambient": _ambient(user, flat_ambient),
		"ink_main_place": place,
		"ink_main_color": color,
		# Older versions add emission once for each directional light.
		"ink_emission_share": 1.0 / max(suns, 1) if _before_3_4 else 1.0,
	}


func _rank(light: Light) -> int:
	return 2 if light.is_in_group(MAIN_LIGHT_GROUP) else 1 if light is DirectionalLight else 0


func _ambient(user: Spatial, flat: bool) -> Plane:
	var camera := user.get_viewport().get_camera()
	var environment: Environment = camera.environment if camera != null else null
	if environment == null:
		environment = user.get_world().environment
	if environment == null:
		environment = user.get_world().fallback_environment
	if environment == null:
		return Plane(0, 0, 0, 0)
	var has_sky := environment.background_mode in [Environment.BG_SKY, Environment.BG_COLOR_SKY]
	var is_flat := flat and not (has_sky and environment.ambient_light_sky_contribution > 0)
	var color := _linear(environment.ambient_light_color) * environment.ambient_light_energy
	return Plane(color, 1 if is_flat else 0)


func _linear(color: Color) -> Vector3:
	var linear := Vector3()
	for channel in range(3):
		var srgb: float = color[channel]
		linear[channel] = srgb / 12.92 if srgb < 0.04045 else pow((srgb + 0.055) / 1.055, 2.4)
	return linear
