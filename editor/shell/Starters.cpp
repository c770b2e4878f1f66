#include "editor/shell/Starters.h"

#include <QAction>
#include <QFileInfo>
#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QSettings>
#include <QToolButton>
#include "editor/io/Conversions.h"
#include "editor/io/Presets.h"
#include "editor/shell/Opener.h"
#include "editor/widgets/Theme.h"
#include "renderer/scene/BuiltInMeshes.h"

namespace inkfrost {
namespace {

constexpr auto kLastMaterialsKey = "last/materials", kLastStageKey = "last/stage", kLastModelKey = "last/model";

} // namespace

QList<QAction*> starterActions(Opener& opener, QObject* owner) {
    QList<QAction*> actions;
    const auto add = [&](const char* name, const QString& text, const char* preset, const std::filesystem::path& stage,
                         const std::string& mesh) {
        QAction* action = actions.emplace_back(new QAction(text, owner));
        action->setObjectName(name);
        action->setToolTip(Opener::tr("Open it with a look that suits it"));
        QObject::connect(action, &QAction::triggered, &opener,
                         [=, &opener] { opener.start({materialFile(preset)}, stage, mesh); });
    };
    add("startCharacter", Opener::tr("A Character"), "toon/cel", {}, "figure");
    add("startProp", Opener::tr("A Snowy Prop"), "snow/fresh-snow", {}, "cabin");
    add("startWinter", Opener::tr("A Winter Scene"), "snow/deep-winter",
        presetFolder().parent_path() / "winter.stage.json", {});
    return actions;
}

QWidget* starterBanner(Opener& opener, QWidget* parent) {
    auto* banner = new QWidget(parent);
    banner->setObjectName("starterBanner");
    banner->setAutoFillBackground(true);
    QPalette colours = banner->palette();
    colours.setColor(QPalette::Window, theme::kAccentFill);
    banner->setPalette(colours);
    auto* row = new QHBoxLayout(banner);
    row->setContentsMargins(8, 4, 6, 4);
    row->addWidget(new QLabel(Opener::tr("Start from")));
    for (QAction* action : starterActions(opener, banner)) {
        auto* button = new QPushButton(action->text());
        button->setObjectName(action->objectName() + "Button");
        button->setToolTip(action->toolTip());
        QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
        QObject::connect(button, &QPushButton::clicked, banner, &QWidget::hide);
        row->addWidget(button);
    }
    row->addWidget(hintLabel(Opener::tr("or drop your own model here")), 1);
    QToolButton* close = toolButton("close", Opener::tr("Close. They stay in File > Start From"));
    QObject::connect(close, &QToolButton::clicked, banner, &QWidget::hide);
    row->addWidget(close);
    return banner;
}

void rememberOpenFiles(const Workspace& workspace) {
    // The one in front is opened last.
    QStringList materials;
    for (const Document* tab : workspace.tabs.all())
        if (tab != &workspace.tabs.front()) materials << pathText(tab->file());
    materials << pathText(workspace.tabs.front().file());
    QSettings settings;
    settings.setValue(kLastMaterialsKey, materials);
    settings.setValue(kLastStageKey, pathText(workspace.stageFile.path()));
    settings.setValue(kLastModelKey, toQString(workspace.model.source()));
}

bool reopenFiles(Opener& opener) {
    const QSettings settings;
    if (!settings.contains(kLastModelKey)) return false;
    std::vector<std::filesystem::path> materials;
    for (const QString& file : settings.value(kLastMaterialsKey).toStringList())
        if (QFileInfo::exists(file)) materials.push_back(toPath(file));
    const QString stage = settings.value(kLastStageKey).toString(), model = settings.value(kLastModelKey).toString();
    if (QFileInfo::exists(stage))
        opener.start(materials, toPath(stage), {});
    else
        opener.start(materials, {},
                     isBuiltInMesh(model.toStdString()) || QFileInfo::exists(model) ? model.toStdString() : "");
    return true;
}

} // namespace inkfrost
