#include <algorithm>

#include "renderer/import/MToon.h"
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
    MToonBuilder(const MToon& mtoon, const std::function<std::string(std::size_t)>& textureFile)
        : mtoon_(mtoon), textureFile_(textureFile) {}

    Material build() {
        material_.name = mtoon_.name;
        material_.description = "Made from a VRM's MToon material.";
        addAnimation();
        const auto [base, alpha] = addBase();
        addNormalMap();
        const Link lit = addShading(base);
        const Link color = addEmission(addRim(lit));
        const std::string output = add(kOutputNode, {{"color", color}, {"outline", addOutline(base)}});
        if (mtoon_.twoSided) setInput(material_, {output, "two_sided"}, true);
        if (mtoon_.alphaMode != "opaque") {
            feed({output, "alpha"}, alpha);
            setInput(material_, {output, "alpha_mode"}, mtoon_.alphaMode);
            setInput(material_, {output, "alpha_cutoff"}, mtoon_.alphaCutoff);
        }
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

    std::string fileOf(const MToon::Texture& texture) const { return texture ? textureFile_(*texture) : ""; }

    Link colorMap(const std::string& name, const std::string& file) {
        return {add("texture", {{"map", Exposed{name, file}}, {"uv", uv_}}), "color"};
    }
    Link dataMap(const std::string& name, const std::string& file, const std::string& channel) {
        const std::string map = add("texture", {{"map", Exposed{name, file}}, {"usage", option("data")}, {"uv", uv_}});
        return {add("split_color", {{"color", Link{map, "color"}}}), channel};
    }
    /// A colour times its texture, as the parameters NAME_color and NAME_map.
    Feed layer(const std::string& name, const MToon::Layer& from) {
        const Exposed color{name + "_color", opaque(from.color)};
        const std::string file = fileOf(from.texture);
        return file.empty() ? Feed(color) : mix("multiply", colorMap(name + "_map", file), color);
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
        const std::string base =
            add("base_color", {{"map", Exposed{"albedo_map", file}}, {"tint", color}, {"uv", uv_}});
        const bool faded = mtoon_.alphaMode != "opaque" && mtoon_.base.color.a < 255;
        return {{base, "color"}, faded ? math("multiply", Link{base, "alpha"}, opacity) : Link{base, "alpha"}};
    }

    void addNormalMap() {
        const std::string file = fileOf(mtoon_.normalMap);
        if (file.empty()) return;
        normal_ = {add("normal_map",
                       {{"map", Exposed{"normal_map", file}}, {"strength", Value(mtoon_.normalStrength)}, {"uv", uv_}}),
                   "normal"};
    }

    Link addShading(const Link& base) {
        const std::string shifts = fileOf(mtoon_.shiftMap);
        const Link bias =
            shifts.empty() ? Link() : math("multiply", dataMap("shift_map", shifts, "red"), Value(mtoon_.shiftScale));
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
        if (const std::string file = fileOf(mtoon_.rim.texture); !file.empty())
            rim = mix("multiply", rim, colorMap("rim_map", file));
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
            add(kOutlineNode,
                {{"color", Exposed{"outline_color", opaque(mtoon_.outlineColor)}},
                 {"width", width},
                 {"units", option(mtoon_.outlineOnScreen ? "pixels" : "metres")},
                 {"width_scale", widths.empty() ? Link() : dataMap("outline_map", widths, mtoon_.outlineChannel)},
                 {"lighting", option(lit ? "level" : "flat")},
                 {"surface", lit ? base : Link()}});
        if (Parameter* metres = material_.parameter("outline_width"))
            metres->range = glm::vec2(0, std::max(0.01F, mtoon_.outlineWidth));
        return {outline, "outline"};
    }

    /// In columns, each node to the left of all that it feeds. Every node was added after those that feed it.
    void layOut() {
        constexpr float kColumnWidth = 280, kRowHeight = 26, kCardMargin = 70;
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
            top += (definition.inputs.size() + definition.outputs.size()) * kRowHeight + kCardMargin;
        }
    }

    const MToon& mtoon_;
    const std::function<std::string(std::size_t)>& textureFile_;
    Material material_;
    Link uv_, normal_;
};

} // namespace

Material graphOf(const MToon& mtoon, const std::function<std::string(std::size_t)>& textureFile) {
    return MToonBuilder(mtoon, textureFile).build();
}

} // namespace inkfrost
