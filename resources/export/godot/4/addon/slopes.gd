extends RefCounted
## A shape's faces, gathered by how well their slope holds snow. It follows renderer/scene/Slopes.cpp in Inkfrost's source.

enum Kind { BARE, HOLDING, STEEP, LOOSE }

const Shape := preload("shape.gd")

var point: PackedInt32Array
## For each triangle.
var sites: Array[Site] = []

var _shape: Shape
var _up: Vector3
var _faces := PackedVector3Array()
var _areas := PackedFloat32Array()
var _across: PackedInt32Array


## Faces of one kind that share edges. sites.gd fills in the last six.
class Site:
	var kind: Kind = Kind.BARE
	var area: float = 0.0
	var perimeter: float = 0.0
	var low: float = INF
	var high: float = -INF
	var footprint: float = 0.0
	var width: float = 0.0
	var ends_softly: bool = false
	var open_area: float = 0.0
	var flanked_area: float = 0.0
	var flatness: float = 0.0
	var breadth: float = 0.0
	var is_floor: bool = false
	var is_rounded: bool = false

	func is_tier(least_height: float) -> bool:
		var tall: bool = high - low > least_height and width > 0.36 * least_height
		return kind == Kind.STEEP and footprint > 0.27 * area and tall and (not ends_softly or width > 0.08 * perimeter)


func _init(shape: Shape, up: Vector3) -> void:
	_shape = shape
	_up = up
	point = shape.points()
	_across = shape.opposite_corners(point)
	var kinds: Array[Kind] = []
	for triangle: int in shape.parts.size():
		var face := shape.face(triangle)
		_faces.append(face.normalized())
		_areas.append(face.length() / 2.0)
		var level: float = _faces[triangle].dot(up)
		var by_slope: Kind = Kind.HOLDING if level > 0.6 else Kind.STEEP if level > 0.2 else Kind.BARE
		kinds.append(Kind.LOOSE if shape.loose[shape.parts[triangle]] else by_slope)
	var alike := func(start: int, other: int) -> bool: return kinds[start] == kinds[other]
	# Faces near the limit go with their neighbours.
	var bands := _flooded(alike)
	for triangle: int in kinds.size():
		var band: Site = bands[triangle]
		var is_cone: bool = band.width > 0.255 * band.perimeter
		if kinds[triangle] == Kind.STEEP and band.footprint > 0.5 * band.area and not is_cone and _faces[triangle].dot(up) > 0.4:
			kinds[triangle] = Kind.HOLDING
	sites = _flooded(alike)
	for triangle: int in kinds.size():
		sites[triangle].kind = kinds[triangle]


func of(corner: int) -> Site:
	return sites[floori(corner / 3.0)]


func share_of_tier(corner: int) -> float:
	var site := of(corner)
	var share := inverse_lerp(site.low, site.high, _shape.at(corner).dot(_up))
	return minf(share, 8.0 * (_shape.normals[_shape.indices[corner]].dot(_up) - 0.2)) if site.ends_softly else share


func _is_soft_edge(corner: int) -> bool:
	return _across[corner] >= 0 and _faces[floori(corner / 3.0)].dot(_faces[floori(_across[corner] / 3.0)]) > 0.883


## Floods across the edges that `joins` accepts. Gives each triangle's group, measured.
func _flooded(joins: Callable) -> Array[Site]:
	var groups: Array[Site] = []
	groups.resize(_faces.size())
	for start: int in groups.size():
		if groups[start] != null:
			continue
		var group := Site.new()
		var soft: float = 0.0
		groups[start] = group
		var open: Array[int] = [start]
		while not open.is_empty():
			var triangle: int = open.pop_back()
			group.area += _areas[triangle]
			group.footprint += _faces[triangle].dot(_up) * _areas[triangle]
			for corner: int in range(3 * triangle, 3 * triangle + 3):
				var place := _shape.at(corner)
				group.low = minf(group.low, place.dot(_up))
				group.high = maxf(group.high, place.dot(_up))
				var other: int = floori(_across[corner] / 3.0)
				if other < 0 or not joins.call(start, other):
					var length := place.distance_to(_shape.at(Shape.turned(corner, 1)))
					group.perimeter += length
					soft += length if _is_soft_edge(corner) else 0.0
				elif groups[other] == null:
					groups[other] = group
					open.append(other)
		group.width = 2.0 * group.area / maxf(maxf(group.perimeter, sqrt(group.area)), 1e-20)
		group.ends_softly = soft > group.perimeter / 2.0
	return groups
