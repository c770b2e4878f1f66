extends SceneTree
# Says what the add-on stored with own.glb as it was imported. See Godot4Test.cpp.


func _initialize() -> void:
	var model: Node = load("res://own.glb").instantiate()
	var counts := Vector3i.ZERO
	for node: MeshInstance3D in model.find_children("*", "MeshInstance3D"):
		var prepared: Mesh = node.mesh.get_meta("inkfrost_form")
		counts += Vector3i(_levels(node.mesh), _levels(prepared), prepared.get_surface_count() - node.mesh.get_surface_count())
	print("levels of detail: %d own, %d prepared; %d surfaces of strokes" % [counts.x, counts.y, counts.z])
	model.free()
	quit()


func _levels(mesh: Mesh) -> int:
	var levels: int = 0
	for surface: int in mesh.get_surface_count():
		levels += RenderingServer.mesh_get_surface(mesh.get_rid(), surface).get("lods", []).size()
	return levels
