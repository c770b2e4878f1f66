extends RefCounted
## Where on a shape snow can settle. It follows renderer/scene/SnowSites.cpp in Inkfrost's source; lengths are in metres.

enum Kind { BARE, HOLDING, STEEP, LOOSE }

const Shape := preload("shape.gd")
const GRID := 48

var point: PackedInt32Array
## For each triangle.
var sites: Array[Site] = []
## For each point of a holding site: the way that the cap's top faces, and how far it is raised to fill a chamfer.
var normals := PackedVector3Array()
var raises := PackedFloat32Array()

var _shape: Shape
var _up: Vector3
var _metre: float
var _faces := PackedVector3Array()
var _across: PackedInt32Array
## The triangles' corners with up as Z, across a grid in X and Y, and the triangles over each cell.
var _to_grid: Transform3D
var _corners := PackedVector3Array()
var _cells: Dictionary[Vector2i, PackedInt32Array] = {}


## Faces of one kind that share edges.
class Site:
	var kind: Kind = Kind.BARE
	var area: float = 0.0
	var open_area: float = 0.0
	var perimeter: float = 0.0
	var low: float = INF
	var high: float = -INF
	var facing: float = 0.0
	var is_floor: bool = false
	var width: float = 0.0


func _init(shape: Shape, up: Vector3, metre: float) -> void:
	_shape = shape
	_up = up
	_metre = metre
	point = shape.points()
	_across = shape.opposite_corners(point)
	var kinds: Array[Kind] = []
	for triangle: int in shape.parts.size():
		_faces.append(shape.face(triangle).normalized())
		var level: float = _faces[triangle].dot(up)
		var by_slope: Kind = Kind.HOLDING if level > 0.5 else Kind.STEEP if level > 0.2 else Kind.BARE
		kinds.append(Kind.LOOSE if shape.loose[shape.parts[triangle]] else by_slope)
	sites = _flooded(func(start: int, other: int) -> bool: return kinds[start] == kinds[other])
	_fill_grid()
	for triangle: int in kinds.size():
		sites[triangle].kind = kinds[triangle]
		if kinds[triangle] == Kind.HOLDING:
			sites[triangle].open_area += _open_share(triangle) * shape.face(triangle).length() / 2.0
	var height: float = up.abs().dot(shape.bounds().size)
	for site: Site in sites:
		var narrow: float = site.width / (0.09 * metre)
		if site.kind == Kind.HOLDING and (narrow < 1.0 or site.open_area < 0.15 * site.area):
			site.kind = Kind.BARE
		if site.kind == Kind.STEEP and (site.high - site.low < 0.5 * metre or narrow < 2.0):
			site.kind = Kind.BARE
		var wide: bool = site.width > minf(2.2 * metre, 1.5 * height)
		site.is_floor = site.kind == Kind.HOLDING and site.facing > 0.9 * site.area and wide
	_shape_tops()


## Whether the shape, as it was given, lies straight above the point within `reach`; or below, if that is negative.
func blocks(from: Vector3, reach: float) -> bool:
	var at: Vector3 = _to_grid * from
	for first: int in _cells.get(Vector2i(floori(at.x), floori(at.y)), PackedInt32Array()):
		var a: Vector3 = _corners[first] - at
		var b: Vector3 = _corners[first + 1] - at
		var c: Vector3 = _corners[first + 2] - at
		var shares := Vector3(b.x * c.y - b.y * c.x, c.x * a.y - c.y * a.x, a.x * b.y - a.y * b.x)
		shares /= shares.x + shares.y + shares.z
		var rise: float = shares.dot(Vector3(a.z, b.z, c.z)) / reach
		if shares.x >= 0.0 and shares.y >= 0.0 and shares.z >= 0.0 and rise > 0.0 and rise < 1.0:
			return true
	return false


func _fill_grid() -> void:
	var side: Vector3 = _up.cross(Vector3.RIGHT if absf(_up.x) < 0.9 else Vector3.UP).normalized()
	var zoom: float = GRID / maxf(_shape.bounds().get_longest_axis_size(), 1e-9)
	_to_grid = Transform3D(Basis(side * zoom, _up.cross(side) * zoom, _up).transposed(), Vector3.ZERO)
	for corner: int in _shape.indices.size():
		_corners.append(_to_grid * _shape.at(corner))
	for triangle: int in _faces.size():
		var first: int = 3 * triangle
		var low := Vector3i(_corners[first].min(_corners[first + 1]).min(_corners[first + 2]).floor())
		var high := Vector3i(_corners[first].max(_corners[first + 1]).max(_corners[first + 2]).floor())
		for y: int in range(low.y, high.y + 1) if absf(_faces[triangle].dot(_up)) > 0.00001 else []:
			for x: int in range(low.x, high.x + 1):
				var cell: PackedInt32Array = _cells.get_or_add(Vector2i(x, y), PackedInt32Array())
				cell.append(first)


func _open_share(triangle: int) -> float:
	var first: int = 3 * triangle
	var middle: Vector3 = (_shape.at(first) + _shape.at(first + 1) + _shape.at(first + 2)) / 3.0
	var open: float = 0.0
	for corner: int in 4:
		var sample: Vector3 = middle if corner == 3 else middle.lerp(_shape.at(first + corner), 0.9)
		open += 0.0 if blocks(sample + _up * (0.01 * _metre), 1e20) else 0.25
	return open


## Floods across the edges that `joins` accepts. Gives each triangle's group, measured.
func _flooded(joins: Callable) -> Array[Site]:
	var groups: Array[Site] = []
	groups.resize(_faces.size())
	for start: int in groups.size():
		if groups[start] != null:
			continue
		var group := Site.new()
		groups[start] = group
		var open: Array[int] = [start]
		while not open.is_empty():
			var triangle: int = open.pop_back()
			var face: Vector3 = _shape.face(triangle) / 2.0
			group.area += face.length()
			group.facing += face.dot(_up)
			for corner: int in range(3 * triangle, 3 * triangle + 3):
				group.low = minf(group.low, _shape.at(corner).dot(_up))
				group.high = maxf(group.high, _shape.at(corner).dot(_up))
				var other: int = floori(_across[corner] / 3.0)
				if other < 0 or not joins.call(start, other):
					group.perimeter += _shape.at(corner).distance_to(_shape.at(Shape.turned(corner, 1)))
				elif groups[other] == null:
					groups[other] = group
					open.append(other)
		group.width = 2.0 * group.area / maxf(maxf(group.perimeter, sqrt(group.area)), 1e-20)
	return groups


## A cap runs on level over a narrow chamfer, so that two tiles or planks have no trench between them.
func _shape_tops() -> void:
	var planes := _flooded(
		func(start: int, other: int) -> bool: return sites[other].kind == Kind.HOLDING and _faces[start].dot(_faces[other]) > 0.999
	)
	normals.resize(point.size())
	raises.resize(point.size())
	var widths := raises.duplicate()
	var widest := normals.duplicate()
	var held := PackedInt32Array()
	for triangle: int in sites.size():
		for corner: int in range(3 * triangle, 3 * triangle + 3) if sites[triangle].kind == Kind.HOLDING else []:
			var here: int = point[_shape.indices[corner]]
			held.append(corner)
			normals[here] += _faces[triangle] * ((planes[triangle].width / _metre) ** 3 * _shape.angle_at(corner))
			if planes[triangle].width > widths[here]:
				widths[here] = planes[triangle].width
				widest[here] = _faces[triangle]
	for here: int in normals.size():
		normals[here] = normals[here].normalized() if normals[here] != Vector3.ZERO else _up
	var followed := widths.duplicate()
	for corner: int in held:
		var here: int = point[_shape.indices[corner]]
		for other: int in [Shape.turned(corner, 1), Shape.turned(corner, 2)] if widths[here] <= 0.6 * _metre else []:
			var wide: int = point[_shape.indices[other]]
			var raise: float = (_shape.at(other) - _shape.at(corner)).dot(widest[wide]) / _up.dot(widest[wide])
			if widths[wide] > maxf(2.5 * widths[here], followed[here]) and raise >= 0.0 and raise <= 0.5 * _metre:
				followed[here] = widths[wide]
				raises[here] = raise
				normals[here] = widest[wide]
