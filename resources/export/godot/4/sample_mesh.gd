@tool
extends ArrayMesh
## A mesh that already has its smooth normals, strokes and shelter.

const Preparer := preload("../inkfrost/mesh.gd")

## The arrays of each surface.
@export var parts: Array:
	set(value):
		parts = value
		clear_surfaces()
		for arrays: Array in parts:
			add_surface_from_arrays(PRIMITIVE_TRIANGLES, arrays, [], {}, Preparer.FORMAT)
		set_meta("inkfrost_prepared", true)
