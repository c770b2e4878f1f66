extends Reference
# Copies a mesh, adding what Inkfrost's shaders need: in UV2, the normal that all vertices at one position share, so
# that outlines and snow do not tear; and along each sharp edge, a stroke whose triangles have no area until the
# outline spreads them.

const SHARP_COSINE := 0.9135
const FLAT_COSINE := 0.99985
const LEANING_COSINE := 0.8192
const CORNERS := 14
const OPEN_SKY := 3.0

var _cell: float = 1.0
var _points: Dictionary = {}
var _sums: Array = []
# Outward in the faces' plane, for where they cancel, as on a card with two sides.
var _rims: Array = []
# An edge is [surface, from, to, first face's normal, second face's normal].
var _edges: Dictionary = {}


func prepared(source: Mesh) -> ArrayMesh:
	_cell = max(source.get_aabb().get_longest_axis_size(), 1e-9) * 1e-5
	var original := source as ArrayMesh
	var copy := ArrayMesh.new()
	if original != null:
		copy.blend_shape_mode = original.blend_shape_mode
		for shape in range(original.get_blend_shape_count()):
			copy.add_blend_shape(original.get_blend_shape_name(shape))
	var surfaces: Array = []
	var points: Array = []
	for surface in range(source.get_surface_count()):
		surfaces.append(source.surface_get_arrays(surface))
		var is_solid: bool = surfaces[surface][Mesh.ARRAY_NORMAL] != null
		is_solid = is_solid and _primitive(source, surface) == Mesh.PRIMITIVE_TRIANGLES
		points.append(_survey(surfaces[surface], surface) if is_solid else [])
	for point in range(_sums.size()):
		if _sums[point].length() <= 0.001 and _rims[point].length() > 0.01:
			_sums[point] = _rims[point]
	for surface in range(surfaces.size()):
		var shapes: Array = source.surface_get_blend_shape_arrays(surface)
		if not points[surface].empty():
			_add_smooth_normals(surfaces[surface], points[surface])
			var copied := _add_strokes(surfaces[surface], surface, points[surface])
			for shape in shapes:
				_fit_shape(shape, surfaces[surface], copied, copy.blend_shape_mode)
		copy.add_surface_from_arrays(_primitive(source, surface), surfaces[surface], shapes, 0)
		copy.surface_set_material(surface, source.surface_get_material(surface))
	copy.set_meta("inkfrost_prepared", true)
	return copy


func _primitive(mesh: Mesh, surface: int) -> int:
	var arrays := mesh as ArrayMesh
	return Mesh.PRIMITIVE_TRIANGLES if arrays == null else arrays.surface_get_primitive_type(surface)


# Returns the number of each vertex's position.
func _survey(arrays: Array, surface: int) -> Array:
	var positions: PoolVector3Array = arrays[Mesh.ARRAY_VERTEX]
	var points: Array = []
	for position in positions:
		var key: Vector3 = (position / _cell).round()
		if not _points.has(key):
			_points[key] = _sums.size()
			_sums.append(Vector3())
			_rims.append(Vector3())
		points.append(_points[key])
	if arrays[Mesh.ARRAY_INDEX] == null:
		arrays[Mesh.ARRAY_INDEX] = PoolIntArray(range(positions.size()))
	var indices: PoolIntArray = arrays[Mesh.ARRAY_INDEX]
	for first in range(0, indices.size(), 3):
		# Anticlockwise, as Inkfrost has them.
		var corners: Array = [indices[first], indices[first + 2], indices[first + 1]]
		var a: int = corners[0]
		var b: int = corners[1]
		var c: int = corners[2]
		if points[a] == points[b] or points[b] == points[c] or points[c] == points[a]:
			continue
		var face := (positions[b] - positions[a]).cross(positions[c] - positions[a]).normalized()
		for corner in range(3):
			var from: int = corners[corner]
			var to: int = corners[corner - 2]
			var along := (positions[to] - positions[from]).normalized()
			var back := (positions[corners[corner - 1]] - positions[from]).normalized()
			_sums[points[from]] += face * along.angle_to(back)
			_rims[points[from]] -= (along + back).normalized() * sin(along.angle_to(back) / 2)
			_meet(points[from], points[to], [surface, from, to, face, -face])
	return points


func _meet(from: int, to: int, edge: Array) -> void:
	var key: int = (from << 32) + to if from < to else (to << 32) + from
	var known: Array = _edges.get(key, edge)
	# The neighbour is the face that turns least, which passes over the back of a doubled surface.
	if _edges.has(key) and known[3].dot(edge[3]) > known[3].dot(known[4]):
		known[4] = edge[3]
	_edges[key] = known


func _add_smooth_normals(arrays: Array, points: Array) -> void:
	var normals: PoolVector3Array = arrays[Mesh.ARRAY_NORMAL]
	var extras := PoolVector2Array()
	var tangents := PoolRealArray()
	for vertex in range(points.size()):
		var sum: Vector3 = _sums[points[vertex]]
		extras.append(Vector2(_packed(sum if sum.length() > 0.001 else normals[vertex]), OPEN_SKY))
		var tangent := Vector3.UP.cross(normals[vertex]).normalized()
		tangents.append_array(PoolRealArray([tangent.x, tangent.y, tangent.z, 1.0]))
	arrays[Mesh.ARRAY_TEX_UV2] = extras
	if arrays[Mesh.ARRAY_TANGENT] == null:
		arrays[Mesh.ARRAY_TANGENT] = tangents


# The hull is too thin along a sharp fold, and along any at whose end the smooth normal leans far from the face.
func _needs_stroke(edge: Array, points: Array) -> bool:
	var face: Vector3 = edge[3]
	if face.dot(edge[4]) >= FLAT_COSINE:
		return false
	for end in [edge[1], edge[2]]:
		if face.dot(_sums[points[end]].normalized()) < LEANING_COSINE:
			return true
	return face.dot(edge[4]) < SHARP_COSINE


# Returns the vertices that it copied.
func _add_strokes(arrays: Array, surface: int, points: Array) -> Array:
	var positions: PoolVector3Array = arrays[Mesh.ARRAY_VERTEX]
	var extras: PoolVector2Array = arrays[Mesh.ARRAY_TEX_UV2]
	var tangents: PoolRealArray = arrays[Mesh.ARRAY_TANGENT]
	var indices: PoolIntArray = arrays[Mesh.ARRAY_INDEX]
	var copied: Array = []
	for edge in _edges.values():
		if edge[0] != surface or not _needs_stroke(edge, points):
			continue
		for at in range(extras.size(), extras.size() + CORNERS - 2, 2):
			indices.append_array(PoolIntArray([at, at + 2, at + 1, at + 2, at + 3, at + 1]))
		var along: Vector3 = positions[edge[2]] - positions[edge[1]]
		var directions := PoolRealArray([_packed(along), _packed(edge[3]), _packed(edge[4]), 1.0])
		for corner in range(CORNERS):
			copied.append(edge[1 + corner % 2])
			extras.append(extras[copied[-1]] + Vector2(0, 2 * corner + 2))
			tangents.append_array(directions)
	_copy_vertices(arrays, copied)
	arrays[Mesh.ARRAY_TEX_UV2] = extras
	arrays[Mesh.ARRAY_TANGENT] = tangents
	arrays[Mesh.ARRAY_INDEX] = indices
	return copied


func _copy_vertices(arrays: Array, vertices: Array) -> void:
	var count: int = arrays[Mesh.ARRAY_VERTEX].size()
	for channel in range(Mesh.ARRAY_INDEX):
		if arrays[channel] == null:
			continue
		var values: Array = Array(arrays[channel])
		# warning-ignore:integer_division
		var stride: int = values.size() / count
		for vertex in vertices:
			for number in range(vertex * stride, (vertex + 1) * stride):
				values.append(values[number])
		arrays[channel] = convert(values, typeof(arrays[channel]))


# A blend shape must have the surface's channels, and must leave what was added to them as it is.
func _fit_shape(shape: Array, arrays: Array, copied: Array, mode: int) -> void:
	var own_tangents: int = 0 if shape[Mesh.ARRAY_TANGENT] == null else shape[Mesh.ARRAY_TANGENT].size()
	_copy_vertices(shape, copied)
	var weight := 1.0 if mode == Mesh.BLEND_SHAPE_MODE_NORMALIZED else 0.0
	var tangents: PoolRealArray = arrays[Mesh.ARRAY_TANGENT]
	var moved: Array = Array(shape[Mesh.ARRAY_TANGENT]) if own_tangents > 0 else []
	for number in range(tangents.size()):
		tangents[number] = moved[number] if number < own_tangents else tangents[number] * weight
	var extras := PoolVector2Array()
	for extra in arrays[Mesh.ARRAY_TEX_UV2]:
		extras.append(extra * weight)
	shape[Mesh.ARRAY_TANGENT] = tangents
	shape[Mesh.ARRAY_TEX_UV2] = extras
	shape[Mesh.ARRAY_INDEX] = null


# A direction folded onto an octahedron, with 11 bits for each of its two coordinates.
func _packed(direction: Vector3) -> float:
	var unit := direction / max(direction.abs().dot(Vector3.ONE), 1e-20)
	var at := Vector2(unit.x, unit.y)
	if unit.z < 0:
		at.x = (1 - abs(unit.y)) * (1 if unit.x >= 0 else -1)
		at.y = (1 - abs(unit.x)) * (1 if unit.y >= 0 else -1)
	return round((at.x + 1) * 1023) * 4096 + 1024 + round((at.y + 1) * 1023)
