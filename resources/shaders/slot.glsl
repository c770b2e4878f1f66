// What the model says of the slot that is being drawn: its colour, textures and emission.

const int BASE_MAP = 0, NORMAL_MAP = 1, EMISSION_MAP = 2, OPACITY_MAP = 3;

uniform vec4 u_model_color;
uniform vec3 u_model_emission;
uniform float u_model_normal_scale;
uniform sampler2D u_model_texture, u_model_normal_map, u_model_emission_map, u_model_opacity_map;
// For each map: the two rows of its UV transform, and in the first one's w its UV set.
uniform vec4 u_model_mapping[8];

// The share of ctx_model_alpha that comes from textures.
float model_texture_alpha = 1.0;

vec4 model_texel(sampler2D map, int which) {
    vec4 across = u_model_mapping[2 * which], up = u_model_mapping[2 * which + 1];
    vec3 uv = vec3(across.w == 0.0 ? ctx_uv : across.w == 1.0 ? ctx_uv2 : ctx_uv3, 1.0);
    return host_texture(map, vec2(dot(across.xyz, uv), dot(up.xyz, uv)));
}

void find_slot_context() {
    ctx_model_color = u_model_color.rgb;
    ctx_model_alpha = u_model_color.a;
#if MODEL_TEXTURE
    vec4 texel = model_texel(u_model_texture, BASE_MAP);
    ctx_model_color *= ink_decode(texel.rgb);
    model_texture_alpha = texel.a;
#endif
#if MODEL_OPACITY_MAP
    model_texture_alpha *= model_texel(u_model_opacity_map, OPACITY_MAP).a;
#endif
    ctx_model_alpha *= model_texture_alpha;
#if VERTEX_TINT
    ctx_model_color *= ctx_vertex_color;
    ctx_model_alpha *= ctx_vertex_alpha;
#endif
    ctx_model_normal = vec3(0.0, 0.0, 1.0);
#if MODEL_NORMAL_MAP
    ctx_model_normal = model_texel(u_model_normal_map, NORMAL_MAP).rgb * 2.0 - 1.0;
    ctx_model_normal.xy *= u_model_normal_scale;
#endif
}

vec3 model_emission() {
#if MODEL_EMISSION_MAP
    return u_model_emission * ink_decode(model_texel(u_model_emission_map, EMISSION_MAP).rgb);
#else
    return u_model_emission;
#endif
}
