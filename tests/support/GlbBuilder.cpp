#include "tests/support/GlbBuilder.h"

#include <QtEndian>

namespace inkfrost::testing {

GlbBuilder::GlbBuilder()
    : json(Json::parse(R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1}, "material": 0}]}],
        "materials": [{"name": "Skin"}], "accessors": [], "bufferViews": []})")) {
    addNumbers<float>({0, 0, 0, 1, 0, 0, 0, 1, 0}, 3);
    addNumbers<float>({0, 1, 1, 1, 0, 0}, 2);
}

std::size_t GlbBuilder::addView(std::string_view data) {
    json["bufferViews"].push_back({{"buffer", 0}, {"byteOffset", binary_.size()}, {"byteLength", data.size()}});
    binary_.append(data).append(3 - (data.size() + 3) % 4, '\0');
    return json["bufferViews"].size() - 1;
}

std::size_t GlbBuilder::addTexture(const Image& image) {
    const std::size_t view = addView(encodePng(image));
    json["images"].push_back({{"bufferView", view}, {"mimeType", "image/png"}});
    const std::size_t index = json["images"].size() - 1;
    json["textures"].push_back({{"source", index}});
    return index;
}

std::string GlbBuilder::bytes() {
    json["buffers"] = Json::array({{{"byteLength", binary_.size()}}});
    std::string text = json.dump();
    text.append(3 - (text.size() + 3) % 4, ' ');
    const auto word = [](std::uint32_t number) {
        std::string digits(4, '\0');
        qToLittleEndian(number, digits.data());
        return digits;
    };
    return "glTF" + word(2) + word(28 + text.size() + binary_.size()) + word(text.size()) + "JSON" + text +
           word(binary_.size()) + std::string("BIN\0", 4) + binary_;
}

GlbBuilder riggedGlb() {
    GlbBuilder glb;
    Json& json = glb.json;
    const auto bounded = [&](std::size_t accessor, const Json& least, const Json& most) {
        json["accessors"][accessor].update({{"min", least}, {"max", most}});
        return accessor;
    };
    bounded(0, {0, 0, 0}, {1, 1, 0});
    glb.primitive()["attributes"]["NORMAL"] = glb.addNumbers<float>({0, 0, 1, 0, 0, 1, 0, 0, 1}, 3);
    json["meshes"].push_back(Json(json["meshes"][0]));
    glb.primitive()["attributes"]["JOINTS_0"] = glb.addNumbers<std::uint8_t>({0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0}, 4);
    glb.primitive()["attributes"]["WEIGHTS_0"] = glb.addNumbers<float>({1, 0, 0, 0, 1, 0, 0, 0, 0.5F, 0.5F, 0, 0}, 4);
    glb.primitive()["targets"][0]["POSITION"] =
        bounded(glb.addNumbers<float>({0, 0, -1, 0, 0, 0, 0, 0, 0}, 3), {0, 0, -1}, {0, 0, 0});
    json["meshes"][0]["extras"]["targetNames"] = {"Smile"};
    json["scenes"][0]["nodes"] = {0, 1};
    json["nodes"] = Json::parse(R"([{"name": "Sail", "mesh": 0, "skin": 0}, {"name": "Root", "children": [2]},
        {"name": "Tip", "translation": [1, 0, 0], "children": [3]},
        {"name": "Flag", "mesh": 1, "translation": [0, 0, 1]}])");
    json["skins"][0] = {{"joints", {1, 2}},
                        {"inverseBindMatrices", glb.addNumbers<float>({1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0,  0, 0, 1,
                                                                       1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -1, 0, 0, 1},
                                                                      16)}};

    const std::size_t times = bounded(glb.addNumbers<float>({0, 2}, 1), {0}, {2});
    const auto addClip = [&](const char* name, int node, const char* path, const char* interpolation,
                             std::size_t values) {
        Json& clip = json["animations"].emplace_back(Json{{"name", name}});
        clip["samplers"][0] = {{"input", times}, {"output", values}, {"interpolation", interpolation}};
        clip["channels"][0] = {{"sampler", 0}, {"target", {{"node", node}, {"path", path}}}};
    };
    const std::size_t raised = glb.addNumbers<float>({1, 0, 0, 1, 4, 0}, 3);
    addClip("Slide", 2, "translation", "LINEAR", raised);
    addClip("Hop", 2, "translation", "STEP", raised);
    addClip("Ease", 2, "translation", "CUBICSPLINE",
            glb.addNumbers<float>({0, 0, 0, 1, 0, 0, 0, 6, 0, 0, 0, 0, 1, 4, 0, 0, 0, 0}, 3));
    addClip("Turn", 1, "rotation", "LINEAR", glb.addNumbers<float>({0, 0, 0, 1, 0, 0, std::sqrt(0.75F), 0.5F}, 4));
    addClip("Grin", 0, "weights", "LINEAR", glb.addNumbers<float>({0, 1}, 1));
    return glb;
}

GlbBuilder riggedVrm(int version) {
    GlbBuilder glb = riggedGlb();
    const char* extension = version == 0 ? "VRM" : "VRMC_vrm";
    Json vrm = Json::parse(version == 0 ? R"({"specVersion": "0.0", "meta": {"title": "Sail"},
        "materialProperties": [{"name": "Skin", "shader": "VRM_USE_GLTFSHADER"}],
        "blendShapeMaster": {"blendShapeGroups": [
          {"name": "happy", "presetName": "joy", "binds": [{"mesh": 0, "index": 0, "weight": 50}]}]}})"
                                        : R"({"specVersion": "1.0",
        "meta": {"name": "Sail", "authors": ["Inkfrost"], "licenseUrl": "https://vrm.dev/licenses/1.0/"},
        "expressions": {"preset": {"happy": {"morphTargetBinds": [{"node": 0, "index": 0, "weight": 0.5}]}}}})");
    std::vector<std::string> bones{"hips", "spine", "head"};
    for (const std::string side : {"left", "right"})
        for (const char* limb : {"UpperLeg", "LowerLeg", "Foot", "UpperArm", "LowerArm", "Hand"})
            bones.push_back(side + limb);
    for (const std::string& bone : bones) {
        const std::size_t node = glb.json["nodes"].size();
        glb.json["nodes"].push_back({{"name", bone}});
        glb.json["nodes"][1]["children"].push_back(node);
        if (version == 0)
            vrm["humanoid"]["humanBones"].push_back({{"bone", bone}, {"node", node}});
        else
            vrm["humanoid"]["humanBones"][bone]["node"] = node;
    }
    glb.json["extensionsUsed"] = {extension};
    glb.json["extensions"][extension] = vrm;
    return glb;
}

} // namespace inkfrost::testing
