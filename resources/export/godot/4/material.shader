// @TITLE@, exported by Inkfrost. Exporting again replaces this file.
shader_type spatial;

// The material's script makes a copy of this shader for each kind of surface, with those that hold for it defined.
@SWITCHES@
#ifdef CURRENT_RENDERER
const bool u_compatibility = CURRENT_RENDERER == RENDERER_COMPATIBILITY;
#else
const bool u_compatibility = false;
#define IN_SHADOW_PASS false
#endif
const bool u_blends = @OWN_BLEND@;
#ifndef MODEL_SAMPLER
#define MODEL_SAMPLER filter_linear_mipmap, repeat_enable
#endif

render_mode skip_vertex_transform, diffuse_toon, specular_disabled@MODES@;
#if @OUTLINE@ || BACK_SIDE
render_mode cull_front;
#elif BOTH_SIDES
render_mode cull_disabled;
#endif
// Without the surface's depth, the inside of the hull would show through it.
#if @OUTLINE@ || DEPTH_ONLY || (@OWN_BLEND@ && @OUTLINED@)
render_mode depth_draw_always;
#elif BLENDED
render_mode depth_prepass_alpha;
#endif

@UNIFORMS@
group_uniforms set_by_the_script;
// Its alpha is 1 if it is one flat colour.
uniform vec4 u_ambient = vec4(0.0);
uniform int u_light_count = 0;
uniform vec4 u_light_place[16];
uniform vec4 u_light_color[16];
uniform vec4 u_light_axis[16];
uniform vec4 u_light_fade[16];
// The first light reaches every pixel, so the graph need run only once it has brought its shadow.
uniform bool u_sun_leads = false;
uniform vec2 u_shadow_room = vec2(0.0, 1.0);
uniform vec4 u_model_mapping = vec4(1.0, 1.0, 0.0, 0.0);
uniform float u_model_cutoff = 0.5;
uniform float u_model_normal_scale = 1.0;
uniform vec3 u_model_emission = vec3(0.0);
uniform sampler2D u_model_emission_map : hint_default_white, MODEL_SAMPLER;
uniform vec4 u_fog = vec4(0.0);
uniform float u_line_distance = 0.0;
@WEATHER@
@VARYINGS@
@FUNCTIONS@// The whole graph. It counts the listed lights that cast no shadow and the first `host_earlier` of the others, and if
// `host_handed` is set, one more light than `host_sum` holds.
void host_graph(@ARGUMENTS@vec3 ctx_ambient,
                vec3 ctx_main_light_direction, vec3 ctx_main_light_color, float ctx_main_light_shadow,
                vec3 host_at, int host_earlier, bool host_handed, vec3 host_toward, vec3 host_incoming, float host_shadow,
                inout vec3 host_sum, out vec3 host_result, out vec2 host_alpha) {
    vec3 light_direction = host_toward;
    vec3 light_color = host_incoming;
    float light_shadow = host_shadow;
    @GRAPH@
}

void vertex() {
    @VERTEX@
}

// The graph under the lights that need no shadow is the emission. Ambient light that is not one flat colour comes in
// through the albedo.
void fragment() {
    @FRAGMENT@
}

// Adds the change that one more light makes to the graph. DIFFUSE_LIGHT carries the first lighting node's sum from
// light to light, so that the nodes after it see all the lights at once. SPECULAR_LIGHT makes up the colour.
void light() {
    @LIGHT@
}
