#if !defined(_WIN32) && !defined(__APPLE__)
#include "renderer/gl/HeadlessContext.h"

#include <inkfrost/Basics.h>

#define EGL_NO_X11
#include <epoxy/egl.h>

#include <array>

namespace inkfrost {
namespace {

// Mesa's surfaceless platform picks a GPU if there is one. Other vendors' drivers answer only as devices.
std::vector<EGLDisplay> headlessDisplays() {
    std::vector<EGLDisplay> displays;
    if (!epoxy_has_egl()) return displays;
    if (epoxy_has_egl_extension(EGL_NO_DISPLAY, "EGL_MESA_platform_surfaceless"))
        displays.push_back(eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr));
    std::array<EGLDeviceEXT, 8> devices{};
    EGLint count = 0;
    if (epoxy_has_egl_extension(EGL_NO_DISPLAY, "EGL_EXT_platform_device"))
        eglQueryDevicesEXT(devices.size(), devices.data(), &count);
    for (EGLint i = 0; i < count; ++i)
        displays.push_back(eglGetPlatformDisplayEXT(EGL_PLATFORM_DEVICE_EXT, devices.at(i), nullptr));
    return displays;
}

} // namespace

// The display is not terminated: EGL shares it among all the contexts of the process.
struct HeadlessContext::Handles {
    EGLDisplay display = EGL_NO_DISPLAY;
    EGLContext context = EGL_NO_CONTEXT;
};

HeadlessContext::HeadlessContext() : handles_(std::make_unique<Handles>()) {
    constexpr std::array<EGLint, 5> kWanted{EGL_CONTEXT_MAJOR_VERSION, 4, EGL_CONTEXT_MINOR_VERSION, 1, EGL_NONE};
    for (EGLDisplay display : headlessDisplays()) {
        if (!eglInitialize(display, nullptr, nullptr) || !eglBindAPI(EGL_OPENGL_API)) continue;
        EGLContext context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, kWanted.data());
        if (context == EGL_NO_CONTEXT) continue;
        *handles_ = {display, context};
        if (eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context)) return;
        eglDestroyContext(display, context);
    }
    throw Error(
        "Inkfrost needs OpenGL 4.1, and no graphics driver here offers it through EGL. "
        "Update the driver, or install Mesa (libegl1 and libgl1-mesa-dri)");
}

HeadlessContext::~HeadlessContext() {
    eglMakeCurrent(handles_->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(handles_->display, handles_->context);
}

} // namespace inkfrost
#endif
