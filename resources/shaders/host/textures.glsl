// Texture reads, band smoothing and sRGB. Pictures are uploaded top row first, unless an adapter says otherwise.

// Stored numbers, with the origin at the bottom left.
vec4 host_texture(sampler2D map, vec2 uv) {
    return texture(map, vec2(uv.x, 1.0 - uv.y));
}

flat vec4 host_texture(sampler2D map, vec2 uv) {
    return host_texel(map, uv);
}

// The same with no mipmaps.
vec4 host_texel(sampler2D map, vec2 uv) {
    return textureLod(map, vec2(uv.x, 1.0 - uv.y), 0.0);
}

// How a place in a texture changes from one of the framebuffer's pixels to the next: across in xy, and up in zw.
vec4 host_slopes(vec2 uv) {
    return vec4(dFdx(uv), dFdy(uv));
}

flat vec4 host_slopes(vec2 uv) {
    return vec4(0.0, 0.0, 0.0, 0.0);
}

// Output pixels to the nearest texel whose alpha is below the cut-off, up to 8. Each ray steps out to the first hole,
// and then halves its way back to the edge.
float host_hole_distance(sampler2D map, vec2 uv, float cutoff, float pixel_scale) {
    vec4 slopes = host_slopes(uv) * pixel_scale;
    float nearest = 8.0;
    for (int ray = 0; ray < 8; ++ray) {
        vec2 way = slopes.xy * cos(float(ray) * 0.7853982) + slopes.zw * sin(float(ray) * 0.7853982);
        float solid = 0.0;
        float hole = 16.0;
        for (int tap = 0; tap < 7; ++tap) {
            float reach = hole > 15.0 ? min(solid + 2.0, 8.0) : 0.5 * (solid + hole);
            bool is_hole = host_texel(map, uv + way * reach).a < cutoff;
            hole = is_hole ? reach : hole;
            solid = is_hole ? solid : reach;
        }
        nearest = min(nearest, 0.5 * (solid + hole));
    }
    return nearest;
}

// Stored numbers, clamped and unfiltered, with y = 0 on the bake's top line.
vec3 host_ramp(sampler2D ramp, vec2 at) {
    return textureLod(ramp, at, 0.0).rgb;
}

float host_width(float x) {
    return fwidth(x);
}

flat float host_width(float x) {
    return 0.0;
}

vertex #define ctx_antialias 0.0

vec3 host_to_linear(vec3 srgb) {
    vec3 curve = pow(max((srgb + 0.055) / 1.055, 0.0), vec3(2.4, 2.4, 2.4));
    return mix(srgb / 12.92, curve, step(vec3(0.04045, 0.04045, 0.04045), srgb));
}

vec3 host_to_srgb(vec3 color) {
    vec3 curve = 1.055 * pow(max(color, 0.0), vec3(0.4166667, 0.4166667, 0.4166667)) - 0.055;
    return mix(color * 12.92, curve, step(vec3(0.0031308, 0.0031308, 0.0031308), color));
}

// Between a target's colours and the material's colour space. Most targets work in linear light.
vec3 host_own(vec3 color) {
    return host_from_linear(color);
}

vec3 host_shown(vec3 color) {
    return max(host_in_linear(color), 0.0);
}
