#include "editor/stage/PlacedLook.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QListWidget>
#include <QToolButton>
#include "editor/document/Document.h"
#include "editor/document/PlacedModels.h"
#include "editor/document/Tabs.h"
#include "editor/io/Conversions.h"
#include "editor/stage/StageControls.h"
#include "editor/widgets/PanelActions.h"
#include "editor/widgets/Theme.h"

namespace inkfrost {
namespace {

QComboBox* narrowList(const QString& name, const QString& help) {
    auto* list = new QComboBox;
    list->setObjectName(name);
    list->setToolTip(help);
    list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    return list;
}

void offer(QComboBox& list, const QStringList& options, qsizetype chosen) {
    QStringList listed;
    for (int row = 0; row < list.count(); ++row) listed << list.itemText(row);
    if (listed != options) {
        list.clear();
        list.addItems(options);
    }
    list.setCurrentIndex(static_cast<int>(chosen));
}

} // namespace

PlacedLook::PlacedLook(const ModelsContext& context, StageControls& controls)
    : context_(context),
      clips_(narrowList("placedAnimation", tr("The animation that it plays"))),
      slots_(narrowList("placedSlot", tr("The slot whose material you choose below"))),
      materials_(narrowList("placedMaterial", tr("The shared material, or one that is open and saved"))),
      open_(toolButton("open", tr("Open its material"))),
      objects_(new QListWidget) {
    materials_->setPlaceholderText(tr("Several materials"));
    objects_->setObjectName("placedObjects");
    objects_->setToolTip(tr("Its objects. Untick one to hide it."));
    objects_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    objects_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    objects_->setMinimumHeight(5 * fontMetrics().height());
    auto* row = new QHBoxLayout;
    row->addWidget(materials_, 1);
    row->addWidget(open_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(3);
    column->addWidget(clips_);
    column->addWidget(slots_);
    column->addLayout(row);
    column->addWidget(objects_, 1);
    column->addStretch();

    controls.follow([this](const Stage&) { refresh(); });
    connect(slots_, &QComboBox::activated, this, &PlacedLook::refresh);
    connect(open_, &QToolButton::clicked, this,
            [this] { Q_EMIT openWanted(std::filesystem::path(files_.at(materials_->currentIndex()))); });
    connect(materials_, &QComboBox::activated, this,
            [this](int index) { assign(std::filesystem::path(files_.at(index))); });
    connect(clips_, &QComboBox::activated, this, [this](int index) {
        const std::string name = index > 0 ? clips_->itemText(index).toStdString() : "";
        editCopies(tr("Choose Animation"), [&](StageModel& entry) { entry.pose.animation = name; });
    });
    connect(objects_, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        const std::string name = item->text().toStdString();
        const bool shows = item->checkState() == Qt::Checked;
        editCopies(shows ? tr("Show Objects") : tr("Hide Objects"), [&](StageModel& entry) {
            std::erase(entry.pose.hidden, name);
            if (!shows) entry.pose.hidden.push_back(name);
        });
    });
}

void PlacedLook::refresh() {
    static const Mesh kUnread;
    const StageModel& entry = context_.shown(context_.stage.current());
    const SharedModel* model = context_.placed.find(entry.source);
    const Mesh& mesh = model ? *model->mesh : kUnread;
    QStringList clips{tr("Rest pose")};
    for (const Animation& animation : animationsOf(mesh)) clips << toQString(animation.name);
    offer(*clips_, clips, std::max<qsizetype>(clips.indexOf(toQString(entry.pose.animation), 1), 0));
    clips_->setHidden(clips.size() < 2);
    refreshMaterials(entry, mesh);
    refreshObjects(entry, mesh);
}

void PlacedLook::refreshMaterials(const StageModel& entry, const Mesh& mesh) {
    QStringList names{tr("All slots")}, labels{tr("Shared material")};
    for (const MeshPart& part : mesh.parts) names << toQString(part.name);
    const qsizetype kept = slots_->currentIndex() > 0 ? names.indexOf(slots_->currentText(), 1) : 0;
    offer(*slots_, names, mesh.parts.size() > 1 ? std::max<qsizetype>(kept, 0) : 0);
    slots_->setHidden(mesh.parts.size() < 2);

    files_ = {{}};
    const auto rowOf = [&](const std::filesystem::path& file) {
        const qsizetype row = std::ranges::find(files_, file) - files_.begin();
        if (row == labels.size()) {
            files_.push_back(file);
            labels << pathText(file.stem());
        }
        return row;
    };
    std::set<qsizetype> used;
    for (const MeshPart& part : mesh.parts) {
        const auto file = entry.materials.find(part.name);
        const qsizetype row = file == entry.materials.end() ? 0 : rowOf(file->second);
        if (isChosen(part)) used.insert(row);
    }
    for (const Document* tab : context_.tabs.all()) rowOf(tab->file());
    offer(*materials_, labels, used.size() == 1 ? *used.begin() : -1);
    materials_->setHidden(used.empty());
    open_->setHidden(used.empty());
    open_->setEnabled(materials_->currentIndex() > 0);
}

void PlacedLook::refreshObjects(const StageModel& entry, const Mesh& mesh) {
    const QSignalBlocker quiet(objects_);
    const std::vector<std::string> names = objectsOf(mesh);
    while (objects_->count() > std::ssize(names)) delete objects_->takeItem(objects_->count() - 1);
    for (int row = 0; row < std::ssize(names); ++row) {
        QListWidgetItem* item = row < objects_->count() ? objects_->item(row) : new QListWidgetItem(objects_);
        item->setText(toQString(names[row]));
        item->setCheckState(std::ranges::count(entry.pose.hidden, names[row]) > 0 ? Qt::Unchecked : Qt::Checked);
    }
    objects_->setHidden(names.size() < 2);
}

void PlacedLook::editCopies(const QString& step, const std::function<void(StageModel&)>& change) {
    const std::string source = context_.shown(context_.stage.current()).source;
    context_.tools.editSelected(step, [&](StageModel& entry) {
        if (entry.source == source) change(entry);
    });
}

void PlacedLook::assign(const std::filesystem::path& file) {
    context_.tools.editSelected(tr("Assign Material"), [&](StageModel& entry) {
        const SharedModel* model = context_.placed.find(entry.source);
        if (!model) return;
        for (const MeshPart& part : model->mesh->parts) {
            if (!isChosen(part)) continue;
            entry.materials.erase(part.name);
            if (!file.empty()) entry.materials[part.name] = file;
        }
    });
}

bool PlacedLook::isChosen(const MeshPart& slot) const {
    return slots_->currentIndex() <= 0 || slots_->currentText() == toQString(slot.name);
}

} // namespace inkfrost
