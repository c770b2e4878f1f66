#include "editor/graph/ParametersPanel.h"

#include <QLabel>
#include <QScrollBar>
#include <QTimer>
#include <QVBoxLayout>

#include "editor/document/ImageCache.h"
#include "editor/document/NodeSelection.h"
#include "editor/document/RampTools.h"
#include "editor/document/Tabs.h"
#include "editor/graph/MaterialFields.h"
#include "editor/graph/ValueRow.h"
#include "editor/graph/VariantBar.h"
#include "editor/io/Conversions.h"
#include "editor/io/Language.h"
#include "editor/widgets/Theme.h"

namespace inkfrost {
namespace {

/// "parameter:gain" or "input:levels".
QString rowName(const EditableValue& value) {
    return toQString(value.wholeParameter ? "parameter:" + value.parameter : "input:" + value.input.port);
}

} // namespace

ParametersPanel::ParametersPanel(const GraphContext& context, QWidget* parent)
    : QScrollArea(parent), context_(context) {
    setObjectName("parametersPanel");
    setFrameShape(NoFrame);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumWidth(220);
    setWidget(new QWidget);
    auto* column = new QVBoxLayout(widget());
    column->setContentsMargins(8, 6, 6, 8);
    column->setSpacing(4);
    column->addWidget(new MaterialFields(context.tabs));
    auto* variant = new VariantBar(context.tabs);
    connect(variant, &VariantBar::openWanted, this, &ParametersPanel::openWanted);
    column->addWidget(variant);
    parameters_ = addSection(*column, "parameters");
    parameters_.title->setText(tr("Parameters"));
    parameters_.note->setText(
        tr("Nothing is exposed yet. Click the diamond beside any value on a node to list it here."));
    node_ = addSection(*column, "node");
    column->addStretch(1);

    connect(&context.tabs, &Tabs::switched, this, &ParametersPanel::refresh);
    connect(&context.tabs, &Tabs::diagnosticsChanged, this, &ParametersPanel::refresh);
    connect(&context.selection, &NodeSelection::changed, this, &ParametersPanel::refresh);
    connect(&context.tabs, &Tabs::materialChanged, this, &ParametersPanel::refresh);
    connect(&context.images, &ImageCache::changed, this, &ParametersPanel::refresh);
    connect(&context.rampTools, &RampTools::settingsChanged, this, &ParametersPanel::refresh);
    refresh();
}

ParametersPanel::Section ParametersPanel::addSection(QVBoxLayout& column, const QString& name) {
    Section section{.title = sectionLabel({}), .note = hintLabel({}), .layout = new QVBoxLayout};
    section.title->setObjectName(name + "Title");
    section.title->setContentsMargins(0, 8, 0, 0);
    section.note->setObjectName(name + "Note");
    section.layout->setSpacing(3);
    column.addWidget(section.title);
    column.addWidget(section.note);
    column.addLayout(section.layout);
    return section;
}

void ParametersPanel::showValues(Section& section, const std::vector<EditableValue>& values) {
    // Rows are kept while they stand for the same values, because one of them may be in the middle of a drag.
    const bool same = std::ranges::equal(section.rows, values, [](const ValueRow* row, const EditableValue& value) {
        const bool sameNode = value.wholeParameter || row->value().input == value.input;
        return row->objectName() == rowName(value) && row->value().type == value.type && sameNode;
    });
    if (same) {
        for (std::size_t index = 0; index < values.size(); ++index) {
            if (section.rows[index]->value() != values[index]) section.rows[index]->setValue(values[index]);
        }
        return;
    }
    const std::vector<ValueRow*> old = std::exchange(section.rows, {});
    for (const EditableValue& value : values) {
        auto* row = new ValueRow(context_, value);
        row->setObjectName(rowName(value));
        section.layout->addWidget(row);
        row->show();
        section.rows.push_back(row);
    }
    for (ValueRow* row : old) {
        // This accepts what was half typed into it.
        if (row->isAncestorOf(focusWidget())) focusWidget()->clearFocus();
        row->setObjectName({});
        row->hide();
        row->deleteLater();
    }
}

void ParametersPanel::refresh() {
    std::vector<EditableValue> values;
    for (const Parameter& parameter : context_.tabs.front().material().parameters) {
        values.push_back(editableParameter(context_, parameter));
    }
    showValues(parameters_, values);
    parameters_.note->setVisible(values.empty());
    refreshNode();
}

void ParametersPanel::refreshNode() {
    const Material& material = context_.tabs.front().material();
    const std::vector<std::string>& ids = context_.selection.nodes();
    const Node* node = ids.size() == 1 ? material.node(ids.front()) : nullptr;
    const NodeDefinition* definition = node ? definitionOf(material, *node) : nullptr;
    std::vector<EditableValue> values;
    QStringList note;
    if (definition) {
        note << catalogueText(definition->help);
        for (const PortDefinition& port : definition->inputs) {
            if (hasValue(port) && !linkInto(*node, port.name)) values.push_back(editableInput(context_, *node, port));
        }
    }
    if (node) {
        node_.title->setText(catalogueText(titleOf(material, *node)));
        for (const Diagnostic& diagnostic : context_.tabs.front().diagnostics()) {
            if (diagnostic.node == node->id) note << toQString(diagnostic.message);
        }
    }
    node_.note->setText(note.join('\n'));
    node_.title->setVisible(node != nullptr);
    node_.note->setVisible(node != nullptr);
    const std::string shown = node ? node->id : std::string();
    if (std::exchange(shownNode_, shown) != shown && node) QTimer::singleShot(0, this, &ParametersPanel::revealNode);
    showValues(node_, values);
}

void ParametersPanel::revealNode() {
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    if (!shownNode_.empty()) verticalScrollBar()->setValue(node_.title->y());
}

} // namespace inkfrost
