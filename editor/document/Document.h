#pragma once

#include <inkfrost/Material.h>

#include <QObject>
#include <QUndoStack>
#include <functional>

namespace inkfrost {

/// One open material and its history. Every change to it goes through `edit`, or `preview` and `commit`.
class Document : public QObject {
    Q_OBJECT
public:
    using Change = std::function<void(Material&)>;

    explicit Document(Material material, QObject* parent = nullptr);

    /// As it stands, with any gesture in progress. The reference lasts until the next change.
    const Material& material() const;
    /// The newest state without errors, which is what the viewport shows. Never null.
    std::shared_ptr<const Material> lastGood() const;
    /// From validation at once, and from the shader check a moment later.
    const std::vector<Diagnostic>& diagnostics() const;

    /// One undo step, unless it changes nothing.
    void edit(const QString& label, const Change& change);
    /// One move of a drag or stroke. Changes add up, and show live, until `commit` or `cancel`.
    void preview(const Change& change);
    void commit(const QString& label);
    void cancel();
    QUndoStack& undoStack();

    /// Empty until it is saved.
    const std::filesystem::path& file() const;
    bool isModified() const;

Q_SIGNALS:
    /// After any change: a preview, an edit, an undo. Views update from the difference.
    void changed(const inkfrost::Material& before);
    void diagnosticsChanged();
};

} // namespace inkfrost
