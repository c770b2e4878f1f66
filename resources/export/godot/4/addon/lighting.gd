extends RefCounted
## What the shaders cannot ask of Godot: the ambient colour, and all the lights at once.

const MAIN_GROUP := "inkfrost_main_light"
## Lamps in this group fade as Inkfrost's do. A spot's `inkfrost_softness` is the share of its cone that fades.
const EDITOR_FALLOFF_GROUP := "inkfrost_falloff"
const MOST_LISTED := 16


static func uniforms(lights: Array[Light3D], world: World3D, camera: Camera3D) -> Dictionary:
	var compatibility: bool = RenderingServer.get_rendering_device() == null
	var shown := lights.filter(func(light: Light3D) -> bool: return light.is_visible_in_tree() and _reaches_all(light))
	var eye: Vector3 = camera.global_position if camera != null else Vector3.ZERO
	shown.sort_custom(func(first: Light3D, second: Light3D) -> bool: return _rank(first, eye) < _rank(second, eye))
	var places := PackedVector4Array()
	var colors := PackedVector4Array()
	var axes := PackedVector4Array()
	var fades := PackedVector4Array()
	var shadowed_suns: int = 0
	for light: Light3D in shown:
		var is_sun: bool = light is DirectionalLight3D
		var own: bool = light.is_in_group(EDITOR_FALLOFF_GROUP)
		# Godot culls the other lamps better. Compatibility could not add them up rightly.
		if places.size() == MOST_LISTED or not (is_sun or own or compatibility or places.is_empty()):
			continue
		var back: Vector3 = light.global_basis.z.normalized()
		var half: float = deg_to_rad(light.get_param(Light3D.PARAM_SPOT_ANGLE))
		var softness: float = light.get_meta("inkfrost_softness", 0.2)
		var sharpness: float = 1.0 / light.get_param(Light3D.PARAM_SPOT_ATTENUATION)
		var inner: float = maxf(cos(half * (1.0 - softness)), cos(half) + 0.000001)
		places.append(_four(back, 0.0) if is_sun else _four(light.global_position, light.get_param(Light3D.PARAM_RANGE)))
		colors.append(_linear(light.light_color, light.light_energy, float(light.shadow_enabled)))
		axes.append(_four(-back, cos(half) if light is SpotLight3D else -2.0))
		fades.append(Vector4(light.get_param(Light3D.PARAM_ATTENUATION), sharpness, inner, float(own)))
		shadowed_suns += int(is_sun and light.shadow_enabled)
	var ambient := _ambient(world, camera)
	var main: Light3D = shown.front() if not shown.is_empty() else null
	var leads: bool = main is DirectionalLight3D and main.shadow_enabled and (compatibility or shadowed_suns == 1)
	return {
		"u_ambient": ambient,
		"u_light_count": places.size(),
		"u_light_place": places,
		"u_light_color": colors,
		"u_light_axis": axes,
		"u_light_fade": fades,
		"u_sun_leads": leads and ambient.w > 0.5,
		"u_shadow_room": main.get_meta("inkfrost_shadow_room", Vector2(0, 1)) if main != null else Vector2.ZERO,
	}


## The others are left to Godot, which knows which meshes they light.
static func _reaches_all(light: Light3D) -> bool:
	if light is DirectionalLight3D and light.get("sky_mode") == DirectionalLight3D.SKY_MODE_SKY_ONLY:
		return false
	var plain: bool = not light.light_negative and light.light_projector == null and not light.distance_fade_enabled
	return plain and light.light_cull_mask & 0xFFFFF == 0xFFFFF and light.light_bake_mode != Light3D.BAKE_STATIC


static func _rank(light: Light3D, eye: Vector3) -> float:
	if light.is_in_group(MAIN_GROUP):
		return -3.0
	if light is DirectionalLight3D:
		return -2.0 if light.shadow_enabled else -1.0
	return light.global_position.distance_to(eye) * (0.01 if light.shadow_enabled else 1.0)


static func _ambient(world: World3D, camera: Camera3D) -> Vector4:
	var environment: Environment = camera.environment if camera != null else null
	if environment == null:
		environment = world.environment if world.environment != null else world.fallback_environment
	if environment == null:
		return _linear(RenderingServer.get_default_clear_color(), 1.0, 1.0)
	var is_flat: bool = environment.ambient_light_source == Environment.AMBIENT_SOURCE_COLOR
	return _linear(environment.ambient_light_color, environment.ambient_light_energy, float(is_flat))


static func _linear(color: Color, energy: float, last: float) -> Vector4:
	var linear: Color = color.srgb_to_linear() * energy
	return Vector4(linear.r, linear.g, linear.b, last)


static func _four(vector: Vector3, last: float) -> Vector4:
	return Vector4(vector.x, vector.y, vector.z, last)
