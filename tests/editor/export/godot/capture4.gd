extends SceneTree
# Draws each sample scene that jobs.json lists, in a viewport of its own, and saves its picture. See Godot4Run.h.

const FRAMES := 5
# As --fixed-fps has it.
const FRAME_RATE := 60.0
const PRINT_STEP := 0.05

var _time: float = 0.0


func _initialize() -> void:
	Engine.time_scale = 0.0
	var jobs: Array = JSON.parse_string(FileAccess.get_file_as_string("res://jobs.json"))
	for job: Dictionary in jobs:
		printerr("JOB ", int(job["index"]))
		await _draw(job)
	printerr("JOB end")
	quit()


func _draw(job: Dictionary) -> void:
	var folder: String = job["folder"]
	var view := SubViewport.new()
	view.own_world_3d = true
	view.size = Vector2i(job["width"], job["height"])
	view.msaa_3d = job["doublings"]
	view.positional_shadow_atlas_size = 4096
	view.render_target_update_mode = SubViewport.UPDATE_DISABLED
	var scene: Node3D = load(folder + "sample/sample.tscn").instantiate()
	var placed := scene.get_children().filter(func(child: Node) -> bool: return child.has_method("show_at"))
	var look: ShaderMaterial = placed[0].looks[0]
	for property: String in job["settings"]:
		look.set(property, str_to_var(job["settings"][property]))
	if job["change"] != "":
		call("_" + job["change"], scene, placed[0], look, folder)
	view.add_child(scene)
	root.add_child(view)
	# The clock runs for one frame, as fast as takes it to the job's time.
	Engine.time_scale = (job["time"] - _time) * FRAME_RATE
	_time = job["time"]
	await RenderingServer.frame_post_draw
	Engine.time_scale = 0.0
	await RenderingServer.frame_post_draw
	await _walk(scene, placed)
	for frame: int in FRAMES:
		view.render_target_update_mode = SubViewport.UPDATE_ALWAYS if frame >= FRAMES - 2 else SubViewport.UPDATE_DISABLED
		await RenderingServer.frame_post_draw
	var picture := view.get_texture().get_image()
	picture.convert(Image.FORMAT_RGB8)
	picture.save_png(folder + "drawn.png")
	view.free()


# Brings the models to the job's time, with the footprints that they have left.
func _walk(scene: Node3D, placed: Array) -> void:
	var weather: Node3D = scene.get_node("Weather")
	var walkers := placed.filter(func(model: Node3D) -> bool: return model.path.size() > 1)
	for frame: int in 10 if not walkers.is_empty() else 0:
		for model: Node3D in walkers:
			model.show_at(frame - weather.refill)
		await process_frame
	for step: int in range(int(weather.refill / PRINT_STEP), 0, -1) if not walkers.is_empty() else []:
		for model: Node3D in walkers:
			model.show_at(_time - step * PRINT_STEP)
		weather.press_footprints(step * PRINT_STEP)
	for model: Node3D in placed:
		model.show_at(_time)


# The artist's own file, imported with Godot's defaults, with the look dragged onto each of its meshes.
func _dragged(_scene: Node3D, model: Node3D, look: ShaderMaterial, folder: String) -> void:
	for child: Node in model.get_children():
		child.free()
	var own: Node3D = load(folder + "own.glb").instantiate()
	for mesh: MeshInstance3D in own.find_children("*", "MeshInstance3D"):
		mesh.material_override = look
	var animations: Node = own.get_node_or_null("AnimationPlayer")
	model.add_child(own)
	if animations != null:
		animations.owner = null
		animations.reparent(model)
		animations.root_node = NodePath("../" + own.name)
	model.looks.clear()


func _duplicated(_scene: Node3D, model: Node3D, look: ShaderMaterial, _folder: String) -> void:
	model.looks.assign([look.duplicate(true)])


func _multimesh(_scene: Node3D, model: Node3D, look: ShaderMaterial, _folder: String) -> void:
	var single: MeshInstance3D = model.find_children("*", "MeshInstance3D")[0]
	var many := MultiMeshInstance3D.new()
	many.multimesh = MultiMesh.new()
	many.multimesh.transform_format = MultiMesh.TRANSFORM_3D
	many.multimesh.mesh = single.mesh
	many.multimesh.instance_count = 1
	many.multimesh.set_instance_transform(0, model.transform)
	many.material_override = look
	single.visible = false
	model.add_sibling(many)
