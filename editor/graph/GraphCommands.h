#pragma once

#include <QAction>

#include "editor/graph/GraphContext.h"
#include "editor/graph/StructureCommands.h"
#include "renderer/material/Edits.h"

namespace inkfrost {

class GraphView;

/// What can be done to the graph and its selection, as actions of the panel, and the menu that offers them.
class GraphCommands : public QObject {
    Q_OBJECT
public:
    GraphCommands(GraphView& view, QWidget& panel);

    /// Those worth a button, with null between groups.
    std::vector<QAction*> tools() const;

Q_SIGNALS:
    void openWanted(const std::filesystem::path& file);

private:
    void makeStructureActions();
    /// Where something new goes.
    QPointF place() const;
    /// Null unless just one is selected.
    const Node* onlyNode() const;
    void openNode();
    QAction* make(const char* name, const QString& iconName, const QString& text, const QString& help,
                  const QList<QKeySequence>& keys, const std::function<void()>& run);
    void refresh();
    void showMenu(QPointF scenePoint);

    /// The selection without the Output node, which cannot be copied, muted or removed.
    std::vector<std::string> ordinaryNodes() const;
    std::vector<Link> previewableOutputs() const;
    void copy();
    void paste();
    void insert(const QString& label, const Material& extract, QPointF corner);
    void duplicate();
    void remove(const QString& label);
    void toggle(const QString& label, bool Node::*flag, const std::vector<std::string>& ids);
    void previewNext();
    void tidy();

    GraphView& view_;
    GraphContext context_;
    QWidget& panel_;
    StructureCommands structure_;
    /// Where the menu that is open was asked for.
    std::optional<QPointF> menuPlace_;
    QAction *add_, *cut_, *copy_, *paste_, *duplicate_, *delete_, *selectAll_, *mute_, *collapse_, *preview_,
        *frameAll_, *frameSelected_, *tidy_;
    QAction *rename_ = nullptr, *open_ = nullptr, *group_ = nullptr, *ungroup_ = nullptr, *addGroup_ = nullptr,
            *reroute_ = nullptr, *addFrame_ = nullptr, *addComment_ = nullptr, *toRamp_ = nullptr;
};

} // namespace inkfrost
