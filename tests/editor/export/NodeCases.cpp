#include <algorithm>

#include "renderer/material/Edits.h"
#include "renderer/material/NodeSources.h"
#include "renderer/scene/Shapes.h"
#include "renderer/support/Files.h"
#include "tests/editor/export/FeatureCase.h"

namespace inkfrost::testing {
namespace {

constexpr int kTileColumns = 6, kTileRows = 4, kTileCount = kTileColumns * kTileRows;
constexpr glm::ivec2 kTilePixels{kCaseSide / kTileColumns, kCaseSide / kTileRows};

struct NodeCase {
    std::string type;
    Inputs inputs;
    /// Brings its vector outputs between -1 and 1.
    float vectorScale = 1;
};

/// The nodes that feed every sheet, and are never switched off.
struct SheetSources {
    explicit SheetSources(Material& material) {
        addWired(material, kOutputNode);
        const std::string geometry = addWired(material, "geometry").node;
        normal = {geometry, "normal"};
        u = addWired(material, "split_uv");
        v = {u.node, "v"};
        bright = addWired(material, "vector_to_color", {{"direction", normal}});
        dim = addWired(material, "mix", {{"base", Color{150, 70, 40}}, {"top", Color{40, 90, 150}}, {"amount", v}});

        const auto math = [&](const char* operation, const Link& a, const Input& b) {
            return addWired(material, "math", {{"operation", std::string(operation)}, {"a", a}, {"b", b}});
        };
        const auto tilesAlong = [&](glm::vec3 axis, int count) {
            const Inputs inputs{{"a", Link{geometry, "position"}}, {"b", axis * (count / 2.F)}};
            return math("add", {addWired(material, "vector_math", inputs).node, "dot"}, count / 2.F);
        };
        const Link row = math("snap", tilesAlong(-pictureToWorld()[1], kTileRows), 1.F);
        tile = math("add", math("multiply", row, float{kTileColumns}), tilesAlong(pictureToWorld()[0], kTileColumns));
    }

    /// `tile` runs from N to N + 1 across tile N.
    Link normal, u, v, bright, dim, tile;
};

/// Inputs under which each node changes much of its tile, and saturates little of it. Textures and ramps are filled in.
std::vector<NodeCase> nodeCaseTable(const SheetSources& sources) {
    const auto& [normal, u, v, bright, dim, tile] = sources;
    const Color warm{230, 170, 90}, cool{90, 140, 220};
    const glm::vec2 tiling{0.7F, 1.2F}, offset{0.2F, -0.35F};
    const std::string none;
    return {
        {"adjust_color", {{"color", dim}, {"hue", 70.F}, {"saturation", 0.8F}, {"brightness", 1.5F}}},
        {"base_color", {{"tint", warm}, {"tiling", tiling}, {"offset", offset}}},
        {"blinn_phong", {{"color", dim}, {"specular", cool}, {"shininess", 12.F}}},
        {"cells", {{"scale", 9.F}, {"tilt", 0.6F}, {"wobble", 0.4F}, {"stretch", glm::vec3(1, 0.7F, 1.2F)}}},
        {"code", {{"base", warm}, {"amount", u}}},
        {"color", {{"value", warm}}},
        {"color_key", {{"color", bright}, {"key", Color{150, 150, 240}}, {"tolerance", 0.35F}, {"feather", 0.2F}}},
        {"combine_color", {{"red", u}, {"green", v}, {"blue", 0.7F}}},
        {"combine_vector", {{"x", v}, {"y", u}, {"z", -0.4F}}},
        {"cutout_line", {{"color", bright}, {"width", 5.F}}},
        {"data_to_color", {{"data", bright}}},
        {"displace", {{"amount", 0.9F}, {"mask", u}}},
        {"drawn_face",
         {{"map", none}, {"radius", 3.F}, {"centre", glm::vec3(0, 0, -2)}, {"mask", u}, {"feather", 0.3F}}},
        {"drifts", {{"height", 0.8F}, {"scale", 4.F}, {"ripples", 0.6F}}},
        {"emission", {{"color", dim}, {"strength", 0.6F}, {"mask", u}}},
        {"face_shadow", {{"feather", 0.3F}, {"bias", -0.6F}}},
        {"face_shadow", {{"map", none}, {"feather", 0.3F}}},
        {"facing"},
        {"geometry", {}, 0.7F},
        {"hair_highlight", {{"color", dim}, {"width", 0.4F}, {"shift", 0.1F}, {"feather", 0.3F}}},
        {"halftone", {{"color", bright}, {"tone", u}, {"spacing", 9.F}, {"angle", 20.F}}},
        {"hatching", {{"color", bright}, {"tone", u}, {"spacing", 9.F}, {"angle", 20.F}}},
        {"ink_edge", {{"color", bright}, {"edge", 0.7F}}},
        {"lambert", {{"color", bright}}},
        {"light_limits", {{"color", dim}, {"base", warm}, {"least", 0.1F}, {"most", 0.14F}}},
        {"main_light"},
        {"matcap"},
        {"matcap", {{"map", none}}},
        {"math", {{"a", u}, {"b", 0.4F}}},
        {"mix", {{"base", bright}, {"top", warm}, {"amount", u}}},
        {"model_color"},
        {"noise", {{"scale", 7.F}, {"detail", 3.F}, {"bump", 0.8F}}},
        {"normal_map", {{"strength", 1.4F}, {"tiling", tiling}, {"offset", offset}}},
        {"number", {{"value", 0.8F}}},
        {"painted_mask", {{"map", none}, {"empty", 0.8F}, {"low", 0.9F}, {"high", 0.5F}}},
        {"pbr_metallic", {{"color", bright}, {"metallic", u}, {"roughness", 0.45F}}},
        {"pbr_specular", {{"color", bright}, {"specular", cool}, {"smoothness", 0.55F}}},
        {"per_vertex", {{"color", Link{"grain", "value"}}}},
        {"posterize", {{"color", bright}, {"levels", 3.F}}},
        {"ramp", {{"position", u}, {"row", v}}},
        {"ramp_lighting", {{"color", bright}, {"gain", 0.7F}, {"bias", -0.1F}, {"row", 0.3F}}},
        {"remap", {{"value", u}, {"from_low", 0.2F}, {"from_high", 0.7F}, {"to_low", 0.9F}, {"to_high", 0.1F}}},
        {"rim_glow", {{"color", dim}, {"glow", warm}, {"power", 1.5F}}},
        {"rim_light", {{"color", dim}, {"width", 0.8F}, {"feather", 0.1F}, {"side", 0.6F}}},
        {"rim_shade", {{"color", bright}, {"width", 0.7F}, {"feather", 0.2F}}},
        {"round_normals",
         {{"centre", glm::vec3(0.2F, -0.4F, -0.5F)}, {"reach", glm::vec3(0, 0.5F, 0)}, {"mask", 0.9F}}},
        {"screen", {}, 0.5F},
        {"shade_layers", {{"color", bright}, {"threshold", 0.6F}, {"deep_threshold", 0.1F}}},
        {"slope_mask", {{"direction", glm::vec3(0.4F, 1, 0.2F)}, {"size", 0.55F}}},
        {"snow_cover", {{"thickness", 0.6F}, {"shelter", 0.F}, {"softness", 0.2F}, {"amount", 0.9F}}},
        {"snow_shading", {{"under", dim}, {"cover", u}, {"color", cool}}},
        {"sparkle", {{"color", dim}, {"strength", 2.F}, {"density", 23.F}, {"size", 0.6F}}},
        {"split_color", {{"color", bright}}},
        {"split_uv"},
        {"split_vector", {{"value", normal}}},
        {"stepped_lighting", {{"color", bright}, {"steps", 3.F}, {"gain", 0.8F}}},
        {"texture", {{"tiling", tiling}, {"offset", offset}}},
        {"threshold", {{"value", u}, {"threshold", 0.4F}, {"feather", 0.2F}}},
        {"time", {{"speed", 0.55F}}},
        {"toon_highlight", {{"color", dim}, {"size", 0.6F}, {"feather", 0.2F}}},
        {"transform_uv",
         {{"tiling", glm::vec2(0.6F)}, {"offset", glm::vec2(0.15F)}, {"rotation", 40.F}, {"time", 1.F}}},
        {"triplanar", {{"scale", 1.5F}}},
        {"two_tone", {{"bright", bright}, {"dark", dim}, {"threshold", 0.6F}}},
        {"vector", {{"value", glm::vec3(0.6F, -0.5F, 0.3F)}}},
        {"vector_math", {{"a", normal}, {"b", glm::vec3(-0.4F, 0.5F, -0.6F)}}, 0.6F},
        {"vector_to_color", {{"direction", normal}}},
        {"vertex_color"},
    };
}

QRect tileArea(int tile) {
    return {tile % kTileColumns * kTilePixels.x, tile / kTileColumns * kTilePixels.y, kTilePixels.x, kTilePixels.y};
}

/// Each tile is a low dome whose normals reach nearly to a sphere's rim. A pixel is left clear round it.
Mesh tiledMesh() {
    Mesh tiles;
    for (int tile = 0; tile < kTileCount; ++tile) {
        const QRectF area = tileArea(tile).adjusted(1, 1, -1, -1);
        Mesh dome = smoothSheet(7, 9, [&](glm::vec2 uv) {
            const glm::vec2 pixel(area.left() + uv.x * area.width(), kCaseSide - area.bottom() + uv.y * area.height());
            return glm::vec3(pixel * (2.F / kCaseSide) - 1.F, uv.x * (1 - uv.x) * uv.y * (1 - uv.y) * 1.5F);
        });
        for (std::size_t i = 0; i < dome.uvs.size(); ++i) {
            const glm::vec2 at = dome.uvs[i] * 2.F - 1.F;
            dome.normals[i] = glm::normalize(glm::vec3(at, 1.1F - glm::dot(at, at) / 2));
        }
        append(tiles, dome);
    }
    Mesh mesh = facingCamera(tiles);
    for (const glm::vec2 uv : mesh.uvs) mesh.colors.push_back(toColor({0.3F + uv * 0.6F, 0.4F, 0.9F - uv.x * 0.5F}));
    mesh.parts.front().baseColor = {220, 150, 90, 200};
    return mesh;
}

/// Fills materials with nodes, and shows a different output on each tile.
class SheetWriter {
public:
    SheetWriter(const std::vector<Light>& lights, const std::filesystem::path& texture)
        : blank_{{.name = "Nodes"}, tiledMesh(), caseStage()}, sources_(blank_.material), texture_(toUtf8(texture)) {
        blank_.stage.lights = lights;
        // Finer than the mesh, so that it matters where it is worked out.
        blank_.material.nodes.push_back({.id = "grain", .type = "noise", .inputs = {{"scale", Value(25.F)}}});
        const Material snow = presetNamed("snow/fresh-snow");
        Ramp& ramp = blank_.material.ramps["two rows"] = snow.ramps.at("ramp");
        ramp.rows.push_back(snow.ramps.at("snow_ramp").rows.front());
    }

    std::vector<FeatureCase> write() {
        const std::vector<NodeCase> table = nodeCaseTable(sources_);
        for (const auto& [type, definition] : builtInNodes()->all())
            if (type != kOutputNode && type != kOutlineNode && definition.category != "Layout" &&
                std::ranges::count(table, type, &NodeCase::type) == 0)
                throw Error("the node " + type + " has no case in nodeCaseTable");
        for (const NodeCase& each : table) addWithOptions(each);
        finishSheet();
        return std::move(sheets_);
    }

private:
    void addWithOptions(NodeCase each) {
        const NodeSource source = starterSource(*builtInNodes()->find(each.type));
        const NodeDefinition& definition = source.definition ? *source.definition : *builtInNodes()->find(each.type);
        for (const PortDefinition& port : definition.inputs) {
            if (port.type == ValueType::Texture) each.inputs.try_emplace(port.name, texture_);
            if (port.type == ValueType::Ramp) each.inputs.try_emplace(port.name, std::string("two rows"));
        }
        add(each, definition.outputs, {});
        for (const PortDefinition& port : definition.inputs) {
            for (const ChoiceOption& option : port.options) {
                // Exports report that they drop a texture's filter.
                if (Value(option.name) == port.defaultValue || port.role == "filter") continue;
                NodeCase variant = each;
                variant.inputs[port.name] = option.name;
                add(variant, {definition.outputs.front()}, ", " + option.name);
            }
        }
    }

    void add(const NodeCase& each, const std::vector<PortDefinition>& outputs, const std::string& option) {
        if (sheets_.empty() || sheets_.back().features.size() + outputs.size() > kTileCount) {
            if (!sheets_.empty()) finishSheet();
            sheets_.push_back({"nodes from " + each.type + option, blank_});
        }
        FeatureCase& sheet = sheets_.back();
        Material& material = sheet.scene.material;
        const std::string node = shown_.emplace_back(addWired(material, each.type, each.inputs).node);
        for (const PortDefinition& output : outputs) {
            const int tile = std::ssize(sheet.features);
            const Link color = asColor(material, {node, output.name}, each.vectorScale);
            // Even the first goes through a Mix, so that an output that is switched off leaves the same grey.
            const Link isEarlier =
                addWired(material, "math",
                         {{"operation", std::string("less")}, {"a", sources_.tile}, {"b", static_cast<float>(tile)}});
            Inputs inputs{{"base", color}, {"amount", isEarlier}};
            if (const Link* earlier = linkInto(*outputNode(material), "color")) inputs["top"] = *earlier;
            connectPorts(material, addWired(material, "mix", inputs), {outputNode(material)->id, "color"});
            sheet.features.push_back({each.type, output.name + option, {}, tileArea(tile)});
        }
    }

    static Link asColor(Material& material, Link value, float vectorScale) {
        const ValueType type = outputDefinition(material, value)->type;
        if (type == ValueType::Uv) return {addWired(material, "split_uv", {{"uv", value}}).node, "color"};
        if (type != ValueType::Vector) return value;
        if (vectorScale != 1)
            value = addWired(material, "vector_math",
                             {{"operation", std::string("multiply")}, {"a", value}, {"b", glm::vec3(vectorScale)}});
        return addWired(material, "vector_to_color", {{"direction", value}});
    }

    /// A node is off when it is muted. It loses its values too, or a muted Color would still pass on its own.
    void finishSheet() {
        CaseScene off = sheets_.back().scene;
        for (const std::string& id : std::exchange(shown_, {})) {
            Node& node = *off.material.node(id);
            node.muted = true;
            std::erase_if(node.inputs, [&](const auto& input) {
                return std::holds_alternative<Value>(input.second) &&
                       inputDefinition(off.material, {id, input.first})->type != ValueType::Ramp;
            });
        }
        // Unwired, the Split UV that shows Geometry's UVs would read the same by itself.
        for (Node& node : off.material.nodes) {
            const Link* from = node.type == "split_uv" ? linkInto(node, "uv") : nullptr;
            if (from && off.material.node(from->node)->type == "geometry") node.muted = true;
        }
        const auto shared = std::make_shared<const CaseScene>(std::move(off));
        for (Feature& feature : sheets_.back().features) feature.off = shared;
    }

    CaseScene blank_;
    const SheetSources sources_;
    const std::string texture_;
    std::vector<FeatureCase> sheets_;
    /// The nodes that the last sheet is there to show.
    std::vector<std::string> shown_;
};

} // namespace

std::vector<FeatureCase> nodeCases(const std::vector<Light>& lights, const std::filesystem::path& texture) {
    return SheetWriter(lights, texture).write();
}

} // namespace inkfrost::testing
