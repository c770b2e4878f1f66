#include "tests/editor/export/UnityPlayer.h"

#include <algorithm>
#include <array>
#include <glm/ext.hpp>

#include "editor/io/Conversions.h"
#include "renderer/gl/HeadlessContext.h"
#include "renderer/gl/RenderTarget.h"
#include "renderer/gl/ShaderProgram.h"

namespace inkfrost::testing {
namespace {

struct PlayedLight {
    /// As Common.hlsl has them.
    glm::vec4 place{0, 0, 1, 0}, color{0};
};

glm::mat4 placeInScene(const QString& object) {
    const glm::vec4 turn = yamlNumbers(object, "m_LocalRotation");
    return glm::translate(glm::mat4(1), glm::vec3(yamlNumbers(object, "m_LocalPosition"))) *
           glm::mat4_cast(glm::quat(turn.w, turn.x, turn.y, turn.z)) *
           glm::scale(glm::mat4(1), glm::vec3(yamlNumbers(object, "m_LocalScale")));
}

void obeyCommands(const QString& commands) {
    static const std::map<QString, GLenum> kFactors{
        {"Zero", GL_ZERO}, {"One", GL_ONE}, {"SrcAlpha", GL_SRC_ALPHA}, {"OneMinusSrcAlpha", GL_ONE_MINUS_SRC_ALPHA}};
    setEnabled(GL_CULL_FACE, !commands.contains("Cull Off"));
    glCullFace(commands.contains("Cull Front") ? GL_FRONT : GL_BACK);
    glDepthMask(commands.contains("ZWrite Off") ? GL_FALSE : GL_TRUE);
    const QStringList blend = captures(captures(commands, "Blend (.*)").value(0), R"((\w+))");
    setEnabled(GL_BLEND, !blend.empty());
    if (!blend.empty())
        glBlendFuncSeparate(kFactors.at(blend[0]), kFactors.at(blend[1]), kFactors.at(blend[2]), kFactors.at(blend[3]));
}

class UnityPlayer {
public:
    UnityPlayer(const ExportFiles& files, glm::ivec2 size, const UnityPlayback& playback)
        : files_(files), size_(size), playback_(playback) {}

    UnityFrame play() {
        const auto scene =
            std::ranges::find_if(files_, [](const auto& file) { return file.first.ends_with(".unity"); });
        const QStringList objects = toQString(scene->second).split("--- !u!1 &");
        set("stand_in_ambient", inProject(yamlNumbers(objects.first(), "m_AmbientSkyColor")));
        set("_Time", playback_.time * glm::vec4(0.05F, 1, 2, 3));
        for (const auto& [name, numbers] : playback_.globals)
            uniforms_[name] =
                QByteArray(reinterpret_cast<const char*>(numbers.data()), std::ssize(numbers) * sizeof(float));
        setCamera(objects.filter("\nCamera:").first());
        lights_ = objects.filter("\nLight:");

        RenderTarget target(GL_RGBA32F);
        target.bind(size_);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        glEnable(GL_DEPTH_TEST);
        glDepthFunc(GL_LEQUAL);
        glFrontFace(GL_CW);
        for (const QString& object : objects.filter("\nMeshRenderer:")) drawObject(object);
        return readFrame();
    }

private:
    bool isGamma() const { return playback_.defines.contains("UNITY_COLORSPACE_GAMMA"); }
    QString textOf(const QString& reference) const { return toQString(files_.at(referencedPath(files_, reference))); }

    glm::vec4 inProject(glm::vec4 color) const {
        const auto decoded = [](float srgb) { return srgb > 1 ? std::pow(srgb, 2.2F) : srgbToLinear(srgb); };
        return isGamma() ? color : glm::vec4(decoded(color.r), decoded(color.g), decoded(color.b), color.a);
    }

    template <typename Value>
    void set(const QString& name, const Value& value) {
        uniforms_[name] = QByteArray(reinterpret_cast<const char*>(&value), sizeof value);
    }

    void setCamera(const QString& camera) {
        const auto number = [&](const char* key) { return yamlNumbers(camera, key).x; };
        const float aspect = static_cast<float>(size_.x) / size_.y, half = number("orthographic size");
        const float nearest = number("near clip plane"), farthest = number("far clip plane");
        const glm::mat4 view = glm::scale(glm::mat4(1), {1, 1, -1}) * glm::inverse(placeInScene(camera));
        const glm::mat4 projection =
            number("orthographic") > 0
                ? glm::ortho(-half * aspect, half * aspect, -half, half, nearest, farthest)
                : glm::perspective(glm::radians(number("field of view")), aspect, nearest, farthest);
        set("unity_MatrixV", view);
        set("glstate_matrix_projection", projection);
        set("unity_MatrixVP", projection * view);
        set("unity_OrthoParams", glm::vec4(half * aspect, half, 0, number("orthographic")));
        set("_ScreenParams", glm::vec4(size_, 0, 0));
        set("_ProjectionParams", glm::vec4(1, nearest, farthest, 1 / farthest));
        set("stand_in_camera", placeInScene(camera)[3]);
    }

    /// The main one, which may be dark, then the other directional ones, then the lamps.
    std::vector<PlayedLight> playedLights(bool isBuiltIn) const {
        std::vector<PlayedLight> played;
        for (const QString& light : lights_) {
            const glm::mat4 place = placeInScene(light);
            const glm::vec4 color = yamlNumbers(light, "m_Color");
            const float intensity = yamlNumbers(light, "m_Intensity").x;
            played.push_back({yamlField(light, "m_Type") == "1"
                                  ? -place[2]
                                  : glm::vec4(glm::vec3(place[3]), yamlNumbers(light, "m_Range").x),
                              isBuiltIn ? inProject(color * intensity) : inProject(color) * intensity});
        }
        std::stable_partition(played.begin(), played.end(),
                              [](const PlayedLight& light) { return light.place.w == 0; });
        if (played.empty() || played.front().place.w > 0) played.emplace(played.begin());
        return played;
    }

    void setLights(std::span<const PlayedLight> lights) {
        std::array<glm::vec4, 4> places{}, colors{};
        std::ranges::transform(lights, places.begin(), &PlayedLight::place);
        std::ranges::transform(lights, colors.begin(), &PlayedLight::color);
        const auto suns = std::ranges::count_if(lights, [](const PlayedLight& light) { return light.place.w == 0; });
        set("stand_in_places", places);
        set("stand_in_colors", colors);
        set("stand_in_counts", glm::vec4(suns - 1, lights.size(), playback_.shadow, 0));
    }

    void setTexture(const QString& name, const QString& reference, bool whiteIfEmpty) {
        const std::string path = referencedPath(files_, reference);
        QImage image(4, 4, QImage::Format_RGBA8888);
        image.fill(whiteIfEmpty ? Qt::white : Qt::black);
        if (!path.empty()) image = QImage::fromData(QByteArray::fromStdString(files_.at(path)));
        image = image.convertToFormat(QImage::Format_RGBA8888).mirrored();
        const auto setting = [&](const char* key) {
            return path.empty() ? 0 : yamlField(toQString(files_.at(path + ".meta")), key).toInt();
        };
        glBindTexture(GL_TEXTURE_2D, textures_[name].name());
        glTexImage2D(GL_TEXTURE_2D, 0, setting("sRGBTexture") == 1 && !isGamma() ? GL_SRGB8_ALPHA8 : GL_RGBA8,
                     image.width(), image.height(), 0, GL_RGBA, GL_UNSIGNED_BYTE, image.constBits());
        const GLint filter = setting("filterMode") == 0 ? GL_NEAREST : GL_LINEAR;
        if (setting("enableMipMap") == 1) glGenerateMipmap(GL_TEXTURE_2D);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                        setting("enableMipMap") == 1 ? GL_LINEAR_MIPMAP_LINEAR : filter);
        for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
            glTexParameteri(GL_TEXTURE_2D, axis, setting("wrapU") == 1 ? GL_CLAMP_TO_EDGE : GL_REPEAT);
        set(name + "_ST", glm::vec4(1, 1, 0, 0));
        set(name + "_TexelSize", glm::vec4(1.F / image.width(), 1.F / image.height(), image.width(), image.height()));
    }

    void setProperties(const QString& material, const QString& shader) {
        for (const QString& name : captures(material, R"(\n    - (\w+):)")) {
            const QString type = captures(shader, ' ' + name + R"re( \("[^"]*", (.*))re").value(0);
            if (type.startsWith("2D"))
                setTexture(name, yamlField(material.mid(material.indexOf("- " + name + ':')), "m_Texture"),
                           type.contains("white"));
            else if (type.startsWith("Color"))
                set(name, inProject(yamlNumbers(material, name)));
            else if (type.startsWith("Vector"))
                set(name, yamlNumbers(material, name));
            else
                set(name, yamlNumbers(material, name).x);
        }
    }

    void bindUniforms(GLuint program) {
        GLint count = 0, unit = 0;
        glGetProgramiv(program, GL_ACTIVE_UNIFORMS, &count);
        std::map<GLint, QByteArray> blocks;
        for (GLuint i = 0; i < static_cast<GLuint>(count); ++i) {
            std::array<char, 256> buffer{};
            GLint block = 0, offset = 0;
            glGetActiveUniformName(program, i, buffer.size(), nullptr, buffer.data());
            glGetActiveUniformsiv(program, 1, &i, GL_UNIFORM_BLOCK_INDEX, &block);
            glGetActiveUniformsiv(program, 1, &i, GL_UNIFORM_OFFSET, &offset);
            const QString name = QString(buffer.data()).section('.', -1).remove("[0]");
            if (block >= 0) {
                const QByteArray value = uniforms_[name];
                blocks.try_emplace(block, 16384, '\0').first->second.replace(offset, value.size(), value);
                continue;
            }
            glUniform1i(glGetUniformLocation(program, buffer.data()), unit);
            glActiveTexture(GL_TEXTURE0 + unit++);
            glBindTexture(
                GL_TEXTURE_2D,
                textures_[captures(name, "^(?:SPIRV_Cross_Combined)?(.*?)(?:sampler_|SPIRV_Cross_Dummy|$)").first()]
                    .name());
        }
        for (const auto& [block, bytes] : blocks) {
            glUniformBlockBinding(program, block, block);
            glBindBufferBase(GL_UNIFORM_BUFFER, block, blocks_[block].name());
            glBufferData(GL_UNIFORM_BUFFER, bytes.size(), bytes.data(), GL_STREAM_DRAW);
        }
    }

    static void bindAttributes(GLuint program, const QString& code, const QString& mesh) {
        QStringList semantics{"POSITION", "NORMAL", "TANGENT", "COLOR"};
        for (int uv = 0; uv < 8; ++uv) semantics << "TEXCOORD" + QString::number(uv);
        const QStringList offsets = captures(mesh, R"( offset: (\d+))"), sizes = captures(mesh, R"(dimension: (\d+))");
        const int stride = yamlField(mesh, "m_DataSize").toInt() / yamlField(mesh, "m_VertexCount").toInt();
        const QString members = captures(code, R"((?s)struct HostMesh \{(.*?)\})").first();
        for (int channel = 0; channel < semantics.size(); ++channel) {
            const QString member = captures(members, R"((\w+) : )" + semantics[channel] + ';').value(0);
            const GLint location = glGetAttribLocation(program, qPrintable("v_" + member));
            if (location < 0) continue;
            if (sizes[channel] == "0") {
                glDisableVertexAttribArray(location);
                continue;
            }
            glEnableVertexAttribArray(location);
            glVertexAttribPointer(location, sizes[channel].toInt(), GL_FLOAT, GL_FALSE, stride,
                                  reinterpret_cast<const void*>(offsets[channel].toLongLong()));
        }
    }

    std::vector<ShaderLabPass> passesToDraw(const QString& shader) const {
        const std::vector<ShaderLabPass> all = shaderLabPasses(shader.toStdString());
        QStringList modes{"SRPDefaultUnlit", "UniversalForward", "UniversalForwardOnly", "Forward(Base|Add)"};
        if (!playback_.lightMode.isEmpty()) modes = QStringList{playback_.lightMode};
        std::vector<ShaderLabPass> drawn;
        for (const QString& mode : modes)
            for (const ShaderLabPass& pass : all)
                if (!captures(pass.lightMode, "^(" + mode + ")$").empty()) drawn.push_back(pass);
        return drawn;
    }

    void drawPass(const ShaderLabPass& pass, const QString& material, const QString& mesh, int part) {
        const std::vector<PlayedLight> lights = playedLights(pass.lightMode.startsWith("Forward"));
        const bool adds = pass.lightMode == "ForwardAdd";
        if (adds && lights.size() == 1) return;
        const QStringList keywords = captures(material, R"(\n  - (_[A-Z_]+)\n)");
        std::unique_ptr<ShaderProgram>& shader = programs_[pass.lightMode + pass.code + keywords.join(' ')];
        if (!shader) {
            const CompiledStages glsl = passAsGlsl(pass, playback_.defines + keywords);
            shader = std::make_unique<ShaderProgram>(ShaderSources{.vertex = glsl.vertex, .fragment = glsl.fragment});
        }
        shader->use();
        obeyCommands(QString(pass.commands)
                         .replace("[_model_cull]", QStringList{"Off", "Front", "Back"}.at(
                                                       yamlField(material, "_model_cull").toFloat())));
        bindAttributes(glInteger(GL_CURRENT_PROGRAM), pass.code, mesh);
        for (std::size_t light = adds ? 1 : 0; light < (adds ? lights.size() : 1); ++light) {
            setLights(std::span(lights).subspan(light));
            bindUniforms(glInteger(GL_CURRENT_PROGRAM));
            glDrawElements(GL_TRIANGLES, captures(mesh, R"(indexCount: (\d+))")[part].toInt(), GL_UNSIGNED_INT,
                           reinterpret_cast<const void*>(captures(mesh, R"(firstByte: (\d+))")[part].toLongLong()));
        }
    }

    void drawObject(const QString& object) {
        set("unity_ObjectToWorld", placeInScene(object));
        set("unity_WorldToObject", glm::inverse(placeInScene(object)));
        QString mesh = textOf(yamlField(object, "m_Mesh"));
        const GlObject<GlKind::VertexArray> attributes;
        const GlObject<GlKind::Buffer> vertices, indices;
        glBindVertexArray(attributes.name());
        const auto upload = [&](GLenum target, GLuint buffer, const char* key) {
            const QString digits = yamlField(mesh, key);
            const QByteArray bytes = QByteArray::fromHex(digits.toLatin1());
            glBindBuffer(target, buffer);
            glBufferData(target, bytes.size(), bytes.data(), GL_STATIC_DRAW);
            mesh.remove(mesh.indexOf(key) + std::ssize(std::string_view(key)) + 2, digits.size());
        };
        upload(GL_ARRAY_BUFFER, vertices.name(), "_typelessdata");
        upload(GL_ELEMENT_ARRAY_BUFFER, indices.name(), "m_IndexBuffer");
        const QStringList materials = captures(object, R"(- (\{fileID: 2100000.*))");
        for (int part = 0; part < materials.size(); ++part) {
            const QString material = textOf(materials[part]), shader = textOf(yamlField(material, "m_Shader"));
            setProperties(material, shader);
            for (const ShaderLabPass& pass : passesToDraw(shader)) drawPass(pass, material, mesh, part);
        }
    }

    UnityFrame readFrame() const {
        UnityFrame frame{Image(size_.x, size_.y)};
        std::vector<glm::vec4> pixels(frame.picture.pixels.size());
        frame.depths.resize(pixels.size());
        glReadPixels(0, 0, size_.x, size_.y, GL_RGBA, GL_FLOAT, pixels.data());
        glReadPixels(0, 0, size_.x, size_.y, GL_DEPTH_COMPONENT, GL_FLOAT, frame.depths.data());
        for (int i = 0; i < std::ssize(pixels); ++i) {
            glm::vec3 color = glm::vec3(pixels[i]) / std::max(pixels[i].a, 1e-6F);
            if (!isGamma()) color = {linearToSrgb(color.r), linearToSrgb(color.g), linearToSrgb(color.b)};
            frame.picture.at(i % size_.x, size_.y - 1 - i / size_.x) = toColor({color, pixels[i].a});
        }
        return frame;
    }

    const ExportFiles& files_;
    glm::ivec2 size_;
    const UnityPlayback& playback_;
    HeadlessContext context_;
    QStringList lights_;
    std::map<QString, QByteArray> uniforms_;
    std::map<QString, GlObject<GlKind::Texture>> textures_;
    std::map<GLint, GlObject<GlKind::Buffer>> blocks_;
    std::map<QString, std::unique_ptr<ShaderProgram>> programs_;
};

} // namespace

UnityFrame playUnitySample(const ExportFiles& files, glm::ivec2 size, const UnityPlayback& playback) {
    return UnityPlayer(files, size, playback).play();
}

} // namespace inkfrost::testing
