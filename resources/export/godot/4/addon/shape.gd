extends RefCounted
## A model's triangles in its own space, anticlockwise from the front. It follows renderer/scene in Inkfrost's source.

const SHARP_COSINE := 0.9135
const FLAT_COSINE := 0.99985
const LEANING_COSINE := 0.8192
const SUBDIVIDED_LEANING_COSINE := 0.5

var positions := PackedVector3Array()
var normals := PackedVector3Array()
var smooth_normals := PackedVector3Array()
var mask_uvs := PackedVector2Array()
## What each vertex takes its other attributes from: the two that it lies between, which are itself at first.
var parents: Array[Vector2i] = []
var indices := PackedInt32Array()
## For each triangle, its surface among all of the model's; and for each of those, whether it has holes.
var parts := PackedInt32Array()
var loose: Array[bool] = []
var strokes: Array[Stroke] = []
## Once there are caps, where each vertex goes for each metre of depth; and with those or subdivision, how it holds snow.
var ways := PackedVector3Array()
var holds := PackedVector4Array()

var _leaning_cosine := LEANING_COSINE


class Stroke:
	var part: int
	var ends: Vector2i
	var first: Vector3
	var second: Vector3


static func turned(corner: int, steps: int) -> int:
	return corner - corner % 3 + (corner + steps) % 3


func add_vertex(position: Vector3, normal: Vector3, between: Vector2i) -> int:
	positions.append(position)
	normals.append(normal)
	parents.append(between)
	if not mask_uvs.is_empty():
		mask_uvs.append((mask_uvs[between.x] + mask_uvs[between.y]) / 2.0)
	if not smooth_normals.is_empty():
		smooth_normals.append(normal)
	if not ways.is_empty():
		ways.append((ways[between.x] + ways[between.y]) / 2.0)
	if not holds.is_empty():
		holds.append((holds[between.x] + holds[between.y]) / 2.0)
	return positions.size() - 1


func copy_vertex(vertex: int) -> int:
	return add_vertex(positions[vertex], normals[vertex], Vector2i(vertex, vertex))


func at(corner: int) -> Vector3:
	return positions[indices[corner]]


## Twice its area long.
func face(triangle: int) -> Vector3:
	var origin: Vector3 = positions[indices[3 * triangle]]
	return (positions[indices[3 * triangle + 1]] - origin).cross(positions[indices[3 * triangle + 2]] - origin)


func angle_at(corner: int) -> float:
	return (at(turned(corner, 1)) - at(corner)).angle_to(at(turned(corner, 2)) - at(corner))


func bounds() -> AABB:
	var box := AABB(positions[0] if not positions.is_empty() else Vector3.ZERO, Vector3.ZERO)
	for position: Vector3 in positions:
		box = box.expand(position)
	return box


func radius() -> float:
	var middle := bounds().get_center()
	var farthest: float = 0.0
	for position: Vector3 in positions:
		farthest = maxf(farthest, middle.distance_to(position))
	return farthest


## A number below the count of vertices for each, which is the same for all at one position.
func points() -> PackedInt32Array:
	var known: Dictionary[Vector3, int] = {}
	var numbers := PackedInt32Array()
	var cell: float = maxf(bounds().get_longest_axis_size(), 1e-9) * 1e-6
	for position: Vector3 in positions:
		numbers.append(known.get_or_add((position / cell).round() + Vector3.ZERO, known.size()))
	return numbers


## For each corner, the one whose edge runs the other way, or -1.
func opposite_corners(point: PackedInt32Array) -> PackedInt32Array:
	var across := PackedInt32Array()
	across.resize(indices.size())
	across.fill(-1)
	var waiting: Dictionary[Vector2i, int] = {}
	for corner: int in indices.size():
		var edge := Vector2i(point[indices[corner]], point[indices[turned(corner, 1)]])
		var other: int = waiting.get(Vector2i(edge.y, edge.x), -1)
		if other >= 0:
			across[corner] = other
			across[other] = corner
			waiting.erase(Vector2i(edge.y, edge.x))
		elif edge.x != edge.y:
			waiting.get_or_add(edge, corner)
	return across


func triangles_by_part() -> Array[PackedInt32Array]:
	var runs: Array[PackedInt32Array] = []
	runs.resize(loose.size())
	for triangle: int in parts.size():
		runs[parts[triangle]].append(triangle)
	return runs


func find_smooth_normals() -> void:
	var point := points()
	var sums := PackedVector3Array()
	sums.resize(positions.size())
	# Outward in the faces' plane, for where they cancel, as on a card with two sides.
	var rims := sums.duplicate()
	var planes := sums.duplicate()
	for triangle: int in parts.size():
		var normal := face(triangle).normalized()
		for corner: int in range(3 * triangle, 3 * triangle + 3):
			var along := (at(turned(corner, 1)) - at(corner)).normalized()
			var back := (at(turned(corner, 2)) - at(corner)).normalized()
			var angle := along.angle_to(back)
			sums[point[indices[corner]]] += normal * angle
			rims[point[indices[corner]]] -= (along + back).normalized() * sin(angle / 2.0)
			planes[point[indices[corner]]] = normal
	smooth_normals.resize(positions.size())
	var middle := bounds().get_center()
	for vertex: int in positions.size():
		var sum: Vector3 = sums[point[vertex]] if sums[point[vertex]].length() > 0.003 else rims[point[vertex]]
		if sum.length() <= 0.003:
			sum = (positions[vertex] - middle).slide(planes[point[vertex]]) if planes[point[vertex]] else Vector3.ZERO
		smooth_normals[vertex] = sum.normalized() if sum else normals[vertex]


## The hull is too thin along a sharp fold, and along any at whose end the smooth normal leans far from the face.
func find_strokes() -> void:
	var point := points()
	var firsts: Dictionary[Vector2i, int] = {}
	var faces := PackedVector3Array()
	var seconds := PackedVector3Array()
	seconds.resize(indices.size())
	for triangle: int in parts.size():
		var normal := face(triangle).normalized()
		faces.append(normal)
		for corner: int in range(3 * triangle, 3 * triangle + 3) if normal != Vector3.ZERO else []:
			var from: int = point[indices[corner]]
			var to: int = point[indices[turned(corner, 1)]]
			var first: int = firsts.get_or_add(Vector2i(mini(from, to), maxi(from, to)), corner)
			var own: Vector3 = faces[floori(first / 3.0)]
			# The neighbour is the face that turns least, which passes over the back of a doubled surface.
			if first == corner or own.dot(normal) > own.dot(seconds[first]):
				seconds[first] = -normal if first == corner else normal
	for corner: int in firsts.values():
		var normal: Vector3 = faces[floori(corner / 3.0)]
		var fold: float = normal.dot(seconds[corner])
		var ends := Vector2i(indices[corner], indices[turned(corner, 1)])
		var lean: float = minf(normal.dot(smooth_normals[ends.x]), normal.dot(smooth_normals[ends.y]))
		if fold < SHARP_COSINE or (fold < FLAT_COSINE and lean < _leaning_cosine):
			var stroke := Stroke.new()
			stroke.part = parts[floori(corner / 3.0)]
			stroke.ends = ends
			stroke.first = normal
			stroke.second = seconds[corner]
			strokes.append(stroke)


## Halves each triangle's longest edge until all are short. Where an edge splits depends only on its ends.
func split_long_edges(longest: float) -> void:
	_leaning_cosine = SUBDIVIDED_LEANING_COSINE
	var box := bounds()
	var limit: float = maxf(longest, box.position.abs().max(box.end.abs()).length() * 1e-5) ** 2
	var coarse := indices
	var owners := parts
	indices = PackedInt32Array()
	parts = PackedInt32Array()
	var middles: Dictionary[Vector2i, int] = {}
	for triangle: int in owners.size():
		var open: Array[Vector3i] = [Vector3i(coarse[3 * triangle], coarse[3 * triangle + 1], coarse[3 * triangle + 2])]
		while not open.is_empty():
			var next: Vector3i = open.pop_back()
			var squares := Vector3(
				positions[next.x].distance_squared_to(positions[next.y]),
				positions[next.y].distance_squared_to(positions[next.z]),
				positions[next.z].distance_squared_to(positions[next.x])
			)
			var side: int = squares.max_axis_index()
			if not squares[side] > limit:
				indices.append_array([next.x, next.y, next.z])
				parts.append(owners[triangle])
				continue
			var from: int = next[side]
			var to: int = next[(side + 1) % 3]
			var key := Vector2i(mini(from, to), maxi(from, to))
			if not middles.has(key):
				var normal: Vector3 = (normals[from] + normals[to]).normalized()
				middles[key] = add_vertex((positions[from] + positions[to]) / 2.0, normal, key)
			open.append(Vector3i(middles[key], to, next[(side + 2) % 3]))
			open.append(Vector3i(from, middles[key], next[(side + 2) % 3]))
