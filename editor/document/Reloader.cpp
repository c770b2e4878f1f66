#include "editor/document/Reloader.h"

#include <algorithm>

#include "editor/document/Loader.h"
#include "editor/document/Messages.h"
#include "editor/io/Conversions.h"
#include "renderer/support/Files.h"

namespace inkfrost {

Reloader::Reloader(const Tabs& tabs, const ShownModel& model, Loader& loader, Messages& messages)
    : tabs_(tabs), model_(model), loader_(loader), messages_(messages) {
    connect(&tabs, &Tabs::changed, this, &Reloader::watchFiles);
    connect(&model, &ShownModel::changed, this, &Reloader::watchFiles);
    connect(&watcher_, &FileWatcher::changed, this, [this](const std::filesystem::path& file) {
        tabs_.history().whenIdle(this, [this, file] { follow(file); });
    });
}

void Reloader::watchFiles() {
    std::set<std::filesystem::path> files;
    for (const Document* tab : tabs_.all())
        if (!tab->file().empty()) files.insert(tab->file());
    if (const auto model = fromUtf8(model_.source()); model.has_root_directory()) files.insert(model);
    watcher_.watchOnly(files);
}

void Reloader::follow(const std::filesystem::path& file) {
    std::error_code missing;
    const bool there = exists(file, missing);
    if (there && file == fromUtf8(model_.source()) && (loader_.loading().empty() || loader_.isShown(loader_.loading())))
        loader_.reloadModel();

    const auto found = std::ranges::find(tabs_.all(), file, &Document::file);
    if (found == tabs_.all().end()) return;
    Document& document = **found;
    try {
        if (!there) {
            document.keepOverDisk();
            Q_EMIT messages_.notice(tr("%1 is no longer on disk. Save to keep it.").arg(pathText(file.filename())));
        } else if (!document.differsOnDisk()) {
            return;
        } else if (document.isModified()) {
            Q_EMIT conflicted(&document);
        } else {
            document.reload();
            Q_EMIT messages_.notice(tr("Reloaded %1, which another program saved.").arg(pathText(file.filename())));
        }
    } catch (const Error& error) {
        Q_EMIT messages_.failure(toQString(error.what()));
    }
}

} // namespace inkfrost
