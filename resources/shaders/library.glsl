// Functions that any node may call, in the subset that docs/writing-nodes.md describes.

vec2 ink_splat2(float x) {
    return vec2(x, x);
}

vec3 ink_splat3(float x) {
    return vec3(x, x, x);
}

float ink_luminance(vec3 color) {
    return dot(color, vec3(0.2126, 0.7152, 0.0722));
}

float ink_saturate(float x) {
    return clamp(x, 0.0, 1.0);
}

// Unlike normalize and pow, these two give a number for every input.
vec3 ink_unit(vec3 direction) {
    return direction * inversesqrt(max(dot(direction, direction), 0.000000000001));
}

float ink_power(float base, float exponent) {
    return pow(max(base, 0.000001), exponent);
}

// 0 below the edge and 1 from it on, fading evenly over the feather, or over one pixel if that is wider.
float ink_edge(float edge, float x, float feather, float antialias) {
    float width = max(feather, host_width(x) * antialias);
    return width > 0.000001 ? ink_saturate((x - edge) / width + 0.5) : step(edge, x);
}

// The same with eased ends, which show no bright or dark line when the feather is wide.
float ink_soft_edge(float edge, float x, float feather, float antialias) {
    return smoothstep(0.0, 1.0, ink_edge(edge, x, feather, antialias * 1.4));
}

// floor(x * levels) / levels, averaged over the pixel. The nudge keeps exact multiples from rounding down.
float ink_quantize(float x, float levels, float antialias) {
    float count = max(levels, 0.1);
    float width = min(host_width(x) * count * antialias, 1.0);
    float scaled = x * count + 0.0001 + 0.5 * width;
    float short_of_step = width > 0.0001 ? 1.0 - min(fract(scaled) / width, 1.0) : 0.0;
    return max(floor(scaled) - short_of_step, 0.0) / count;
}

// Taps across the pixel smooth a band's edge on screen, however near the camera is.
vec3 ink_ramp(sampler2D ramp, float u, float row, float antialias) {
    return ink_ramp_over(ramp, u, host_width(u), row, antialias);
}

// The same, given how much u changes across the pixel. So it can be called where neighbouring pixels are not.
vec3 ink_ramp_over(sampler2D ramp, float u, float width, float row, float antialias) {
    if (antialias < 0.5) {
        return ink_decode(host_ramp(ramp, vec2(u, row)));
    }
    float spacing = min(width, 0.25) * 0.25;
    vec3 sum = host_ramp(ramp, vec2(u - 1.5 * spacing, row)) + host_ramp(ramp, vec2(u - 0.5 * spacing, row));
    sum += host_ramp(ramp, vec2(u + 0.5 * spacing, row)) + host_ramp(ramp, vec2(u + 1.5 * spacing, row));
    return ink_decode(sum * 0.25);
}

// The part of a direction that lies across a unit axis.
vec3 ink_level(vec3 direction, vec3 axis) {
    return ink_unit(direction - axis * dot(direction, axis));
}

// The nearest normal whose N.L is `facing`.
vec3 ink_turned_to(vec3 normal, vec3 toward, float facing) {
    return toward * facing + ink_level(normal, toward) * sqrt(max(1.0 - facing * facing, 0.0));
}

// 0 on a level's flat ground, which is nearly all seen edge on, and so would be flooded by a rim.
float ink_off_floor(vec3 normal, float level) {
    return 1.0 - level * smoothstep(0.9, 0.98, normal.y);
}

// A cast shadow, of which the surface takes only a share.
float ink_cast(float shadow, float share) {
    return mix(1.0, shadow, ink_saturate(share));
}

// N.L with a cast shadow folded in. Shadow pulls it to just past the terminator, where the surface is about to
// shade itself anyway, so the two meet in one band and the shadow map's errors there cannot show.
float ink_shadowed(float facing, float shadow) {
    return min(facing, mix(-0.1, 1.0, shadow));
}

// The glTF 2.0 BRDF (GGX, Smith, Schlick), times pi and N.L.
vec3 ink_brdf(vec3 diffuse, vec3 f0, float roughness, vec3 normal, vec3 view, vec3 toward) {
    vec3 halfway = ink_unit(toward + view);
    float alpha = max(roughness * roughness, 0.002);
    float a2 = alpha * alpha;
    float nl = max(dot(normal, toward), 0.0);
    float nv = abs(dot(normal, view));
    float nh = ink_saturate(dot(normal, halfway));
    float spread = nh * nh * a2 + (1.0 - nh * nh);
    float masking = (nl + sqrt(a2 + (1.0 - a2) * nl * nl)) * (nv + sqrt(a2 + (1.0 - a2) * nv * nv));
    vec3 fresnel = f0 + (1.0 - f0) * ink_power(1.0 - abs(dot(view, halfway)), 5.0);
    return ((1.0 - fresnel) * diffuse + fresnel * (a2 / (spread * spread * masking))) * nl;
}

// Tilts a normal as a height with this gradient would.
vec3 ink_bump(vec3 normal, vec3 gradient) {
    return ink_unit(normal - gradient + normal * dot(gradient, normal));
}

vec2 ink_turn(vec2 at, float angle) {
    float c = cos(radians(angle));
    float s = sin(radians(angle));
    return vec2(c * at.x - s * at.y, s * at.x + c * at.y);
}

vec4 ink_wrap(vec4 whole) {
    return whole - 509.0 * floor((whole + 0.5) / 509.0);
}

// Four numbers from 0 to 1, for four cells. Whole numbers below 2^24 are exact, so every GPU agrees on them.
vec4 ink_hash(vec4 cell_x, vec4 cell_y, vec4 cell_z) {
    vec4 x = ink_wrap(cell_x);
    vec4 y = ink_wrap(cell_y);
    vec4 z = ink_wrap(cell_z);
    vec4 a = ink_wrap(x * (x * 3.0 + 71.0) + y * 157.0 + z * 29.0 + 13.0);
    vec4 b = ink_wrap(a * (a + 37.0) + y * y * 5.0 + z * (z * 2.0 + 211.0));
    return ink_wrap(b * (b * 7.0 + 59.0) + a * 3.0 + x) / 508.0;
}

// Four numbers for one cell.
vec4 ink_random(vec3 cell) {
    return ink_hash(cell.x + vec4(0.0, 101.0, 233.0, 389.0), cell.y + vec4(0.0, 307.0, 61.0, 173.0), cell.zzzz);
}

// Smooth noise from 0 to 1 in w, with its gradient in xyz.
vec4 ink_noise(vec3 at) {
    vec3 cell = floor(at);
    vec3 within = at - cell;
    vec3 ease = within * within * (3.0 - 2.0 * within);
    vec4 xs = cell.x + vec4(0.0, 1.0, 0.0, 1.0);
    vec4 ys = cell.y + vec4(0.0, 0.0, 1.0, 1.0);
    vec4 below = ink_hash(xs, ys, cell.zzzz);
    vec4 rise = ink_hash(xs, ys, cell.zzzz + 1.0) - below;
    vec4 square = below + rise * ease.z;
    vec2 side = mix(square.xy, square.zw, ease.y);
    vec3 slope = vec3(side.y - side.x, mix(square.z - square.x, square.w - square.y, ease.x),
                      mix(mix(rise.x, rise.y, ease.x), mix(rise.z, rise.w, ease.x), ease.y));
    return vec4(slope * 6.0 * within * (1.0 - within), mix(side.x, side.y, ease.x));
}

// A half turn about a skew axis, and so its own inverse. It takes the noise's grid off the model's flat faces.
vec3 ink_skew(vec3 at) {
    vec3 axis = vec3(0.36, 0.8, 0.48);
    return axis * (2.0 * dot(at, axis)) - at;
}

// Octaves of that noise, with the gradient. The last octave fades in, so that detail can be dragged smoothly.
vec4 ink_fractal(vec3 at, float detail, float roughness) {
    vec3 skewed = ink_skew(at);
    float octaves = clamp(detail, 1.0, 6.0);
    vec4 sum = vec4(0.0, 0.0, 0.0, 0.0);
    float total = 0.0;
    float weight = 1.0;
    float frequency = 1.0;
    for (float octave = 0.0; octave < octaves; octave += 1.0) {
        float share = weight * min(octaves - octave, 1.0);
        sum += ink_noise(skewed * frequency + octave * 17.3) * vec4(frequency, frequency, frequency, 1.0) * share;
        total += share;
        weight *= ink_saturate(roughness);
        frequency *= 2.13;
    }
    return vec4(ink_skew(sum.xyz), sum.w) / total;
}
