extends "slopes.gd"
## Where on a shape caps can settle. It follows renderer/scene/SnowSites.cpp in Inkfrost's source; lengths are in metres.

const GRID := 48
const WIDEST_PLANK := 0.45

## For each point of a cap's top: the way that it faces, how far it is raised over a chamfer, and its share of the depth.
var normals := PackedVector3Array()
var raises := PackedFloat32Array()
var shares := PackedFloat32Array()

var _metre: float
## The triangles' corners with up as Z, across a grid in X and Y, and the triangles over each cell.
var _to_grid: Transform3D
var _corners := PackedVector3Array()
var _cells: Dictionary[Vector2i, PackedInt32Array] = {}


func _init(shape: Shape, up: Vector3, metre: float) -> void:
	super(shape, up)
	_metre = metre
	_fill_grid()
	for triangle: int in sites.size():
		_survey(sites[triangle], triangle)
	var height: float = up.abs().dot(shape.bounds().size)
	for site: Site in sites:
		site.breadth = minf(WIDEST_PLANK * metre, 4.0 * site.width) if site.flanked_area > site.area / 2.0 else site.width
		var narrow: bool = site.kind == Kind.HOLDING and site.breadth < 0.09 * metre
		if narrow or (site.kind != Kind.LOOSE and site.open_area < 0.15 * site.area):
			site.kind = Kind.BARE
		var wide: bool = site.width > clampf(1.5 * height, 0.2 * metre, 2.2 * metre)
		site.is_floor = site.kind == Kind.HOLDING and site.footprint > 0.9 * site.area and wide
	var planes := _flooded(
		func(start: int, other: int) -> bool: return sites[other].kind == Kind.HOLDING and _faces[start].dot(_faces[other]) > 0.999
	)
	var held := PackedInt32Array(range(_across.size()).filter(func(corner: int) -> bool: return of(corner).kind == Kind.HOLDING))
	_shape_tops(planes, held)
	_thin_out_rounded_tops(planes, held)


## How a face with no cap is whitened at this corner.
func clinging(corner: int) -> float:
	var site := of(corner)
	if site.kind == Kind.LOOSE:
		return 2.0
	if site.is_tier(0.5 * _metre):
		return share_of_tier(corner)
	var level: float = _shape.smooth_normals[_shape.indices[corner]].dot(_up)
	return clampf(2.5 * (level - 0.35), -1.0, 1.0) if site.kind == Kind.STEEP and site.ends_softly else -1.0


## Whether the shape, as it was given, lies straight above the point within `reach`; or below, if that is negative.
func blocks(from: Vector3, reach: float, only_capped: bool = false) -> bool:
	var at: Vector3 = _to_grid * from
	for first: int in _cells.get(Vector2i(floori(at.x), floori(at.y)), PackedInt32Array()):
		var a: Vector3 = _corners[first] - at
		var b: Vector3 = _corners[first + 1] - at
		var c: Vector3 = _corners[first + 2] - at
		var weights := Vector3(b.x * c.y - b.y * c.x, c.x * a.y - c.y * a.x, a.x * b.y - a.y * b.x)
		weights /= weights.x + weights.y + weights.z
		var rise: float = weights.dot(Vector3(a.z, b.z, c.z)) / reach
		var hits: bool = weights.x >= 0.0 and weights.y >= 0.0 and weights.z >= 0.0 and rise > 0.0 and rise < 1.0
		if hits and (not only_capped or of(first).kind == Kind.HOLDING):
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


## Whether the triangle is open to the sky, and whether it has more surface on both sides, as a plank of a deck has.
func _survey(site: Site, triangle: int) -> void:
	if site.kind != Kind.HOLDING and site.kind != Kind.STEEP:
		return
	var corners: Array[Vector3] = [_shape.at(3 * triangle), _shape.at(3 * triangle + 1), _shape.at(3 * triangle + 2)]
	var middle: Vector3 = (corners[0] + corners[1] + corners[2]) / 3.0
	for toward: Vector3 in corners + [middle]:
		site.open_area += 0.0 if blocks(middle.lerp(toward, 0.9) + _up * (0.01 * _metre), 1e20) else _areas[triangle] / 4.0
	if site.kind != Kind.HOLDING or site.width > WIDEST_PLANK * _metre:
		return
	var reach: float = 0.16 * _metre
	var longest := Vector3.ZERO
	for corner: int in 3:
		var edge: Vector3 = corners[(corner + 1) % 3] - corners[corner]
		longest = edge if edge.length() > longest.length() else longest
	var aside: Vector3 = longest.cross(_faces[triangle]).normalized() * (site.width + reach / 2.0)
	if blocks(middle + _up * reach + aside, -2.0 * reach) and blocks(middle + _up * reach - aside, -2.0 * reach):
		site.flanked_area += _areas[triangle]


## A cap runs on level over a narrow chamfer, so that two tiles have no trench between them.
func _shape_tops(planes: Array[Site], held: PackedInt32Array) -> void:
	normals.resize(point.size())
	raises.resize(point.size())
	var widths := raises.duplicate()
	var widest := normals.duplicate()
	for corner: int in held:
		var here: int = point[_shape.indices[corner]]
		var triangle: int = floori(corner / 3.0)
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
			var level: float = _up.dot(widest[wide])
			var raise: float = (_shape.at(other) - _shape.at(corner)).dot(widest[wide]) / level
			if widths[wide] > maxf(2.5 * widths[here], followed[here]) and level >= 0.9 and raise >= 0.0 and raise <= widths[here]:
				followed[here] = widths[wide]
				raises[here] = raise
				normals[here] = widest[wide]


## A rim there would follow the teeth of the triangles.
func _thin_out_rounded_tops(planes: Array[Site], held: PackedInt32Array) -> void:
	shares.resize(point.size())
	shares.fill(1.0)
	for triangle: int in sites.size():
		sites[triangle].flatness += planes[triangle].width * _areas[triangle]
	for corner: int in held:
		var site := of(corner)
		site.is_rounded = not site.is_floor and site.ends_softly and site.flatness < 0.5 * site.width * site.area
		if not site.is_rounded:
			continue
		var here: int = point[_shape.indices[corner]]
		var inward := clampf((normals[here].dot(_up) - 0.6) / 0.4, 0.0, 1.0)
		shares[here] = minf(shares[here], inward * (2.0 - inward))
		if _is_soft_edge(corner) and of(_across[corner]).kind != Kind.HOLDING:
			shares[here] = 0.0
			shares[point[_shape.indices[Shape.turned(corner, 1)]]] = 0.0
