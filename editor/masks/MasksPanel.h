#pragma once

#include <QScrollArea>
#include "editor/document/MaskTools.h"

class QComboBox;
class QLabel;
class QMenu;
class QVBoxLayout;

namespace inkfrost {

class LiveScene;
class NodeSelection;

/// The owners that the Masks panel works with.
struct MaskContext {
    const Tabs& tabs;
    NodeSelection& selection;
    const LiveScene& scene;
    MaskTools& tools;
    Messages& messages;
};

/// The front material's masks, the tools that paint them on the model, and the way to its face shadow.
/// Its commands are its `actions()`.
class MasksPanel : public QScrollArea {
    Q_OBJECT
public:
    explicit MasksPanel(const MaskContext& context, QWidget* parent = nullptr);
    QSize sizeHint() const override { return {280, 260}; }

private:
    QLayout* makeChooser();
    QLayout* makeTools();
    void addSettings(QVBoxLayout& column);
    QMenu* makeWholeMaskMenu();
    void offerInputs(QMenu& menu);
    void addMask(const std::optional<InputId>& driven);
    void showMask(bool shown);
    void refresh();

    MaskContext context_;
    QComboBox* list_;
    QLabel* hint_;
    QAction* show_ = nullptr;
    /// What is of no use without a mask.
    QList<QAction*> needMask_;
};

} // namespace inkfrost
