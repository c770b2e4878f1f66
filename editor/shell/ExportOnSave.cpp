#include "editor/shell/ExportOnSave.h"

#include "editor/document/Document.h"
#include "editor/document/Messages.h"
#include "editor/document/Tabs.h"
#include "editor/io/Conversions.h"
#include "renderer/material/Variants.h"
#include "renderer/support/Files.h"

namespace inkfrost {

ExportOnSave::ExportOnSave(const Tabs& tabs, Messages& messages) : tabs_(tabs), messages_(messages) {
    connect(&job_, &Job::failed, this, [this](const QString& message) {
        Q_EMIT messages_.failure(tr("The material was saved, but could not be exported.\n%1").arg(message));
    });
    connect(&job_, &Job::ended, this, &ExportOnSave::startNext, Qt::QueuedConnection);
}

void ExportOnSave::follow(const Document& saved) {
    for (const Document* document : tabs_.all()) {
        const bool follows = std::ranges::count(linkedFiles(document->material()), toUtf8(saved.file())) > 0;
        if (document != &saved && (!follows || document->isModified() || document->file().empty())) continue;
        for (const RememberedExport& place : document->material().exports)
            if (place.onSave) waiting_[{place.target, place.folder, document->file()}] = document->snapshot();
    }
    startNext();
}

void ExportOnSave::startNext() {
    if (job_.isRunning() || waiting_.empty()) return;
    const auto next = waiting_.extract(waiting_.begin());
    job_.start(
        [place = next.key(), material = next.mapped()](const Progress& progress) {
            const auto& [target, folder, file] = place;
            ExportBatch batch(exportTarget(target), {{file, {material}}}, folder);
            batch.make(progress);
            batch.write({}, false, progress);
        },
        [this, folder = std::get<1>(next.key())] {
            Q_EMIT messages_.notice(tr("Saved, and exported to %1").arg(pathText(folder)));
        });
}

} // namespace inkfrost
