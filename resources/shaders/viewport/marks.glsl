// Stamps round marks on a map that looks straight down. Each is two texels: x, z and radius; and what it writes.
uniform samplerBuffer u_marks;
uniform vec4 u_window;
uniform float u_prints;
between vec2 within;
flat between vec4 value;

@PRINT@
void main() {
#if VERTEX
    vec4 place = texelFetch(u_marks, 2 * gl_InstanceID);
    value = texelFetch(u_marks, 2 * gl_InstanceID + 1);
    within = quad_corner();
    gl_Position = vec4((place.xy + within * place.z - u_window.xy) * u_window.z * 2.0, 0.0, 1.0);
#else
    float away = length(within);
    // A print has its height in z, and w says that there is one.
    vec4 print = vec4(value.x * print_marks(away), value.y, 1.0);
    fragment = u_prints > 0.5 ? print * step(away, 1.0) : value * (1.0 - smoothstep(0.25, 1.0, away));
#endif
}
