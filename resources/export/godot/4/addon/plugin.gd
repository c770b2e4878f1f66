@tool
extends EditorPlugin

const Importer := preload("importer.gd")
const Weather := preload("weather.gd")

var _importer := Importer.new()


func _enter_tree() -> void:
	add_scene_post_import_plugin(_importer)
	add_custom_type("InkfrostWeather", "Node3D", Weather, null)


func _exit_tree() -> void:
	remove_custom_type("InkfrostWeather")
	remove_scene_post_import_plugin(_importer)
