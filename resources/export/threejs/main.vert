#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <fog_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
attribute vec3 inkSmoothNormal, inkSnowWay;
attribute vec4 inkTangent, inkColor, inkSnowHold;
attribute vec2 inkMaskUv;
// A stroke along a sharp edge has 14 vertices. inkEdge is the edge as a vector, and this vertex's number.
attribute vec4 inkEdge;
attribute vec3 inkFirstFace, inkSecondFace;
#ifdef STROKES
#define STROKE_CORNER inkEdge.w
#else
#define STROKE_CORNER -1.0
#endif

void main() {
    #include <morphinstance_vertex>
    #include <beginnormal_vertex>
    #include <morphnormal_vertex>
    #include <begin_vertex>
    #include <morphtarget_vertex>
    vec3 morphed_normal = objectNormal;
    #include <skinbase_vertex>
    #include <skinnormal_vertex>
    mat4 object = modelMatrix;
#ifdef USE_INSTANCING
    object = object * instanceMatrix;
#endif
    mat4 pose = object;
#ifdef USE_SKINNING
    pose = pose * skinMatrix;
#endif
    object = object * u_from_rest;
    pose = pose * u_from_rest;
    @EARLY_VALUES@
    if (host_idle) {
        gl_Position = projectionMatrix * (viewMatrix * vec4(ctx_rest_position, 1.0));
        return;
    }
    @VALUES@
    @GRAPH@
    vec4 mvPosition = viewMatrix * vec4(host_placed, 1.0);
    gl_Position = host_clip_place;
#if DEPTH
    // Caps cast no shadow.
    if (CAPS) gl_Position = inkSnowHold.x > 0.0 ? vec4(0.0, 0.0, 0.0, 1.0) : projectionMatrix * (viewMatrix * vec4(ctx_rest_position, 1.0));
#endif
    #include <logdepthbuf_vertex>
    #include <clipping_planes_vertex>
    #include <fog_vertex>
}
