#include "editor/export/plain/ShaderInterface.h"

#include "editor/export/Templates.h"
#include "editor/export/portable/InputJson.h"
#include "renderer/scene/VertexAttributes.h"

namespace inkfrost {
namespace {

std::string textAt(const Json& object, const char* key) {
    return object.at(key).get<std::string>();
}

std::size_t roundedUp(std::size_t size, std::size_t step) {
    return (size + step - 1) / step * step;
}

/// An exposed parameter's own name, or else the node's and the port's. Parameters get the first choice.
std::vector<std::string> inputNames(const Program& program) {
    UniqueNames unique;
    // Programs may count on the numbers that members of these names are given.
    unique.reserveIdentifiersIn(
        "u_view u_projection u_eye u_time u_viewport u_pixel_scale u_pixel_transform u_antialias "
        "u_model_color u_shelter_map u_shelter_matrix u_shelter_fall");
    std::vector<std::string> names(program.uniforms.size());
    for (const bool exposed : {true, false}) {
        for (std::size_t i = 0; i < names.size(); ++i) {
            const Uniform& uniform = program.uniforms[i];
            if (uniform.parameter.empty() == exposed) continue;
            names[i] = unique.identifier(exposed ? uniform.parameter : uniform.input.node + ' ' + uniform.input.port);
        }
    }
    return names;
}

} // namespace

ShaderInterface::ShaderInterface(const CompiledMaterial& compiled, TextureFiles& files)
    : definitions_(exportTemplate("plain/adapter.glsl") +
                   forEach(attributeFields(), "#define host_mesh_@NAME@ a_@NAME@\n")) {
    const Json host = Json::parse(exportTemplate("plain/inputs.json"));
    textures = host.at("textures");
    for (const auto& block : host.at("blocks").items()) addBlock(block.key(), block.value());
    Json members;
    addMaterial(compiled, files, members);
    if (!members.empty()) addBlock("material", std::move(members));

    constexpr std::size_t kFirstTexture = 3;
    for (std::size_t i = 0; i < textures.size(); ++i) textures[i]["binding"] = kFirstTexture + i;
}

void ShaderInterface::addMaterial(const CompiledMaterial& compiled, TextureFiles& files, Json& members) {
    const std::vector<std::string> names = inputNames(compiled.program);
    for (std::size_t i = 0; i < names.size(); ++i) {
        const Uniform& uniform = compiled.program.uniforms[i];
        const std::string type(glslType(uniform.port->type)), &name = names[i];
        const std::string sampler = "tex_" + name, alias = "#define " + uniform.name + ' ';
        Json entry{{"name", uniform.isPicture() ? sampler : name}, {"glsl_type", type == "bool" ? "int" : type}};
        entry.update(inputFacts(compiled, i));
        if (!uniform.isPicture()) {
            definitions_.append(alias).append(type == "bool" ? "(material." + name + " != 0)\n"
                                                             : "material." + name + '\n');
            entry["value"] = shaderValue(compiled, i);
            members.push_back(std::move(entry));
            continue;
        }
        const bool isRamp = uniform.port->type == ValueType::Ramp;
        const std::string file = files.ofUniform(compiled, i);
        definitions_ += alias + sampler + '\n';
        entry.update({{"filter", isRamp ? "nearest" : "mipmap"}, {"wrap", isRamp ? "clamp" : "repeat"}});
        if (!file.empty()) entry["file"] = file;
        textures.push_back(std::move(entry));
        if (isRamp) continue;
        definitions_ += "#define has_" + uniform.name + " (material.has_" + name + " != 0)\n";
        members.push_back({{"name", "has_" + name},
                           {"glsl_type", "int"},
                           {"value", file.empty() ? 0 : 1},
                           {"help", "1 if " + sampler + " is to be read."}});
    }
}

// Laid out as std140. The only arrays are of vec4.
void ShaderInterface::addBlock(const std::string& name, Json members) {
    const std::map<std::string, std::size_t> sizes{{"int", 4},   {"float", 4}, {"vec2", 8},
                                                   {"vec3", 12}, {"vec4", 16}, {"mat4", 64}};
    constexpr std::size_t kRow = 16;
    std::size_t end = 0;
    for (Json& member : members) {
        const std::size_t size = sizes.at(textAt(member, "glsl_type"));
        const std::size_t offset = roundedUp(end, size > kRow / 2 ? kRow : size);
        member["offset"] = offset;
        end = offset + size * member.value("count", 1);
    }
    blocks.push_back(
        {{"name", name}, {"binding", blocks.size()}, {"size", roundedUp(end, kRow)}, {"members", members}});
}

std::string ShaderInterface::declarations(const Emitter& stage) const {
    std::string text =
        "#version 440\n" + filledIn("vec3 light_directions[@N@], light_colors[@N@];\nfloat light_shadows[@N@];\n",
                                    {{"N", std::to_string(kMaxLights)}});
    for (const Json& block : blocks) {
        const std::string name = textAt(block, "name");
        text += "layout(std140, binding = " + block.at("binding").dump() + ") uniform " + name + "_block {\n";
        for (const Json& member : block.at("members"))
            text += textAt(member, "glsl_type") + ' ' + textAt(member, "name") +
                    (member.contains("count") ? '[' + member.at("count").dump() + "];\n" : ";\n");
        text += "} " + name + ";\n";
    }
    for (const Json& texture : textures)
        if (stage.uses(textAt(texture, "name")))
            text += "layout(binding = " + texture.at("binding").dump() + ") uniform " + textAt(texture, "glsl_type") +
                    ' ' + textAt(texture, "name") + ";\n";
    return text;
}

Json ShaderInterface::attributes(const std::set<std::string>& read) {
    // A mesh must have the first three. Those past the first six are listed only where they are read.
    constexpr std::size_t kNeeded = 3, kAlwaysListed = 6;
    Json list;
    for (std::size_t i = 0; i < vertexAttributes().size(); ++i) {
        const VertexAttribute& attribute = vertexAttributes()[i];
        const std::string name(attribute.name);
        if (i >= kAlwaysListed && !read.contains(name)) continue;
        Json& entry = list.emplace_back(Json{{"name", "a_" + name}, {"glsl_type", attribute.glslType()}});
        for (int part = 0; i >= kNeeded && part < attribute.size(); ++part)
            entry["value"].push_back(attribute.blank[part]);
        entry.update({{"help", attribute.help}, {"location", i}});
    }
    return list;
}

} // namespace inkfrost
