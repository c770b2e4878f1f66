#include "editor/stage/PosePanel.h"

#include <QAction>
#include <QLabel>
#include <QListWidget>
#include <QScrollArea>
#include <QToolButton>
#include <QVBoxLayout>
#include <set>
#include "editor/document/ShownModel.h"
#include "editor/document/StageDocument.h"
#include "editor/io/Conversions.h"
#include "editor/stage/StageControls.h"
#include "editor/widgets/NumberField.h"
#include "editor/widgets/PanelActions.h"
#include "editor/widgets/Theme.h"
#include "renderer/scene/Rig.h"

namespace inkfrost {

PosePanel::PosePanel(StageDocument& stage, const ShownModel& model, QWidget* parent)
    : QWidget(parent), stage_(stage), model_(model), objects_(new QListWidget), morphs_(new QScrollArea) {
    setObjectName("posePanel");
    objects_->setObjectName("objectList");
    objects_->setToolTip(tr("The model's objects. Untick one to hide it, or double-click it to see it alone."));
    objects_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    objects_->setUniformItemSizes(true);
    objects_->setMinimumHeight(48);
    morphs_->setWidgetResizable(true);
    morphs_->setFrameShape(QFrame::NoFrame);
    morphs_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    morphs_->setMinimumHeight(48);
    isolate_ = makePanelAction(
        this, {"isolateObjects", "frame", tr("Isolate Objects"), tr("Hide all but the selected objects")}, [this] {
            setHiddenObjects(tr("Isolate Objects"), [](const QListWidgetItem& item) { return !item.isSelected(); });
        });
    showAll_ = makePanelAction(
        this, {"showAllObjects", "eye", tr("Show All Objects"), tr("Hide none of the model")},
        [this] { stage_.edit(tr("Show All Objects"), [](Stage& edited) { edited.model.pose.hidden.clear(); }); });
    addActions({isolate_, showAll_});

    auto* heading = new QHBoxLayout;
    heading->addWidget(sectionLabel(tr("Objects")), 1);
    for (QAction* action : actions()) heading->addWidget(toolButton(action));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 6, 8, 8);
    column->setSpacing(4);
    column->addLayout(heading);
    column->addWidget(objects_, 1);
    column->addWidget(morphs_, 1);

    connect(objects_, &QListWidget::itemChanged, this, [this](const QListWidgetItem* ticked) {
        const bool hides = ticked->checkState() == Qt::Unchecked;
        setHiddenObjects(hides ? tr("Hide Objects") : tr("Show Objects"), [=](const QListWidgetItem& item) {
            return ticked->isSelected() && item.isSelected() ? hides : item.checkState() == Qt::Unchecked;
        });
    });
    connect(objects_, &QListWidget::itemDoubleClicked, isolate_, &QAction::trigger);
    connect(objects_, &QListWidget::itemSelectionChanged, this,
            [this] { isolate_->setEnabled(!objects_->selectedItems().isEmpty()); });
    connect(&model, &ShownModel::changed, this, &PosePanel::listModel);
    connect(&stage, &StageDocument::stepped, this, &PosePanel::refresh);
    listModel();
}

void PosePanel::listModel() {
    objects_->clear();
    for (const std::string& name : objectsOf(*model_.mesh())) objects_->addItem(toQString(name));
    isolate_->setEnabled(false);
    morphs_->setWidget(makeMorphSliders());
    morphs_->setHidden(morphsOf(*model_.mesh()).empty());
    refresh();
}

QWidget* PosePanel::makeMorphSliders() {
    auto* page = new QWidget;
    auto* controls = new StageControls(stage_, model_, page);
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->setSpacing(3);
    column->addWidget(sectionLabel(tr("Expressions and Morphs")));
    for (const std::string& name : morphsOf(*model_.mesh())) {
        const float rest = restWeight(*model_.mesh(), name);
        const auto get = [name, rest](const Stage& stage) {
            return stage.model.pose.morphs.contains(name) ? stage.model.pose.morphs.at(name) : rest;
        };
        const auto set = [name, rest](Stage& stage, float weight) {
            stage.model.pose.morphs[name] = weight;
            if (weight == rest) stage.model.pose.morphs.erase(name);
        };
        NumberField* slider = controls->number(
            {"morph:" + toQString(name), toQString(name), tr("Backspace leaves it to the animation again")},
            {{0, 1}, {-10, 10}}, {get, set});
        slider->setDefault(rest);
        column->addWidget(slider);
    }
    column->addStretch();
    return page;
}

void PosePanel::refresh() {
    const QSignalBlocker quiet(objects_);
    const std::vector<std::string>& names = stage_.current().model.pose.hidden;
    const std::set<std::string> hidden(names.begin(), names.end());
    for (int row = 0; row < objects_->count(); ++row)
        objects_->item(row)->setCheckState(hidden.contains(objects_->item(row)->text().toStdString()) ? Qt::Unchecked
                                                                                                      : Qt::Checked);
    showAll_->setEnabled(!hidden.empty());
}

void PosePanel::setHiddenObjects(const QString& step, const std::function<bool(const QListWidgetItem&)>& hidden) {
    std::vector<std::string> names;
    for (int row = 0; row < objects_->count(); ++row)
        if (hidden(*objects_->item(row))) names.push_back(objects_->item(row)->text().toStdString());
    stage_.edit(step, [&](Stage& stage) { stage.model.pose.hidden = names; });
}

} // namespace inkfrost
