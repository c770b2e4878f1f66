extends RefCounted
## Puts one mesh into a model's shape, and makes a mesh again of its share of the result. The custom attributes hold:
##   0  mask UV, smooth normal, and the number of a stroke's corner from 1
##   1  the position in the model at rest, and the model's units for each of the mesh's, with the tangent's sign
##   2  the model's right and up, and two numbers of how it holds snow; with no caps, the last is its tangent
##   3  a stroke's edge and its two faces; or where a cap grows to; and how deep it can be, or on a prop snow's grip
## Strokes are surfaces of their own, after the mesh's.

const Shape := preload("shape.gd")
const FORMAT: int = (
	(Mesh.ARRAY_CUSTOM_RGBA_FLOAT << Mesh.ARRAY_FORMAT_CUSTOM0_SHIFT)
	| (Mesh.ARRAY_CUSTOM_RGBA_FLOAT << Mesh.ARRAY_FORMAT_CUSTOM1_SHIFT)
	| (Mesh.ARRAY_CUSTOM_RGBA_FLOAT << Mesh.ARRAY_FORMAT_CUSTOM2_SHIFT)
	| (Mesh.ARRAY_CUSTOM_RGBA_FLOAT << Mesh.ARRAY_FORMAT_CUSTOM3_SHIFT)
)
const STROKE_CORNERS := 14
const LOOSE_HOLD := Vector4(0, 0, 2, 1)

var _source: Mesh
var _rest: Transform3D
var _first_part: int
var _surfaces: Array[Array] = []
## Each surface's first vertex in the shape, or -1 if it has no triangles.
var _firsts := PackedInt32Array()


func _init(source: Mesh, rest: Transform3D, shape: Shape) -> void:
	_source = source
	_rest = rest
	_first_part = shape.loose.size()
	var turn: Basis = rest.basis.inverse().transposed()
	var order := [0, 1, 2] if rest.basis.determinant() < 0.0 else [0, 2, 1]
	for surface: int in source.get_surface_count():
		var arrays := source.surface_get_arrays(surface)
		var own := source.surface_get_material(surface) as BaseMaterial3D
		var solid: bool = arrays[Mesh.ARRAY_NORMAL] != null and _primitive(surface) == Mesh.PRIMITIVE_TRIANGLES
		_surfaces.append(arrays)
		_firsts.append(shape.positions.size() if solid else -1)
		shape.loose.append(own != null and own.transparency != BaseMaterial3D.TRANSPARENCY_DISABLED)
		if not solid:
			continue
		var positions: PackedVector3Array = arrays[Mesh.ARRAY_VERTEX]
		var normals: PackedVector3Array = arrays[Mesh.ARRAY_NORMAL]
		for vertex: int in positions.size():
			shape.add_vertex(rest * positions[vertex], (turn * normals[vertex]).normalized(), Vector2i.ONE * shape.positions.size())
		var listed: PackedInt32Array = arrays[Mesh.ARRAY_INDEX] if arrays[Mesh.ARRAY_INDEX] != null else range(positions.size())
		for first: int in range(0, listed.size() - 2, 3):
			shape.parts.append(_first_part + surface)
			for corner: int in order:
				shape.indices.append(_firsts[surface] + listed[first + corner])


## Levels of detail are kept if the vertices are the mesh's own.
func built(shape: Shape, runs: Array[PackedInt32Array], keeps_vertices: bool) -> ArrayMesh:
	var mesh := ArrayMesh.new()
	var original := _source as ArrayMesh
	for index: int in original.get_blend_shape_count() if original != null else 0:
		mesh.blend_shape_mode = original.blend_shape_mode
		mesh.add_blend_shape(original.get_blend_shape_name(index))
	var order := [0, 1, 2] if _rest.basis.determinant() < 0.0 else [0, 2, 1]
	for surface: int in _surfaces.size():
		if _firsts[surface] < 0:
			mesh.add_surface_from_arrays(_primitive(surface), _surfaces[surface], _source.surface_get_blend_shape_arrays(surface))
			continue
		var numbers: Dictionary[int, int] = {}
		var own: PackedVector3Array = _surfaces[surface][Mesh.ARRAY_VERTEX]
		for vertex: int in own.size() if keeps_vertices else 0:
			numbers[_firsts[surface] + vertex] = vertex
		var indices := PackedInt32Array()
		for triangle: int in runs[_first_part + surface]:
			for corner: int in order:
				indices.append(numbers.get_or_add(shape.indices[3 * triangle + corner], numbers.size()))
		_add_surface(mesh, shape, surface, numbers.keys(), indices, [], _lods(surface) if keeps_vertices else {})
	var owners := PackedInt32Array()
	for surface: int in _surfaces.size():
		var strokes := shape.strokes.filter(func(stroke: Shape.Stroke) -> bool: return stroke.part == _first_part + surface)
		if not strokes.is_empty() and mesh.get_surface_count() < RenderingServer.MAX_MESH_SURFACES:
			_add_strokes(mesh, shape, surface, strokes)
			owners.append(surface)
	mesh.set_meta("inkfrost_strokes", owners)
	return mesh


func _primitive(surface: int) -> Mesh.PrimitiveType:
	var original := _source as ArrayMesh
	return Mesh.PRIMITIVE_TRIANGLES if original == null else original.surface_get_primitive_type(surface)


func _lods(surface: int) -> Dictionary:
	var stored := RenderingServer.mesh_get_surface(_source.get_rid(), surface)
	var lods: Dictionary = {}
	for lod: Dictionary in stored.get("lods", []):
		var bytes: PackedByteArray = lod["index_data"]
		var indices := PackedInt32Array()
		var wide: bool = stored["vertex_count"] > 1 << 16
		for at: int in range(0, bytes.size(), 4 if wide else 2):
			indices.append(bytes.decode_u32(at) if wide else bytes.decode_u16(at))
		lods[lod["edge_length"]] = indices
	return lods


func _add_strokes(mesh: ArrayMesh, shape: Shape, surface: int, strokes: Array) -> void:
	var vertices: Array[int] = []
	var indices := PackedInt32Array()
	for stroke: Shape.Stroke in strokes:
		for at: int in range(vertices.size(), vertices.size() + STROKE_CORNERS - 2, 2):
			indices.append_array([at, at + 2, at + 1, at + 2, at + 3, at + 1])
		for corner: int in STROKE_CORNERS:
			vertices.append(stroke.ends[corner % 2 if _rest.basis.determinant() > 0.0 else 1 - corner % 2])
	_add_surface(mesh, shape, surface, vertices, indices, strokes, {})


func _add_surface(
	mesh: ArrayMesh, shape: Shape, surface: int, vertices: Array, indices: PackedInt32Array, strokes: Array, lods: Dictionary
) -> void:
	var blends: Array[Dictionary] = []
	var known: Dictionary = {}
	for vertex: int in vertices:
		blends.append(_blend_of(shape, vertex, _firsts[surface], known))
	var arrays := _blended(_surfaces[surface], blends)
	var shapes: Array[Array] = []
	for target: Array in _source.surface_get_blend_shape_arrays(surface):
		shapes.append(_blended(target, blends))
		_add_tangents(shapes[-1])
	if not shape.ways.is_empty():
		# Caps have places and normals of their own.
		var back := _rest.affine_inverse()
		for index: int in vertices.size():
			arrays[Mesh.ARRAY_VERTEX][index] = back * shape.positions[vertices[index]]
			arrays[Mesh.ARRAY_NORMAL][index] = (shape.normals[vertices[index]] * _rest.basis).normalized()
	_add_tangents(arrays)
	var true_tangents: PackedFloat32Array = arrays[Mesh.ARRAY_TANGENT]
	for each: Array in [arrays] + shapes if _takes_one_tangent(surface) else []:
		if each[Mesh.ARRAY_TANGENT] != null:
			each[Mesh.ARRAY_TANGENT] = _one_tangent(vertices.size())
	_add_customs(arrays, true_tangents, shape, vertices, strokes)
	arrays[Mesh.ARRAY_INDEX] = indices
	var bones: PackedInt32Array = arrays[Mesh.ARRAY_BONES] if arrays[Mesh.ARRAY_BONES] != null else []
	var eight: int = Mesh.ARRAY_FLAG_USE_8_BONE_WEIGHTS if bones.size() == 8 * vertices.size() else 0
	mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays, shapes, lods, FORMAT | eight)


## The share that each of the surface's own vertices has in it.
func _blend_of(shape: Shape, vertex: int, first: int, known: Dictionary) -> Dictionary:
	if known.has(vertex):
		return known[vertex]
	var parents: Vector2i = shape.parents[vertex]
	var blend: Dictionary = {}
	if parents.x == vertex:
		blend[vertex - first] = 1.0
	for parent: int in [parents.x, parents.y] if parents.x != vertex else []:
		var half := _blend_of(shape, parent, first, known)
		for own: int in half:
			blend[own] = blend.get(own, 0.0) + half[own] / 2.0
	known[vertex] = blend
	return blend


func _blended(source: Array, blends: Array[Dictionary]) -> Array:
	var arrays: Array = []
	arrays.resize(Mesh.ARRAY_MAX)
	for channel: int in [Mesh.ARRAY_VERTEX, Mesh.ARRAY_NORMAL, Mesh.ARRAY_COLOR, Mesh.ARRAY_TEX_UV, Mesh.ARRAY_TEX_UV2]:
		if source[channel] == null:
			continue
		var values: Variant = source[channel]
		var made: Variant = values.duplicate()
		made.resize(blends.size())
		for index: int in blends.size():
			var sum: Variant = values[0] * 0.0
			for own: int in blends[index]:
				sum += values[own] * blends[index][own]
			made[index] = sum.normalized() if channel == Mesh.ARRAY_NORMAL else sum
		arrays[channel] = made
	if source[Mesh.ARRAY_TANGENT] != null:
		var given: PackedFloat32Array = source[Mesh.ARRAY_TANGENT]
		var tangents := PackedFloat32Array()
		for blend: Dictionary in blends:
			var sum := Vector4.ZERO
			for own: int in blend:
				sum += Vector4(given[4 * own], given[4 * own + 1], given[4 * own + 2], given[4 * own + 3]) * blend[own]
			tangents.append_array([sum.x, sum.y, sum.z, -1.0 if sum.w < 0.0 else 1.0])
		arrays[Mesh.ARRAY_TANGENT] = tangents
	if source[Mesh.ARRAY_BONES] != null:
		_blend_bones(source, blends, arrays)
	return arrays


func _blend_bones(source: Array, blends: Array[Dictionary], arrays: Array) -> void:
	var given_bones: PackedInt32Array = source[Mesh.ARRAY_BONES]
	var given_weights: PackedFloat32Array = source[Mesh.ARRAY_WEIGHTS]
	var stride: int = roundi(float(given_bones.size()) / len(source[Mesh.ARRAY_VERTEX]))
	var bones := PackedInt32Array()
	var weights := PackedFloat32Array()
	for blend: Dictionary in blends:
		var holds: Dictionary[int, float] = {}
		for own: int in blend:
			for at: int in range(own * stride, (own + 1) * stride):
				holds[given_bones[at]] = holds.get(given_bones[at], 0.0) + given_weights[at] * blend[own]
		var heaviest: Array[int] = holds.keys()
		if heaviest.size() > stride:
			heaviest.sort_custom(func(first: int, second: int) -> bool: return holds[first] > holds[second])
			heaviest.resize(stride)
		var total: float = 0.0
		for bone: int in heaviest:
			total += holds[bone]
		for slot: int in stride:
			bones.append(heaviest[slot] if slot < heaviest.size() else 0)
			weights.append(holds[heaviest[slot]] / maxf(total, 1e-9) if slot < heaviest.size() else 0.0)
	arrays[Mesh.ARRAY_BONES] = bones
	arrays[Mesh.ARRAY_WEIGHTS] = weights


## Makes those that are missing, or that span no frame with the normal.
func _add_tangents(arrays: Array) -> void:
	if arrays[Mesh.ARRAY_NORMAL] == null:
		return
	var normals: PackedVector3Array = arrays[Mesh.ARRAY_NORMAL]
	var mapped: bool = arrays[Mesh.ARRAY_TANGENT] != null
	var tangents: PackedFloat32Array = arrays[Mesh.ARRAY_TANGENT] if mapped else []
	tangents.resize(4 * normals.size())
	for vertex: int in normals.size():
		var tangent := Vector3(tangents[4 * vertex], tangents[4 * vertex + 1], tangents[4 * vertex + 2])
		if not mapped or not tangent.cross(normals[vertex]).length() > 0.1:
			tangent = (Vector3.UP if absf(normals[vertex].y) < 0.999 else Vector3.FORWARD).cross(normals[vertex])
			tangents[4 * vertex + 3] = 1.0
		for axis: int in 3:
			tangents[4 * vertex + axis] = tangent.normalized()[axis]
	arrays[Mesh.ARRAY_TANGENT] = tangents


## Compatibility's skinning does not read a mesh's tangents, and starts from this one for every vertex. So a posed
## surface is given it, and keeps its true one in a custom attribute. Only another material's normal map would mind.
func _takes_one_tangent(surface: int) -> bool:
	var own := _source.surface_get_material(surface) as BaseMaterial3D
	var posed: bool = _surfaces[surface][Mesh.ARRAY_BONES] != null or not _source.surface_get_blend_shape_arrays(surface).is_empty()
	return posed and (own == null or not own.normal_enabled or RenderingServer.get_current_rendering_method() == "gl_compatibility")


static func _one_tangent(count: int) -> PackedFloat32Array:
	var tangents := PackedVector4Array()
	tangents.resize(count)
	tangents.fill(Vector4(0.5547002, 0.0, -0.8320503, 1.0))
	return tangents.to_byte_array().to_float32_array()


func _add_customs(arrays: Array, true_tangents: PackedFloat32Array, shape: Shape, vertices: Array, strokes: Array) -> void:
	var normals: PackedVector3Array = arrays[Mesh.ARRAY_NORMAL]
	var tangents: PackedFloat32Array = arrays[Mesh.ARRAY_TANGENT]
	var back: Basis = _rest.basis.inverse()
	var unit: float = pow(absf(back.determinant()), 1.0 / 3.0)
	var customs: Array[PackedVector4Array] = [[], [], [], []]
	for index: int in vertices.size():
		var vertex: int = vertices[index]
		var across := normals[index].cross(Vector3(tangents[4 * index], tangents[4 * index + 1], tangents[4 * index + 2]))
		var frame := Basis(across.normalized().cross(normals[index]), across.normalized(), normals[index]).transposed()
		var for_normals: Basis = frame * _rest.basis.transposed()
		var place: Vector3 = shape.positions[vertex]
		var mask: Vector2 = shape.mask_uvs[vertex] if not shape.mask_uvs.is_empty() else Vector2.ZERO
		var hold: Vector4 = shape.holds[vertex] if not shape.holds.is_empty() else LOOSE_HOLD
		var corner: int = index % STROKE_CORNERS + 1 if not strokes.is_empty() else 0
		customs[0].append(Vector4(mask.x, mask.y, _packed(for_normals * shape.smooth_normals[vertex]), corner))
		customs[1].append(Vector4(place.x, place.y, place.z, unit * signf(true_tangents[4 * index + 3])))
		if shape.ways.is_empty():
			hold.x = hold.y
			hold.y = _packed(frame * Vector3(true_tangents[4 * index], true_tangents[4 * index + 1], true_tangents[4 * index + 2]))
		customs[2].append(Vector4(_packed(frame * back.x), _packed(frame * back.y), hold.z + 2.0 + 8.0 * hold.w, hold.y))
		var last: Vector3 = back * shape.ways[vertex] / unit if not shape.ways.is_empty() else Vector3.ZERO
		if corner > 0:
			var stroke: Shape.Stroke = strokes[floori(float(index) / STROKE_CORNERS)]
			var start: int = index - index % 2
			var edge: Vector3 = back * (shape.positions[vertices[start + 1]] - shape.positions[vertices[start]])
			last = Vector3(_packed(frame * edge), _packed(for_normals * stroke.first), _packed(for_normals * stroke.second))
		customs[3].append(Vector4(last.x, last.y, last.z, hold.x))
	for index: int in customs.size():
		arrays[Mesh.ARRAY_CUSTOM0 + index] = customs[index].to_byte_array().to_float32_array()


## A direction folded onto an octahedron, with 11 bits for each of its two coordinates.
static func _packed(direction: Vector3) -> float:
	var unit: Vector3 = direction / maxf(direction.abs().dot(Vector3.ONE), 1e-20)
	var at := Vector2(unit.x, unit.y)
	if unit.z < 0.0:
		at.x = (1.0 - absf(unit.y)) * (1.0 if unit.x >= 0.0 else -1.0)
		at.y = (1.0 - absf(unit.x)) * (1.0 if unit.y >= 0.0 else -1.0)
	return roundf((at.x + 1.0) * 1023.0) * 4096.0 + 1024.0 + roundf((at.y + 1.0) * 1023.0)
