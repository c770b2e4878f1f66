extends RefCounted
## The materials that are really drawn: a look, on the surface of the material that it replaces. They follow the look's
## parameters, the lights and the weather.

enum Role { SURFACE, STROKES }

## A stroke reads the very border of a card, where a repeating texture is half the other side's.
const STROKE_CUTOFF := 0.75
const NOTHING := "shader_type spatial;\nvoid vertex() { POSITION = vec4(0.0, 0.0, 0.0, 1.0); }"

## Grows when a look's shader changes, as it does when it is exported again.
var generation: int = 0

var _families: Dictionary[int, Family] = {}
var _shaders: Dictionary[Array, Shader] = {}
var _shared: Dictionary = {}
var _invisible := ShaderMaterial.new()


## A look, and what has been made from it.
class Family:
	var look: WeakRef
	var names: Array[StringName] = []
	var values: Dictionary = {}
	var flat_ambient: bool = true
	var made: Dictionary[Array, ShaderMaterial] = {}
	## With the uniforms that each takes from the replaced material.
	var passes: Dictionary[ShaderMaterial, Dictionary] = {}


static func is_look(material: Material) -> bool:
	return material is ShaderMaterial and material.get("settings") is Dictionary and material.get("prepare_meshes") != null


static func snowfall_of(look: ShaderMaterial) -> Vector3:
	var snowfall: Variant = look.get("settings")["snowfall"]
	var toward: Vector3 = snowfall if snowfall is Vector3 else look.get_shader_parameter(str(snowfall))
	return toward.normalized() if toward.length() > 0.000001 else Vector3.UP


func _init() -> void:
	_invisible.shader = Shader.new()
	_invisible.shader.code = NOTHING


func add_look(look: ShaderMaterial) -> Family:
	if not _families.has(look.get_instance_id()):
		var family := Family.new()
		family.look = weakref(look)
		_families[look.get_instance_id()] = family
		for each: ShaderMaterial in [look, look.next_pass]:
			if each != null and each.shader != null and not each.shader.changed.is_connected(_start_again):
				each.shader.changed.connect(_start_again)
	return _families[look.get_instance_id()]


## `given` itself, unless it is a look.
func derived(given: Material, own: Material, switches: Array[String], role: Role, outlined: bool) -> Material:
	var look := given as ShaderMaterial
	var inked: bool = is_look(given) and outlined and look.next_pass != null
	if role == Role.STROKES and not inked:
		return _invisible
	if not is_look(given):
		return given
	var family := add_look(look)
	var key: Array = [own, switches.duplicate(), role, inked]
	if not family.made.has(key):
		var all: Array[String] = switches.duplicate()
		var taken := _surface_of(own as BaseMaterial3D, look, all)
		var chain: Array[ShaderMaterial] = []
		if role == Role.STROKES:
			var cutoff: float = taken.get("u_model_cutoff", 0.0)
			taken["u_model_cutoff"] = maxf(cutoff, STROKE_CUTOFF)
			if all.has("BLENDED"):
				all.append("CUT_OUT")
		elif look.get("settings")["nearestOnly"]:
			chain.append(_pass(look, all + (["DEPTH_ONLY"] as Array[String]), -1))
		if role == Role.SURFACE:
			chain.append(_pass(look, all, 0))
		if inked:
			chain.append(_pass(look.next_pass as ShaderMaterial, all, 2 if all.has("BLENDED") else 0))
		for index: int in chain.size():
			chain[index].next_pass = chain[index + 1] if index + 1 < chain.size() else null
			family.passes[chain[index]] = taken
		family.made[key] = chain[0]
		family.values = {}
	return family.made[key]


func update(shared: Dictionary) -> void:
	var changes := _changes(_shared, shared)
	_shared = shared
	for id: int in _families.keys():
		var family: Family = _families[id]
		var look: ShaderMaterial = family.look.get_ref()
		if look == null:
			_families.erase(id)
		elif look.shader != null:
			_update_family(family, look, changes)


func _update_family(family: Family, look: ShaderMaterial, changes: Dictionary) -> void:
	var afresh: bool = family.values.is_empty() or family.flat_ambient != look.get("flat_ambient")
	family.flat_ambient = look.get("flat_ambient")
	if family.names.is_empty():
		for uniform: Dictionary in look.shader.get_shader_uniform_list():
			family.names.append(uniform["name"])
		family.names.assign(family.names.filter(func(each: StringName) -> bool: return not _shared.has(each)))
	var values: Dictionary = {&"": null}
	for uniform: StringName in family.names:
		values[uniform] = look.get_shader_parameter(uniform)
	var sent := _changes({} if afresh else family.values, values)
	family.values = values
	sent.merge(_shared if afresh else changes, true)
	if not family.flat_ambient and _shared.has("u_ambient") and not sent.is_empty():
		var ambient: Vector4 = _shared["u_ambient"]
		sent.merge({"u_ambient": ambient * Vector4(1, 1, 1, 0), "u_sun_leads": false}, true)
	if sent.is_empty():
		return
	for each: ShaderMaterial in [look, look.next_pass] + family.passes.keys():
		var taken: Dictionary = family.passes.get(each, {})
		for uniform: String in sent if each != null else {}:
			# Through the server, so that none of it is saved in the look's file.
			var value: Variant = taken.get(uniform, sent[uniform])
			if typeof(value) == TYPE_OBJECT:
				value = value.get_rid() if is_instance_valid(value) else null
			RenderingServer.material_set_param(each.get_rid(), uniform, value)


static func _changes(before: Dictionary, now: Dictionary) -> Dictionary:
	var changes: Dictionary = {}
	for key: Variant in now:
		if not before.has(key) or typeof(before[key]) != typeof(now[key]) or before[key] != now[key]:
			changes[key] = now[key]
	return changes


func _start_again() -> void:
	generation += 1
	_shaders.clear()
	for family: Family in _families.values():
		family.names.clear()
		family.made.clear()
		family.passes.clear()
		family.values = {}


func _pass(source: ShaderMaterial, switches: Array[String], priority: int) -> ShaderMaterial:
	var key: Array = [source.shader, switches.duplicate()]
	if not _shaders.has(key):
		var head: String = ""
		for switch: String in switches:
			head += "" if switch == "" or head.contains(switch) else "#define %s%s\n" % [switch, "" if " " in switch else " true"]
		_shaders[key] = Shader.new()
		_shaders[key].code = head + source.shader.code
	var made := ShaderMaterial.new()
	made.shader = _shaders[key]
	made.render_priority = source.render_priority + priority
	return made


## Gives the uniforms, and adds to `switches`. What has been set on the look itself comes first.
func _surface_of(own: BaseMaterial3D, look: ShaderMaterial, switches: Array[String]) -> Dictionary:
	var settings: Dictionary = look.get("settings")
	var names: Dictionary = settings["names"]
	if own == null:
		own = StandardMaterial3D.new()
	var scale := Vector2(own.uv1_scale.x, own.uv1_scale.y) if settings["keepsUvs"] else Vector2.ONE
	var offset := Vector2(own.uv1_offset.x, own.uv1_offset.y) if settings["keepsUvs"] else Vector2.ZERO
	var tiling: Vector2 = settings["tiling"]
	var shift: Vector2 = settings["offset"]
	# Inkfrost's V runs upward.
	offset = offset * tiling + Vector2(shift.x, 1.0 - tiling.y - shift.y)
	var taken: Dictionary = {
		"u_model_mapping": Vector4(scale.x * tiling.x, scale.y * tiling.y, offset.x, offset.y),
		"u_model_cutoff": own.alpha_scissor_threshold,
		"u_model_normal_scale": own.normal_scale if settings["keepsNormalScale"] else 1.0,
	}
	var given := [own.albedo_color, own.albedo_texture, own.normal_texture if own.normal_enabled else null]
	for index: int in given.size():
		var uniform: String = names[["color", "texture", "normalMap"][index]]
		var set_by_hand: Variant = look.get_shader_parameter(uniform)
		if set_by_hand == null or (set_by_hand is Color and set_by_hand == Color.WHITE):
			taken[uniform] = given[index]
	if own.emission_enabled and settings["keepsEmission"]:
		var adds_map: bool = own.emission_texture != null and own.emission_operator == BaseMaterial3D.EMISSION_OP_ADD
		var glow: Color = (Color.WHITE if adds_map else own.emission.srgb_to_linear()) * own.emission_energy_multiplier
		taken.merge({"u_model_emission": Vector3(glow.r, glow.g, glow.b), "u_model_emission_map": own.emission_texture})
		switches.append("GLOWING")
	# An exported sample says so itself, since glTF cannot.
	var said: Dictionary = own.get_meta("extras", {}).get("inkfrost", {})
	if (not said["untinted"] if said.has("untinted") else own.vertex_color_use_as_albedo) and settings["keepsVertexColors"]:
		switches.append("TINTED")
	if own.transparency != BaseMaterial3D.TRANSPARENCY_DISABLED and settings["keepsAlpha"]:
		var cuts := [BaseMaterial3D.TRANSPARENCY_ALPHA_SCISSOR, BaseMaterial3D.TRANSPARENCY_ALPHA_HASH]
		switches.append("CUT_OUT" if own.transparency in cuts else "BLENDED")
	var sides: String = settings["sides"] if settings["sides"] != null else ["front", "back", "both"][own.cull_mode]
	if sides != "front":
		switches.append("BOTH_SIDES" if sides == "both" else "BACK_SIDE")
	var nearest: bool = settings["filter"] == "nearest" if settings["filter"] != null else own.texture_filter % 2 == 0
	var repeats: bool = settings["wrap"] != "clamp" if settings["wrap"] != null else own.texture_repeat
	if nearest or not repeats:
		var filter: String = "nearest" if nearest else "linear"
		switches.append("MODEL_SAMPLER filter_%s_mipmap, repeat_%s" % [filter, "enable" if repeats else "disable"])
	return taken
