extends RefCounted
## Adds caps of snow, which lie flat until a shader grows them. It follows renderer/scene/SnowCaps.cpp in Inkfrost's source.

const Shape := preload("shape.gd")
const Sites := preload("sites.gd")
## The rings of a cap's rim: how far out and up for each unit of depth, and how far round the normal has turned.
const FINE_RIM: Array[Vector3] = [Vector3(0.3, 0.94, 0.6), Vector3(0.56, 0.62, 1.3), Vector3(0.5, 0.14, 2.1), Vector3(0, 0, 2.9)]
const COARSE_RIM: Array[Vector3] = [Vector3(0.55, 0.55, 1.4), Vector3(0, 0, 2.6)]
const ICICLE_ROOM := 1.3
const SEAM_STEP := 0.22

var _shape: Shape
var _sites: Sites
var _up: Vector3
var _metre: float
var _budget: int
var _lowest: float
var _icicles: int = 0


## With a budget of 0 they are for the distance: unsplit, and with no icicles.
func _init(shape: Shape, up: Vector3, metre: float, budget: int) -> void:
	_shape = shape
	_sites = Sites.new(shape, up, metre)
	_up = up
	_metre = metre
	_budget = budget
	_lowest = shape.bounds().get_center().dot(up) - up.abs().dot(shape.bounds().size) / 2.0


func build() -> void:
	var indices := _shape.indices.duplicate()
	var parts := _shape.parts.duplicate()
	_mark_base()
	_add_tops(indices, parts)
	_add_rims()
	_shape.indices.append_array(indices)
	_shape.parts.append_array(parts)


func _mark_base() -> void:
	_shape.ways.resize(_shape.positions.size())
	_shape.holds.resize(_shape.positions.size())
	_shape.holds.fill(Vector4(0, 0, -1, 1))
	var on_floor: Dictionary[int, bool] = {}
	for corner: int in _shape.indices.size():
		var vertex: int = _shape.indices[corner]
		_shape.holds[vertex].z = maxf(_shape.holds[vertex].z, _sites.clinging(corner))
		if _sites.of(corner).is_floor:
			on_floor[_sites.point[vertex]] = true
	# The floor's sides lose their ink too.
	for corner: int in _shape.indices.size():
		for steps: int in 3:
			if on_floor.has(_sites.point[_shape.indices[Shape.turned(corner, steps)]]):
				_shape.holds[_shape.indices[corner]].w = 0.0


func _add(like: int, normal: Vector3, way: Vector3, hold: Vector4) -> int:
	var vertex := _shape.add_vertex(_shape.positions[like], normal, Vector2i(like, like))
	_shape.ways[vertex] = way
	_shape.holds[vertex] = hold
	return vertex


## Leaves the shape with the tops as its only triangles.
func _add_tops(indices: PackedInt32Array, parts: PackedInt32Array) -> void:
	var copies: Dictionary[Array, int] = {}
	var area: float = 0.0
	_shape.indices = PackedInt32Array()
	_shape.parts = PackedInt32Array()
	for triangle: int in parts.size():
		var site: Sites.Site = _sites.sites[triangle]
		if site.kind != Sites.Kind.HOLDING:
			continue
		# A rail or a blade carries little.
		var deepest: float = 10.0 if site.is_floor else minf((0.3 if site.is_rounded else 0.7) * (site.breadth / _metre - 0.07), 8.0)
		for vertex: int in indices.slice(3 * triangle, 3 * triangle + 3):
			var here: int = _sites.point[vertex]
			if not copies.has([vertex, site]):
				var hold := Vector4(deepest, _sites.raises[here] / _metre, 0.0, float(not site.is_floor))
				var way: Vector3 = (_up + _sites.normals[here] * (0.7 if site.is_rounded else 0.0)).normalized() * _sites.shares[here]
				copies[[vertex, site]] = _add(vertex, _sites.normals[here], way, hold)
			_shape.indices.append(copies[[vertex, site]])
		_shape.parts.append(parts[triangle])
		area += _shape.face(_shape.parts.size() - 1).length() / 2.0
	if _budget > 0:
		_shape.split_long_edges(maxf(0.6 * _metre, sqrt(8.0 * area / _budget)))


func _add_rims() -> void:
	var point := _shape.points()
	var across := _shape.opposite_corners(point)
	var outward := PackedVector3Array()
	outward.resize(point.size())
	var borders: Array[Vector3i] = []
	for corner: int in across.size():
		if across[corner] < 0:
			var border := Vector3i(_shape.indices[corner], _shape.indices[Shape.turned(corner, 1)], _shape.parts[floori(corner / 3.0)])
			borders.append(border)
			for end: int in [border.x, border.y]:
				outward[point[end]] += (_shape.positions[border.y] - _shape.positions[border.x]).cross(_shape.normals[end]).normalized()
	var rim: Array[Vector3] = FINE_RIM if _budget > 0 else COARSE_RIM
	var first_ring: Dictionary[int, int] = {}
	for border: Vector3i in borders:
		if _budget > 0:
			_add_icicles(border)
		for top: int in [border.x, border.y]:
			if not first_ring.has(top):
				first_ring[top] = _add_rings(top, outward[point[top]].normalized(), rim)
		var above := Vector2i(border.x, border.y)
		for ring: int in rim.size():
			var below := Vector2i(first_ring[border.x] + ring, first_ring[border.y] + ring)
			_shape.indices.append_array([above.x, below.x, below.y, above.x, below.y, above.y])
			_shape.parts.append_array([border.z, border.z])
			above = below


func _add_rings(top: int, along: Vector3, rim: Array[Vector3]) -> int:
	# Uphill it would come out through the far side of a ridge.
	var out: Vector3 = along - _up * (2.0 * maxf(along.dot(_up), 0.0))
	var share: float = _shape.ways[top].length()
	# Where the snow runs on over the next plank, the rim reaches down to that.
	var is_seam := _sites.blocks(_shape.positions[top] + (along * 0.1 + _up * SEAM_STEP) * _metre, -2.0 * SEAM_STEP * _metre, true)
	if is_seam or share == 0.0:
		_shape.holds[top].w = 0.0
	var hold: Vector4 = _shape.holds[top]
	for ring: Vector3 in rim:
		if ring == rim[-1]:
			hold.y = -SEAM_STEP * share if is_seam else 0.0
		var turn: float = 0.0 if hold.w == 0.0 and ring.y > 0.5 else minf(ring.z * share, 0.8 if is_seam else 3.0)
		var normal: Vector3 = (_shape.normals[top] * cos(turn) + along * sin(turn)).normalized()
		_add(top, normal, (out * maxf(ring.x, 0.3 if is_seam else 0.0) + _up * ring.y) * share, hold)
	return _shape.positions.size() - rim.size()


## Under an eave: a level edge that a roof slopes down to, with room below it.
func _add_icicles(border: Vector3i) -> void:
	var start: Vector3 = _shape.positions[border.x]
	var edge: Vector3 = _shape.positions[border.y] - start
	var along := edge.normalized()
	var held: Vector4 = _shape.holds[border.x]
	var deepest: float = held.x * _shape.ways[border.x].length()
	if absf(along.dot(_up)) > 0.25 or along.cross(_shape.normals[border.x]).dot(_up) > -0.15 or deepest < 0.1 or held.w == 0.0:
		return
	var out := along.cross(_up).normalized()
	var count: int = mini(int(edge.length() / (0.17 * _metre)), 16)
	for index: int in count:
		_icicles += 1
		var chance: float = fmod(_icicles % 4096 * 0.618034, 1.0)
		var jitter: float = fmod(chance * 7.0, 1.0)
		var place: Vector3 = start + edge * ((index + 0.2 + 0.6 * jitter) / count) + out * (0.05 * _metre)
		var room: float = ICICLE_ROOM * _metre
		if jitter < 0.25 or place.dot(_up) - _lowest < room or _sites.blocks(place + out * (0.1 * _metre), -room):
			continue
		var length: float = 0.25 + 0.75 * chance * chance
		var hold := Vector4(held.x, 0, 1, 0)
		var tip := _add(border.x, out, -_up * length, hold)
		for side: Vector3 in [out, -0.5 * out + 0.87 * along, -0.5 * out - 0.87 * along]:
			_add(border.x, side, side * (0.11 * sqrt(length)) + _up * 0.05, hold)
		for side: int in 4:
			_shape.positions[tip + side] = place
		for side: int in 3:
			_shape.indices.append_array([tip + 1 + side, tip, tip + 1 + (side + 1) % 3])
			_shape.parts.append(border.z)
