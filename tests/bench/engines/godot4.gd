extends SceneTree
# Prints the median time of a frame of an exported sample, in milliseconds: with Godot's own toon material and an outline
# pass, with res://cel.tres, and with its own look. They take turns, so that a change in the computer's load falls on all.

const TURNS := 15
## The first of a turn are not counted.
const FRAMES_A_TURN := 4
const SETTLING_FRAMES := 2


func _initialize() -> void:
	var sample: PackedScene = load("res://sample/sample.tscn")
	var scenes: Array[Node3D] = [sample.instantiate(), sample.instantiate(), sample.instantiate()]
	_use_own_toon(scenes[0])
	for model: Node in _models_in(scenes[1]):
		model.looks = model.looks.duplicate()
		model.looks.fill(load("res://cel.tres"))
	var times: Array[Array] = [[], [], []]
	for turn: int in 3 * (TURNS + 1):
		var shown: int = turn % 3
		for index: int in 3:
			scenes[index].visible = index == shown
		if turn < 3:
			root.add_child(scenes[shown])
		for frame: int in FRAMES_A_TURN:
			var start := Time.get_ticks_usec()
			await RenderingServer.frame_post_draw
			if turn >= 3 and frame >= SETTLING_FRAMES:
				times[shown].append((Time.get_ticks_usec() - start) / 1000.0)
	for each: Array in times:
		each.sort()
	print("frame_ms ", " ".join(times.map(func(each: Array) -> float: return each[each.size() >> 1])))
	quit()


func _models_in(scene: Node3D) -> Array[Node]:
	return scene.get_children().filter(func(child: Node) -> bool: return child.has_method("show_at"))


func _use_own_toon(scene: Node3D) -> void:
	var outline := StandardMaterial3D.new()
	outline.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
	outline.cull_mode = BaseMaterial3D.CULL_FRONT
	outline.albedo_color = Color.BLACK
	outline.grow = true
	outline.grow_amount = 0.005
	scene.get_node("Weather").free()
	for model: Node in _models_in(scene):
		model.looks = model.looks.slice(0, 0)
		for mesh: MeshInstance3D in model.find_children("*", "MeshInstance3D", true, false):
			for surface: int in mesh.mesh.get_surface_count():
				var own: BaseMaterial3D = mesh.mesh.surface_get_material(surface).duplicate()
				mesh.set_surface_override_material(surface, own)
				own.diffuse_mode = BaseMaterial3D.DIFFUSE_TOON
				own.specular_mode = BaseMaterial3D.SPECULAR_DISABLED
				own.next_pass = outline
