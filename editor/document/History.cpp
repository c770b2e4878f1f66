#include "editor/document/History.h"

#include <QScopedValueRollback>

namespace inkfrost {

class History::Command : public QUndoCommand {
public:
    Command(const History& history, Step step) : QUndoCommand(step.label), history_(history), step_(std::move(step)) {}

    const Step& step() const { return step_; }
    void undo() override {
        if (!history_.rearranging_) step_.undo();
    }
    void redo() override {
        if (!history_.rearranging_) step_.redo();
    }

private:
    const History& history_;
    Step step_;
};

void History::record(Step step) {
    const QScopedValueRollback quiet(rearranging_, true);
    push(new Command(*this, std::move(step)));
}

void History::forget(const void* subject) {
    // QUndoStack cannot remove a command, so the stack is built again without running any.
    std::vector<Step> kept;
    int done = 0;
    for (int i = 0; i < count(); ++i) {
        const Step& step = static_cast<const Command*>(command(i))->step();
        if (step.subject == subject) continue;
        kept.push_back(step);
        if (i < index()) ++done;
    }
    if (std::ssize(kept) == count()) return;
    const QScopedValueRollback quiet(rearranging_, true);
    clear();
    for (Step& step : kept) record(std::move(step));
    setIndex(done);
}

} // namespace inkfrost
