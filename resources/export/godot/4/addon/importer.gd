@tool
extends EditorScenePostImportPlugin
## Stores each mesh's smooth normals and strokes with it, so that a game need not work them out as it starts.

const Body := preload("body.gd")
const OPTION := "inkfrost/prepare_meshes"


func _get_import_options(_path: String) -> void:
	add_import_option(OPTION, true)


func _post_process(scene: Node) -> void:
	if get_option_value(OPTION) != false:
		Body.new(Body.meshes_under(scene), scene).store()
