extends RefCounted
## A shape's surface in each cell of a grid that faces roughly along one axis. It follows renderer/scene/Blanket.cpp.

const Shape := preload("shape.gd")

var reach: float
var centres := PackedVector3Array()
var normals := PackedVector3Array()
var areas := PackedFloat32Array()

var _origin: Vector3
## The patches that may be within reach of each block of space.
var _blocks: Dictionary[Vector3i, PackedInt32Array] = {}


func _init(shape: Shape, within: float) -> void:
	reach = within
	_origin = shape.bounds().position
	var cell_size := maxf(reach / 2.5, shape.bounds().get_longest_axis_size() / 96.0)
	var patches: Dictionary[Vector4i, int] = {}
	for triangle: int in shape.parts.size():
		var area: float = shape.face(triangle).length() / (reach * reach)
		if not area > 0.0:
			continue
		var centre := Vector3.ZERO
		var normal := Vector3.ZERO
		for corner: int in range(3 * triangle, 3 * triangle + 3):
			centre += shape.at(corner) / 3.0
			normal += shape.normals[shape.indices[corner]]
		var cell := Vector3i((centre - _origin) / cell_size)
		var axis: int = normal.abs().max_axis_index()
		var patch: int = patches.get_or_add(Vector4i(cell.x, cell.y, cell.z, 2 * axis + int(normal[axis] < 0)), areas.size())
		if patch == areas.size():
			centres.append(Vector3.ZERO)
			normals.append(Vector3.ZERO)
			areas.append(0.0)
		centres[patch] += centre * area
		normals[patch] += normal * area
		areas[patch] += area
	for patch: int in areas.size():
		centres[patch] /= areas[patch]
		normals[patch] = normals[patch].normalized()
		_add_round(patch)


## Some may be out of reach.
func near(position: Vector3) -> PackedInt32Array:
	return _blocks.get(_block_of(position), PackedInt32Array())


func _block_of(position: Vector3) -> Vector3i:
	return Vector3i(((position - _origin) * 2.0 / reach).floor())


func _add_round(patch: int) -> void:
	var low := _block_of(centres[patch] - Vector3.ONE * reach)
	var high := _block_of(centres[patch] + Vector3.ONE * reach)
	for z: int in range(low.z, high.z + 1):
		for y: int in range(low.y, high.y + 1):
			for x: int in range(low.x, high.x + 1):
				var block: PackedInt32Array = _blocks.get_or_add(Vector3i(x, y, z), PackedInt32Array())
				block.append(patch)
