// What renderer/gl/ShaderInputs.cpp gives every stage.

uniform mat4 u_model, u_view_projection;
uniform mat3 u_normal_matrix, u_object_axes;
uniform vec4 u_eye, u_pixel_size;
uniform vec3 u_camera_right, u_camera_up, u_ambient;
// Origin and size in the framebuffer.
uniform vec4 u_viewport;
uniform float u_pixel_scale, u_time, u_handedness, u_outline_scale;
uniform vec2 u_crease;
// A 1 that the compiler cannot see.
uniform float u_one;

const int BASE_MAP = 0, NORMAL_MAP = 1, EMISSION_MAP = 2, OPACITY_MAP = 3;
uniform vec4 u_model_color;
uniform vec3 u_model_emission;
uniform float u_model_normal_scale, u_model_cutoff;
uniform sampler2D u_model_texture, u_model_normal_map, u_model_emission_map, u_model_opacity_map;
// For each map: the two rows of its UV transform, and in the first one's w its UV set.
uniform vec4 u_model_mapping[8];

const int DIRECTIONAL = 0, POINT = 1, SPOT = 2;
// xyz is toward a directional light, or another's position; w is its range.
uniform vec4 u_light_place[LIGHT_SLOTS];
uniform vec3 u_light_color[LIGHT_SLOTS];
// A spot's axis, and the cosines at which it starts and ends.
uniform vec3 u_light_axis[LIGHT_SLOTS];
uniform vec2 u_light_cone[LIGHT_SLOTS];

uniform sampler2DArrayShadow u_shadow_maps, u_shelter_maps;
// For a point light, that of its first face.
uniform mat4 u_shadow_matrix[LIGHT_SLOTS];
// A texel's size in metres (for each metre from a lamp), and in the map; and the scene's radius.
uniform vec3 u_shadow_scale[LIGHT_SLOTS];
uniform mat4 u_shelter_matrix;
uniform vec3 u_snowfall;
// A texel's size in metres and in the map, and the layer.
uniform vec3 u_shelter_scale;

// For each of the sun's cascades but the last: what scales and shifts the last one's coordinates into its own.
uniform vec3 u_cascades[3];

uniform vec3 u_camera_place;
uniform vec4 u_fog, u_weather, u_heat[16];
uniform float u_line_distance, u_icicles, u_heat_count;
// The disc in X and Z within which snow has all its detail.
uniform vec3 u_near;
uniform sampler2D u_snow_paint, u_trails;
// A map's middle in X and Z, the inverse of its width, and the height that it counts from.
uniform vec4 u_paint_window, u_trail_window;

struct HostLight {
    vec3 direction, color;
    float shadow;
};

// A vertex in the mesh's own space.
struct Corner {
    @ATTRIBUTES@
};

