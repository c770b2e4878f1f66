#include "editor/document/Links.h"

#include <QScopedValueRollback>
#include "editor/document/Document.h"
#include "editor/document/Messages.h"
#include "editor/document/Tabs.h"
#include "editor/io/Conversions.h"
#include "renderer/support/Files.h"

namespace inkfrost {

Links::Links(const Tabs& tabs, Messages& messages) : tabs_(tabs), messages_(messages) {
    connect(&tabs, &Tabs::materialChanged, this, &Links::follow);
    connect(&tabs, &Tabs::changed, this, &Links::follow);
    connect(&watcher_, &FileWatcher::changed, this, [this](const std::filesystem::path& file) {
        tabs_.history().whenIdle(this, [this, file] {
            if (!open_.contains(file)) read(file);
            follow();
        });
    });
}

void Links::read(const std::filesystem::path& file) {
    try {
        newest_[toUtf8(file)] = std::make_shared<const Material>(loadMaterial(file, tabs_.catalogue()));
    } catch (const Error& error) {
        Q_EMIT messages_.notice(tr("%1. What uses it keeps its last state.").arg(toQString(error.what())));
    }
}

void Links::follow() {
    if (following_) return;
    const QScopedValueRollback guard(following_, true);
    std::set<std::filesystem::path> linked, open;
    for (const Document* tab : tabs_.all())
        for (const std::string& path : linkedFiles(tab->material())) linked.insert(fromUtf8(path));
    for (const Document* tab : tabs_.all()) {
        if (!linked.contains(tab->file())) continue;
        open.insert(tab->file());
        newest_[toUtf8(tab->file())] = tab->snapshot();
    }
    // A tab that closed took its unsaved edits with it.
    for (const std::filesystem::path& file : std::exchange(open_, open))
        if (!open.contains(file) && linked.contains(file)) read(file);
    std::erase_if(newest_, [&](const auto& entry) { return !linked.contains(fromUtf8(entry.first)); });
    watcher_.watchOnly(linked);
    for (Document* tab : tabs_.all()) tab->relink(newest_);
}

} // namespace inkfrost
