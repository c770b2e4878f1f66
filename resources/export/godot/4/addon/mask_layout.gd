extends RefCounted
## Masks lie on UVs of their own. This finds each of a model's triangles among those that they were painted on.

const Shape := preload("shape.gd")
## Three corners, each a position and a UV.
const STRIDE := 15
## Of the model's size. An importer may have rounded the positions.
const TOLERANCE := 0.001

var _numbers: PackedFloat32Array
var _cell: float
var _cells: Dictionary[Vector3i, PackedInt32Array] = {}


func _init(layout: Resource) -> void:
	var bytes: PackedByteArray = layout.get_meta("corners")
	_numbers = bytes.to_float32_array()


func lay_on(shape: Shape) -> void:
	_cell = maxf(shape.bounds().get_longest_axis_size(), 1e-9) * TOLERANCE * 2.0
	for first: int in range(0, _numbers.size(), STRIDE):
		var middle: Vector3 = (_corner(first, 0) + _corner(first, 1) + _corner(first, 2)) / 3.0
		for near: int in 8:
			var key := Vector3i((middle / _cell + Vector3(near & 1, near >> 1 & 1, near >> 2) - Vector3.ONE / 2.0).floor())
			var cell: PackedInt32Array = _cells.get_or_add(key, PackedInt32Array())
			cell.append(first)
	shape.mask_uvs.resize(shape.positions.size())
	var copies: Dictionary[Vector3, int] = {}
	var lost: int = 0
	for triangle: int in shape.parts.size():
		var found := _match(shape, 3 * triangle)
		lost += int(found.x < 0)
		for step: int in 3 if found.x >= 0 else 0:
			var at: int = found.x + 5 * ((found.y + step) % 3)
			var key := Vector3(shape.indices[3 * triangle + step], _numbers[at + 3], _numbers[at + 4])
			if not copies.has(key):
				copies[key] = shape.copy_vertex(shape.indices[3 * triangle + step])
				shape.mask_uvs[copies[key]] = Vector2(key.y, key.z)
			shape.indices[3 * triangle + step] = copies[key]
	if lost > shape.parts.size() / 100.0:
		push_warning("Inkfrost: %d of %d triangles are not those that the look's masks were painted on." % [lost, shape.parts.size()])


func _corner(first: int, corner: int) -> Vector3:
	var at: int = first + 5 * (corner % 3)
	return Vector3(_numbers[at], _numbers[at + 1], _numbers[at + 2])


## Where its numbers start, and which of their corners is its first; -1 if there is none.
func _match(shape: Shape, corner: int) -> Vector2i:
	var middle: Vector3 = (shape.at(corner) + shape.at(corner + 1) + shape.at(corner + 2)) / 3.0
	var best := Vector2i(-1, 0)
	var least: float = 1.5 * _cell
	for first: int in _cells.get(Vector3i((middle / _cell).floor()), PackedInt32Array()):
		for turn: int in 3:
			var error: float = 0.0
			for step: int in 3:
				error += shape.at(corner + step).distance_to(_corner(first, turn + step))
			if error < least:
				least = error
				best = Vector2i(first, turn)
	return best
