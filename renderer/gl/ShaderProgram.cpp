#include "renderer/gl/ShaderProgram.h"

#include <array>

namespace inkfrost {
namespace {

using InfoLog = std::array<char, 2048>;

void attachStage(GLuint program, GLenum stage, const std::string& source) {
    if (source.empty()) return;
    const GLuint shader = glCreateShader(stage);
    // From here the program owns it: a deleted shader lives for as long as it is attached.
    glAttachShader(program, shader);
    glDeleteShader(shader);
    const char* text = source.c_str();
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    GLint compiled = GL_FALSE;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (compiled == GL_TRUE) return;
    InfoLog log{};
    glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
    throw Error(std::string("the graphics driver could not compile the shader: ") + log.data());
}

} // namespace

ShaderProgram::ShaderProgram(const ShaderSources& sources) {
    const GLuint program = program_.name();
    attachStage(program, GL_VERTEX_SHADER, sources.vertex);
    attachStage(program, GL_TESS_CONTROL_SHADER, sources.tessellationControl);
    attachStage(program, GL_TESS_EVALUATION_SHADER, sources.tessellationEvaluation);
    attachStage(program, GL_GEOMETRY_SHADER, sources.geometry);
    attachStage(program, GL_FRAGMENT_SHADER, sources.fragment);
    glLinkProgram(program);
    GLint linked = GL_FALSE;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked != GL_TRUE) {
        InfoLog log{};
        glGetProgramInfoLog(program, log.size(), nullptr, log.data());
        throw Error(std::string("the graphics driver could not link the shader: ") + log.data());
    }
    findUniforms();
}

void ShaderProgram::findUniforms() {
    const GLuint program = program_.name();
    GLint count = 0;
    glGetProgramiv(program, GL_ACTIVE_UNIFORMS, &count);
    for (GLint i = 0; i < count; ++i) {
        std::array<char, 64> buffer{};
        GLint size = 0;
        GLenum type = 0;
        glGetActiveUniform(program, i, buffer.size(), nullptr, &size, &type, buffer.data());
        const std::string name = buffer.data();
        Slot& slot = uniforms_[name.substr(0, name.find('['))];
        slot.location = glGetUniformLocation(program, name.c_str());
        if (type != GL_SAMPLER_2D && type != GL_SAMPLER_BUFFER && type != GL_SAMPLER_2D_ARRAY_SHADOW) continue;
        slot.unit = units_++;
        glProgramUniform1i(program, slot.location, slot.unit);
    }
}

GLint ShaderProgram::location(std::string_view name) const {
    const auto found = uniforms_.find(name);
    return found == uniforms_.end() ? -1 : found->second.location;
}

void ShaderProgram::set(std::string_view name, float value) const {
    glUniform1f(location(name), value);
}

void ShaderProgram::set(std::string_view name, const glm::mat3& value) const {
    glUniformMatrix3fv(location(name), 1, GL_FALSE, &value[0].x);
}

void ShaderProgram::set(std::string_view name, std::span<const glm::vec2> values) const {
    if (!values.empty()) glUniform2fv(location(name), std::ssize(values), &values[0].x);
}

void ShaderProgram::set(std::string_view name, std::span<const glm::vec3> values) const {
    if (!values.empty()) glUniform3fv(location(name), std::ssize(values), &values[0].x);
}

void ShaderProgram::set(std::string_view name, std::span<const glm::vec4> values) const {
    if (!values.empty()) glUniform4fv(location(name), std::ssize(values), &values[0].x);
}

void ShaderProgram::set(std::string_view name, std::span<const glm::mat4> values) const {
    if (!values.empty()) glUniformMatrix4fv(location(name), std::ssize(values), GL_FALSE, &values[0][0].x);
}

void ShaderProgram::bind(std::string_view name, GLenum target, GLuint texture, GLuint sampler) const {
    const auto found = uniforms_.find(name);
    if (found == uniforms_.end()) return;
    glActiveTexture(GL_TEXTURE0 + found->second.unit);
    glBindSampler(found->second.unit, sampler);
    glBindTexture(target, texture);
}

void ShaderProgram::unbindSamplers() const {
    for (GLint unit = 0; unit < units_; ++unit) glBindSampler(unit, 0);
}

} // namespace inkfrost
