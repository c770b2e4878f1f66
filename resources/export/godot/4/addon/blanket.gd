extends RefCounted
## Smooth normals for a subdivided shape: the face's own on flat ground, and turning over within reach of a fold.

const Shape := preload("shape.gd")

var _shape: Shape
var _reach: float
var _origin: Vector3
var _cell: float
## The surface in one cell of a grid that faces roughly along one axis is a patch.
var _centres := PackedVector3Array()
var _normals := PackedVector3Array()
var _areas := PackedFloat32Array()
## The patches that are within reach of each block of space.
var _blocks: Dictionary[Vector3i, PackedInt32Array] = {}


func _init(shape: Shape, reach: float) -> void:
	_shape = shape
	_reach = reach
	_origin = shape.bounds().position
	_cell = maxf(reach / 2.5, shape.bounds().get_longest_axis_size() / 96.0)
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
		var cell := Vector3i((centre - _origin) / _cell)
		var axis: int = normal.abs().max_axis_index()
		var patch: int = patches.get_or_add(Vector4i(cell.x, cell.y, cell.z, 2 * axis + int(normal[axis] < 0)), _areas.size())
		if patch == _areas.size():
			_centres.append(Vector3.ZERO)
			_normals.append(Vector3.ZERO)
			_areas.append(0.0)
		_centres[patch] += centre * area
		_normals[patch] += normal * area
		_areas[patch] += area
	for patch: int in _areas.size():
		_centres[patch] /= _areas[patch]
		_normals[patch] = _normals[patch].normalized()
		_add_round(patch)


func smooth() -> void:
	var point := _shape.points()
	var found: Dictionary[int, Vector3] = {}
	for vertex: int in point.size():
		if not found.has(point[vertex]):
			found[point[vertex]] = _normal_at(_shape.positions[vertex], _shape.smooth_normals[vertex])
		_shape.smooth_normals[vertex] = found[point[vertex]]


func _block_of(position: Vector3) -> Vector3i:
	return Vector3i(((position - _origin) * 2.0 / _reach).floor())


func _add_round(patch: int) -> void:
	var low := _block_of(_centres[patch] - Vector3.ONE * _reach)
	var high := _block_of(_centres[patch] + Vector3.ONE * _reach)
	for z: int in range(low.z, high.z + 1):
		for y: int in range(low.y, high.y + 1):
			for x: int in range(low.x, high.x + 1):
				var block: PackedInt32Array = _blocks.get_or_add(Vector3i(x, y, z), PackedInt32Array())
				block.append(patch)


func _normal_at(position: Vector3, own: Vector3) -> Vector3:
	var near := PackedVector3Array()
	var weights := PackedFloat32Array()
	var squared: float = _reach * _reach
	for patch: int in _blocks.get(_block_of(position), PackedInt32Array()):
		var nearness: float = 1.0 - position.distance_squared_to(_centres[patch]) / squared
		if nearness > 0.0:
			near.append(_normals[patch])
			weights.append(_areas[patch] * nearness * nearness)
	# Twice: on a fold, what counts as the other way should not hang on which face the vertex belongs to.
	for _round: int in 2:
		var sum: Vector3 = own * 0.001
		for index: int in near.size():
			sum += near[index] * (weights[index] * lerpf(0.12, 1.0, smoothstep(-0.9, -0.2, near[index].dot(own))))
		own = sum.normalized()
	return own
