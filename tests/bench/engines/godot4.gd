extends SceneTree
# Prints the median time of a frame of an exported sample, in milliseconds: with Godot's own toon material and an
# outline pass, and then with the look. They take turns, so that a change in the computer's load falls on both alike.

const TURNS := 9
## The first of a turn are not counted.
const FRAMES_A_TURN := 4
const SETTLING_FRAMES := 2


func _initialize() -> void:
	var sample: PackedScene = load("res://sample/sample.tscn")
	var scenes: Array[Node3D] = [sample.instantiate(), sample.instantiate()]
	_use_own_toon(scenes[0])
	var times: Array[Array] = [[], []]
	for scene: Node3D in scenes:
		root.add_child(scene)
	for turn: int in 2 * (TURNS + 1):
		scenes[turn % 2].visible = true
		scenes[1 - turn % 2].visible = false
		for frame: int in FRAMES_A_TURN:
			var start := Time.get_ticks_usec()
			await RenderingServer.frame_post_draw
			if turn >= 2 and frame >= SETTLING_FRAMES:
				times[turn % 2].append((Time.get_ticks_usec() - start) / 1000.0)
	for each: Array in times:
		each.sort()
	print("frame_ms ", times[0][times[0].size() >> 1], " ", times[1][times[1].size() >> 1])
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
				var own: BaseMaterial3D = mesh.mesh.surface_get_material(surface).duplicate()
				mesh.set_surface_override_material(surface, own)
				own.diffuse_mode = BaseMaterial3D.DIFFUSE_TOON
				own.specular_mode = BaseMaterial3D.SPECULAR_DISABLED
				own.next_pass = outline
