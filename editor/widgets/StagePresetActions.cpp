#include "editor/widgets/StagePresetActions.h"

#include <QCoreApplication>

#include "editor/io/Conversions.h"
#include "renderer/scene/Aiming.h"
#include "renderer/scene/StagePresets.h"

namespace inkfrost {

QString builtInLabel(const std::string& name) {
    const QString words = toQString(name).replace('-', ' ');
    return words.left(1).toUpper() + words.mid(1);
}

QList<QAction*> stagePresetActions(Workspace& workspace, QObject* parent) {
    QList<QAction*> actions;
    for (const std::string& name : stagePresetNames()) {
        auto* action = new QAction(builtInLabel(name), parent);
        action->setObjectName(toQString(name) + "Stage");
        action->setToolTip(
            QCoreApplication::translate("StagePresets", "Use the lights, background and ground of the %1 stage")
                .arg(action->text()));
        action->setCheckable(true);
        const auto preset = [&workspace, name] {
            return stagePresetFor(subjectOf(*workspace.mesh(), workspace.stage().model), name, workspace.stage());
        };
        const auto follow = [&workspace, action, preset] { action->setChecked(preset() == workspace.stage()); };
        QObject::connect(action, &QAction::triggered, &workspace, [&workspace, action, preset, follow] {
            workspace.previewStage([wanted = preset()](Stage& stage) { stage = wanted; });
            workspace.commitStage(QCoreApplication::translate("StagePresets", "Use %1 Stage").arg(action->text()));
            follow();
        });
        QObject::connect(&workspace, &Workspace::stageChanged, action, follow);
        follow();
        actions.append(action);
    }
    return actions;
}

} // namespace inkfrost
