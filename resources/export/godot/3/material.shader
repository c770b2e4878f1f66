// @TITLE@, exported by Inkfrost. Exporting again replaces this file.
shader_type spatial;
render_mode skip_vertex_transform, diffuse_toon, specular_disabled@MODES@;

@UNIFORMS@
// What a shader cannot ask of Godot. The material's script sets these while the game runs, and their alphas to 1.
uniform vec4 ink_ambient = vec4(@AMBIENT@);
uniform vec4 ink_main_place = vec4(@MAIN_PLACE@);
uniform vec4 ink_main_color = vec4(@MAIN_COLOR@);
uniform float ink_emission_share = 1.0;

@VARYINGS@
@FUNCTIONS@// The whole graph, under one more light than `host_sum` holds if `host_lit` is set.
void host_graph(@ARGUMENTS@vec3 ctx_ambient,
                vec3 ctx_main_light_direction, vec3 ctx_main_light_color, float ctx_main_light_shadow,
                bool host_lit, vec3 light_direction, vec3 light_color, float light_shadow,
                inout vec3 host_sum, out vec3 host_result, out vec2 host_alpha) {
    @GRAPH@
}

void vertex() {
    @VERTEX@
}

// The graph with no light is the emission. An ambient light that is not one flat colour comes in through the albedo.
void fragment() {
    @FRAGMENT@
}

// Adds the change that one light makes to the graph. DIFFUSE_LIGHT carries the first lighting node's sum from light
// to light, so that the nodes after it see all the lights at once. SPECULAR_LIGHT makes up the colour.
void light() {
    @LIGHT@
}
