#include "editor/document/Tabs.h"

#include <algorithm>
#include <map>

#include "editor/document/Looks.h"
#include "renderer/material/Edits.h"

namespace inkfrost {

Tabs::Tabs(History& history, Material first)
    : history_(history), catalogue_(first.catalogue), tabs_{&create(std::move(first))}, front_(tabs_.front()) {}

bool Tabs::contains(const Document* document) const {
    return std::ranges::find(tabs_, document) != tabs_.end();
}

void Tabs::show(Document& document) {
    if (&document != front_ && contains(&document)) arrange(tabs_, document);
}

Document& Tabs::add(Material material) {
    Document& added = create(std::move(material));
    arrange(after({.opened = {&added}}), added);
    return added;
}

void Tabs::close(Document& document, Document* next) {
    if (!contains(&document)) return;
    history_.finishEdit();
    history_.forget(&document);
    const std::vector<Document*> rest = after({.putAway = {&document}});
    if (&document != front_) next = front_;
    arrange(rest, std::ranges::count(rest, next) > 0 ? *next : *rest.back());
    delete &document;
    Q_EMIT closed();
}

void Tabs::move(int from, int to) {
    if (from == to || std::min(from, to) < 0 || std::max(from, to) >= std::ssize(tabs_)) return;
    Document* moved = tabs_[from];
    tabs_.erase(tabs_.begin() + from);
    tabs_.insert(tabs_.begin() + to, moved);
    announceChange();
}

Document& Tabs::create(Material material) {
    material.catalogue = catalogue_;
    auto* document = new Document(std::move(material), history_, &owner_);
    connect(document, &Document::changed, this, [this, document](const Material& before) {
        if (document == front_) Q_EMIT materialChanged(before);
    });
    connect(document, &Document::diagnosticsChanged, this, [this, document] {
        if (document == front_) Q_EMIT diagnosticsChanged();
    });
    connect(document, &Document::lookChanged, this, &Tabs::lookChanged);
    connect(document, &Document::statusChanged, this, &Tabs::announceChange);
    connect(document, &Document::refused, this, &Tabs::refused);
    connect(document, &Document::revisited, this, [this, document] { show(*document); });
    return *document;
}

Document& Tabs::documentFor(const std::filesystem::path& file) {
    if (isShippedPreset(file)) return create(loadMaterial(file, catalogue_));
    for (Document* tab : tabs_)
        if (std::error_code missing; equivalent(tab->file(), file, missing)) return *tab;
    std::unique_ptr<Document> document(&create({}));
    document->load(file);
    return *document.release();
}

std::vector<Document*> Tabs::after(const TabChange& change) {
    std::vector<Document*> tabs = tabs_;
    for (Document* document : change.putAway) std::erase(tabs, document);
    for (Document* document : change.opened)
        if (document && std::ranges::count(tabs, document) == 0) tabs.push_back(document);
    if (tabs.empty()) tabs.push_back(&create(starterMaterial()));
    return tabs;
}

void Tabs::arrange(std::vector<Document*> tabs, Document& front) {
    history_.finishEdit();
    tabs_ = std::move(tabs);
    const bool switches = std::exchange(front_, &front) != &front;
    Q_EMIT arranged();
    if (switches) Q_EMIT switched();
    announceChange();
}

void Tabs::announceChange() {
    std::map<QString, int> seen;
    for (Document* tab : tabs_) tab->setNamesakeNumber(++seen[tab->plainTitle().toLower()]);
    Q_EMIT changed();
}

} // namespace inkfrost
