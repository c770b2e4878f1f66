tool
extends ShaderMaterial
# An Inkfrost material. It passes its parameters on to its outline, and starts the watcher when a game loads it.

const Watcher := preload("watcher.gd")
const PREFIX := "shader_param/"

# Use the environment's ambient colour as Inkfrost does. Turn it off to take ambient light from GI probes and lightmaps.
export(bool) var flat_ambient: bool = true
# Give smooth normals and strokes to the meshes that use this.
export(bool) var prepare_meshes: bool = false
# Those that the outline reads too.
export(PoolStringArray) var outline_parameters: PoolStringArray = PoolStringArray()


func _init() -> void:
	if not Engine.editor_hint:
		call_deferred("_start_watcher")


func _set(property: String, value) -> bool:
	if next_pass != null and property.trim_prefix(PREFIX) in outline_parameters:
		next_pass.set(property, value)
	return false


# Called by the watcher on every frame, with the values of the shaders' `ink_` uniforms.
func inkfrost_follow(lighting: Dictionary) -> void:
	var outline := next_pass as ShaderMaterial
	for uniform in lighting:
		set_shader_param(uniform, lighting[uniform])
		if outline != null:
			outline.set_shader_param(uniform, lighting[uniform])
	if outline != null:
		for parameter in outline_parameters:
			outline.set_shader_param(parameter, get_shader_param(parameter))


func _start_watcher() -> void:
	var tree := Engine.get_main_loop() as SceneTree
	if tree != null and not tree.has_meta("inkfrost_watcher"):
		tree.set_meta("inkfrost_watcher", true)
		tree.root.add_child(Watcher.new())
