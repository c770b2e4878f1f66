#pragma once

#include <memory>

namespace inkfrost {

/// An OpenGL 4.1 context that needs no display. It is current on the thread that makes it, until it is destroyed.
/// Make it on a thread that holds no window's context.
class HeadlessContext {
public:
    /// Throws Error.
    HeadlessContext();
    ~HeadlessContext();
    HeadlessContext(const HeadlessContext&) = delete;
    HeadlessContext& operator=(const HeadlessContext&) = delete;

private:
    struct Handles;
    std::unique_ptr<Handles> handles_;
};

} // namespace inkfrost
