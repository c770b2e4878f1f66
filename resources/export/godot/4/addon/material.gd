@tool
extends ShaderMaterial
## An Inkfrost look. Put it on any mesh: the watcher that it starts does the rest, in the editor as in the game.

const Watcher := preload("watcher.gd")

## Use the environment's ambient colour as Inkfrost does. Turn it off to take ambient light from GI and lightmaps.
@export var flat_ambient: bool = true
## Give the meshes that use this what it needs: smooth normals, strokes, snow, and a place for masks.
@export var prepare_meshes: bool = false
## Those that the outline reads too.
@export_storage var outline_parameters: PackedStringArray = PackedStringArray()
## What the look asks of meshes, and what it keeps of their own materials.
@export_storage var settings: Dictionary = {}
## The triangles that its masks were painted on.
@export_storage var mask_layout: Resource


func _init() -> void:
	_join_watcher.call_deferred()


func _join_watcher() -> void:
	var tree := Engine.get_main_loop() as SceneTree
	if tree == null:
		return
	# By name, since a project may hold several copies of these scripts.
	if not tree.has_meta(Watcher.KEY):
		var made := Watcher.new()
		tree.set_meta(Watcher.KEY, made)
		tree.root.add_child(made, false, Node.INTERNAL_MODE_BACK)
	var watcher: Node = tree.get_meta(Watcher.KEY)
	watcher.call("add_look", self)
