// The material parser must throw Error, or give a material that saves and reads back unchanged. If that validates,
// it must also become shader text and finite uniforms.
#include <cmath>

#include "renderer/shadergen/GlslShaders.h"
#include "tests/fuzz/Require.h"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace inkfrost;
    using testing::require;
    const std::filesystem::path folder = "/";
    Material material;
    try {
        material = parseMaterial({data, size}, folder);
    } catch (const Error&) {
        return 0;
    }
    const std::string saved = toJson(material, folder);
    require(toJson(parseMaterial(saved, folder), folder) == saved, "open then save changes no byte");
    if (hasErrors(validate(material))) return 0;

    const Program program = compile(material);
    const Variant variant{.lights = {{}}, .texturesSet = std::vector<bool>(program.uniforms.size())};
    require(!glslShaders(program, variant).fragment.empty(), "a valid graph has a shader");
    const auto finite = [](glm::vec3 v) { return std::isfinite(v.x) && std::isfinite(v.y) && std::isfinite(v.z); };
    for (const UniformValue& value : uniformValues(program, material))
        require(finite(value.numbers), "uniforms are finite");
    require(finite(drawSettings(program, material).snowfall), "snow has a direction");
    return 0;
}
