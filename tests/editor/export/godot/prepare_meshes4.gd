extends SceneTree
# Runs the add-on's mesh preparation on ../meshes.txt. See MeshCopiesTest.cpp.

const Caps := preload("res://caps.gd")
const Shape := preload("res://shape.gd")
const Subdivision := preload("res://subdivision.gd")


func _initialize() -> void:
	var wish: String = Array(OS.get_cmdline_args()).filter(func(word: String) -> bool: return word.begins_with("--wish="))[0].substr(7)
	var lines := FileAccess.get_file_as_string(ProjectSettings.globalize_path("res://") + "../meshes.txt").split("\n")
	for first: int in range(0, lines.size(), 3):
		var shape := _shape(lines.slice(first, first + 3))
		if wish.to_float() > 0.0:
			Subdivision.new(shape, wish.to_float())
		else:
			shape.find_smooth_normals()
		if wish == "caps":
			Caps.new(shape, Vector3.UP, 0.5, 10000).build()
		else:
			shape.find_strokes()
		print("mesh")
		for vertex: int in shape.positions.size():
			var grown: Vector3 = shape.ways[vertex] * (1.0 + shape.holds[vertex].x) if wish == "caps" else Vector3.ZERO
			var hold: Vector4 = shape.holds[vertex] if not shape.holds.is_empty() else Vector4.ZERO
			_line("point", shape.positions[vertex] + grown, shape.smooth_normals[vertex] + Vector3(hold.y, hold.z, hold.w))
		for stroke: Shape.Stroke in shape.strokes:
			_line("stroke", shape.positions[stroke.ends.x], shape.positions[stroke.ends.y])
	quit()


func _vectors(line: String) -> PackedVector3Array:
	return PackedFloat32Array(Array(line.split_floats(" "))).to_byte_array().to_vector3_array()


func _shape(lines: PackedStringArray) -> Shape:
	var shape := Shape.new()
	var normals := _vectors(lines[1])
	for position: Vector3 in _vectors(lines[0]):
		shape.add_vertex(position, normals[shape.positions.size()], Vector2i.ONE * shape.positions.size())
	shape.indices = PackedInt32Array(Array(lines[2].split_floats(" ")))
	shape.parts.resize(floori(shape.indices.size() / 3.0))
	shape.loose = [false]
	return shape


func _line(kind: String, first: Vector3, second: Vector3) -> void:
	prints(kind, first.x, first.y, first.z, second.x, second.y, second.z)
