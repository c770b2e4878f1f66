#include <fog_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>

void main() {
    @VALUES@
    @GRAPH@
    #include <clipping_planes_fragment>
#if CUTOUT
    if (out_alpha < out_alpha_cutoff) discard;
#endif
#if DEPTH
    gl_FragColor = vec4(1.0);
#else
    #include <logdepthbuf_fragment>
    // What is brighter than white stays so, for bloom, unless that would show through a blend.
    gl_FragColor = BLEND == 1 ? saturate(vec4(host_shown(out_color), out_alpha)) : vec4(host_shown(out_color), 1.0);
    #include <colorspace_fragment>
    #include <fog_fragment>
    #include <premultiplied_alpha_fragment>
#endif
}
