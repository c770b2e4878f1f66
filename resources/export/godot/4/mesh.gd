extends RefCounted
## Copies a mesh, adding what Inkfrost's shaders need: in CUSTOM2, the normal that all vertices at one position share,
## so that outlines and snow do not tear; and along each sharp edge, a stroke whose triangles have no area until the
## outline spreads them. Directions are stored in each vertex's tangent frame, and so follow skinning.

const FORMAT: int = (
	(Mesh.ARRAY_CUSTOM_RGBA_FLOAT << Mesh.ARRAY_FORMAT_CUSTOM2_SHIFT)
	| (Mesh.ARRAY_CUSTOM_RGBA_FLOAT << Mesh.ARRAY_FORMAT_CUSTOM3_SHIFT)
)
const KEPT_FORMAT: int = (
	(Mesh.ARRAY_FORMAT_CUSTOM_MASK << Mesh.ARRAY_FORMAT_CUSTOM0_SHIFT)
	| (Mesh.ARRAY_FORMAT_CUSTOM_MASK << Mesh.ARRAY_FORMAT_CUSTOM1_SHIFT)
	| Mesh.ARRAY_FLAG_USE_8_BONE_WEIGHTS
)
const SHARP_COSINE := 0.9135
const FLAT_COSINE := 0.99985
const LEANING_COSINE := 0.8192
const CORNERS := 14
const OPEN_SKY := 3.0

var _cell: float = 1.0
var _points: Dictionary = {}
var _sums := PackedVector3Array()
## Outward in the faces' plane, for where they cancel, as on a card with two sides.
var _rims := PackedVector3Array()
var _edges: Dictionary = {}


class Edge:
	var surface: int
	var ends: Vector2i
	var first: Vector3
	var second: Vector3


func prepared(source: Mesh) -> ArrayMesh:
	_cell = maxf(source.get_aabb().get_longest_axis_size(), 1e-9) * 1e-5
	var original := source as ArrayMesh
	var copy := ArrayMesh.new()
	if original != null:
		copy.blend_shape_mode = original.blend_shape_mode
		for shape: int in original.get_blend_shape_count():
			copy.add_blend_shape(original.get_blend_shape_name(shape))
	var surfaces: Array[Array] = []
	var points: Array[PackedInt32Array] = []
	for surface: int in source.get_surface_count():
		surfaces.append(source.surface_get_arrays(surface))
		var is_solid: bool = surfaces[surface][Mesh.ARRAY_NORMAL] != null
		is_solid = is_solid and _primitive(original, surface) == Mesh.PRIMITIVE_TRIANGLES
		points.append(_survey(surfaces[surface], surface) if is_solid else PackedInt32Array())
	for point: int in _sums.size():
		if _sums[point].length() <= 0.001 and _rims[point].length() > 0.01:
			_sums[point] = _rims[point]
	for surface: int in surfaces.size():
		var arrays: Array = surfaces[surface]
		var shapes: Array[Array] = source.surface_get_blend_shape_arrays(surface)
		var format: int = 0 if original == null else original.surface_get_format(surface)
		if not points[surface].is_empty():
			_add_tangents(arrays)
			_add_smooth_normals(arrays, points[surface])
			var copied := _add_strokes(arrays, surface, points[surface])
			for shape: Array in shapes:
				_add_tangents(shape)
				_copy_vertices(shape, copied)
		format = (format & KEPT_FORMAT) | FORMAT
		copy.add_surface_from_arrays(_primitive(original, surface), arrays, shapes, {}, format)
		copy.surface_set_material(surface, source.surface_get_material(surface))
	copy.set_meta("inkfrost_prepared", true)
	return copy


func _primitive(mesh: ArrayMesh, surface: int) -> Mesh.PrimitiveType:
	return Mesh.PRIMITIVE_TRIANGLES if mesh == null else mesh.surface_get_primitive_type(surface)


## Returns the number of each vertex's position.
func _survey(arrays: Array, surface: int) -> PackedInt32Array:
	var positions: PackedVector3Array = arrays[Mesh.ARRAY_VERTEX]
	var points := PackedInt32Array()
	for position: Vector3 in positions:
		var key: Vector3 = (position / _cell).round()
		if not _points.has(key):
			_points[key] = _sums.size()
			_sums.append(Vector3.ZERO)
			_rims.append(Vector3.ZERO)
		points.append(_points[key])
	if arrays[Mesh.ARRAY_INDEX] == null:
		arrays[Mesh.ARRAY_INDEX] = PackedInt32Array(range(positions.size()))
	var indices: PackedInt32Array = arrays[Mesh.ARRAY_INDEX]
	for first: int in range(0, indices.size(), 3):
		# Anticlockwise, as Inkfrost has them.
		var at := Vector3i(indices[first], indices[first + 2], indices[first + 1])
		var point := Vector3i(points[at.x], points[at.y], points[at.z])
		if point.x == point.y or point.y == point.z or point.z == point.x:
			continue
		var origin: Vector3 = positions[at.x]
		var face: Vector3 = (positions[at.y] - origin).cross(positions[at.z] - origin).normalized()
		for corner: int in 3:
			var edge := Edge.new()
			edge.surface = surface
			edge.ends = Vector2i(at[corner], at[(corner + 1) % 3])
			edge.first = face
			edge.second = -face
			var here: Vector3 = positions[edge.ends.x]
			var along: Vector3 = (positions[edge.ends.y] - here).normalized()
			var back: Vector3 = (positions[at[(corner + 2) % 3]] - here).normalized()
			_sums[point[corner]] += face * along.angle_to(back)
			_rims[point[corner]] -= (along + back).normalized() * sin(along.angle_to(back) / 2)
			_meet(point[corner], points[edge.ends.y], edge)
	return points


func _meet(from: int, to: int, edge: Edge) -> void:
	var key := Vector2i(mini(from, to), maxi(from, to))
	var known: Edge = _edges.get(key, edge)
	# The neighbour is the face that turns least, which passes over the back of a doubled surface.
	if known != edge and known.first.dot(edge.first) > known.first.dot(known.second):
		known.second = edge.first
	_edges[key] = known


## Makes those that are missing, or that span no frame with the normal.
func _add_tangents(arrays: Array) -> void:
	if arrays[Mesh.ARRAY_NORMAL] == null:
		return
	var normals: PackedVector3Array = arrays[Mesh.ARRAY_NORMAL]
	var tangents := PackedFloat32Array()
	tangents.resize(4 * normals.size())
	tangents.fill(0.0)
	if arrays[Mesh.ARRAY_TANGENT] != null:
		tangents = arrays[Mesh.ARRAY_TANGENT]
	for vertex: int in normals.size():
		if _tangent(tangents, vertex).cross(normals[vertex]).length() > 0.1:
			continue
		var axis: Vector3 = Vector3.UP if absf(normals[vertex].y) < 0.999 else Vector3.FORWARD
		var tangent: Vector3 = axis.cross(normals[vertex]).normalized()
		for number: int in 4:
			tangents[4 * vertex + number] = tangent[number] if number < 3 else 1.0
	arrays[Mesh.ARRAY_TANGENT] = tangents


func _tangent(tangents: PackedFloat32Array, vertex: int) -> Vector3:
	return Vector3(tangents[4 * vertex], tangents[4 * vertex + 1], tangents[4 * vertex + 2])


func _in_frame(direction: Vector3, arrays: Array, vertex: int) -> Vector3:
	var normal: Vector3 = arrays[Mesh.ARRAY_NORMAL][vertex]
	var across: Vector3 = normal.cross(_tangent(arrays[Mesh.ARRAY_TANGENT], vertex)).normalized()
	return Vector3(direction.dot(across.cross(normal)), direction.dot(across), direction.dot(normal))


func _add_smooth_normals(arrays: Array, points: PackedInt32Array) -> void:
	var extras := PackedFloat32Array()
	for vertex: int in points.size():
		var sum: Vector3 = _sums[points[vertex]]
		var shared: Vector3 = Vector3.BACK
		if sum.length() > 0.001:
			shared = _in_frame(sum.normalized(), arrays, vertex)
		extras.append_array(PackedFloat32Array([shared.x, shared.y, shared.z, OPEN_SKY]))
	arrays[Mesh.ARRAY_CUSTOM2] = extras
	arrays[Mesh.ARRAY_CUSTOM3] = extras.duplicate()


## The hull is too thin along a sharp fold, and along any at whose end the smooth normal leans far from the face.
func _needs_stroke(edge: Edge, points: PackedInt32Array) -> bool:
	if edge.first.dot(edge.second) >= FLAT_COSINE:
		return false
	for end: int in [edge.ends.x, edge.ends.y]:
		if edge.first.dot(_sums[points[end]].normalized()) < LEANING_COSINE:
			return true
	return edge.first.dot(edge.second) < SHARP_COSINE


## Returns the vertices that it copied.
func _add_strokes(arrays: Array, surface: int, points: PackedInt32Array) -> PackedInt32Array:
	var positions: PackedVector3Array = arrays[Mesh.ARRAY_VERTEX]
	var extras := PackedFloat32Array(arrays[Mesh.ARRAY_CUSTOM2]).duplicate()
	var strokes := PackedFloat32Array(arrays[Mesh.ARRAY_CUSTOM3]).duplicate()
	var indices: PackedInt32Array = arrays[Mesh.ARRAY_INDEX]
	var count: int = positions.size()
	var copied := PackedInt32Array()
	for edge: Edge in _edges.values():
		if edge.surface != surface or not _needs_stroke(edge, points):
			continue
		for at: int in range(count + copied.size(), count + copied.size() + CORNERS - 2, 2):
			indices.append_array(PackedInt32Array([at, at + 2, at + 1, at + 2, at + 3, at + 1]))
		var along: Vector3 = positions[edge.ends.y] - positions[edge.ends.x]
		for corner: int in CORNERS:
			var vertex: int = edge.ends[corner % 2]
			copied.append(vertex)
			extras.append_array(extras.slice(4 * vertex, 4 * vertex + 3))
			extras.append(OPEN_SKY + 2 * corner + 2)
			for direction: Vector3 in [along, edge.first, edge.second]:
				strokes.append(_packed(_in_frame(direction, arrays, vertex)))
			strokes.append(0.0)
	_copy_vertices(arrays, copied)
	arrays[Mesh.ARRAY_CUSTOM2] = extras
	arrays[Mesh.ARRAY_CUSTOM3] = strokes
	arrays[Mesh.ARRAY_INDEX] = indices
	return copied


func _copy_vertices(arrays: Array, vertices: PackedInt32Array) -> void:
	var count: int = arrays[Mesh.ARRAY_VERTEX].size()
	for channel: int in Mesh.ARRAY_INDEX:
		if arrays[channel] == null:
			continue
		var values: Variant = arrays[channel].duplicate()
		var stride: int = roundi(float(values.size()) / count)
		for vertex: int in vertices:
			values.append_array(values.slice(vertex * stride, (vertex + 1) * stride))
		arrays[channel] = values


## A direction folded onto an octahedron, with 11 bits for each of its two coordinates.
func _packed(direction: Vector3) -> float:
	var unit: Vector3 = direction / maxf(direction.abs().dot(Vector3.ONE), 1e-20)
	var at := Vector2(unit.x, unit.y)
	if unit.z < 0.0:
		at.x = (1.0 - absf(unit.y)) * (1.0 if unit.x >= 0.0 else -1.0)
		at.y = (1.0 - absf(unit.x)) * (1.0 if unit.y >= 0.0 else -1.0)
	return roundf((at.x + 1.0) * 1023.0) * 4096.0 + 1024.0 + roundf((at.y + 1.0) * 1023.0)
