// What the Godot and Unity hosts share, in the nodes' subset. Space is Inkfrost's: right-handed, Y up.

vec3 host_unit(vec3 direction, vec3 otherwise) {
    float squared = dot(direction, direction);
    return squared > 0.000000000000000000000001 ? direction * inversesqrt(squared) : otherwise;
}

vec3 host_to_linear(vec3 srgb) {
    vec3 curve = pow(max((srgb + 0.055) / 1.055, 0.0), vec3(2.4, 2.4, 2.4));
    return mix(srgb / 12.92, curve, step(vec3(0.04045, 0.04045, 0.04045), srgb));
}

vec3 host_to_srgb(vec3 color) {
    float power = 1.0 / 2.4;
    vec3 curve = 1.055 * pow(max(color, 0.0), vec3(power, power, power)) - 0.055;
    return mix(color * 12.92, curve, step(vec3(0.0031308, 0.0031308, 0.0031308), color));
}

// Engines multiply a light's colour by its intensity before a shader sees it, and only the colour has a space.
// Its brightest channel is taken for the intensity.
vec3 host_own_light(vec3 light) {
    float peak = max(max(light.r, light.g), max(light.b, 0.000001));
    return host_own(light / peak) * peak;
}

// A direction folded onto an octahedron, with 11 bits for each of its two coordinates.
vec3 host_unpacked(float code) {
    float high = floor(code / 4096.0);
    vec2 at = vec2(high, code - high * 4096.0 - 1024.0) / 1023.0 - 1.0;
    float z = 1.0 - abs(at.x) - abs(at.y);
    return normalize(vec3(at - (step(vec2(0.0, 0.0), at) * 2.0 - 1.0) * max(-z, 0.0), z));
}

// From the frame that a vertex's normal and tangent make, which follows skinning.
vec3 host_from_frame(vec3 direction, vec3 normal, vec3 tangent) {
    vec3 up = host_unit(normal, vec3(0.0, 1.0, 0.0));
    vec3 along = host_unit(tangent - up * dot(tangent, up), vec3(1.0, 0.0, 0.0));
    return along * direction.x + cross(up, along) * direction.y + up * direction.z;
}

vec3 host_world_normal(vec3 normal, vec3 x, vec3 y, vec3 z) {
    vec3 turned = cross(y, z) * normal.x + cross(z, x) * normal.y + cross(x, y) * normal.z;
    return host_unit(turned * sign(dot(cross(x, y), z)), vec3(0.0, 1.0, 0.0));
}

vec3 host_toward_eye(vec3 position, vec4 eye) {
    return normalize(eye.xyz - position * eye.w);
}

float host_pixel_size(vec3 position, vec4 lens) {
    return max(dot(lens, vec4(position, 1.0)), 0.000000000001);
}

// The way that a direction runs on screen, as a unit vector in the screen's plane.
vec3 host_on_screen(vec3 direction, vec3 view, vec3 back) {
    return host_unit(direction - view * (dot(direction, back) / dot(view, back)), vec3(0.0, 0.0, 0.0));
}

// Outward on screen by exactly the width, and as far back, to stay behind a two-sided surface. It goes
// further back where an offset of `lift` may fold the surface, so as not to show there.
vec3 host_hull(vec3 position, vec3 normal, float pixels, float lift, vec4 eye, vec3 back, vec4 lens) {
    float fold = min(8.0 * lift, 0.5 * lift + 0.03);
    vec3 view = host_toward_eye(position, eye);
    vec3 behind = position - view * (pixels * host_pixel_size(position, lens) + fold);
    return behind + host_on_screen(normal, view, back) * (pixels * host_pixel_size(behind, lens));
}

// One of the 14 corners of a round-ended stroke along a sharp edge. On the silhouette it makes up what the hull
// lacks, and elsewhere it is an inner line. `faces` is how far the edge's two faces turn toward the eye.
vec3 host_stroke(vec3 position, float corner, vec3 edge, vec2 faces, float pixels, float inner_pixels,
                 float handedness, vec4 eye, vec3 back, vec4 lens) {
    bool first = faces.x > 0.00001;
    bool second = faces.y > 0.00001;
    bool inner = first && second;
    float radius = inner ? inner_pixels : ((first || second) ? pixels : 0.0);
    vec3 view = host_toward_eye(position, eye);
    vec3 behind = position - view * ((inner ? -4.0 : 3.0) * radius * host_pixel_size(position, lens));
    vec3 along = host_on_screen(edge, view, back);
    vec3 outward = cross(along, back) * (first ? handedness : -handedness);
    float ring = floor(corner * 0.5);
    // On the other side of the edge the rings run backward, so that the stroke's triangles keep their winding.
    float angle = radians(mix(inner ? -90.0 : -18.0, 90.0, first ? ring / 6.0 : 1.0 - ring / 6.0));
    vec3 shift = outward * sin(angle) + along * (cos(angle) * ((corner - 2.0 * ring) * 2.0 - 1.0));
    return behind + shift * (radius * host_pixel_size(behind, lens));
}
