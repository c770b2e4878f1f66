// What a graph that is being measured reads in place of the lights and the camera. meter.frag defines them.
// `call` is the node's number, `sees` says whether it reads the view, and `normal` is the one that it shades.

vec3 meter_light(int call, bool sees, vec3 normal);
vec3 meter_view(int call, bool sees, vec3 normal);
vec3 meter_right(int call, bool sees, vec3 normal);
vec3 meter_up(int call, bool sees, vec3 normal);
vec3 meter_light_color, meter_ambient;
vec2 meter_pixel;
