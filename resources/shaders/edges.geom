// Draws a sharp edge as a round-ended stroke. On the silhouette it makes up what the hull lacks there, since the
// hull's corners can move only one way. Elsewhere it is an inner line.

layout(lines) in;
layout(triangle_strip, max_vertices = 14) out;

in Surface { SURFACE_MEMBERS } ends[];
in Edge { vec3 first_face, second_face; float pixels; } edge[];
out Surface { SURFACE_MEMBERS } surface;

// The cosine of the least fold that gets an inner line, and that line's share of the width.
uniform vec2 u_crease;

void emit(int end, vec4 clip, vec2 shift) {
    surface.position = ends[end].position;
    surface.rest_position = ends[end].rest_position;
    surface.local_position = ends[end].local_position;
    surface.normal = ends[end].normal;
    surface.smooth_normal = ends[end].smooth_normal;
    surface.tangent = ends[end].tangent;
    surface.color = ends[end].color;
    surface.uv = ends[end].uv;
    surface.extra_uvs = ends[end].extra_uvs;
    surface.per_vertex = ends[end].per_vertex;
    gl_PrimitiveID = gl_PrimitiveIDIn;
    gl_Position = clip + vec4(shift * (2.0 * clip.w) / u_viewport.zw, 0.0, 0.0);
    EmitVertex();
}

void main() {
    vec3 view = toward_eye(ends[0].position);
    // A face seen exactly edge on counts as turned away.
    bool first = dot(edge[0].first_face, view) > 1e-5, second = dot(edge[0].second_face, view) > 1e-5;
    bool inner = first && second;
    if (!(first || second) || (inner && dot(edge[0].first_face, edge[0].second_face) > u_crease.x)) return;

    vec2 radius = vec2(edge[0].pixels, edge[1].pixels) * (inner ? 0.5 * u_crease.y : 1.0);
    float behind = inner ? -4.0 : 3.0;
    vec4 clip[2];
    clip[0] = projected_behind(ends[0].position, behind * radius.x * pixel_size_at(ends[0].position));
    clip[1] = projected_behind(ends[1].position, behind * radius.y * pixel_size_at(ends[1].position));
    if (min(clip[0].w, clip[1].w) <= 0.0) return;

    vec2 along = unit_or(vec3((clip[1].xy / clip[1].w - clip[0].xy / clip[0].w) * u_viewport.zw, 0.0), vec3(1.0, 0.0, 0.0)).xy;
    // A front face lies to the left of its edge.
    vec2 outward = vec2(along.y, -along.x) * (first ? u_handedness : -u_handedness);
    float start = inner ? -90.0 : -18.0;
    for (int ring = 0; ring < 7; ++ring) {
        float angle = radians(mix(start, 90.0, float(ring) / 6.0));
        emit(0, clip[0], (outward * sin(angle) - along * cos(angle)) * radius.x);
        emit(1, clip[1], (outward * sin(angle) + along * cos(angle)) * radius.y);
    }
    EndPrimitive();
}
