extends SceneTree
# Draws each sample scene that jobs.json lists, and saves its picture and its material's inspector properties.
# A job may also set properties, and take from the model what the export prepared.

const FRAMES := 3
# As --fixed-fps has it.
const FRAME_RATE := 60
const PREFIX := "shader_param/"

var _jobs: Array = []
var _scene: Node = null
var _frame: int = 0
var _time: float = 0.0


func _initialize() -> void:
	Engine.time_scale = 0.0
	var file := File.new()
	if file.open("res://jobs.json", File.READ) == OK:
		_jobs = parse_json(file.get_as_text())


func _idle(_delta: float) -> bool:
	if _jobs.empty():
		quit()
		return false
	Engine.time_scale = 0.0
	if _frame == 0:
		_start(_jobs[0])
	_frame += 1
	if _frame == FRAMES:
		_frame = 0
		_finish(_jobs.pop_front())
	return false


func _start(job: Dictionary) -> void:
	printerr("JOB ", job.index)
	# The clock runs for one frame, as fast as takes it to the job's time.
	Engine.time_scale = (job.time - _time) * FRAME_RATE
	_time = job.time
	for path in job.shaders:
		var shader: Shader = load(job.folder + path)
		if VisualServer.shader_get_param_list(shader.get_rid()).empty():
			printerr(path, " was refused")
	_scene = load(job.folder + "sample/sample.tscn").instance()
	var model: MeshInstance = _scene.get_node("Model")
	var materials: Array = []
	for surface in range(model.get_surface_material_count()):
		materials.append(model.get_surface_material(surface))
	for name in job.settings:
		for material in materials:
			material.set(name, str2var(job.settings[name]))
	if job.mesh == "plain":
		model.mesh = _plain(model.mesh, false)
	elif job.mesh == "rigged":
		_rig(model)
	elif job.mesh == "cube":
		var cube := CubeMesh.new()
		cube.size = model.mesh.get_aabb().size
		model.mesh = cube
	for surface in range(materials.size()):
		model.set_surface_material(surface, materials[surface])
	root.add_child(_scene)


func _finish(job: Dictionary) -> void:
	var picture := root.get_texture().get_data()
	picture.flip_y()
	picture.convert(Image.FORMAT_RGB8)
	picture.save_png(job.folder + "drawn.png")
	var properties := {}
	for property in _scene.get_node("Model").get_surface_material(0).get_property_list():
		if property.name.begins_with(PREFIX):
			properties[property.name.trim_prefix(PREFIX)] = property.hint_string
	var file := File.new()
	file.open(job.folder + "properties.json", File.WRITE)
	file.store_string(to_json(properties))
	file.close()
	_scene.free()


# As an importer would give it: with no strokes, and nothing in UV2.
func _plain(mesh: Mesh, rigged: bool) -> ArrayMesh:
	var plain := ArrayMesh.new()
	if rigged:
		plain.blend_shape_mode = Mesh.BLEND_SHAPE_MODE_NORMALIZED
		plain.add_blend_shape("grown")
	for surface in range(mesh.get_surface_count()):
		var arrays: Array = mesh.surface_get_arrays(surface)
		var extras: PoolVector2Array = arrays[Mesh.ARRAY_TEX_UV2]
		var indices := PoolIntArray()
		for index in arrays[Mesh.ARRAY_INDEX]:
			if extras[index].y < 3.5:
				indices.append(index)
		arrays[Mesh.ARRAY_INDEX] = indices
		arrays[Mesh.ARRAY_TEX_UV2] = null
		var shapes: Array = [_shrink(arrays)] if rigged else []
		plain.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays, shapes, 0)
	return plain


# Binds the vertices to the first bone and shrinks them. Returns the blend shape that undoes that.
func _shrink(arrays: Array) -> Array:
	var bones: Array = []
	var weights: Array = []
	for _vertex in arrays[Mesh.ARRAY_VERTEX]:
		for slot in range(4):
			bones.append(0)
			weights.append(1.0 if slot == 0 else 0.0)
	arrays[Mesh.ARRAY_BONES] = PoolIntArray(bones)
	arrays[Mesh.ARRAY_WEIGHTS] = PoolRealArray(weights)
	var shape: Array = arrays.duplicate()
	shape[Mesh.ARRAY_INDEX] = null
	arrays[Mesh.ARRAY_VERTEX] = Transform().scaled(Vector3.ONE / 2).xform(arrays[Mesh.ARRAY_VERTEX])
	return shape


func _rig(model: MeshInstance) -> void:
	var pose := Transform(Basis(Vector3(0.6, 0.8, 0), 1.2), Vector3())
	var skeleton := Skeleton.new()
	skeleton.name = "Skeleton"
	skeleton.add_bone("root")
	skeleton.set_bone_pose(0, pose)
	_scene.add_child(skeleton)
	_scene.move_child(skeleton, 0)
	model.mesh = _plain(model.mesh, true)
	model.transform *= pose.inverse()
	model.skeleton = NodePath("../Skeleton")
	model.set("blend_shapes/grown", 1.0)
