#pragma once

#include <inkfrost/Material.h>

#include <QObject>

namespace inkfrost {

class Document;
class Tabs;

/// The front material's selected nodes, and the output that the viewport shows in its place. Neither is in the history.
/// Both are cleared, with no signal of their own, by the time of `Tabs::switched`.
class NodeSelection : public QObject {
    Q_OBJECT
public:
    explicit NodeSelection(const Tabs& tabs);

    /// By id. Nodes that are removed leave it.
    const std::vector<std::string>& nodes() const { return nodes_; }
    void select(std::vector<std::string> ids);

    const std::optional<Link>& previewedOutput() const { return previewedOutput_; }
    void previewOutput(std::optional<Link> output);
    /// What to draw in place of the front material; null for the material itself.
    const std::shared_ptr<const Material>& preview() const { return preview_; }

Q_SIGNALS:
    /// The nodes, or the previewed output.
    void changed();
    void previewChanged();

private:
    void followEdit(const Material& before);
    void refreshPreview();

    const Tabs& tabs_;
    const Document* document_;
    std::vector<std::string> nodes_;
    std::optional<Link> previewedOutput_;
    std::shared_ptr<const Material> preview_;
};

} // namespace inkfrost
