tool
extends ArrayMesh
# A mesh that already has its smooth normals, strokes and shelter. Each part is a surface's arrays.

export(Array) var parts: Array setget _set_parts


func _set_parts(value: Array) -> void:
	parts = value
	while get_surface_count() > 0:
		surface_remove(0)
	for arrays in parts:
		add_surface_from_arrays(PRIMITIVE_TRIANGLES, arrays, [], 0)
	set_meta("inkfrost_prepared", true)
