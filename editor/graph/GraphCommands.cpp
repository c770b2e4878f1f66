#include "editor/graph/GraphCommands.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QMenu>

#include <glm/glm.hpp>
#include "editor/document/NodeSelection.h"
#include "editor/document/Tabs.h"
#include "editor/graph/CodeDialog.h"
#include "editor/graph/GraphScene.h"
#include "editor/graph/GraphView.h"
#include "editor/graph/Minimap.h"
#include "editor/graph/Notes.h"
#include "editor/graph/ValueEditor.h"
#include "editor/io/Conversions.h"
#include "editor/widgets/Theme.h"
#include "renderer/material/NodeSources.h"
#include "renderer/material/Recipes.h"
#include "renderer/material/Variants.h"

namespace inkfrost {
namespace {

/// Textures on the clipboard are named from here, which means the same in every window.
std::filesystem::path clipboardFolder() {
    return toPath(QDir::rootPath());
}

QPointF topLeftOf(const Material& material) {
    glm::vec2 corner(std::numeric_limits<float>::max());
    for (const Node& node : material.nodes) corner = glm::min(corner, node.position);
    return {corner.x, corner.y};
}

} // namespace

GraphCommands::GraphCommands(GraphView& view, QWidget& panel)
    : QObject(&panel), view_(view), context_(view.context()), panel_(panel), structure_(view) {
    const auto keys = [](QKeySequence::StandardKey key) { return QKeySequence::keyBindings(key); };
    add_ = make(
        "addNode", "add", tr("Add Node…"), tr("Search for a node to add. Double-clicking the canvas does the same."),
        {Qt::Key_Space, Qt::SHIFT | Qt::Key_A}, [this] { view_.offerNodes(place(), {}, view_.graph().pickedWire()); });
    cut_ = make("cutNodes", "cut", tr("Cut Nodes"), tr("Move the selected nodes to the clipboard."),
                keys(QKeySequence::Cut), [this] {
                    copy();
                    remove(tr("Cut Nodes"));
                });
    copy_ = make("copyNodes", "copy", tr("Copy Nodes"), tr("Copy the selected nodes, for this or another window."),
                 keys(QKeySequence::Copy), [this] { copy(); });
    paste_ = make("pasteNodes", "paste", tr("Paste Nodes"), tr("Add the nodes on the clipboard."),
                  keys(QKeySequence::Paste), [this] { paste(); });
    duplicate_ = make("duplicateNodes", "duplicate", tr("Duplicate Nodes"), tr("Add a copy of the selected nodes."),
                      {Qt::CTRL | Qt::Key_D}, [this] { duplicate(); });
    delete_ = make("deleteNodes", "delete", tr("Delete"),
                   tr("Remove the selected nodes, wire or note. A wire that ran through a node is joined up."),
                   {Qt::Key_Delete, Qt::Key_Backspace}, [this] { remove(tr("Delete Nodes")); });
    selectAll_ = make("selectAllNodes", {}, tr("Select All Nodes"), tr("Select every node."),
                      keys(QKeySequence::SelectAll), [this] {
                          std::vector<std::string> ids;
                          for (const Node& node : context_.tabs.front().material().nodes) ids.push_back(node.id);
                          context_.selection.select(ids);
                      });
    mute_ = make("muteNodes", "mute", tr("Mute"), tr("Let the selected nodes pass their input on unchanged."),
                 {Qt::Key_M}, [this] { toggle(tr("Mute"), &Node::muted, ordinaryNodes()); });
    collapse_ = make("collapseNodes", "collapse", tr("Collapse"), tr("Fold the selected nodes down to their titles."),
                     {Qt::Key_H}, [this] { toggle(tr("Collapse"), &Node::collapsed, context_.selection.nodes()); });
    preview_ = make("previewNode", "eye", tr("Preview Node"),
                    tr("Show the selected node's outputs in the viewport, one after another."), {Qt::Key_P},
                    [this] { previewNext(); });
    frameAll_ = make("frameAllNodes", "frame", tr("Frame All Nodes"), tr("Bring the whole graph into view."),
                     {Qt::Key_Home, Qt::Key_A}, [this] { view_.frame(view_.graph().boundsOf()); });
    frameSelected_ = make("frameSelectedNodes", {}, tr("Frame Selected Nodes"), tr("Bring the selection into view."),
                          {Qt::Key_F}, [this] { view_.frame(view_.graph().boundsOf(context_.selection.nodes())); });
    make("zoomGraphIn", "zoom-in", tr("Zoom In"), tr("Show the graph larger."), {Qt::Key_Plus, Qt::Key_Equal},
         [this] { view_.zoomBy(1.25, view_.rect().center()); });
    make("zoomGraphOut", "zoom-out", tr("Zoom Out"), tr("Show more of the graph."), {Qt::Key_Minus},
         [this] { view_.zoomBy(0.8, view_.rect().center()); });
    tidy_ = make("tidyNodes", "tidy", tr("Tidy"), tr("Lay all the nodes out in columns, from left to right."),
                 {Qt::Key_T}, [this] { tidy(); });
    makeStructureActions();
    for (QAction* action : {mute_, collapse_, preview_}) action->setCheckable(true);

    connect(&context_.selection, &NodeSelection::changed, this, &GraphCommands::refresh);
    connect(&context_.tabs, &Tabs::materialChanged, this, &GraphCommands::refresh);
    connect(&context_.tabs, &Tabs::switched, this, &GraphCommands::refresh);
    connect(&view.graph(), &GraphScene::pickChanged, this, &GraphCommands::refresh);
    connect(&view, &GraphView::menuWanted, this, &GraphCommands::showMenu);
    connect(&view, &GraphView::activated, this, [this] { (open_->isEnabled() ? open_ : rename_)->trigger(); });
    refresh();
}

void GraphCommands::makeStructureActions() {
    rename_ = make("renameNode", "rename", tr("Rename…"), tr("Name the selected node, or change a note's text."),
                   {Qt::Key_F2}, [this] { structure_.rename(); });
    open_ = make("openNode", "open", tr("Open Group or Code"),
                 tr("Edit what is inside the selected Group or Code node."), {Qt::Key_Return}, [this] { openNode(); });
    group_ = make("groupNodes", "group", tr("Group Nodes…"),
                  tr("Make the selected nodes one, which other materials can share."), {Qt::CTRL | Qt::Key_G},
                  [this] { structure_.group(ordinaryNodes()); });
    ungroup_ = make("ungroupNode", {}, tr("Ungroup"), tr("Replace the selected group with copies of its nodes."),
                    {Qt::CTRL | Qt::SHIFT | Qt::Key_G}, [this] { structure_.ungroup(std::string(onlyNode()->id)); });
    addGroup_ = make("addGroup", {}, tr("Add Group…"), tr("Link a group's file into this material."),
                     {Qt::SHIFT | Qt::Key_G}, [this] { structure_.askForGroup(place()); });
    reroute_ = make("addReroute", {}, tr("Add Reroute"), tr("Put a bend in the selected wire."), {Qt::Key_R}, [this] {
        if (const auto wire = view_.graph().pickedWire()) structure_.addReroute(*wire, place());
    });
    addFrame_ = make("addFrame", {}, tr("Add Frame…"),
                     tr("Draw a titled box round the selected nodes, which moves them together."),
                     {Qt::SHIFT | Qt::Key_F}, [this] { structure_.addNote(Note::Kind::Frame, place()); });
    addComment_ = make("addComment", {}, tr("Add Comment…"), tr("Leave a note among the nodes."),
                       {Qt::SHIFT | Qt::Key_C}, [this] { structure_.addNote(Note::Kind::Comment, place()); });
    toRamp_ = make("shadingToRamp", "ramp", tr("Turn Shading into a Ramp"),
                   tr("Replace an imported MToon material's Shade Layers with a ramp, which you can paint."),
                   {Qt::SHIFT | Qt::Key_R},
                   [this] { context_.tabs.front().edit(tr("Turn Shading into a Ramp"), shadeLayersToRamps); });
    auto* minimap = new Minimap(view_);
    QAction* shown = make("showMinimap", {}, tr("Minimap"),
                          tr("Show the whole graph in a corner, while part of it is out of view."), {Qt::Key_N}, [] {});
    shown->setCheckable(true);
    shown->setChecked(true);
    connect(shown, &QAction::toggled, minimap, &Minimap::setWanted);
}

QPointF GraphCommands::place() const {
    return menuPlace_.value_or(view_.placeForNew());
}

const Node* GraphCommands::onlyNode() const {
    const std::vector<std::string>& ids = context_.selection.nodes();
    return ids.size() == 1 ? context_.tabs.front().material().node(ids.front()) : nullptr;
}

void GraphCommands::openNode() {
    const Node node = *onlyNode();
    if (node.type == kCodeNode) return (new CodeDialog(context_.tabs.front(), node, &view_))->open();
    Q_EMIT openWanted(fromUtf8(node.source.text));
}

std::vector<QAction*> GraphCommands::tools() const {
    return {add_, frameAll_, tidy_, nullptr, preview_, mute_, duplicate_, delete_};
}

QAction* GraphCommands::make(const char* name, const QString& iconName, const QString& text, const QString& help,
                             const QList<QKeySequence>& keys, const std::function<void()>& run) {
    auto* action = new QAction(iconName.isEmpty() ? QIcon() : icon(iconName), text, this);
    action->setObjectName(name);
    action->setShortcuts(keys);
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    const QString key = action->shortcut().toString(QKeySequence::NativeText);
    action->setToolTip(tooltipText(QString("%1 (%2)").arg(QString(text).remove(u'…'), key), help));
    connect(action, &QAction::triggered, this, [this, run] {
        context_.tabs.history().finishEdit();
        run();
        refresh();
    });
    panel_.addAction(action);
    return action;
}

void GraphCommands::refresh() {
    int ordinary = 0, muted = 0, collapsed = 0;
    const int selected = int(context_.selection.nodes().size());
    const std::set<std::string_view> ids(context_.selection.nodes().begin(), context_.selection.nodes().end());
    for (const Node& node : context_.tabs.front().material().nodes) {
        if (!ids.contains(node.id)) continue;
        ordinary += node.type != kOutputNode;
        muted += node.muted;
        collapsed += node.collapsed;
    }
    for (QAction* action : {cut_, copy_, duplicate_, mute_}) action->setEnabled(ordinary > 0);
    delete_->setEnabled(ordinary > 0 || view_.graph().pickedWire() || view_.graph().pickedNote());
    const Material& material = context_.tabs.front().material();
    const Node* only = onlyNode();
    rename_->setEnabled(only || view_.graph().pickedNote());
    open_->setEnabled(only && (isSourced(*only, kCodeNode) || isSourced(*only, kGroupNode)));
    group_->setEnabled(ordinary > 0 && !isVariant(material));
    ungroup_->setEnabled(only && only->source.group);
    reroute_->setEnabled(view_.graph().pickedWire().has_value());
    toRamp_->setEnabled(hasShadeLayers(material));
    mute_->setChecked(ordinary > 0 && muted >= ordinary);
    collapse_->setEnabled(selected > 0);
    collapse_->setChecked(selected > 0 && collapsed == selected);
    preview_->setEnabled(context_.selection.previewedOutput() || !previewableOutputs().empty());
    preview_->setChecked(context_.selection.previewedOutput().has_value());
}

void GraphCommands::showMenu(QPointF scenePoint) {
    QMenu* menu = passingMenu(&view_);
    const auto [item, spot] = view_.graph().nodeAt(scenePoint, view_.zoom());
    if (item) {
        const std::string id = item->id();
        const NodeRow* row = item->rowOf(spot);
        if (row && row->kind == NodeRow::Kind::Value) ValueEditor(context_, row->value, &view_).addCommandsTo(*menu);
        if (row && row->source) {
            menu->addAction(icon("close"), tr("Disconnect"), this, [this, input = InputId{id, row->port}] {
                context_.tabs.front().edit(tr("Disconnect"), [&](Material& material) { resetInput(material, input); });
            });
        }
        if (!item->marks().selected) context_.selection.select({id});
        menu->addSeparator();
        menu->addActions({preview_, mute_, collapse_, rename_, addFrame_, group_});
        for (QAction* action : {open_, ungroup_, toRamp_})
            if (action->isEnabled()) menu->addAction(action);
        menu->addSeparator();
        menu->addActions({cut_, copy_, duplicate_, delete_});
    } else if (const auto note = noteAt(context_.tabs.front().material(), scenePoint)) {
        context_.selection.select({});
        view_.graph().pickWire({});
        view_.graph().pickNote(note);
        menu->addActions({rename_, delete_});
    } else if (const std::optional<InputId> wire = view_.wireAt(scenePoint)) {
        view_.graph().pickNote({});
        context_.selection.select({});
        view_.graph().pickWire(wire);
        menu->addActions({add_, reroute_, delete_});
    } else {
        view_.graph().pickWire({});
        menu->addActions({add_, addGroup_, addFrame_, addComment_, paste_});
        menu->addSeparator();
        menu->addActions({selectAll_, frameAll_, tidy_});
    }
    menuPlace_ = scenePoint;
    connect(&context_.tabs, &Tabs::switched, menu, &QWidget::close);
    connect(menu, &QObject::destroyed, this, [this] { menuPlace_.reset(); });
    menu->popup(view_.viewport()->mapToGlobal(view_.mapFromScene(scenePoint)));
}

std::vector<std::string> GraphCommands::ordinaryNodes() const {
    std::vector<std::string> ids = context_.selection.nodes();
    if (const Node* output = outputNode(context_.tabs.front().material())) std::erase(ids, output->id);
    return ids;
}

std::vector<Link> GraphCommands::previewableOutputs() const {
    const std::vector<std::string>& ids = context_.selection.nodes();
    const NodeItem* item = ids.size() == 1 ? view_.graph().nodeItem(ids.front()) : nullptr;
    std::vector<Link> outputs;
    if (!item) return outputs;
    for (const NodeRow& row : item->content().rows) {
        if (row.kind == NodeRow::Kind::Output) outputs.push_back({item->id(), row.port});
    }
    return outputs;
}

void GraphCommands::copy() {
    const Material extract = extractNodes(context_.tabs.front().material(), ordinaryNodes());
    QApplication::clipboard()->setText(toQString(toJson(extract, clipboardFolder())));
}

void GraphCommands::paste() {
    try {
        const Material extract = parseMaterial(QApplication::clipboard()->text().toStdString(), clipboardFolder(),
                                               context_.tabs.front().material().catalogue);
        insert(tr("Paste Nodes"), extract, snapped(place()));
    } catch (const Error& error) {
        view_.say(tr("The clipboard holds no nodes to paste (%1).").arg(toQString(error.what())));
    }
}

void GraphCommands::insert(const QString& label, const Material& extract, QPointF corner) {
    if (extract.nodes.empty()) return;
    // Pasting twice must not hide the first copy under the second.
    const QPointF first = QPointF(extract.nodes.front().position.x, extract.nodes.front().position.y);
    QPointF shift = corner - topLeftOf(extract);
    const std::vector<Node>& nodes = context_.tabs.front().material().nodes;
    while (std::ranges::count(nodes, toPlace(first + shift), &Node::position) > 0 && shift.manhattanLength() < 1e7) {
        shift += QPointF(30, 30);
    }
    std::vector<std::string> ids;
    context_.tabs.front().edit(label,
                               [&](Material& material) { ids = insertNodes(material, extract, toPlace(shift)); });
    context_.selection.select(ids);
    view_.reveal(view_.graph().boundsOf(ids));
}

void GraphCommands::duplicate() {
    const Material extract = extractNodes(context_.tabs.front().material(), ordinaryNodes());
    insert(tr("Duplicate Nodes"), extract, topLeftOf(extract) + QPointF(30, 30));
}

void GraphCommands::remove(const QString& label) {
    if (const std::optional<std::size_t> note = view_.graph().pickedNote())
        return context_.tabs.front().edit(tr("Delete Note"), [&](Material& material) {
            material.notes.erase(material.notes.begin() + std::ptrdiff_t(*note));
        });
    const std::optional<InputId> wire = view_.graph().pickedWire();
    const std::vector<std::string> ids = context_.selection.nodes();
    context_.tabs.front().edit(wire ? tr("Disconnect") : label, [&](Material& material) {
        wire ? resetInput(material, *wire) : dissolveNodes(material, ids);
    });
}

void GraphCommands::toggle(const QString& label, bool Node::*flag, const std::vector<std::string>& ids) {
    context_.tabs.front().edit(label, [&](Material& material) {
        const bool all = std::ranges::all_of(ids, [&](const std::string& id) { return material.node(id)->*flag; });
        for (const std::string& id : ids) material.node(id)->*flag = !all;
    });
}

void GraphCommands::previewNext() {
    const std::vector<Link> outputs = previewableOutputs();
    const auto shown = std::find(outputs.begin(), outputs.end(), context_.selection.previewedOutput());
    const auto next = shown == outputs.end() ? outputs.begin() : shown + 1;
    context_.selection.previewOutput(next == outputs.end() ? std::nullopt : std::optional(*next));
}

void GraphCommands::tidy() {
    const std::vector<glm::vec2> places = view_.graph().tidied();
    context_.tabs.front().edit(tr("Tidy"), [&](Material& material) {
        for (std::size_t index = 0; index < places.size(); ++index) material.nodes[index].position = places[index];
    });
    view_.frame(view_.graph().boundsOf());
}

} // namespace inkfrost
