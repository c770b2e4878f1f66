extends SceneTree
# Runs the exported mesh preparation on meshes.txt. See MeshCopiesTest.cpp.

const SURFACE_CODE := 3.0
const FIRST_CORNER_CODE := 5.0


func _initialize() -> void:
	var file := File.new()
	if file.open("res://meshes.txt", File.READ) == OK:
		var lines: PoolStringArray = file.get_as_text().split("\n")
		for first in range(0, lines.size(), 3):
			_print(_mesh(lines[first], lines[first + 1], lines[first + 2]))
	quit()


func _vectors(line: String) -> PoolVector3Array:
	var numbers: PoolRealArray = line.split_floats(" ")
	var vectors := PoolVector3Array()
	for at in range(0, numbers.size(), 3):
		vectors.append(Vector3(numbers[at], numbers[at + 1], numbers[at + 2]))
	return vectors


func _mesh(positions: String, normals: String, indices: String) -> ArrayMesh:
	var arrays: Array = []
	arrays.resize(Mesh.ARRAY_MAX)
	arrays[Mesh.ARRAY_VERTEX] = _vectors(positions)
	arrays[Mesh.ARRAY_NORMAL] = _vectors(normals)
	var clockwise: Array = []
	for triangle in _vectors(indices):
		clockwise += [int(triangle.x), int(triangle.z), int(triangle.y)]
	arrays[Mesh.ARRAY_INDEX] = PoolIntArray(clockwise)
	var mesh := ArrayMesh.new()
	mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays, [], 0)
	return mesh


func _print(mesh: ArrayMesh) -> void:
	var arrays: Array = load("res://mesh.gd").new().prepared(mesh).surface_get_arrays(0)
	var positions: PoolVector3Array = arrays[Mesh.ARRAY_VERTEX]
	print("mesh")
	for vertex in range(positions.size()):
		var extra: Vector2 = arrays[Mesh.ARRAY_TEX_UV2][vertex]
		if extra.y == SURFACE_CODE:
			_line("point", positions[vertex], _unpacked(extra.x))
		elif extra.y == FIRST_CORNER_CODE:
			_line("stroke", positions[vertex], positions[vertex + 1])


func _line(kind: String, first: Vector3, second: Vector3) -> void:
	prints(kind, first.x, first.y, first.z, second.x, second.y, second.z)


func _unpacked(code: float) -> Vector3:
	var at := Vector2(floor(code / 4096), fmod(code, 4096) - 1024) / 1023 - Vector2.ONE
	var depth := 1 - abs(at.x) - abs(at.y)
	if depth < 0:
		at = Vector2((1 - abs(at.y)) * sign(at.x), (1 - abs(at.x)) * sign(at.y))
	return Vector3(at.x, at.y, depth).normalized()
