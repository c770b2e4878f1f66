#pragma once

#include <QWidget>

#include <filesystem>
#include "editor/graph/GraphContext.h"

class QToolButton;

namespace inkfrost {

class GraphView;

/// The node inspector: the front material's graph, its tools, and a button that leads to its first error.
/// Its commands are its `actions()`.
class GraphPanel : public QWidget {
    Q_OBJECT
public:
    explicit GraphPanel(const GraphContext& context, QWidget* parent = nullptr);
    /// The proxy would otherwise lose the focus, and say so, once this is half destroyed.
    ~GraphPanel() override { setFocusProxy(nullptr); }

    GraphView& view() const { return *view_; }
    QSize sizeHint() const override { return {840, 280}; }

    void addGroup(const std::filesystem::path& file);

Q_SIGNALS:
    void openWanted(const std::filesystem::path& file);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refreshBanner();
    void followBanner();

    GraphContext context_;
    GraphView* view_;
    QToolButton* banner_;
};

} // namespace inkfrost
