#include "editor/widgets/StagePresetActions.h"

#include <QCoreApplication>

#include "editor/document/ShownModel.h"
#include "editor/document/StageDocument.h"
#include "editor/io/Conversions.h"
#include "renderer/scene/Aiming.h"
#include "renderer/scene/StagePresets.h"

namespace inkfrost {

QString builtInLabel(const std::string& name) {
    const QString words = toQString(name).replace('-', ' ');
    return words.left(1).toUpper() + words.mid(1);
}

QList<QAction*> stagePresetActions(StageDocument& stage, const ShownModel& model, QObject* parent) {
    QList<QAction*> actions;
    for (const std::string& name : stagePresetNames()) {
        auto* action = new QAction(builtInLabel(name), parent);
        action->setObjectName(toQString(name) + "Stage");
        action->setToolTip(
            QCoreApplication::translate("StagePresets", "Use the lights, background and ground of the %1 stage")
                .arg(action->text()));
        action->setCheckable(true);
        const auto preset = [&stage, &model, name] {
            return stagePresetFor(subjectOf(*model.mesh(), stage.current().model), name, stage.current());
        };
        const auto follow = [&stage, action, preset] { action->setChecked(preset() == stage.current()); };
        QObject::connect(action, &QAction::triggered, &stage, [&stage, action, preset, follow] {
            stage.edit(QCoreApplication::translate("StagePresets", "Use %1 Stage").arg(action->text()),
                       [&](Stage& edited) { edited = preset(); });
            follow();
        });
        QObject::connect(&stage, &StageDocument::changed, action, follow);
        follow();
        actions.append(action);
    }
    return actions;
}

} // namespace inkfrost
