#pragma once

#include <inkfrost/Material.h>

#include <QObject>

namespace inkfrost {

/// Follows a material as it is edited: what is wrong with it now, and its newest state that can be drawn.
class Health : public QObject {
    Q_OBJECT
public:
    explicit Health(QObject* parent = nullptr);

    /// Takes the new state at once, and leaves the signals to `announce`.
    void examine(std::shared_ptr<const Material> material);
    void announce();

    const std::vector<Diagnostic>& diagnostics() const { return diagnostics_; }
    const std::shared_ptr<const Material>& lastGood() const { return lastGood_; }
    bool isChecking() const { return false; }

Q_SIGNALS:
    void diagnosticsChanged();
    void lookChanged();

private:
    void accept(std::shared_ptr<const Material> material);

    std::vector<Diagnostic> diagnostics_;
    std::shared_ptr<const Material> lastGood_;
    bool diagnosticsDiffer_ = false, lookDiffers_ = false;
};

/// Whether they differ in nothing but where the cards lie in the graph.
bool sameLook(const Material& first, const Material& second);

} // namespace inkfrost
