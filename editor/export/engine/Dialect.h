#pragma once

#include "renderer/shadergen/Program.h"

namespace inkfrost {

enum class EngineLanguage { Godot, Hlsl };

/// Whether code may compare a pixel with its neighbours. A vertex stage may not, nor may a loop that they leave early.
enum class Derivatives { Allowed, None };

/// Turns the nodes' GLSL subset into an engine's language by whole tokens, and collects the functions that it calls.
/// Without derivatives, `host_width`, `host_texture` and all that call them are replaced by twins named `NAME_flat`.
class Dialect {
public:
    explicit Dialect(EngineLanguage language) : language_(language) {}

    /// These make functions known. Only those that translated code calls are written.
    void offer(const Program& program);
    void offer(std::string_view glsl);

    /// For statements or an expression. Variables keep their names.
    std::string translated(std::string_view code, Derivatives derivatives);
    /// What the code so far calls, each after those that it calls itself. Their variables' names end in `_`, which
    /// no keyword, macro or property of either engine does.
    const std::string& functions() const { return written_; }

private:
    std::string translate(std::string_view code, Derivatives derivatives, bool isFunction);
    std::string called(const std::string& name, Derivatives derivatives);
    bool needsDerivatives(const std::string& name) const;

    EngineLanguage language_;
    std::map<std::string, std::string> known_;
    std::set<std::string> seen_;
    std::string written_;
};

/// `code`, after those of the one-line `declarations` that it needs, directly or through later ones.
std::string withDeclarations(std::string_view declarations, const std::string& code);
/// With every line moved right by `levels` steps of four spaces, and no line break at the end.
std::string indented(std::string_view code, int levels = 1);

} // namespace inkfrost
