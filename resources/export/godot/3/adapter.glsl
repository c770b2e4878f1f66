vec4 host_mesh_extra = vec4(host_unpacked(UV2.x), UV2.x > 512.0 ? UV2.y : 0.0);
#define host_mesh_stroke TANGENT
// Only a directional light comes from the same side at neighbouring pixels.
bool host_sun = length(fwidth(LIGHT)) == 0.0;
float host_reach = ATTENUATION.g;
vec3 host_diffuse_weight = vec3(1.0, 1.0, 1.0);

// Godot 3 folds skinning into the object's matrix, so directions are stored as they are.
vec3 host_from_frame(vec3 direction, vec3 normal, vec3 tangent) {
    return direction;
}

// A vertex has only the lights that the material's script tells it of.
vec3 host_to_main = ink_main_place.w > 0.0 ? ink_main_place.xyz - ctx_position : ink_main_place.xyz;
vec3 ctx_ambient = host_own(ink_ambient.rgb);
vec3 ctx_main_light_direction = host_unit(host_to_main, host_none);
vec3 ctx_main_light_color = host_own_light(ink_main_color.rgb) * (ink_main_place.w > 0.0 ? host_falloff(length(host_to_main), ink_main_place.w) : 1.0);
#define light_direction ctx_main_light_direction
#define light_color ctx_main_light_color
#define light_shadow 1.0

// A pixel uses them only once the script has set them.
vec3 host_ambient = ctx_ambient * ink_ambient.a;
vec3 host_key = ctx_main_light_direction * ink_main_color.a;
vec3 host_key_color = ctx_main_light_color * ink_main_color.a;
