#pragma once

#include "editor/document/Workspace.h"
#include "editor/graph/GraphPanel.h"
#include "editor/graph/GraphScene.h"
#include "editor/graph/GraphView.h"
#include "editor/graph/ParametersPanel.h"
#include "tests/support/Offscreen.h"
#include "tests/support/Pointer.h"

namespace inkfrost::testing {

inline constexpr int kGraphPatienceMs = 60'000;

/// Base Colour, Ramp Lighting and Output in a row, and under them one unwired node of each of these types, which are
/// also their ids.
Material benchMaterial(const std::vector<std::string>& looseNodes = {});

/// The graph and the Parameters panel in one window, with the graph at full size.
class GraphBench {
public:
    explicit GraphBench(Material start = benchMaterial());

    Workspace workspace;
    GraphContext context{workspace.tabs, workspace.selection, workspace.images, workspace.rampTools,
                         workspace.messages};
    QWidget window;
    GraphPanel& panel = *new GraphPanel(context);
    ParametersPanel& side = *new ParametersPanel(context);
    GraphView& view = panel.view();
    QWidget& canvas = *view.viewport();

    const Material& material() const { return workspace.tabs.front().material(); }
    const Node& node(const std::string& id) const;
    const NodeItem& nodeItem(const std::string& id) const;
    Value value(const std::string& id, const std::string& port) const;
    /// "node.port", or empty if the input is unwired.
    QString source(const std::string& id, const std::string& port) const;
    int steps() { return workspace.history.index(); }
    /// The message beside the pointer; empty if none shows.
    QString hint() const;

    // Places on the canvas.
    QPoint at(QPointF scenePoint) const { return view.mapFromScene(scenePoint); }
    QPoint header(const std::string& id) const { return at(nodeItem(id).rectOf({}).center()); }
    QPoint input(const std::string& id, const std::string& port, NodeSpot::Part part = NodeSpot::Part::Socket,
                 int field = 0) const;
    QPoint field(const std::string& id, const std::string& port, int index = 0) const {
        return input(id, port, NodeSpot::Part::Field, index);
    }
    QPoint output(const std::string& id, const std::string& port, NodeSpot::Part part = NodeSpot::Part::Socket) const;
    QPoint wireMiddle(const std::string& id, const std::string& port) const;
    QPoint emptySpace() const { return at({850, 20}); }

    void click(QPoint place, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers keys = {});
    void drag(QPoint from, QPoint to) { dragAlong(canvas, from, to); }
    /// Presses Enter in the dialog that is open, after typing over what it has selected.
    void answer(const QString& text);
};

/// Writes a 4 by 4 picture of one colour.
std::filesystem::path writeFlatPicture(const ScratchFolder& folder, std::string_view name, Color color);

} // namespace inkfrost::testing
