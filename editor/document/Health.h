#pragma once

#include <inkfrost/Material.h>

#include <QObject>

#include "editor/document/Job.h"

namespace inkfrost {

/// Follows a material as it is edited: what is wrong with it now, and its newest state that can be drawn.
/// Validation is immediate. Shaders are checked on another thread, once for each structure.
class Health : public QObject {
    Q_OBJECT
public:
    explicit Health(QObject* parent = nullptr);

    /// Takes the new state at once, and leaves the signals to `announce`.
    void examine(std::shared_ptr<const Material> material);
    void announce();

    const std::vector<Diagnostic>& diagnostics() const { return diagnostics_; }
    const std::shared_ptr<const Material>& lastGood() const { return lastGood_; }
    bool isChecking() const { return !unchecked_.empty(); }

Q_SIGNALS:
    void diagnosticsChanged();
    void lookChanged();

private:
    void accept(std::shared_ptr<const Material> material);
    void check();

    std::shared_ptr<const Material> current_, lastGood_;
    /// The newest state whose shaders are known to compile.
    std::shared_ptr<const Material> proven_;
    std::vector<Diagnostic> diagnostics_;
    bool diagnosticsDiffer_ = false, lookDiffers_ = false;

    /// What the shader check said, by structure key, and the key that it has yet to judge.
    std::map<std::string, std::vector<Diagnostic>> verdicts_;
    std::string unchecked_;
    QTimer pause_;
    Job checker_;
};

/// Whether they differ in nothing but where the nodes lie in the graph.
bool sameLook(const Material& first, const Material& second);

} // namespace inkfrost
