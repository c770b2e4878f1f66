@tool
extends Node3D
## Gives the Inkfrost looks in its world their weather, shelter, footprints and snowfall. Add one to a scene.

const Shelter := preload("shelter.gd")
const Tracks := preload("tracks.gd")
const FLAKES := preload("flakes.gdshader")
const MOST_FLAKES := 24000
const MOST_HEAT_SOURCES := 16

## Snow is built as caps, measured in metres. Off, it lifts the mesh, as suits one prop.
@export var level: bool = true
## Multiplies each look's amount; past 1, its depth too.
@export_range(0, 3, 0.01, "or_greater") var amount: float = 1.0
@export_range(0, 1) var melt: float = 0.0
## Where it blows to along X and Z, in metres a second.
@export var wind := Vector2.ZERO
@export_range(0, 1) var snowfall: float = 0.0
@export var flake_color := Color.WHITE
## The length of the longest, in metres.
@export_range(0, 2, 0.01, "or_greater") var icicles: float = 0.0
## Seconds until a footprint has filled in. At 0 there are none.
@export_range(0, 600) var refill: float = 30.0
## Each is a position, and in w the radius that it melts.
@export var heat := PackedVector4Array()
## The most triangles into which the top of one model's caps is split.
@export_range(1000, 4000000) var budget: int = 400000
## The middle of all that needs shelter, and in w its radius. At 0 it is measured.
@export var bounds := Vector4.ZERO
@export_group("Air")
## How far off a look is half hidden by the fog's colour. 0 is no fog.
@export var fog: float = 0.0
@export var fog_color := Color.WHITE
## Beyond it, outlines and hatching thin out. At 0 they never do.
@export var line_distance: float = 0.0
@export_group("Brushed snow")
## Seen from above, with -Z at the top: red adds snow, green smooths it, and blue clears it.
@export var paint: Texture2D
## Its middle along X and Z, and its width.
@export var paint_place := Vector3(0, 0, 16)

var _shelter := Shelter.new()
var _tracks := Tracks.new()
var _flakes := MultiMeshInstance3D.new()
var _flake_material := ShaderMaterial.new()


func _init() -> void:
	_flake_material.shader = FLAKES
	_flake_material.render_priority = Material.RENDER_PRIORITY_MAX
	_flakes.material_override = _flake_material
	_flakes.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF
	_flakes.multimesh = MultiMesh.new()
	_flakes.multimesh.transform_format = MultiMesh.TRANSFORM_3D
	_flakes.multimesh.mesh = QuadMesh.new()
	_flakes.multimesh.custom_aabb = AABB(Vector3.ONE * -1e6, Vector3.ONE * 2e6)
	for helper: Node in [_shelter, _tracks, _flakes]:
		add_child(helper, false, INTERNAL_MODE_BACK)


## The watcher calls this on every frame, and hands what it returns to the looks.
func inkfrost_weather(meshes: Array, camera: Camera3D, toward_snow: Vector3) -> Dictionary:
	var eye: Transform3D = camera.global_transform if camera != null else global_transform
	meshes.erase(_flakes)
	var uniforms := _tracks.follow(meshes, eye, refill)
	_shelter.bounds = bounds
	var sheltered := _shelter.follow(meshes, _tracks.movers(), eye, toward_snow, level)
	uniforms.merge(sheltered)
	uniforms.merge({
		"u_weather": Vector4(amount, melt, wind.x, wind.y),
		"u_icicles": icicles,
		"u_heat": heat.slice(0, MOST_HEAT_SOURCES),
		"u_heat_count": float(mini(heat.size(), MOST_HEAT_SOURCES)),
		"u_fog": Vector4(fog_color.r, fog_color.g, fog_color.b, 1.0 / fog if fog > 0.0 else 0.0),
		"u_line_distance": line_distance,
		"u_snow_paint": paint,
		"u_paint_window": Vector4(paint_place.x, paint_place.y, 1.0 / paint_place.z, 0.0),
	})
	if _flakes.multimesh.instance_count != int(MOST_FLAKES * snowfall):
		_flakes.multimesh.instance_count = int(MOST_FLAKES * snowfall)
	sheltered.merge({"u_wind": wind, "u_color": flake_color})
	for uniform: String in sheltered:
		_flake_material.set_shader_parameter(uniform, sheltered[uniform])
	return uniforms


## Far caps have none, and so are coarse.
func budget_for(mesh: GeometryInstance3D) -> int:
	return budget if _shelter.is_near(mesh.global_transform * mesh.get_aabb()) else 0


## Presses the feet of whatever moves where they are now, as if that had been so many seconds ago.
func press_footprints(seconds_ago: float) -> void:
	_tracks.press(seconds_ago)
