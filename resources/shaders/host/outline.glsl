// An outline is the hull, which is the mesh's back faces grown by the width, and a stroke along each sharp edge.

// For each unit of the width; 0 if it is in pixels.
float host_metres = out_units == 0 ? 0.0 : (out_units == 1 ? 1.0 : host_mean_scale);
#define host_wobble_unset 1.0
// A silhouette shows the widest of the vertices behind it, so most are made thinner.
float host_wobble_set = max(1.0 + out_wobble * 3.0 * (ink_noise(ink_skew(ctx_local_position * out_wobble_scale)).w - 0.65), 0.0);
#define host_fade_end_unset 1.0
float host_eye_distance = distance(host_placed, host_eye.xyz) * host_eye.w;
float host_fade_end_set = out_fade_end > 0.0 ? clamp((out_fade_end - host_eye_distance) / max(out_fade_end - out_fade_start, 0.0001), 0.0, 1.0) : 1.0;
#define host_depth_offset_unset 0.0
float host_depth_offset_set = max(out_depth_offset, 0.0);

float host_line = max(out_width * out_width_scale, 0.0) * host_wobble;
float host_seen_line = host_line * host_fade_end * host_ink;
float host_line_pixels = host_seen_line * (host_metres > 0.0 ? host_metres / host_pixel_size(host_placed, host_lens) : ctx_pixel_scale);
float host_lift = host_displaced ? length(out_offset) : 0.0;

// The way that a direction runs on screen, as a unit vector in the screen's plane.
vec3 host_on_screen(vec3 direction, vec3 view, vec3 back) {
    return host_unit(direction - view * (dot(direction, back) / dot(view, back)), vec3(0.0, 0.0, 0.0));
}

// However thin, it stays a pixel's size from its surface, or the two would fight for the same depth.
vec3 host_hull(vec3 position, vec3 normal, float pixels, float metres, float lift, float sunk, vec4 eye, vec3 back, vec4 lens) {
    float pixel = host_pixel_size(position, lens);
    if (metres > 0.0) {
        vec3 grown = position + normal * metres;
        return grown - host_toward_eye(grown, eye) * (max(pixel - metres, 0.0) + sunk);
    }
    // Outward on screen by exactly the width, and as far back, to stay behind a two-sided surface. An offset may fold
    // the surface, most of all where it starts to rise, so there it goes further back.
    float fold = min(8.0 * lift, 0.5 * lift + 0.03);
    vec3 view = host_toward_eye(position, eye);
    vec3 behind = position - view * (max(pixels, 1.0) * pixel + fold + sunk);
    return behind + host_on_screen(normal, view, back) * (pixels * host_pixel_size(behind, lens));
}

#define host_hull_corner host_hull(host_placed, ctx_smooth_normal, host_line_pixels, host_seen_line * host_metres, host_lift, host_depth_offset, host_eye, host_back, host_lens)

// On the silhouette a stroke makes up what the hull lacks, since the hull's corners can move only one way. Elsewhere
// it is an inner line. An adapter gives the edge's direction and its two faces' normals, in the mesh's space.
vec3 host_edge = host_x * host_mesh_edge.x + host_y * host_mesh_edge.y + host_z * host_mesh_edge.z;
vec3 host_first_face = host_world_normal(host_mesh_first_face, host_x, host_y, host_z);
vec3 host_second_face = host_world_normal(host_mesh_second_face, host_x, host_y, host_z);
vec2 host_stroke_facing = vec2(dot(host_first_face, ctx_view), dot(host_second_face, ctx_view));
// A face that is seen exactly edge on counts as turned away.
bool host_first_shows = host_stroke_facing.x > 0.00001;
bool host_second_shows = host_stroke_facing.y > 0.00001;
bool host_inner = host_first_shows && host_second_shows;
// The cosine of the least fold that gets an inner line, and that line's share of the width.
vec2 host_crease = vec2(out_creases ? cos(radians(out_crease_angle)) : -2.0, out_crease_width);
float host_inner_share = dot(host_first_face, host_second_face) > host_crease.x ? 0.0 : 0.5 * host_crease.y;
float host_stroke_share = host_inner ? host_inner_share : ((host_first_shows || host_second_shows) ? 1.0 : 0.0);
// 1 where the vertex is shaded by its own face, and 0 where its normal lies between the two.
float host_own_face = dot(host_normal, host_first_face - host_second_face) / max(1.0 - dot(host_first_face, host_second_face), 0.0001);
float host_hardness = out_soft_folds ? 1.0 : smoothstep(0.55, 0.75, host_own_face);
// Under snow the fold is no longer there.
float host_stroke_pixels = host_line_pixels * (1.0 - smoothstep(0.5, 2.5, host_lift / (host_pixel_size(host_placed, host_lens) * ctx_pixel_scale)));

// One of the 14 corners of a strip with round ends. The even ones lie round the edge's start.
vec3 host_stroke(vec3 position, float corner, vec3 edge, float pixels, float sunk, bool first_shows, bool inner, float handedness,
                 vec4 eye, vec3 back, vec4 lens) {
    vec3 view = host_toward_eye(position, eye);
    vec3 behind = position - view * ((inner ? -4.0 : 3.0) * pixels * host_pixel_size(position, lens) + (inner ? 0.0 : sunk));
    vec3 along = host_on_screen(edge, view, back);
    // A front face lies to the left of its edge.
    vec3 outward = cross(along, back) * (first_shows ? handedness : -handedness);
    float ring = floor(corner * 0.5);
    // On the other side of the edge the rings run backward, so that the strip keeps its winding.
    float angle = radians(mix(inner ? -90.0 : -18.0, 90.0, first_shows ? ring / 6.0 : 1.0 - ring / 6.0));
    vec3 shift = outward * sin(angle) + along * (cos(angle) * ((corner - 2.0 * ring) * 2.0 - 1.0));
    return behind + shift * (pixels * host_pixel_size(behind, lens));
}

#define host_stroke_corner host_stroke(host_placed, host_corner, host_edge, host_stroke_pixels * host_stroke_share * (host_inner ? host_hardness : 1.0), host_depth_offset, host_first_shows, host_inner, host_handedness, host_eye, host_back, host_lens)

// Where a vertex is drawn, for a target whose strokes are vertices too. `host_corner` is -1 in the hull.
vec3 host_outline = host_corner < 0.0 ? host_hull_corner : host_stroke_corner;
// Most strokes are well off the silhouette, and too gentle a fold for an inner line. Their vertices can skip the graph.
bool host_stroke_hidden = max(host_stroke_facing.x, host_stroke_facing.y) < -0.1;
bool host_stroke_flat = min(host_stroke_facing.x, host_stroke_facing.y) > 0.1 && dot(host_first_face, host_second_face) > 0.91;
bool host_stroke_idle = host_corner >= 0.0 && (host_stroke_hidden || host_stroke_flat);
