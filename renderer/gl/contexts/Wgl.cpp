#ifdef _WIN32
#include <inkfrost/Basics.h>
#include <windows.h>

#include <array>

#include "renderer/gl/HeadlessContext.h"

namespace inkfrost {

// WGL has no context without a window, so it has one that is never shown.
struct HeadlessContext::Handles {
    HWND window = CreateWindowW(L"STATIC", L"", WS_POPUP, 0, 0, 1, 1, nullptr, nullptr, nullptr, nullptr);
    HDC surface = GetDC(window);
    /// Only a current context of the old kind can be asked for the function that makes a new one.
    HGLRC old = nullptr, context = nullptr;

    Handles() = default;
    Handles(const Handles&) = delete;
    Handles& operator=(const Handles&) = delete;
    ~Handles() {
        wglMakeCurrent(nullptr, nullptr);
        for (const HGLRC each : {context, old})
            if (each) wglDeleteContext(each);
        ReleaseDC(window, surface);
        DestroyWindow(window);
    }
};

HeadlessContext::HeadlessContext() : handles_(std::make_unique<Handles>()) {
    // From WGL_ARB_create_context: the major and minor version, and the core profile.
    constexpr std::array kWanted{0x2091, 4, 0x2092, 1, 0x9126, 1, 0};
    const PIXELFORMATDESCRIPTOR format{.nSize = sizeof format,
                                       .nVersion = 1,
                                       .dwFlags = PFD_DRAW_TO_WINDOW | PFD_SUPPORT_OPENGL,
                                       .iPixelType = PFD_TYPE_RGBA,
                                       .cColorBits = 32};
    Handles& own = *handles_;
    if (SetPixelFormat(own.surface, ChoosePixelFormat(own.surface, &format), &format))
        own.old = wglCreateContext(own.surface);
    if (own.old && wglMakeCurrent(own.surface, own.old)) {
        using Create = HGLRC(WINAPI*)(HDC, HGLRC, const int*);
        if (const auto create =
                reinterpret_cast<Create>(reinterpret_cast<void*>(wglGetProcAddress("wglCreateContextAttribsARB"))))
            own.context = create(own.surface, nullptr, kWanted.data());
    }
    if (!own.context || !wglMakeCurrent(own.surface, own.context))
        throw Error("Inkfrost needs OpenGL 4.1, and the graphics driver does not offer it. Update the driver");
}

HeadlessContext::~HeadlessContext() = default;

} // namespace inkfrost
#endif
