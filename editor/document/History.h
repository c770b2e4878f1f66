#pragma once

#include <QUndoStack>
#include <functional>

namespace inkfrost {

/// A window's one undo history. Materials, the stage and the slots all record here, so that Undo always takes back
/// the last thing that was done, wherever it was done.
class History : public QUndoStack {
public:
    /// A change that has already been made. Its functions hold the values before and after it.
    struct Step {
        QString label;
        /// What it changed, for `forget`.
        const void* subject = nullptr;
        std::function<void()> undo, redo;
    };

    using QUndoStack::QUndoStack;

    void record(Step step);
    /// Drops one subject's steps, as when its tab closes, and keeps the others in order.
    void forget(const void* subject);

private:
    class Command;
    bool rearranging_ = false;
};

} // namespace inkfrost
