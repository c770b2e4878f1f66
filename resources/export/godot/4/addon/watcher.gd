@tool
extends Node
## Finds the meshes, lights and weather of every world in the tree, and hands them to that world's stage.

const Stage := preload("stage.gd")
const KEY := "inkfrost_stages"
## A script may change a mesh's material at any time, so this many are looked at again on each frame.
const REVISITED := 64

var _arrived: Array[int] = []
var _instances: Array[int] = []
var _next: int = 0
## By the id of their world, and of each node on them.
var _stages: Dictionary[int, Stage] = {}
var _stage_of: Dictionary[int, Stage] = {}


func _ready() -> void:
	name = "Inkfrost"
	process_mode = PROCESS_MODE_ALWAYS
	process_priority = 1000
	get_tree().node_added.connect(_note)
	get_tree().node_removed.connect(_forget)
	for node: Node in get_tree().root.find_children("*", "Node3D", true, false):
		_note(node)
	_welcome()


func _process(_delta: float) -> void:
	_welcome()
	for _step: int in mini(REVISITED, _instances.size()):
		_next = (_next + 1) % _instances.size()
		var id: int = _instances[_next]
		if _stage_of.has(id):
			_stage_of[id].visit(instance_from_id(id) as GeometryInstance3D)
		else:
			_instances.remove_at(_next)
	for world: int in _stages.keys():
		if is_instance_id_valid(world):
			_stages[world].update()
		else:
			_stages.erase(world)


## So that it is lit even on a node that has no mesh to prepare, such as particles.
func add_look(look: ShaderMaterial) -> void:
	_stage_in(get_tree().root.find_world_3d()).materials.add_look(look)


func _stage_in(world: World3D) -> Stage:
	if not _stages.has(world.get_instance_id()):
		_stages[world.get_instance_id()] = Stage.new()
	return _stages[world.get_instance_id()]


func _note(node: Node) -> void:
	if node is MeshInstance3D or node is MultiMeshInstance3D or node is Light3D or node.has_method("inkfrost_weather"):
		_arrived.append(node.get_instance_id())


func _forget(node: Node) -> void:
	var id := node.get_instance_id()
	if _stage_of.has(id):
		_stage_of[id].remove(node as Node3D)
		_stage_of.erase(id)


func _welcome() -> void:
	var meshes: Array[GeometryInstance3D] = []
	for id: int in _arrived:
		var node := instance_from_id(id) as Node3D
		if node == null or not node.is_inside_tree() or _stage_of.has(id):
			continue
		_stage_of[id] = _stage_in(node.get_world_3d())
		_stage_of[id].add(node)
		if node is GeometryInstance3D:
			meshes.append(node)
			_instances.append(id)
	_arrived.clear()
	# After the weather, which decides how they are prepared.
	for mesh: GeometryInstance3D in meshes:
		_stage_of[mesh.get_instance_id()].visit(mesh)
