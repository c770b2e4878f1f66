// The graph's own alpha and the model's, each of which is OPAQUE, CUTOUT or BLEND.

#define OPAQUE 0
#define CUTOUT 1
#define BLEND 2
#define CUTS (OWN_ALPHA == CUTOUT || MODEL_ALPHA == CUTOUT)
#define BLENDS (OWN_ALPHA == BLEND || MODEL_ALPHA == BLEND)

// What a probe reports for this part.
uniform float u_part;
// A blended surface is left out where it is fainter than this.
uniform float u_least_alpha;
uniform float u_samples;
// Texels for each unit of UV in the texture that cuts, the graph's in xy and the model's in zw; 0 unless its mipmaps
// hold coverage.
uniform vec4 u_cutout_texels;

#if CUTS
// 0 while a texel is larger than a pixel, and 1 once only the mipmaps are read.
float minification(vec2 uv, vec2 texels) {
    float span = max(length(dFdx(uv) * texels), length(dFdy(uv) * texels));
    return clamp(log2(max(span, 1.0)), 0.0, 1.0);
}

// The share of the pixel that is covered. Near by, the edge is found within the pixel; far off, the mipmaps know.
float cutout_coverage(float alpha, float texture_alpha, float cutoff, float far) {
    float width = fwidth(alpha) * float(ANTIALIAS);
    float near = width > 1e-6 && cutoff > 0.0 ? clamp((alpha - cutoff) / width + 0.5, 0.0, 1.0) : step(cutoff, alpha);
    return mix(near, texture_alpha * step(cutoff * texture_alpha, alpha), far);
}

void cut_holes(vec2 uv, vec2 own, vec2 model) {
    float coverage = 1.0, far = 0.0;
#if OWN_ALPHA == CUTOUT
    far = minification(uv, u_cutout_texels.xy);
    coverage = cutout_coverage(own.x, own.x, own.y, far);
#endif
#if MODEL_ALPHA == CUTOUT
    float model_far = minification(uv, u_cutout_texels.zw);
    coverage *= cutout_coverage(model.x, model.y, u_model_cutoff, model_far);
    far = max(far, model_far);
#endif
    // Dither makes up what the samples are too few for. It differs by triangle, so that layers add up.
    float layer = float(gl_PrimitiveID & 1023) * 0.618034;
    float noise = fract(52.982919 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715))) + layer);
    int samples = int(u_samples), covered = int(coverage * u_samples + mix(0.5, 0.998 * noise + 0.001, far));
    if (covered == 0) discard;
#if ANTIALIAS
    int turn = int(far * fract(layer) * u_samples), mask = (1 << covered) - 1;
    gl_SampleMask[0] = covered >= samples ? -1 : mask << turn | mask >> (samples - turn);
#endif
}
#endif

// Discards what cannot be seen, and returns the alpha of the rest. `own` is the graph's alpha and cut-off, and
// `model` the slot's alpha and the share of it that comes from textures.
float apply_transparency(vec2 uv, vec2 own, vec2 model) {
    float alpha = 1.0;
#if CUTS
    cut_holes(uv, own, model);
#endif
#if EDGES
    // A stroke reads the very border of a card, where a repeating texture is half the other side's.
    if (MODEL_ALPHA != OPAQUE && model.y < 0.75) discard;
    if (OWN_ALPHA == CUTOUT && u_cutout_texels.x > 0.0 && own.x < 0.75) discard;
#endif
#if BLENDS
    if (OWN_ALPHA == BLEND) alpha *= clamp(own.x, 0.0, 1.0);
    if (MODEL_ALPHA == BLEND) alpha *= model.x;
    if (alpha < u_least_alpha) discard;
#endif
    return alpha;
}
