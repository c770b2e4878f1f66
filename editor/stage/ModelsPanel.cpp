#include "editor/stage/ModelsPanel.h"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QListWidget>
#include <QProgressBar>
#include <QScrollArea>
#include <QToolButton>
#include "editor/document/PlacedModels.h"
#include "editor/document/StageDocument.h"
#include "editor/document/StageTools.h"
#include "editor/document/Tabs.h"
#include "editor/io/Conversions.h"
#include "editor/stage/PlacedLook.h"
#include "editor/stage/StageControls.h"
#include "editor/stage/TrueSize.h"
#include "editor/widgets/NumberField.h"
#include "editor/widgets/PanelActions.h"
#include "editor/widgets/Theme.h"
#include "renderer/support/Files.h"

namespace inkfrost {

ModelsPanel::ModelsPanel(const ModelsContext& context, QWidget* parent)
    : QWidget(parent),
      context_(context),
      controls_(new StageControls(context.stage, context.model, this)),
      list_(new QListWidget) {
    setObjectName("modelsPanel");
    list_->setObjectName("placedList");
    list_->setToolTip(tr("The stage's models. Untick one to hide it. You can also click them in the viewport."));
    list_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    list_->setUniformItemSizes(true);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setMinimumHeight(60);
    auto* fields = new QScrollArea;
    fields->setWidgetResizable(true);
    fields->setFrameShape(QFrame::NoFrame);
    fields->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    fields->setWidget(makeFields());
    QLabel* hint = hintLabel(tr("Drop several models on the window, or press +, to build a level at its true size."));

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 6, 8, 8);
    column->setSpacing(4);
    column->addLayout(makeCommands());
    column->addWidget(makeLoadingRow());
    column->addWidget(hint);
    column->addWidget(list_, 1);
    column->addWidget(fields, 2);

    connect(list_, &QListWidget::itemSelectionChanged, this, [this] {
        std::vector<int> rows;
        for (const QModelIndex& index : list_->selectionModel()->selectedIndexes()) rows.push_back(index.row());
        context_.tools.select(rows);
    });
    connect(list_, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        const bool visible = item->checkState() == Qt::Checked;
        const auto rows = item->isSelected() ? context_.tools.selected() : std::vector{list_->row(item)};
        context_.stage.edit(visible ? tr("Show Models") : tr("Hide Models"), [&](Stage& stage) {
            for (const int row : rows) stage.models[row].visible = visible;
        });
    });
    const auto refresh = [this, fields, hint] {
        fields->setHidden(context_.tools.selected().empty());
        // The list takes its new height first, so that it scrolls to the right place.
        layout()->activate();
        listModels();
        controls_->refresh();
        hint->setHidden(list_->count() > 0);
    };
    connect(&context.stage, &StageDocument::stepped, this, refresh);
    connect(&context.placed, &PlacedModels::changed, this, refresh);
    connect(&context.tools, &StageTools::changed, this, refresh);
    connect(&context.tabs, &Tabs::changed, controls_, &StageControls::refresh);
    connect(&context.placed, &PlacedModels::added, this, [this](int first) {
        std::vector<int> rows;
        for (int row = first; row < std::ssize(context_.stage.current().models); ++row) rows.push_back(row);
        context_.tools.select(rows);
    });
    refresh();
}

QLayout* ModelsPanel::makeCommands() {
    StageTools& tools = context_.tools;
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    const auto add = [&](const PanelAction& about, bool needsSelection, const std::function<void()>& run) {
        QAction* action = makePanelAction(this, about, run);
        addAction(action);
        row->addWidget(toolButton(action));
        if (needsSelection)
            controls_->follow([action, &tools](const Stage&) { action->setEnabled(!tools.selected().empty()); });
        return action;
    };
    add({"addModels", "add", tr("Add Models…"), tr("Put more model files on the stage")}, false,
        [this] { Q_EMIT filesWanted(); });
    add({"duplicateModels", "duplicate", tr("Duplicate Models"), tr("Stand a copy beside each"), tr("Ctrl+D")}, true,
        [this] {
            const StageModel& first = context_.shown(context_.stage.current());
            const SharedModel* model = context_.placed.find(first.source);
            context_.tools.duplicateSelected({model ? trueSizeOf(*model->mesh, first).x : 1, 0, 0});
        });
    add({"removeModels", "delete", tr("Remove Models"), tr("Take them off the stage"), Qt::Key_Delete}, true,
        [&tools] { tools.removeSelected(); });
    add({"selectLikeModels", "grid", tr("Select Copies"), tr("Select every model of the same file")}, true, [this] {
        const Stage& stage = context_.stage.current();
        std::vector<int> rows;
        for (int row = 0; row < std::ssize(stage.models); ++row)
            if (stage.models[row].source == context_.shown(stage).source) rows.push_back(row);
        context_.tools.select(rows);
    });
    QAction* path = add({"drawPath", "turntable", tr("Draw a Path"),
                         tr("Click the ground to lay a round for it to travel as time runs")},
                        true, [&tools] {
                            if (tools.tool() == StageTools::Tool::DrawPath)
                                return tools.setTool(StageTools::Tool::None);
                            tools.editSelected(tr("Clear Path"), [](StageModel& model) { model.path.points.clear(); });
                            tools.setTool(StageTools::Tool::DrawPath);
                        });
    path->setCheckable(true);
    controls_->follow([path, &tools](const Stage&) { path->setChecked(tools.tool() == StageTools::Tool::DrawPath); });
    row->addStretch();
    return row;
}

QWidget* ModelsPanel::makeLoadingRow() {
    auto* loading = new QWidget;
    auto* bar = new QProgressBar;
    QToolButton* cancel = toolButton("close", tr("Stop reading the models"));
    auto* row = new QHBoxLayout(loading);
    row->setContentsMargins({});
    row->addWidget(bar);
    row->addWidget(cancel);
    loading->hide();
    connect(cancel, &QToolButton::clicked, &context_.placed, &PlacedModels::cancel);
    connect(&context_.placed, &PlacedModels::progressed, loading, [loading, bar](float share) {
        bar->setValue(qRound(share * 100));
        loading->show();
    });
    connect(&context_.placed, &PlacedModels::changed, loading,
            [this, loading] { loading->setVisible(context_.placed.isLoading()); });
    return loading;
}

QWidget* ModelsPanel::makeFields() {
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->setSpacing(3);
    QLabel* size = hintLabel({});
    column->addWidget(size);
    controls_->follow([this, size](const Stage& stage) {
        const SharedModel* model = context_.placed.find(context_.shown(stage).source);
        size->setText(model ? sizeText(trueSizeOf(*model->mesh, context_.shown(stage))) : tr("It has not been read."));
    });
    // The others that are selected change by as much as the first.
    const auto addNumber = [&](const StageControls::Label& label, const StageControls::Range& range,
                               const auto& place) {
        const auto get = [this, place](const Stage& stage) { return place(context_.shown(stage)); };
        const auto set = [this, place, get, limits = range.limits](Stage& stage, float value) {
            const float change = value - get(stage);
            for (const int row : context_.tools.selected())
                place(stage.models[row]) = std::clamp(place(stage.models[row]) + change, limits.x, limits.y);
        };
        NumberField* field = controls_->number(label, range, {get, set});
        column->addWidget(field);
        return field;
    };
    const QStringList turns{tr("Tip (X)"), tr("Turn (Y)"), tr("Roll (Z)")};
    for (const int axis : {0, 1, 2})
        addNumber(
            {QString("placedPosition") + QChar('X' + axis), QString(QChar('X' + axis)), tr("Where it stands")},
            {{-20, 20}, {-1e6F, 1e6F}, tr("m")}, [axis](auto& model) -> auto& { return model.position[axis]; })
            ->setScale({-20, 20, -1e6F, 1e6F, tr("m"), false, false});
    for (const int axis : {1, 0, 2})
        addNumber(
            {QString("placedRotation") + QChar('X' + axis), turns[axis], tr("Rotates it about its origin")},
            {{-180, 180}, {-360, 360}, "°"}, [axis](auto& model) -> auto& { return model.rotation[axis]; });
    addNumber(
        {"placedScale", tr("Scale"), tr("Multiplies its size")}, {{0.1F, 10}, {1e-6F, 1e6F}},
        [](auto& model) -> auto& { return model.scale; });
    NumberField* speed = addNumber(
        {"placedSpeed", tr("Speed"), tr("Along its path")}, {{0, 5}, {0, 1000}, tr("m/s")},
        [](auto& model) -> auto& { return model.path.speed; });
    controls_->follow(
        [this, speed](const Stage& stage) { speed->setHidden(context_.shown(stage).path.points.empty()); });
    column->addWidget(controls_->toggle(
        {"placedOutline", tr("Outline"), tr("Turn this off for tiles, so that there is no ink between them")},
        {[this](const Stage& stage) { return context_.shown(stage).outlined; },
         [this](Stage& stage, bool on) {
             for (const int row : context_.tools.selected()) stage.models[row].outlined = on;
         }}));
    auto* look = new PlacedLook(context_, *controls_);
    connect(look, &PlacedLook::openWanted, this, &ModelsPanel::openWanted);
    column->addWidget(look, 1);
    return page;
}

void ModelsPanel::listModels() {
    const QSignalBlocker quiet(list_);
    const std::vector<StageModel>& models = context_.stage.current().models;
    while (list_->count() > std::ssize(models)) delete list_->takeItem(list_->count() - 1);
    QItemSelection selection;
    for (int row = 0; row < std::ssize(models); ++row) {
        QListWidgetItem* item = row < list_->count() ? list_->item(row) : new QListWidgetItem(list_);
        const QString name = pathText(fromUtf8(models[row].source).stem());
        item->setText(context_.placed.hasFailed(models[row].source) ? tr("%1 (missing)").arg(name) : name);
        item->setCheckState(models[row].visible ? Qt::Checked : Qt::Unchecked);
    }
    const std::vector<int>& selected = context_.tools.selected();
    for (const int row : selected)
        if (row < list_->count()) selection.select(list_->model()->index(row, 0), list_->model()->index(row, 0));
    const bool wasShown = std::ranges::any_of(
        selected, [this](int row) { return row < list_->count() && list_->item(row)->isSelected(); });
    list_->selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
    if (!wasShown && !selection.isEmpty())
        list_->scrollTo(selection.first().topLeft(), QAbstractItemView::PositionAtCenter);
}

} // namespace inkfrost
