extends SceneTree
# Prints the median time of a frame of an exported sample, in milliseconds. With `--own-toon`, its models get Godot's
# own toon material with an outline pass in place of the look.

const WARM_FRAMES := 12
const TIMED_FRAMES := 15


func _initialize() -> void:
	var scene: Node3D = load("res://sample/sample.tscn").instantiate()
	if "--own-toon" in OS.get_cmdline_args():
		_use_own_toon(scene)
	root.add_child(scene)
	var times: Array[int] = []
	for frame: int in WARM_FRAMES + TIMED_FRAMES:
		var start := Time.get_ticks_usec()
		await RenderingServer.frame_post_draw
		times.append(Time.get_ticks_usec() - start)
	times = times.slice(WARM_FRAMES)
	times.sort()
	print("frame_ms ", times[TIMED_FRAMES >> 1] / 1000.0)
	quit()


func _use_own_toon(scene: Node3D) -> void:
	var outline := StandardMaterial3D.new()
	outline.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
	outline.cull_mode = BaseMaterial3D.CULL_FRONT
	outline.albedo_color = Color.BLACK
	outline.grow = true
	outline.grow_amount = 0.005
	scene.get_node("Weather").free()
	for model: Node in scene.get_children().filter(func(child: Node) -> bool: return child.has_method("show_at")):
		model.looks = model.looks.slice(0, 0)
		for mesh: MeshInstance3D in model.find_children("*", "MeshInstance3D", true, false):
			for surface: int in mesh.mesh.get_surface_count():
				var own: BaseMaterial3D = mesh.mesh.surface_get_material(surface)
				own.diffuse_mode = BaseMaterial3D.DIFFUSE_TOON
				own.specular_mode = BaseMaterial3D.SPECULAR_DISABLED
				own.next_pass = outline
