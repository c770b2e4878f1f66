@tool
extends Node3D
## Gives an imported model what it had on Inkfrost's stage: its looks, its pose, and the round that it walks.

## One for each of the model's slots.
@export var looks: Array[Material] = []
@export var animation: String = ""
@export var morphs: Dictionary = {}
@export var hidden: PackedStringArray = PackedStringArray()
## From its own place.
@export var path: PackedVector3Array = PackedVector3Array()
## In metres a second.
@export var speed: float = 1.0

var seconds: float = 0.0

var _home: Transform3D
var _player: AnimationPlayer


func _ready() -> void:
	_home = transform
	for mesh: MeshInstance3D in find_children("*", "MeshInstance3D", true, false):
		for surface: int in mesh.mesh.get_surface_count() if not looks.is_empty() else 0:
			var extras: Dictionary = mesh.mesh.surface_get_material(surface).get_meta("extras", {})
			var slot: float = extras.get("slot", 0.0)
			mesh.set_surface_override_material(surface, looks[mini(int(slot), looks.size() - 1)])
	for node_name: String in hidden:
		var node := find_child(node_name.validate_node_name(), true, false) as Node3D
		if node != null:
			node.visible = false
	_player = get_node_or_null("AnimationPlayer") as AnimationPlayer
	set_process(not Engine.is_editor_hint() and (animation != "" or path.size() > 1))
	if not Engine.is_editor_hint():
		# By then the looks have seen the model at rest.
		show_at.call_deferred(0.0)


func _process(delta: float) -> void:
	show_at(seconds + delta)


func show_at(time: float) -> void:
	seconds = time
	if _player != null and animation != "":
		_player.assigned_animation = _clip_name()
		_player.seek(fposmod(time, maxf(_player.current_animation_length, 0.0001)), true)
	for mesh: MeshInstance3D in find_children("*", "MeshInstance3D", true, false):
		for morph: String in morphs:
			var weight: float = morphs[morph]
			if mesh.find_blend_shape_by_name(morph) >= 0:
				mesh.set_blend_shape_value(mesh.find_blend_shape_by_name(morph), weight)
	var length: float = 0.0
	for index: int in path.size():
		length += path[index].distance_to(path[(index + 1) % path.size()])
	if length > 0.0:
		# It cuts each corner a little, and so turns smoothly.
		var reach: float = minf(0.6, length / 8.0)
		var behind := _along(fposmod(time * speed - reach, length))
		var ahead := _along(fposmod(time * speed + reach, length))
		var here := (behind + ahead + 2.0 * _along(fposmod(time * speed, length))) / 4.0
		var turn := Basis(Vector3.UP, atan2(ahead.x - behind.x, ahead.z - behind.z))
		transform = Transform3D(turn * _home.basis, _home.origin + here)


func _clip_name() -> String:
	var clip: String = animation
	for letter: String in ["/", ":", ",", "["]:
		clip = clip.replace(letter, "_")
	return clip if _player.has_animation(clip) else clip.validate_node_name()


func _along(travelled: float) -> Vector3:
	for index: int in path.size():
		var next: Vector3 = path[(index + 1) % path.size()]
		var span: float = path[index].distance_to(next)
		if travelled < span:
			return path[index].lerp(next, travelled / span)
		travelled -= span
	return path[0]
