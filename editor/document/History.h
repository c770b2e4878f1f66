#pragma once

#include <QObject>
#include <QPointer>
#include <deque>
#include <functional>

namespace inkfrost {

template <typename Target>
class Edit;

/// A window's one undo history, and the one `Edit` that is on its way to becoming the next step. Materials, the stage
/// and the slots all record here, so that Undo always takes back the last thing that was done, wherever it was done.
///
/// What the user commands calls `finishEdit` first. What arrives by itself, such as a loaded file, waits in `whenIdle`.
class History : public QObject {
    Q_OBJECT
public:
    /// A change that has already been made. Its functions hold the values before and after it. One that cannot be
    /// taken yet changes nothing and gives false, and the history stays where it is.
    struct Step {
        QString label;
        /// What it changed, for `forget`.
        const void* subject = nullptr;
        std::function<bool()> undo, redo;
    };

    /// Finishes the open edit, and keeps what arrives waiting. Hold one across a dialog that runs an event loop.
    class Pause {
    public:
        explicit Pause(History& history);
        ~Pause();
        Q_DISABLE_COPY_MOVE(Pause)

    private:
        History& history_;
    };

    void record(Step step);
    /// Drops one subject's steps, as when its tab closes, and keeps the others in order.
    void forget(const void* subject);

    int count() const { return static_cast<int>(steps_.size()); }
    /// How many of the steps are done.
    int index() const { return index_; }
    bool canUndo() const { return index_ > 0; }
    bool canRedo() const { return index_ < count(); }
    QString undoText() const;
    QString redoText() const;
    /// Each finishes the open edit first.
    void undo();
    void redo();
    void setIndex(int index);

    bool isEditing() const { return finishEdit_ != nullptr; }
    /// Ends the open edit, if there is one, keeping all that was typed or dragged so far.
    void finishEdit();
    /// Runs `change` now, or in its turn once no edit is open and nothing pauses; not at all if `context` is gone.
    void whenIdle(QObject* context, std::function<void()> change);
    bool hasWaiting() const { return !waiting_.empty(); }

Q_SIGNALS:
    /// The steps, or the index.
    void changed();

private:
    template <typename Target>
    friend class Edit;

    void openEdit(std::function<void()> finish);
    void closeEdit();
    /// The edit's owner is being destroyed, which is no time to send signals. `finish` runs a moment later.
    void adoptEdit(std::function<void()> finish);
    bool isIdle() const { return !isEditing() && pauses_ == 0; }
    void resumeSoon();

    std::vector<Step> steps_;
    int index_ = 0;
    std::function<void()> finishEdit_;
    bool adopted_ = false;
    int pauses_ = 0;
    std::deque<std::pair<QPointer<QObject>, std::function<void()>>> waiting_;
};

} // namespace inkfrost
