#pragma once

#include <inkfrost/Material.h>

#include <QObject>
#include <QUndoStack>
#include <functional>

namespace inkfrost {

class History;

/// One open material. Every change to it goes through `edit`, or `preview` and `commit`.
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

    /// One undo step, unless it changes nothing. If `change` throws, nothing has changed.
    void edit(const QString& label, const Change& change);
    /// One move of a drag or stroke. Changes add up, and show live, until `commit` or `cancel`.
    void preview(const Change& change);
    void commit(const QString& label);
    void cancel();
    bool isPreviewing() const;
    /// In a workspace this is the window's one history, which also holds the stage's and other materials' steps.
    QUndoStack& undoStack();

    /// Empty until it is saved.
    const std::filesystem::path& file() const;
    bool isModified() const;
    /// The file's name, or else the material's.
    QString title() const;

    // Each of these throws an Error that names the file and the cause, and then has changed nothing.

    /// Becomes the material in `file`, as a document that has just been opened.
    void load(const std::filesystem::path& file);
    /// Saves to `file`, which becomes its own. An unedited material is saved as the bytes that it was read from.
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

private:
    struct State;
    void show(std::shared_ptr<const Material> material);
    std::unique_ptr<State> state_;
};

} // namespace inkfrost
