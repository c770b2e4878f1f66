#include "renderer/import/MToonGraph.h"

#include <algorithm>
#include <glm/glm.hpp>

#include "renderer/material/Edits.h"

namespace inkfrost {
namespace {

/// A share of the screen's height becomes pixels at this height.
constexpr float kUsualScreenHeight = 1080;
constexpr Color kFullWhite{255, 255, 255};

Color opaque(Color color) {
    return {color.r, color.g, color.b};
}

class MToonBuilder {
public:
    MToonBuilder(const MToon& mtoon, const MeshPart& slot, const ImageFiles& imageFile)
        : mtoon_(mtoon), slot_(slot), imageFile_(imageFile) {}

    Material build() {
        material_.name = slot_.name;
        material_.description =
            mtoon_.unlit ? "Made from a model's unlit material." : "Made from a VRM's MToon material.";
        addAnimation();
        auto [base, alpha] = addBase();
        if (slot_.surface.vertexColorsTint) {
            const std::string paint = add("vertex_color", {});
            base = mix("multiply", base, Link{paint, "color"});
            if (slot_.surface.alphaMode != AlphaMode::Opaque) alpha = math("multiply", alpha, Link{paint, "alpha"});
        }
        addNormalMap();
        const Link color = mtoon_.unlit ? base : addEmission(addRim(addShading(base)));
        const std::string output = add(kOutputNode, {{"color", color}, {"outline", addOutline(base)}});
        setSurface(output, alpha);
        layOut();
        return material_;
    }

private:
    /// A value that becomes an exposed parameter.
    struct Exposed {
        std::string name;
        Value value;
    };
    /// What feeds an input. Nothing, or an empty link, leaves it at its default.
    using Feed = std::variant<std::monostate, Value, Link, Exposed>;

    static Feed option(const char* name) { return Value(std::string(name)); }

    void feed(const InputId& input, const Feed& from) {
        if (const auto* value = std::get_if<Value>(&from)) setInput(material_, input, *value);
        if (const auto* link = std::get_if<Link>(&from); link && !link->node.empty())
            connectPorts(material_, *link, input);
        if (const auto* exposed = std::get_if<Exposed>(&from)) {
            setInput(material_, input, exposed->value);
            exposeInput(material_, input, exposed->name);
        }
    }

    std::string add(std::string_view type, const std::vector<std::pair<std::string, Feed>>& inputs) {
        std::string id = addNode(material_, type, {0, 0});
        for (const auto& [port, from] : inputs) feed({id, port}, from);
        return id;
    }

    Link math(const char* operation, const Feed& a, const Feed& b, bool clamped = false) {
        return {add("math", {{"operation", option(operation)}, {"a", a}, {"b", b}, {"limit", Value(clamped)}}),
                "value"};
    }
    Link mix(const char* mode, const Feed& base, const Feed& top, const Feed& amount = Value(1.F)) {
        return {add("mix", {{"mode", option(mode)}, {"base", base}, {"top", top}, {"amount", amount}}), "color"};
    }

    void setSurface(const std::string& output, const Feed& alpha) {
        const SlotSurface& surface = slot_.surface;
        if (surface.sides == Sides::Both) setInput(material_, {output, "two_sided"}, true);
        if (surface.sides == Sides::Back) feed({output, "sides"}, option("back"));
        if (mtoon_.unlit && surface.emission != glm::vec3(0)) feed({output, "emission"}, option("none"));
        if (surface.alphaMode == AlphaMode::Opaque) return;
        feed({output, "alpha"}, alpha);
        feed({output, "alpha_mode"}, option(surface.alphaMode == AlphaMode::Cutout ? "cutout" : "blend"));
        setInput(material_, {output, "alpha_cutoff"}, surface.alphaCutoff);
    }

    std::string fileOf(const ImportedTexture& texture) const { return texture ? imageFile_(texture.image) : ""; }

    /// Turns about the origin, then stretches and slides.
    Link transformUv(const Link& uv, float radians, glm::vec2 tiling, glm::vec2 offset) {
        // The node turns about the texture's middle.
        const float cosine = std::cos(radians), sine = std::sin(radians);
        offset -= tiling * (0.5F - glm::vec2(cosine - sine, sine + cosine) / 2.F);
        return {add("transform_uv", {{"uv", uv},
                                     {"rotation", Value(glm::degrees(radians))},
                                     {"tiling", Value(tiling)},
                                     {"offset", Value(offset)},
                                     {"velocity", Value(glm::vec2(0))}}),
                "uv"};
    }

    Link uvOf(const ImportedTexture& texture) {
        const TextureMapping& mapping = texture.mapping;
        Link uv = mapping.uvSet == 0 ? uv_ : Link{add("geometry", {}), mapping.uvSet == 1 ? "uv2" : "uv3"};
        const glm::mat3x2& matrix = mapping.transform;
        if (matrix == glm::mat3x2(1)) return uv;
        if (matrix[0].y == 0 && matrix[1].x == 0) return transformUv(uv, 0, {matrix[0].x, matrix[1].y}, matrix[2]);
        // Any matrix is a turn, a stretch and a turn. They follow from its parts that keep and that flip handedness.
        const glm::vec2 kept = glm::vec2(matrix[0].x + matrix[1].y, matrix[0].y - matrix[1].x) / 2.F;
        const glm::vec2 flipped = glm::vec2(matrix[0].x - matrix[1].y, matrix[0].y + matrix[1].x) / 2.F;
        const float sum = std::atan2(kept.y, kept.x), difference = std::atan2(flipped.y, flipped.x);
        const glm::vec2 stretch = glm::length(kept) + glm::vec2(1, -1) * glm::length(flipped);
        return transformUv(transformUv(uv, (sum - difference) / 2, stretch, glm::vec2(0)), (sum + difference) / 2,
                           glm::vec2(1), matrix[2]);
    }

    /// Returns the Texture node.
    std::string addTexture(const std::string& name, const ImportedTexture& texture) {
        const TextureSampler& sampler = texture.mapping.sampler;
        std::string node = add("texture", {{"map", Exposed{name, fileOf(texture)}}, {"uv", uvOf(texture)}});
        // The node has one mode for both axes. Repeating harms least where they differ.
        if (sampler.wrapU == sampler.wrapV && sampler.wrapU != TextureSampler::Wrap::Repeat)
            feed({node, "wrap"}, option(sampler.wrapU == TextureSampler::Wrap::Clamp ? "clamp" : "mirror"));
        if (sampler.magnification == TextureSampler::Filter::Nearest) feed({node, "filter"}, option("nearest"));
        return node;
    }
    Link colorMap(const std::string& name, const ImportedTexture& texture) {
        return {addTexture(name, texture), "color"};
    }
    Link dataMap(const std::string& name, const ImportedTexture& texture, const std::string& channel) {
        const std::string map = addTexture(name, texture);
        feed({map, "usage"}, option("data"));
        return {add("split_color", {{"color", Link{map, "color"}}}), channel};
    }
    /// A colour times its texture, as the parameters NAME_color and NAME_map.
    Feed layer(const std::string& name, const MToon::Layer& from) {
        const Exposed color{name + "_color", opaque(from.color)};
        return fileOf(from.texture).empty() ? Feed(color)
                                            : mix("multiply", colorMap(name + "_map", from.texture), color);
    }

    void addAnimation() {
        if (mtoon_.scroll == glm::vec2(0) && mtoon_.spin == 0) return;
        const Link time{add("time", {}), "time"};
        const Link angle = mtoon_.spin != 0 ? math("multiply", time, Value(mtoon_.spin)) : Link();
        uv_ = {add("transform_uv", {{"time", time}, {"velocity", Value(mtoon_.scroll)}, {"rotation", angle}}), "uv"};
    }

    /// The colour and the alpha.
    std::pair<Link, Feed> addBase() {
        const Exposed color{"base_color", opaque(mtoon_.base.color)};
        const Value opacity = toVector(mtoon_.base.color).a;
        const std::string file = fileOf(mtoon_.base.texture);
        if (file.empty()) return {{add("color", {{"value", color}}), "color"}, opacity};
        // Base Colour always repeats its texture, and smooths it.
        const TextureSampler& sampler = mtoon_.base.texture.mapping.sampler;
        const bool plain =
            sampler.wrapU == TextureSampler::Wrap::Repeat && sampler.magnification == TextureSampler::Filter::Linear;
        const std::string base =
            plain ? add("base_color", {{"map", Exposed{"albedo_map", file}}, {"tint", color}, {"uv", uv_}})
                  : addTexture("albedo_map", mtoon_.base.texture);
        const bool faded = slot_.surface.alphaMode != AlphaMode::Opaque && mtoon_.base.color.a < 255;
        return {plain ? Link{base, "color"} : mix("multiply", Link{base, "color"}, color),
                faded ? math("multiply", Link{base, "alpha"}, opacity) : Link{base, "alpha"}};
    }

    void addNormalMap() {
        const std::string file = fileOf(mtoon_.normalMap);
        if (file.empty()) return;
        normal_ = {add("normal_map", {{"map", Exposed{"normal_map", file}},
                                      {"strength", Value(mtoon_.normalStrength)},
                                      {"uv", uvOf(mtoon_.normalMap)}}),
                   "normal"};
    }

    Link addShading(const Link& base) {
        const std::string shifts = fileOf(mtoon_.shiftMap);
        const Link bias =
            shifts.empty() ? Link()
                           : math("multiply", dataMap("shift_map", mtoon_.shiftMap, "red"), Value(mtoon_.shiftScale));
        return {add("shade_layers", {{"color", base},
                                     {"normal", normal_},
                                     {"shade", layer("shade", mtoon_.shade)},
                                     {"threshold", Exposed{"shade_threshold", mtoon_.threshold}},
                                     {"feather", Exposed{"shade_feather", mtoon_.feather}},
                                     {"deep_amount", Value(0.F)},
                                     {"tint", Value(false)},
                                     {"bias", bias}}),
                "color"};
    }

    /// All the light that reaches the surface, whichever way it faces.
    Link lightLevel() {
        return {add("shade_layers", {{"shade", Value(kFullWhite)}, {"deep_amount", Value(0.F)}}), "color"};
    }

    Link addRim(const Link& lit) {
        Link rim;
        if (const std::string file = fileOf(mtoon_.matcap.texture); !file.empty()) {
            rim = {add("matcap", {{"map", Exposed{"matcap_map", file}}, {"normal", normal_}}), "color"};
            if (opaque(mtoon_.matcap.color) != kFullWhite)
                rim = mix("multiply", rim, Value(opaque(mtoon_.matcap.color)));
        }
        if (opaque(mtoon_.rim.color) != Color()) {
            Link edge{add("facing", {{"normal", normal_}}), "edge"};
            if (mtoon_.rimLift != 0) edge = math("add", edge, Exposed{"rim_lift", mtoon_.rimLift}, true);
            rim = mix("add", rim.node.empty() ? Feed(Value(Color())) : rim,
                      Exposed{"rim_color", opaque(mtoon_.rim.color)},
                      math("power", edge, Exposed{"rim_power", mtoon_.rimPower}));
        }
        if (rim.node.empty()) return lit;
        if (!fileOf(mtoon_.rim.texture).empty()) rim = mix("multiply", rim, colorMap("rim_map", mtoon_.rim.texture));
        if (mtoon_.rimLighting > 0) rim = mix("multiply", rim, lightLevel(), Value(mtoon_.rimLighting));
        return mix("add", lit, rim);
    }

    Link addEmission(const Link& look) {
        if (opaque(mtoon_.emission.color) == Color()) return look;
        return {add("emission", {{"color", look},
                                 {"glow", layer("emission", mtoon_.emission)},
                                 {"strength", Value(mtoon_.emissionStrength)}}),
                "color"};
    }

    Link addOutline(const Link& base) {
        if (mtoon_.outlineWidth <= 0) return {};
        const std::string widths = fileOf(mtoon_.outlineMap);
        // MToon multiplies a lit line by the lit surface.
        const bool lit = mtoon_.outlineLighting >= 0.5F;
        const Exposed width = mtoon_.outlineOnScreen
                                  ? Exposed{"outline_pixels", mtoon_.outlineWidth * kUsualScreenHeight}
                                  : Exposed{"outline_width", mtoon_.outlineWidth};
        const std::string outline =
            add(kOutlineNode, {{"color", Exposed{"outline_color", opaque(mtoon_.outlineColor)}},
                               {"width", width},
                               {"units", option(mtoon_.outlineOnScreen ? "pixels" : "metres")},
                               {"width_scale", widths.empty() ? Link()
                                                              : dataMap("outline_map", mtoon_.outlineMap,
                                                                        mtoon_.outlineFromRed ? "red" : "green")},
                               {"lighting", option(lit ? "level" : "flat")},
                               {"surface", lit ? base : Link()}});
        if (Parameter* metres = material_.parameter("outline_width"))
            metres->range = glm::vec2(0, std::max(0.01F, mtoon_.outlineWidth));
        return {outline, "outline"};
    }

    /// In columns, each node to the left of all that it feeds. Every node was added after those that feed it.
    void layOut() {
        constexpr float kColumnWidth = 280, kRowHeight = 26, kNodeMargin = 70;
        std::map<std::string, int> columns;
        for (auto node = material_.nodes.rbegin(); node != material_.nodes.rend(); ++node)
            for (const auto& [port, input] : node->inputs)
                if (const auto* link = std::get_if<Link>(&input))
                    columns[link->node] = std::min(columns[link->node], columns[node->id] - 1);
        std::map<int, float> filled;
        for (Node& node : material_.nodes) {
            const NodeDefinition& definition = *material_.catalogue->find(node.type);
            float& top = filled[columns[node.id]];
            node.position = {columns[node.id] * kColumnWidth, top};
            top += (definition.inputs.size() + definition.outputs.size()) * kRowHeight + kNodeMargin;
        }
    }

    const MToon& mtoon_;
    const MeshPart& slot_;
    const ImageFiles& imageFile_;
    Material material_;
    Link uv_, normal_;
};

} // namespace

Material graphOf(const MToon& mtoon, const MeshPart& slot, const ImageFiles& imageFile) {
    return MToonBuilder(mtoon, slot, imageFile).build();
}

} // namespace inkfrost
