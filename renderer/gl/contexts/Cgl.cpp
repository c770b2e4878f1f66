#ifdef __APPLE__
#define GL_SILENCE_DEPRECATION
#include <OpenGL/OpenGL.h>
#include <inkfrost/Basics.h>

#include <array>

#include "renderer/gl/HeadlessContext.h"

namespace inkfrost {

struct HeadlessContext::Handles {
    CGLContextObj context = nullptr;
};

HeadlessContext::HeadlessContext() : handles_(std::make_unique<Handles>()) {
    const std::array wanted{kCGLPFAOpenGLProfile, static_cast<CGLPixelFormatAttribute>(kCGLOGLPVersion_GL4_Core),
                            kCGLPFAAllowOfflineRenderers, static_cast<CGLPixelFormatAttribute>(0)};
    CGLPixelFormatObj format = nullptr;
    GLint screens = 0;
    if (CGLChoosePixelFormat(wanted.data(), &format, &screens) == kCGLNoError && format) {
        CGLCreateContext(format, nullptr, &handles_->context);
        CGLReleasePixelFormat(format);
    }
    if (!handles_->context) throw Error("Inkfrost needs OpenGL 4.1, and this Mac does not offer it");
    CGLSetCurrentContext(handles_->context);
}

HeadlessContext::~HeadlessContext() {
    CGLSetCurrentContext(nullptr);
    CGLReleaseContext(handles_->context);
}

} // namespace inkfrost
#endif
