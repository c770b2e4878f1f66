#include "tests/editor/export/PlainHost.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLExtraFunctions>
#include <QOpenGLFramebufferObject>
#include <glm/gtc/matrix_transform.hpp>

#include "editor/export/CompiledMaterial.h"
#include "editor/export/Glb.h"
#include "editor/io/Conversions.h"

namespace inkfrost::testing {
namespace {

using Floats = std::vector<float>;

template <typename Plain>
Floats floatsOf(const Plain& value) {
    const auto* first = reinterpret_cast<const float*>(&value);
    return {first, first + sizeof value / 4};
}

/// Its GL objects last until their context goes.
class PlainHost : QOpenGLExtraFunctions {
public:
    explicit PlainHost(const ExportRequest& request)
        : scene_(request.sample.value()), mesh_(*scene_.objects.at(0).mesh), size_(request.size) {
        initializeOpenGLFunctions();
        values_["model.transform"] = floatsOf(scene_.objects[0].transform);
    }

    Image draw(const ExportFiles& files, const ExportFiles& unmoved) {
        const Json list = Json::parse(inputListOf(files));
        space_ = list.at("color_space") == "gamma" ? ColorSpace::Gamma : ColorSpace::Linear;
        glEnable(GL_DEPTH_TEST);
        if (list.contains("snowfall")) {
            constexpr int kSide = 384;
            const glm::vec3 fall = JsonField(list).at("snowfall").vec3();
            drawDepthMap("shelter", unmoved, fall, kSide, 1.05F);
            values_["frame.shelter_fall"] = floatsOf(glm::vec4(fall, 2.1F / kSide));
        }
        const Light& first = scene_.stage.lights.at(0);
        if (first.shadows) drawDepthMap("shadow", files, first.towardLight, 1024, 1.5F);
        setStage();

        QOpenGLFramebufferObject target(size_.x, size_.y, QOpenGLFramebufferObject::Depth);
        target.bind();
        glViewport(0, 0, size_.x, size_.y);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        drawPass(files, "surface");
        if (list.at("passes").contains("outline")) drawPass(files, "outline");
        return fromQImage(target.toImage());
    }

private:
    // The model is fitted, and so lies within a metre of the origin.
    void drawDepthMap(const std::string& name, const ExportFiles& files, glm::vec3 toward, int side, float reach) {
        const glm::mat4 view = glm::lookAt(
            glm::vec3(0), -toward, std::abs(glm::normalize(toward).y) < 0.9F ? glm::vec3(0, 1, 0) : glm::vec3(0, 0, 1));
        const glm::mat4 projection = glm::ortho(-reach, reach, -reach, reach, -reach, reach);
        values_["frame.view"] = floatsOf(view);
        values_["frame.projection"] = floatsOf(projection);
        const GLuint map = newTexture(GL_LINEAR, GL_CLAMP_TO_EDGE);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT24, side, side, 0, GL_DEPTH_COMPONENT, GL_FLOAT, nullptr);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
        GLuint target = 0;
        glGenFramebuffers(1, &target);
        glBindFramebuffer(GL_FRAMEBUFFER, target);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, map, 0);
        glViewport(0, 0, side, side);
        glClear(GL_DEPTH_BUFFER_BIT);
        drawPass(files, "depth");
        maps_[name + "_map"] = map;
        const glm::mat4 toMap = glm::scale(glm::translate(glm::mat4(1), glm::vec3(0.5F)), glm::vec3(0.5F));
        values_["frame." + name + "_matrix"] = floatsOf(toMap * projection * view);
    }

    void setStage() {
        const Stage& stage = scene_.stage;
        const ViewMatrices camera = viewMatrices(stage.camera, static_cast<float>(size_.x) / size_.y, {}, 3.5F);
        values_["frame.view"] = floatsOf(camera.view);
        values_["frame.projection"] = floatsOf(camera.projection);
        values_["frame.eye"] = floatsOf(stage.camera.position);
        values_["frame.viewport"] = floatsOf(glm::vec2(size_));
        values_["frame.antialias"] = {stage.samples > 1 ? 1.F : 0.F};
        values_["frame.time"] = {scene_.time};
        values_["frame.ambient"] = floatsOf(inColorSpace(stage.ambient, space_));
        values_["frame.light_count"] = {static_cast<float>(stage.lights.size())};
        for (const Light& light : stage.lights) {
            const auto append = [&](const char* name, glm::vec4 value) {
                std::ranges::copy(floatsOf(value), std::back_inserter(values_[name]));
            };
            const bool lamp = light.type != Light::Type::Directional, spot = light.type == Light::Type::Spot;
            const float half = glm::radians(light.angle / 2);
            append("frame.light_place",
                   lamp ? glm::vec4(light.position, light.range) : glm::vec4(light.towardLight, 0));
            append("frame.light_color", {inColorSpace(light.color, space_) * light.intensity, 0});
            append("frame.light_axis", {spot ? glm::normalize(light.target - light.position) : glm::vec3(0), 0});
            append("frame.light_cone", {std::cos(half), std::cos(half * (1 - light.softness)), 0, 0});
        }
    }

    GLuint newTexture(GLint filter, GLint wrap) {
        GLuint texture = 0;
        glGenTextures(1, &texture);
        glBindTexture(GL_TEXTURE_2D, texture);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter == GL_NEAREST ? GL_NEAREST : GL_LINEAR);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap);
        return texture;
    }

    void bindTextures(GLuint program, const ExportFiles& files, const Json& list, const MeshPart& part) {
        for (const Json& entry : list.at("textures")) {
            const std::string name = entry.at("name");
            const int unit = entry.at("binding");
            glUniform1i(glGetUniformLocation(program, name.c_str()), unit);
            glActiveTexture(GL_TEXTURE0 + unit);
            glBindTexture(GL_TEXTURE_2D, maps_[name]);
            Image image;
            if (entry.contains("file"))
                image = fromQImage(QImage::fromData(QByteArray::fromStdString(files.at(entry["file"]))));
            if (name == "model_map" && !part.baseTexture.empty()) image = pixelsOf(part.baseTexture);
            if (name == "model_normal_map" && !part.normalTexture.empty()) image = pixelsOf(part.normalTexture);
            if (image.pixels.empty()) continue;
            newTexture(entry.at("filter") == "nearest" ? GL_NEAREST : GL_LINEAR_MIPMAP_LINEAR,
                       entry.at("wrap") == "clamp" ? GL_CLAMP_TO_EDGE : GL_REPEAT);
            glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, image.width, image.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                         image.pixels.data());
            glGenerateMipmap(GL_TEXTURE_2D);
        }
    }

    void setUniforms(GLuint program, const Json& list) {
        for (const Json& block : list.at("blocks")) {
            for (const Json& member : block.at("members")) {
                const std::string name =
                    block.at("name").get<std::string>() + '.' + member.at("name").get<std::string>();
                const Json given = member.value("value", Json::array());
                const Floats value = values_.contains(name) ? values_[name]
                                     : given.is_array()     ? given.get<Floats>()
                                                            : Floats{given.get<float>()};
                if (value.empty()) continue;
                const GLint at = glGetUniformLocation(program, name.c_str());
                const std::string type = member.at("glsl_type");
                if (type == "int") glUniform1i(at, static_cast<int>(value[0]));
                if (type == "float") glUniform1f(at, value[0]);
                if (type == "vec2") glUniform2fv(at, 1, value.data());
                if (type == "vec3") glUniform3fv(at, 1, value.data());
                if (type == "vec4") glUniform4fv(at, std::ssize(value) / 4, value.data());
                if (type == "mat4") glUniformMatrix4fv(at, 1, GL_FALSE, value.data());
            }
        }
    }

    void setAttributes(const Json& list) {
        const std::map<std::string, const void*> arrays{{"a_position", mesh_.positions.data()},
                                                        {"a_normal", mesh_.normals.data()},
                                                        {"a_tangent", mesh_.tangents.data()},
                                                        {"a_smooth_normal", mesh_.smoothNormals.data()},
                                                        {"a_color", mesh_.colors.data()},
                                                        {"a_uv", mesh_.uvs.data()},
                                                        {"a_mask_uv", nullptr}};
        for (const Json& attribute : list.at("attributes")) {
            const GLuint location = attribute.at("location");
            const bool bytes = attribute.at("name") == "a_color";
            if (const void* array = arrays.at(attribute.at("name"))) {
                glEnableVertexAttribArray(location);
                glVertexAttribPointer(location, attribute.at("glsl_type").get<std::string>().back() - '0',
                                      bytes ? GL_UNSIGNED_BYTE : GL_FLOAT, GL_TRUE, 0, array);
            } else {
                Floats value = attribute.at("value");
                value.resize(4);
                glVertexAttrib4fv(location, value.data());
            }
        }
    }

    GLuint linked(const ExportFiles& files, const Json& pass) {
        const GLuint program = glCreateProgram();
        for (const auto& [stage, kind] : {std::pair("vertex", GL_VERTEX_SHADER), {"fragment", GL_FRAGMENT_SHADER}}) {
            const char* text = files.at(pass.at(stage).at("file")).c_str();
            const GLuint shader = glCreateShader(kind);
            glShaderSource(shader, 1, &text, nullptr);
            glCompileShader(shader);
            glAttachShader(program, shader);
        }
        glLinkProgram(program);
        GLint works = GL_FALSE;
        glGetProgramiv(program, GL_LINK_STATUS, &works);
        std::array<char, 1024> log{};
        glGetProgramInfoLog(program, log.size(), nullptr, log.data());
        if (works != GL_TRUE) throw Error(log.data());
        return program;
    }

    void drawPass(const ExportFiles& files, const char* name) {
        const Json list = Json::parse(inputListOf(files));
        const Json& pass = list.at("passes").at(name);
        const GLuint program = linked(files, pass);
        glUseProgram(program);
        const bool blends = pass.at("blend");
        blends ? glEnable(GL_BLEND) : glDisable(GL_BLEND);
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
        glDepthMask(blends ? GL_FALSE : GL_TRUE);
        pass.at("cull") == "none" ? glDisable(GL_CULL_FACE) : glEnable(GL_CULL_FACE);
        glCullFace(pass.at("cull") == "front" ? GL_FRONT : GL_BACK);
        setAttributes(list);
        for (const MeshPart& part : mesh_.parts) {
            values_["model.color"] =
                floatsOf(glm::vec4(inColorSpace(part.baseColor, space_), toVector(part.baseColor).a));
            values_["model.has_map"] = {part.baseTexture.empty() ? 0.F : 1.F};
            values_["model.has_normal_map"] = {part.normalTexture.empty() ? 0.F : 1.F};
            setUniforms(program, list);
            bindTextures(program, files, list, part);
            glDrawElements(GL_TRIANGLES, part.indexCount, GL_UNSIGNED_INT, &mesh_.indices[part.firstIndex]);
        }
        if (glGetError() != GL_NO_ERROR) throw Error(std::string("OpenGL refused something in the pass ") + name);
    }

    const Scene scene_;
    const Mesh& mesh_;
    glm::ivec2 size_;
    ColorSpace space_ = ColorSpace::Linear;
    std::map<std::string, Floats> values_;
    std::map<std::string, GLuint> maps_;
};

} // namespace

Image drawnFromInputList(const ExportFiles& files, const ExportFiles& unmoved, const ExportRequest& request) {
    QOffscreenSurface surface;
    surface.create();
    QOpenGLContext context;
    if (!context.create() || !context.makeCurrent(&surface)) throw Error("there is no OpenGL context");
    return PlainHost(request).draw(files, unmoved);
}

const std::string& inputListOf(const ExportFiles& files) {
    for (const auto& [name, bytes] : files)
        if (name.ends_with(".inputs.json")) return bytes;
    throw Error("the export has no list of inputs");
}

} // namespace inkfrost::testing
