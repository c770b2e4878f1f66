// three's lights are in the main camera's space, which a shadow pass does not have.
#define LIGHT_COUNT 0
vec3 light_directions[1], light_colors[1];
float light_shadows[1];

bool find_lights(vec3 point, vec3 facing) {
    return false;
}

vec3 host_ambient(vec3 facing) {
    return vec3(0.0);
}
