#include "editor/widgets/MaskTask.h"

#include <QPointer>
#include "editor/widgets/Task.h"

namespace inkfrost {

void runMaskTask(QWidget* parent, Document& document, const QString& label, MaskTools::Sheet sheet, MaskWork work) {
    const auto result = std::make_shared<std::optional<Mask>>();
    const auto keep = [result, label, input = sheet.input, target = QPointer(&document)] {
        if (!target) return;
        target->history().whenIdle(target, [=] {
            target->edit(label, [&](Material& material) {
                if (const std::optional<Mask>& mask = *result) setMask(material, input, *mask);
            });
        });
    };
    runTask(
        parent, label,
        [result, sheet = std::move(sheet), work = std::move(work)](const Job::Report& report) {
            *result = work(sheet, report);
        },
        keep);
}

} // namespace inkfrost
