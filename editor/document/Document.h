#pragma once

#include <inkfrost/Material.h>

#include <QObject>
#include <functional>

#include "editor/document/Edit.h"
#include "renderer/material/Variants.h"

namespace inkfrost {

/// One open material. Every change to it goes through `edit`, or through a `MaterialEdit`.
class Document : public QObject {
    Q_OBJECT
public:
    using Change = std::function<void(Material&)>;

    /// With a history of its own, or recording in a window's.
    explicit Document(Material material, QObject* parent = nullptr);
    Document(Material material, History& history, QObject* parent = nullptr);
    ~Document() override;

    /// As it stands, with any gesture in progress. The reference lasts until the next change.
    const Material& material() const;
    /// The same value, to keep or to hand to another thread.
    std::shared_ptr<const Material> snapshot() const;
    /// The newest state without errors, which is what the viewport shows. Never null.
    std::shared_ptr<const Material> lastGood() const;
    /// From validation at once, and from the shader check a moment later.
    const std::vector<Diagnostic>& diagnostics() const;
    bool isChecking() const;

    /// Finishes the open edit, then makes one undo step, unless it changes nothing. If `change` throws, it has changed
    /// nothing. A change that the user did not just ask for waits in `History::whenIdle`.
    void edit(const QString& label, const Change& change);
    /// Whether it shows changes of an edit that is still open.
    bool isPreviewing() const;
    /// In a window this is the one history, which also holds the stage's and other materials' steps.
    History& history() const;

    /// Empty until it is saved.
    const std::filesystem::path& file() const;
    bool isModified() const;
    /// The file's name, or else the material's. A second of one name has a number after it.
    QString title() const;
    QString plainTitle() const;
    void setNamesakeNumber(int number);

    /// Takes its base and groups as they now stand. That is no edit: it is not undone, and needs no saving.
    void relink(const NewestMaterials& newest);

    // Each of these throws an Error that names the file and the cause, and then has changed nothing.

    /// Becomes the material in `file`, as a document that has just been opened.
    void load(const std::filesystem::path& file);
    /// Finishes the open edit, and saves to `file`, which becomes its own. An unedited material is saved as the bytes
    /// that it was read from. Textures that came out of a model are first copied beside it, as an undo step.
    void save(const std::filesystem::path& file);
    /// Writes the same, and stays with the file that it had.
    void saveCopy(const std::filesystem::path& file) const;
    /// Whether its file holds something other than what was last read or written here.
    bool differsOnDisk() const;
    /// Takes what its file now holds, as an undo step.
    void reload();
    /// Keeps the material as it is, and counts it as unsaved against what its file now holds.
    void keepOverDisk();

Q_SIGNALS:
    /// After any change: a preview, an edit, an undo. Views update from the difference.
    void changed(const inkfrost::Material& before);
    void diagnosticsChanged();
    /// `lastGood` now draws differently.
    void lookChanged();
    /// After a whole step or a save: the title, file or modified mark may differ.
    void statusChanged();
    /// One of its steps is about to be undone or redone.
    void revisited();
    /// A change was not made, for this reason.
    void refused(const QString& reason);

private:
    friend MaterialEdit;
    struct State;
    void preview(const Change& change);
    void commit(const QString& label);
    void cancel();
    void show(std::shared_ptr<const Material> material);
    std::unique_ptr<State> state_;
};

} // namespace inkfrost
