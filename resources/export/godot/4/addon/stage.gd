extends RefCounted
## One world's looks. It tells the rendering server what to draw in each node's place, and leaves the nodes as they are,
## so that nothing of this is saved with a scene.

const Body := preload("body.gd")
const Lighting := preload("lighting.gd")
const Materials := preload("materials.gd")
const NO_OUTLINE_GROUP := "inkfrost_no_outline"

var materials := Materials.new()

var _lights: Array[Light3D] = []
var _weather: Node3D
var _meshes: Dictionary[GeometryInstance3D, Dressed] = {}
var _bodies: Dictionary[Array, WeakRef] = {}
var _snowfall := Vector3.UP


## What a node was last seen with, and what is drawn for it.
class Dressed:
	var seen: Array = []
	var body: Body
	var drawn: Mesh
	var used: Array[Material] = []


func add(node: Node3D) -> void:
	if node is Light3D:
		_lights.append(node)
	elif node is GeometryInstance3D:
		_meshes[node as GeometryInstance3D] = Dressed.new()
	else:
		_weather = node


func remove(node: Node3D) -> void:
	if node is Light3D:
		_lights.erase(node)
	elif node is GeometryInstance3D:
		_undress(node as GeometryInstance3D)
		_meshes.erase(node)
	elif node == _weather:
		_weather = null


func update() -> void:
	var anchor: Node3D = _weather
	for node: Node3D in _meshes:
		anchor = node
		break
	if anchor == null:
		anchor = _lights.front() if not _lights.is_empty() else null
	if anchor == null:
		return
	var camera := anchor.get_viewport().get_camera_3d()
	if Engine.is_editor_hint():
		var editor: Object = Engine.get_singleton("EditorInterface")
		var view: Viewport = editor.call("get_editor_viewport_3d")
		camera = view.get_camera_3d()
	var shared := Lighting.uniforms(_lights, anchor.get_world_3d(), camera)
	if _weather != null:
		var weather: Dictionary = _weather.call("inkfrost_weather", _meshes.keys(), camera, _snowfall)
		shared.merge(weather)
	materials.update(shared)


func visit(node: GeometryInstance3D) -> void:
	var dressed: Dressed = _meshes[node]
	var mesh := Body.mesh_of(node)
	var active := _active_materials(node, mesh)
	var looks := active.filter(Materials.is_look)
	if looks.is_empty():
		_undress(node)
		return
	var level: bool = _weather != null and _weather.get("level")
	var wishes := _wishes(node, looks, level)
	var switches: Array[String] = []
	switches.assign(["WEATHER", "LEVEL"] if level else ["WEATHER"] if _weather != null else [])
	var outlined := _is_outlined(node)
	var seen: Array = [mesh, active, node.material_override, wishes, switches, outlined, materials.generation]
	if seen == dressed.seen:
		return
	if dressed.seen.is_empty() or dressed.seen[0] != mesh:
		dressed.body = _body_of(node)
	dressed.seen = seen
	dressed.drawn = mesh
	if not wishes.is_empty():
		dressed.drawn = dressed.body.form(wishes, Body.place_among(node))
		switches.append("PREPARED")
		switches.append("CAPS" if wishes.has("caps") else "SUBDIVIDED" if wishes.has("subdivide") else "")
	dressed.used.clear()
	# The surfaces past the mesh's own are strokes.
	var owners: PackedInt32Array = dressed.drawn.get_meta("inkfrost_strokes", PackedInt32Array())
	for surface: int in dressed.drawn.get_surface_count():
		var own: int = surface if surface < active.size() else owners[surface - active.size()]
		var role := Materials.Role.STROKES if own != surface else Materials.Role.SURFACE
		dressed.used.append(materials.derived(active[own], mesh.surface_get_material(own), switches, role, outlined))
	_show(node, dressed.drawn, dressed.used, dressed)


func _active_materials(node: GeometryInstance3D, mesh: Mesh) -> Array[Material]:
	var active: Array[Material] = []
	var single := node as MeshInstance3D
	for surface: int in mesh.get_surface_count() if mesh != null else 0:
		var given: Material = single.get_active_material(surface) if single != null else node.material_override
		active.append(given if given != null else mesh.surface_get_material(surface))
	return active


## What Body.form is to make of it; empty if it can be drawn as it is.
func _wishes(node: GeometryInstance3D, looks: Array, level: bool) -> Dictionary:
	var wishes: Dictionary = {}
	for look: ShaderMaterial in looks:
		var settings: Dictionary = look.get("settings")
		if settings["snowfall"] != null:
			_snowfall = Materials.snowfall_of(look)
		if not look.get("prepare_meshes"):
			continue
		wishes["strokes"] = wishes.get("strokes", false) or look.next_pass != null
		if look.get("mask_layout") != null:
			wishes["layout"] = look.get("mask_layout")
		if not (level and settings["caps"]):
			if settings["subdivide"] > 0.0:
				wishes["subdivide"] = settings["subdivide"]
		elif not Body.is_posed(node):
			wishes["caps"] = Body.cap_scale(node)
			wishes["budget"] = _weather.call("budget_for", node)
	return wishes


func _is_outlined(node: Node) -> bool:
	return node == null or (not node.is_in_group(NO_OUTLINE_GROUP) and _is_outlined(node.get_parent()))


## Copies of one model share a body, for as long as any of them is drawn.
func _body_of(node: GeometryInstance3D) -> Body:
	var root := Body.root_of(node)
	var members: Array[GeometryInstance3D] = [node]
	if root != node:
		members = Body.meshes_under(root)
	var key: Array = members.map(func(member: GeometryInstance3D) -> int: return Body.mesh_of(member).get_instance_id())
	var body: Body = _bodies[key].get_ref() if _bodies.has(key) else null
	if body == null:
		body = Body.new(members, root)
		_bodies[key] = weakref(body)
	return body


func _undress(node: GeometryInstance3D) -> void:
	var dressed: Dressed = _meshes[node]
	if dressed.seen.is_empty():
		return
	_meshes[node] = Dressed.new()
	var mesh := Body.mesh_of(node)
	if mesh != null:
		_show(node, mesh, _active_materials(node, mesh), null)
	if node.material_override != null:
		RenderingServer.instance_geometry_set_material_override(node.get_instance(), node.material_override.get_rid())


func _show(node: GeometryInstance3D, mesh: Mesh, used: Array[Material], dressed: Dressed) -> void:
	var instance := node.get_instance()
	RenderingServer.instance_geometry_set_material_override(instance, RID())
	var many := node as MultiMeshInstance3D
	if many != null:
		if dressed != null:
			# Only its mesh can hold a material for each surface.
			mesh = mesh.duplicate()
			dressed.drawn = mesh
			for surface: int in used.size():
				mesh.surface_set_material(surface, used[surface])
		RenderingServer.multimesh_set_mesh(many.multimesh.get_rid(), mesh.get_rid())
		return
	var single := node as MeshInstance3D
	RenderingServer.instance_set_base(instance, mesh.get_rid())
	for surface: int in used.size():
		var material: RID = used[surface].get_rid() if used[surface] != null else RID()
		RenderingServer.instance_set_surface_override_material(instance, surface, material)
	for shape: int in single.get_blend_shape_count():
		RenderingServer.instance_set_blend_shape_weight(instance, shape, single.get_blend_shape_value(shape))
