// A host with its own context, framebuffer, camera and mesh, which calls OpenGL with no loader of Inkfrost's.
// Usage: consumer MATERIAL PARAMETER NUMBER MESH_OUT.obj PICTURE_OUT.png

#define EGL_NO_X11
#define GL_GLEXT_PROTOTYPES
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GL/glcorearb.h>
#include <inkfrost/MaterialFile.h>
#include <inkfrost/Renderer.h>

#include <fstream>
#include <glm/gtc/matrix_transform.hpp>
#include <iostream>

namespace {

constexpr int kWidth = 160, kHeight = 120;

void makeContextAndFramebuffer() {
    EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr);
    eglInitialize(display, nullptr, nullptr);
    eglBindAPI(EGL_OPENGL_API);
    const EGLint version[] = {EGL_CONTEXT_MAJOR_VERSION, 4, EGL_CONTEXT_MINOR_VERSION, 1, EGL_NONE};
    EGLContext context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, version);
    if (!context || !eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context))
        throw std::runtime_error("no OpenGL context");

    GLuint name = 0;
    glGenFramebuffers(1, &name);
    glBindFramebuffer(GL_FRAMEBUFFER, name);
    for (const auto& [format, attachment] :
         {std::pair(GL_RGBA8, GL_COLOR_ATTACHMENT0), std::pair(GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT)}) {
        glGenRenderbuffers(1, &name);
        glBindRenderbuffer(GL_RENDERBUFFER, name);
        glRenderbufferStorage(GL_RENDERBUFFER, format, kWidth, kHeight);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, name);
    }
    glViewport(0, 0, kWidth, kHeight);
}

inkfrost::Mesh ring() {
    constexpr std::uint32_t kAround = 32, kAcross = 16;
    const auto index = [](std::uint32_t i, std::uint32_t j) { return i % kAround * kAcross + j % kAcross; };
    inkfrost::Mesh mesh;
    for (std::uint32_t i = 0; i < kAround; ++i) {
        for (std::uint32_t j = 0; j < kAcross; ++j) {
            const float around = glm::radians(360.F * i / kAround), across = glm::radians(360.F * j / kAcross);
            const glm::vec3 outward(std::sin(around), 0, std::cos(around));
            mesh.normals.push_back(outward * std::cos(across) + glm::vec3(0, std::sin(across), 0));
            mesh.positions.push_back(outward * 0.8F + mesh.normals.back() * 0.35F);
            mesh.indices.insert(mesh.indices.end(), {index(i, j), index(i + 1, j), index(i + 1, j + 1), index(i, j),
                                                     index(i + 1, j + 1), index(i, j + 1)});
        }
    }
    return mesh;
}

void writeObj(const inkfrost::Mesh& mesh, const char* file) {
    std::ofstream out(file);
    out.precision(9);
    for (const glm::vec3& each : mesh.positions) out << "v " << each.x << ' ' << each.y << ' ' << each.z << '\n';
    for (const glm::vec3& each : mesh.normals) out << "vn " << each.x << ' ' << each.y << ' ' << each.z << '\n';
    for (std::size_t i = 0; i < mesh.indices.size(); ++i)
        out << (i % 3 == 0 ? "f " : "") << mesh.indices[i] + 1 << "//" << mesh.indices[i] + 1
            << (i % 3 == 2 ? '\n' : ' ');
}

void drawRing(char** arguments) {
    makeContextAndFramebuffer();
    inkfrost::MaterialFile look(arguments[1]);
    look.set(arguments[2], std::stof(arguments[3]));
    const auto mesh = std::make_shared<inkfrost::Mesh>(ring());
    writeObj(*mesh, arguments[4]);
    inkfrost::prepare(*mesh);

    inkfrost::Scene scene{.objects = {{mesh, {look.material()}}}};
    scene.stage.lights = {
        {.towardLight = {1, 0.6F, 0.3F}, .shadows = true},
        {.type = inkfrost::Light::Type::Point, .position = {-2, 1, 1}, .range = 6, .color = {0xff, 0x80, 0x40}}};
    scene.stage.ambient = {0x20, 0x20, 0x30};
    scene.stage.samples = 1;
    scene.matrices = {glm::lookAt(glm::vec3(0, 2, 3), {0, 0, 0}, {0, 1, 0}),
                      glm::perspective(glm::radians(40.F), 1.F * kWidth / kHeight, 0.5F, 20.F)};
    glClearColor(0, 0.2F, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    inkfrost::Renderer().draw(scene);

    inkfrost::Image picture(kWidth, kHeight);
    for (int y = 0; y < kHeight; ++y)
        glReadPixels(0, kHeight - 1 - y, kWidth, 1, GL_RGBA, GL_UNSIGNED_BYTE, &picture.at(0, y));
    if (glGetError() != GL_NO_ERROR) throw std::runtime_error("OpenGL reported an error");
    std::ofstream(arguments[5], std::ios::binary) << inkfrost::encodePng(picture);
}

} // namespace

int main(int argc, char** argv) {
    try {
        if (argc != 6) return 2;
        drawRing(argv);
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
    return 0;
}
