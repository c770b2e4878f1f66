#include "editor/document/Slots.h"

#include <algorithm>

#include "editor/document/Looks.h"
#include "editor/document/StageDocument.h"
#include "editor/io/Conversions.h"

namespace inkfrost {

Slots::Slots(Tabs& tabs, const ShownModel& model, const StageDocument& stage)
    : tabs_(tabs), model_(model), stage_(stage), shared_(&tabs.front()) {
    connect(&tabs, &Tabs::arranged, this, &Slots::followTabs);
    connect(&model, &ShownModel::changed, this, [this] {
        selected_ = -1;
        Q_EMIT changed();
    });
}

int Slots::count() const {
    return static_cast<int>(model_.mesh()->parts.size());
}

Document* Slots::ownDocumentOf(int part) const {
    const auto found = exists(part) ? assigned_.find(model_.mesh()->parts[part].name) : assigned_.end();
    return found == assigned_.end() ? nullptr : found->second.data();
}

Document& Slots::documentOf(int part) const {
    Document* own = ownDocumentOf(part);
    return own ? *own : shared();
}

bool Slots::isAssigned(const Document& document) const {
    return std::ranges::any_of(assigned_, [&](const auto& entry) { return entry.second == &document; });
}

QStringList Slots::namesOf(const Document& document) const {
    QStringList names;
    for (int part = 0; part < count(); ++part)
        if (ownDocumentOf(part) == &document) names << toQString(model_.mesh()->parts[part].name);
    return names;
}

void Slots::select(int part) {
    if (!exists(part)) part = -1;
    if (part == selected_) return;
    selected_ = part;
    if (part >= 0) tabs_.show(documentOf(part));
    Q_EMIT changed();
}

void Slots::assign(const std::vector<int>& parts, Document* document) {
    if (parts.empty() || !std::ranges::all_of(parts, [this](int each) { return exists(each); })) return;
    const int part = parts.front();
    if (std::ranges::all_of(parts, [&](int each) { return document == ownDocumentOf(each); })) return select(part);
    tabs_.history().finishEdit();
    const QString name =
        parts.size() > 1 ? tr("%1 Slots").arg(parts.size()) : toQString(model_.mesh()->parts[part].name);
    SlotMaterials next = assigned_;
    for (const int each : parts) next[model_.mesh()->parts[each].name] = document;
    TabChange change;
    if (document && !tabs_.contains(document)) change.opened.emplace_back(document);
    const auto moveTo = [this, part](const SlotMaterials& assigned, const TabChange& tabs) {
        return [=, this] {
            replace(assigned, nullptr, tabs, part);
            return true;
        };
    };
    tabs_.history().record(
        {tr("Assign Material to %1").arg(name), this, moveTo(assigned_, change.reversed()), moveTo(next, change)});
    replace(next, nullptr, change, part);
}

void Slots::separate(const std::vector<int>& parts) {
    const int part = parts.empty() ? -1 : parts.front();
    if (!exists(part)) return;
    tabs_.history().finishEdit();
    Document& copy = tabs_.create(documentOf(part).material());
    // A copy of unsaved work is unsaved work.
    if (documentOf(part).isModified()) copy.keepOverDisk();
    assign(parts, &copy);
}

void Slots::applyPreset(const Material& preset, int part) {
    if (part >= count()) return;
    tabs_.history().finishEdit();
    Document& target = part < 0 ? tabs_.front() : documentOf(part);
    if (part >= 0 && count() > 1) {
        const auto users = std::ranges::count_if(assigned_, [&](const auto& entry) { return entry.second == &target; });
        if (&target == shared_ || users > 1)
            return assign(part, &tabs_.create(withTexturesOf(preset, target.material())));
        select(part);
    }
    applyLook(target, preset);
}

void Slots::replace(SlotMaterials assigned, Document* shared, const TabChange& change, int selected) {
    const std::vector<Document*> tabs = tabs_.after(change);
    assigned_ = std::move(assigned);
    if (shared) shared_ = shared;
    keepWithin(tabs);
    selected_ = exists(selected) ? selected : -1;

    // The front tab is one that shows on the model.
    Document* front = shared ? shared_ : &tabs_.front();
    bool shows = false;
    for (int part = 0; part < count(); ++part) shows |= &documentOf(part) == front;
    tabs_.arrange(tabs, shows && selected_ < 0 ? *front : documentOf(std::max(selected_, 0)));
}

void Slots::keepWithin(const std::vector<Document*>& tabs) {
    const auto isOpen = [&](const Document* document) { return std::ranges::count(tabs, document) > 0; };
    std::erase_if(assigned_, [&](const auto& entry) { return !isOpen(entry.second); });
    if (isOpen(shared_)) return;
    const auto spare = std::find_if(tabs.rbegin(), tabs.rend(), [this](auto* tab) { return !isAssigned(*tab); });
    shared_ = spare == tabs.rend() ? tabs.front() : *spare;
}

void Slots::followTabs() {
    keepWithin(tabs_.all());
    const auto usesFront = [this](const StageModel& placed) {
        return std::ranges::any_of(placed.materials,
                                   [this](const auto& entry) { return entry.second == tabs_.front().file(); });
    };
    if (!isAssigned(tabs_.front()) && std::ranges::none_of(stage_.current().models, usesFront))
        shared_ = &tabs_.front();
    if (&documentOf(selected_) != &tabs_.front()) selected_ = -1;
    Q_EMIT changed();
}

} // namespace inkfrost
