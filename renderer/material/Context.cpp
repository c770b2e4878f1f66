#include "renderer/material/Context.h"

#include <algorithm>

#include "renderer/scene/VertexAttributes.h"

namespace inkfrost {

std::span<const ContextValue> contextValues() {
    static constexpr ContextValue kValues[] = {
        {"position", "vec3", "The point in the world; for a pixel, after the Output node's offset"},
        {"rest_position", "vec3", "The point in the world before any offset"},
        {"local_position", "vec3",
         "The mesh's own position at rest times the object's scale: metres that stay on its skin"},
        {"mesh_position", "vec3", "The point in the mesh's own space and units, at rest, whatever the pose"},
        {"normal", "vec3", "The mesh's normal, turned round on the back of a two-sided surface"},
        {"smooth_normal", "vec3", "The normal that all vertices at one position share, turned round likewise"},
        {"tangent", "vec3", "Along +u; round the object's Y axis if the mesh has no UVs"},
        {"bitangent", "vec3", "Along +v"},
        {"uv2", "vec2", "A second UV set, if one of the model's textures reads one; otherwise `uv`"},
        {"uv3", "vec2", "A third, likewise"},
        {"vertex_color", "vec3", "White if the mesh has none"},
        {"vertex_alpha", "float", "1 if the mesh has none"},
        {"front", "float", "0 on the back of a two-sided surface, otherwise 1"},
        {"model_color", "vec3",
         "The model's own base colour times its own texture, and times vertex colours that tint it"},
        {"model_alpha", "float", "The alpha of that"},
        {"model_edge", "float", "Output pixels to the nearest hole in the model's own cut-out, up to 8"},
        {"model_normal", "vec3", "The model's own normal map in tangent space; (0, 0, 1) if it has none"},
        {"object_right", "vec3", "The object's +X. These three turn with the joints that move the point"},
        {"object_up", "vec3", "The object's +Y"},
        {"object_forward", "vec3", "The object's +Z, the way that a character faces"},
        {"view", "vec3", "Toward the eye"},
        {"camera_right", "vec3", "Rightward on screen"},
        {"camera_up", "vec3", "Upward on screen"},
        {"pixel", "vec2", "Output pixels from the bottom left; a node that reads it cannot run per vertex"},
        {"pixel_scale", "float", "The framebuffer's pixels in one output pixel"},
        {"ambient", "vec3", "The ambient light"},
        {"main_light_direction", "vec3", "Toward the first light; zero if there is none"},
        {"main_light_color", "vec3", "Its colour times its intensity and attenuation"},
        {"main_light_shadow", "float", "0 in its cast shadow, 1 outside"},
        {"open_sky", "float", "0 where the scene blocks the snow's fall, 1 in the open"},
        {"weather", "vec4", "The stage's amount of snow, its melt, and its wind along X and Z"},
        {"icicles", "float", "The length of the longest, in metres"},
        {"warmth", "float", "1 at a heat source, and 0 from its radius on"},
        {"snow_paint", "vec2",
         "The snow brush: from -1 where it cleared to 1 where it added; and how much it smoothed"},
        {"trail", "vec4", "A footprint's depth and its rim, from 0 to 1; and their slope along X and Z"},
        {"level", "float", "1 in a level, where snow is built as caps; 0 for a prop"},
        {"snow_way", "vec3", "Where a cap's vertex goes for each metre of depth"},
        {"snow_hold", "vec4",
         "On a cap: the deepest that it can be, which is 10 on a floor; how far it is raised over a chamfer or lowered "
         "to the next plank; 1 on an "
         "icicle; and its share of ink. "
         "Elsewhere x is 0, and z is how far up a steep slope it is, -1 where no snow clings, or 2 where that is not "
         "known"},
        {"snow_grip", "float",
         "On a subdivided prop: up to 1 toward the top of a conifer's tier, -1 on a rail or a blade, and -2 on a "
         "narrow ledge"},
        {"bank", "vec3",
         "How far a floor's snow banks up against what is near, from 0 to 1; and its slope along X and Z"},
        {"nearness", "float", "1 within the stage's line distance, and less beyond"},
        {"time", "float", "Seconds"},
        {"antialias", "float", "1 if band edges are to be smoothed over a pixel, otherwise 0"},
    };
    static const auto kWithAttributes = [] {
        std::vector<ContextValue> values(std::begin(kValues), std::end(kValues));
        auto place = std::ranges::find(values, "uv2", &ContextValue::name);
        for (const VertexAttribute& attribute : vertexAttributes())
            if (!attribute.meaning.empty())
                place = values.insert(place, {attribute.name, attribute.glslType(), attribute.meaning}) + 1;
        return values;
    }();
    return kWithAttributes;
}

const ContextValue* findContextValue(std::string_view name) {
    const auto values = contextValues();
    const auto found =
        std::find_if(values.begin(), values.end(), [&](const auto& value) { return value.name == name; });
    return found == values.end() ? nullptr : &*found;
}

} // namespace inkfrost
