extends RefCounted
## Gives snow vertices to lift on a low-poly prop. It follows Subdivision.cpp and Blanket.cpp in Inkfrost's renderer/scene.

const Patches := preload("patches.gd")
const Shape := preload("shape.gd")
const Slopes := preload("slopes.gd")

var _fine: Patches
var _wide: Patches
## For each wide patch, and for each fine one.
var _breadths := PackedFloat32Array()
var _narrowness := PackedFloat32Array()


## Also gives the shape smooth normals, and snow's grip in the y of its holds.
func _init(shape: Shape, longest_edge: float) -> void:
	_add_tier_shares(shape, 5.0 * longest_edge)
	shape.split_long_edges(longest_edge)
	shape.find_smooth_normals()
	_fine = Patches.new(shape, 2.0 * longest_edge)
	_wide = Patches.new(shape, 4.0 * longest_edge)
	for patch: int in _wide.areas.size():
		_breadths.append(_breadth_at(_wide.centres[patch], _wide.normals[patch]))
	for centre: Vector3 in _fine.centres:
		_narrowness.append(_narrowness_at(centre))
	var point := shape.points()
	var found: Dictionary[int, Vector4] = {}
	for vertex: int in point.size():
		if not found.has(point[vertex]):
			found[point[vertex]] = _blanket_at(shape.positions[vertex], shape.smooth_normals[vertex])
		var blanket: Vector4 = found[point[vertex]]
		shape.smooth_normals[vertex] = Vector3(blanket.x, blanket.y, blanket.z)
		shape.holds[vertex].y -= blanket.w * maxf(1.0 - 4.0 * shape.holds[vertex].y, 0.0)


static func _add_tier_shares(shape: Shape, least_height: float) -> void:
	var slopes := Slopes.new(shape, Vector3.UP)
	var shares := PackedFloat32Array()
	shares.resize(slopes.point.size())
	for corner: int in shape.indices.size():
		var site := slopes.of(corner)
		if site.is_tier(least_height / 3.0 if site.width > 0.1 * site.perimeter else least_height):
			var here: int = slopes.point[shape.indices[corner]]
			shares[here] = maxf(shares[here], slopes.share_of_tier(corner))
	for here: int in slopes.point:
		shape.holds.append(Vector4(0, shares[here], 2, 1))


## From 0 in a thin strip to 1 in a wide sheet.
func _breadth_at(position: Vector3, normal: Vector3) -> float:
	var along := normal.cross(Vector3.UP if absf(normal.y) < 0.9 else Vector3.RIGHT).normalized()
	var across := normal.cross(along)
	var total: float = 1e-20
	var mean := Vector2.ZERO
	var squares := Vector3.ZERO
	for patch: int in _wide.near(position):
		var away: Vector3 = (_wide.centres[patch] - position) / _wide.reach
		var nearness: float = 1.0 - away.length_squared()
		if nearness > 0.0:
			var weight: float = _wide.areas[patch] * nearness * nearness * smoothstep(0.55, 0.75, _wide.normals[patch].dot(normal))
			var at := Vector2(away.dot(along), away.dot(across))
			total += weight
			mean += at * weight
			squares += Vector3(at.x * at.x, at.y * at.y, at.x * at.y) * weight
	mean /= total
	var spread: Vector3 = squares / total - Vector3(mean.x * mean.x, mean.y * mean.y, mean.x * mean.y)
	return smoothstep(0.03, 0.075, (spread.x + spread.y) / 2.0 - Vector2((spread.x - spread.y) / 2.0, spread.z).length())


func _narrowness_at(position: Vector3) -> float:
	# The most that is broad, that is a top, that is a broad top, and that is a wall above.
	var most := Vector4.ZERO
	for patch: int in _wide.near(position):
		var away: Vector3 = (_wide.centres[patch] - position) / _wide.reach
		var close_by := minf(2.0 - 2.0 * away.length_squared(), 1.0)
		if close_by > 0.0:
			var wide: float = close_by * _breadths[patch]
			var upward := smoothstep(0.4, 0.6, _wide.normals[patch].y)
			most = most.max(Vector4(wide, close_by * upward, wide * upward, wide * (1.0 - upward) * smoothstep(0.1, 0.4, away.y)))
	return maxf(1.0 - most.x, (most.y - most.z) * minf(4.0 * most.w, 2.0))


## The way that it faces, and how narrow the surface under it is.
func _blanket_at(position: Vector3, own: Vector3) -> Vector4:
	var near := PackedVector3Array()
	var weights := PackedFloat32Array()
	var narrowness := Vector2(0, 1e-20)
	var squared: float = _fine.reach * _fine.reach
	var centres := _fine.centres
	for patch: int in _fine.near(position):
		var nearness: float = 1.0 - position.distance_squared_to(centres[patch]) / squared
		if nearness > 0.0:
			var weight: float = _fine.areas[patch] * nearness * nearness
			near.append(_fine.normals[patch])
			weights.append(weight)
			narrowness += Vector2(_narrowness[patch], 1) * weight
	# Twice: on a fold, what counts as the other way should not hang on which face the vertex belongs to.
	for _round: int in 2:
		var sum: Vector3 = own * 0.001
		for index: int in near.size():
			sum += near[index] * (weights[index] * lerpf(0.12, 1.0, smoothstep(-0.9, -0.2, near[index].dot(own))))
		own = sum.normalized()
	return Vector4(own.x, own.y, own.z, narrowness.x / narrowness.y)
