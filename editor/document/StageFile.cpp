#include "editor/document/StageFile.h"

#include <algorithm>

#include "editor/document/Looks.h"
#include "editor/document/Slots.h"
#include "editor/document/StageDocument.h"
#include "editor/io/Conversions.h"
#include "editor/io/Presets.h"
#include "editor/io/SaveFile.h"
#include "renderer/support/Files.h"

namespace inkfrost {

StageFile::StageFile(const Tabs& tabs, const StageDocument& stage, const ShownModel& model, const Slots& slots)
    : tabs_(tabs),
      stage_(stage),
      model_(model),
      slots_(slots),
      record_(std::make_shared<StageRecord>(StageRecord{.saved = stage.current()})) {
    connect(&tabs, &Tabs::changed, this, &StageFile::changed);
    connect(&stage, &StageDocument::stepped, this, &StageFile::changed);
    connect(&model, &ShownModel::changed, this, &StageFile::changed);
}

bool StageFile::isModified() const {
    const StageModel& saved = record_->saved.model;
    Stage now = stage_.current();
    now.model.source = saved.source;
    now.model.materials = saved.materials;
    now.model.sharedMaterial = path().empty() || !isSharedInUse() ? saved.sharedMaterial : sharedMaterial();
    return !sameButForCamera(now, record_->saved) || hasUnsavedAssignments();
}

bool StageFile::hasUnsavedAssignments() const {
    // A material with no file is not among `slotFiles`, and counts unless opening the model would bring it back.
    const SlotMaterials& own = model_.opened()->ownMaterials;
    const auto wouldBeLost = [&](const auto& entry) {
        return entry.second->file().empty() && (!own.contains(entry.first) || own.at(entry.first) != entry.second);
    };
    return slotFiles() != record_->saved.model.materials || std::ranges::any_of(slots_.assigned(), wouldBeLost) ||
           (slots_.shared().file().empty() && !overriddenSlots().empty());
}

std::vector<Document*> StageFile::unsavedMaterials() const {
    std::vector<Document*> unsaved;
    for (Document* tab : tabs_.all()) {
        const bool shared = tab == &slots_.shared() && isSharedInUse(), own = !slots_.namesOf(*tab).isEmpty();
        const bool needsFile = own || (shared && (sharedMaterial().empty() || !overriddenSlots().empty()));
        if (tab->file().empty() ? needsFile : (own || shared) && tab->isModified()) unsaved.push_back(tab);
    }
    return unsaved;
}

std::filesystem::path StageFile::sharedMaterial() const {
    if (!isSharedInUse()) return {};
    const Document& shared = slots_.shared();
    if (!shared.file().empty()) return shared.file();
    if (presets_.empty()) presets_ = loadShippedPresets(tabs_.catalogue());
    for (const auto& [file, preset] : presets_)
        if (preset == shared.material()) return file;
    return {};
}

void StageFile::save(const std::filesystem::path& file) {
    tabs_.history().finishEdit();
    Stage stage = stage_.current();
    stage.model.source = model_.source();
    stage.model.materials = slotFiles();
    stage.model.sharedMaterial = sharedMaterial();

    // The presets lie elsewhere on another computer, so one is written by its name, as commands take it.
    Stage written = stage;
    if (std::filesystem::path& shared = written.model.sharedMaterial; presets_.contains(shared))
        shared = folderOf(file) / shared.lexically_relative(presetFolder()).replace_extension();
    saveFile(file, toJson(written, folderOf(file)));
    record_->file = fullPath(file);
    record_->saved = stage;
    Q_EMIT changed();
}

Stage StageFile::read(const std::filesystem::path& file) {
    Stage stage = loadStage(file);
    std::filesystem::path& shared = stage.model.sharedMaterial;
    if (std::error_code missing; !shared.empty() && !is_regular_file(shared, missing))
        shared = presetFile(pathText(shared.lexically_relative(folderOf(file)))).value_or(shared);
    return stage;
}

void StageFile::setRecord(std::shared_ptr<StageRecord> record) {
    record_ = std::move(record);
    Q_EMIT changed();
}

std::map<std::string, std::filesystem::path> StageFile::slotFiles() const {
    std::map<std::string, std::filesystem::path> files = record_->unread;
    for (const auto& [name, document] : slots_.assigned()) files[name] = document->file();
    for (const std::string& name : overriddenSlots()) files[name] = slots_.shared().file();
    std::erase_if(files, [](const auto& entry) { return entry.second.empty(); });
    return files;
}

bool StageFile::isSharedInUse() const {
    return std::ranges::any_of(model_.mesh()->parts,
                               [this](const MeshPart& part) { return !slots_.assigned().contains(part.name); });
}

std::vector<std::string> StageFile::overriddenSlots() const {
    std::vector<std::string> names;
    for (const auto& [name, document] : model_.opened()->ownMaterials)
        if (!slots_.assigned().contains(name)) names.push_back(name);
    return names;
}

} // namespace inkfrost
