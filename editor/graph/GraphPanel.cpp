#include "editor/graph/GraphPanel.h"

#include <QHBoxLayout>
#include <QToolBar>
#include <QToolButton>

#include "editor/document/NodeSelection.h"
#include "editor/document/Tabs.h"
#include "editor/graph/GraphCommands.h"
#include "editor/graph/GraphScene.h"
#include "editor/graph/GraphView.h"
#include "editor/io/Conversions.h"
#include "editor/widgets/Theme.h"

namespace inkfrost {
namespace {

const Diagnostic* firstError(const GraphContext& context) {
    const std::vector<Diagnostic>& diagnostics = context.tabs.front().diagnostics();
    const auto found = std::ranges::find(diagnostics, Diagnostic::Severity::Error, &Diagnostic::severity);
    return found == diagnostics.end() ? nullptr : &*found;
}

} // namespace

GraphPanel::GraphPanel(const GraphContext& context, QWidget* parent)
    : QWidget(parent), context_(context), view_(new GraphView(context, this)), banner_(new QToolButton(view_)) {
    setObjectName("graphPanel");
    setFocusProxy(view_);
    // At the side, because the panel has width to spare and no height.
    auto* tools = new QToolBar;
    tools->setOrientation(Qt::Vertical);
    tools->setIconSize({18, 18});
    auto* commands = new GraphCommands(*view_, *this);
    connect(commands, &GraphCommands::openWanted, this, &GraphPanel::openWanted);
    for (QAction* action : commands->tools()) {
        action ? tools->addAction(action) : void(tools->addSeparator());
    }
    connect(tools, &QToolBar::actionTriggered, view_, qOverload<>(&QWidget::setFocus));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(tools);
    layout->addWidget(view_);

    banner_->setObjectName("graphBanner");
    banner_->setIcon(icon("warning", theme::kError));
    banner_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    banner_->setFocusPolicy(Qt::TabFocus);
    connect(banner_, &QToolButton::clicked, this, &GraphPanel::followBanner);
    connect(&context.tabs, &Tabs::diagnosticsChanged, this, &GraphPanel::refreshBanner);
    connect(&context.tabs, &Tabs::switched, this, &GraphPanel::refreshBanner);
    refreshBanner();
}

void GraphPanel::addGroup(const std::filesystem::path& file) {
    StructureCommands(*view_).addGroup(file, view_->placeForNew());
}

void GraphPanel::resizeEvent(QResizeEvent* event) {
    QWidget::resizeEvent(event);
    refreshBanner();
}

void GraphPanel::refreshBanner() {
    const Diagnostic* error = firstError(context_);
    banner_->setVisible(error != nullptr);
    if (!error) return;
    const NodeItem* item = view_->graph().nodeItem(error->node);
    const QString text = item ? tr("Go to the error in %1").arg(item->content().title) : toQString(error->message);
    banner_->setToolTip(tooltipText(tr("The viewport shows the last good picture"), toQString(error->message)));
    banner_->setText(fontMetrics().elidedText(text, Qt::ElideRight, view_->width() - 60).replace('&', "&&"));
    banner_->adjustSize();
    banner_->move(8, view_->height() - banner_->height() - 8);
}

void GraphPanel::followBanner() {
    const Diagnostic* error = firstError(context_);
    if (!error) return;
    const std::vector<std::string> ids{error->node};
    if (!view_->graph().nodeItem(error->node)) return view_->say(toQString(error->message));
    context_.selection.select(ids);
    view_->frame(view_->graph().boundsOf(ids));
}

} // namespace inkfrost
