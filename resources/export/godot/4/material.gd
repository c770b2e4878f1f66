@tool
extends ShaderMaterial
## An Inkfrost material. It passes its parameters on to its outline, and starts the watcher when a game loads it.

const Watcher := preload("watcher.gd")
const PREFIX := "shader_parameter/"

## Use the environment's ambient colour as Inkfrost does. Turn it off to take ambient light from GI and lightmaps.
@export var flat_ambient: bool = true
## Give smooth normals and strokes to the meshes that use this.
@export var prepare_meshes: bool = false
## Those that the outline reads too.
@export var outline_parameters: PackedStringArray = PackedStringArray()


func _init() -> void:
	if not Engine.is_editor_hint():
		_start_watcher.call_deferred()


func _set(property: StringName, value: Variant) -> bool:
	if next_pass != null and outline_parameters.has(String(property).trim_prefix(PREFIX)):
		next_pass.set(property, value)
	return false


## Called by the watcher on every frame, with the values of the shaders' ink_ uniforms.
func inkfrost_follow(lighting: Dictionary) -> void:
	var outline := next_pass as ShaderMaterial
	for uniform: String in lighting:
		set_shader_parameter(uniform, lighting[uniform])
		if outline != null:
			outline.set_shader_parameter(uniform, lighting[uniform])
	if outline != null:
		for parameter: String in outline_parameters:
			outline.set_shader_parameter(parameter, get_shader_parameter(parameter))


func _start_watcher() -> void:
	var tree := Engine.get_main_loop() as SceneTree
	if tree != null and not tree.has_meta("inkfrost_watcher"):
		tree.set_meta("inkfrost_watcher", true)
		tree.root.add_child(Watcher.new())
