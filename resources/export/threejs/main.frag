#include <fog_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>

void main() {
    @VALUES@
    vec3 emission = @EMISSION@;
    float model_alpha = MODEL_CUTS || MODEL_BLENDS ? ctx_model_alpha : 1.0;
    @GRAPH@
    #include <clipping_planes_fragment>
#if CUTOUT
    if (out_alpha < out_alpha_cutoff) discard;
#endif
#if defined(SOLID_PART)
    if (model_alpha < 0.99) discard;
#elif defined(STROKES)
    // A stroke reads the very border of a card, where a repeating texture is half the other side's.
    if (model_alpha < 0.75) discard;
#else
    if (model_alpha < (MODEL_CUTS || DEPTH == 1 ? u_model_cutoff : 0.002)) discard;
#endif
#if DEPTH
    gl_FragColor = vec4(1.0);
#else
    #include <logdepthbuf_fragment>
    gl_FragColor = vec4(host_fogged_color, (BLEND == 1 ? out_alpha : 1.0) * (MODEL_BLENDS ? model_alpha : 1.0));
    // What is brighter than white stays so, for bloom, unless that would show through a blend.
    if (BLEND == 1 || MODEL_BLENDS) gl_FragColor = saturate(gl_FragColor);
    #include <colorspace_fragment>
    #include <fog_fragment>
    #include <premultiplied_alpha_fragment>
#endif
}
