#include <fog_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>

void main() {
    run_graph();
    #include <clipping_planes_fragment>
#if CUTOUT
    if (result_alpha < result_alpha_cutoff) discard;
#endif
#if DEPTH
    gl_FragColor = vec4(1.0);
#else
    #include <logdepthbuf_fragment>
    // What is brighter than white stays so, for bloom, unless that would show through a blend.
    gl_FragColor = BLEND == 1 ? saturate(vec4(result_color, result_alpha)) : vec4(max(result_color, 0.0), 1.0);
#if GAMMA
    gl_FragColor = sRGBTransferEOTF(gl_FragColor);
#endif
    #include <colorspace_fragment>
    #include <fog_fragment>
    #include <premultiplied_alpha_fragment>
#endif
}
