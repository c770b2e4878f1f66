#include "editor/document/Document.h"

#include "editor/document/Health.h"
#include "editor/io/Conversions.h"
#include "editor/io/MaskFiles.h"
#include "editor/io/ModelTextureStore.h"
#include "editor/io/SaveFile.h"
#include "renderer/material/Edits.h"
#include "renderer/material/Masks.h"
#include "renderer/material/Variants.h"
#include "renderer/support/Files.h"

namespace inkfrost {

/// A material with the very text that gave it, in the folder that its paths start from.
struct StoredMaterial {
    std::shared_ptr<const Material> material;
    std::string bytes;
    std::filesystem::path folder;
};

namespace {

StoredMaterial readStored(const std::filesystem::path& file, const std::shared_ptr<const Catalogue>& nodes) {
    return parseFile(file, kMaxMaterialBytes, [&](std::string_view bytes) {
        const auto folder = folderOf(file);
        return StoredMaterial{std::make_shared<const Material>(parseMaterial(bytes, folder, nodes)), std::string(bytes),
                              folder};
    });
}

} // namespace

struct Document::State {
    std::unique_ptr<History> ownHistory;
    History* history = nullptr;
    /// These two differ only during a gesture.
    std::shared_ptr<const Material> current, committed;
    std::filesystem::path file;
    /// What was last read from the file, and what the file last held, whether read or written.
    StoredMaterial read, disk;
    Health health;
    NewestMaterials newest;
    int namesake = 1;

    std::string bytesFor(const std::filesystem::path& folder) const {
        const bool namesNoFile =
            texturesOf(*current).empty() && current->masks.empty() && linkedFiles(*current).empty();
        if (read.material && *read.material == *current && (folder == read.folder || namesNoFile)) return read.bytes;
        return toJson(*current, folder);
    }
};

Document::Document(Material material, QObject* parent) : QObject(parent), state_(std::make_unique<State>()) {
    state_->ownHistory = std::make_unique<History>();
    state_->history = state_->ownHistory.get();
    state_->disk.material = state_->committed = std::make_shared<const Material>(std::move(material));
    state_->current = state_->committed;
    state_->health.examine(state_->current);
    state_->health.announce();
    connect(&state_->health, &Health::diagnosticsChanged, this, &Document::diagnosticsChanged);
    connect(&state_->health, &Health::lookChanged, this, &Document::lookChanged);
}

Document::Document(Material material, History& history, QObject* parent) : Document(std::move(material), parent) {
    state_->ownHistory.reset();
    state_->history = &history;
}

Document::~Document() = default;

const Material& Document::material() const {
    return *state_->current;
}

std::shared_ptr<const Material> Document::snapshot() const {
    return state_->current;
}

std::shared_ptr<const Material> Document::lastGood() const {
    return state_->health.lastGood();
}

const std::vector<Diagnostic>& Document::diagnostics() const {
    return state_->health.diagnostics();
}

bool Document::isChecking() const {
    return state_->health.isChecking();
}

void Document::show(std::shared_ptr<const Material> material) {
    if (material == state_->current) return;
    const auto before = std::exchange(state_->current, std::move(material));
    state_->health.examine(state_->current);
    Q_EMIT changed(*before);
    state_->health.announce();
}

void Document::edit(const QString& label, const Change& change) {
    history().finishEdit();
    preview(change);
    commit(label);
}

void Document::preview(const Change& change) {
    Material next = material();
    change(next);
    if (!next.masks.empty()) settleMasks(next);
    if (isVariant(next) && !captureOverrides(next)) {
        Q_EMIT refused(tr("%1 is a variant, and holds only the values of exposed parameters. Make this change in its "
                          "base, or make it independent.")
                           .arg(title()));
        return;
    }
    if (next != material()) show(std::make_shared<const Material>(std::move(next)));
}

void Document::commit(const QString& label) {
    if (!isPreviewing()) return;
    const auto before = std::exchange(state_->committed, state_->current);
    if (*before == material()) return;
    const auto returnTo = [this](const std::shared_ptr<const Material>& target) {
        return [this, target] {
            Q_EMIT revisited();
            state_->committed = relinked(target, state_->newest);
            show(state_->committed);
            Q_EMIT statusChanged();
            return true;
        };
    };
    state_->history->record({label, this, returnTo(before), returnTo(state_->current)});
    Q_EMIT statusChanged();
}

void Document::cancel() {
    show(state_->committed);
}

bool Document::isPreviewing() const {
    return state_->current != state_->committed;
}

History& Document::history() const {
    return *state_->history;
}

const std::filesystem::path& Document::file() const {
    return state_->file;
}

bool Document::isModified() const {
    const auto& saved = state_->disk.material;
    return !saved || (saved != state_->committed && *saved != *state_->committed);
}

void Document::relink(const NewestMaterials& newest) {
    state_->newest = newest;
    const auto current = relinked(state_->current, newest);
    if (current == state_->current) return;
    state_->committed = isPreviewing() ? relinked(state_->committed, newest) : current;
    for (StoredMaterial* stored : {&state_->read, &state_->disk})
        if (stored->material) stored->material = relinked(stored->material, newest);
    show(current);
}

void Document::setNamesakeNumber(int number) {
    state_->namesake = number;
}

QString Document::title() const {
    return state_->namesake > 1 ? tr("%1 (%2)").arg(plainTitle()).arg(state_->namesake) : plainTitle();
}

QString Document::plainTitle() const {
    if (!file().empty()) return pathText(file().stem());
    return material().name.empty() ? tr("Untitled") : toQString(material().name).simplified();
}

void Document::load(const std::filesystem::path& file) {
    state_->disk = state_->read = readStored(file, material().catalogue);
    state_->file = fullPath(file);
    state_->history->forget(this);
    state_->committed = state_->read.material;
    show(state_->committed);
    Q_EMIT statusChanged();
}

void Document::save(const std::filesystem::path& file) {
    edit(tr("Copy the Model's Textures"), [&](Material& material) { bringStoredTextures(material, file); });
    edit(tr("Give the Masks Their Files"), [&](Material& material) { saveMasksBeside(material, file); });
    StoredMaterial written{state_->current, state_->bytesFor(folderOf(file)), folderOf(file)};
    saveFile(file, written.bytes);
    state_->disk = std::move(written);
    state_->file = fullPath(file);
    Q_EMIT statusChanged();
}

void Document::saveCopy(const std::filesystem::path& file) const {
    history().finishEdit();
    Material copy = material();
    bringStoredTextures(copy, file);
    saveMasksBeside(copy, file);
    saveFile(file, copy == material() ? state_->bytesFor(folderOf(file)) : toJson(copy, folderOf(file)));
}

bool Document::differsOnDisk() const {
    return !file().empty() && readFile(file(), kMaxMaterialBytes) != state_->disk.bytes;
}

void Document::reload() {
    state_->disk = state_->read = readStored(file(), material().catalogue);
    edit(tr("Reload %1").arg(title()), [this](Material& material) { material = *state_->read.material; });
    Q_EMIT statusChanged();
}

void Document::keepOverDisk() {
    state_->disk = {};
    std::error_code missing;
    if (exists(file(), missing)) state_->disk.bytes = readFile(file(), kMaxMaterialBytes);
    Q_EMIT statusChanged();
}

} // namespace inkfrost
