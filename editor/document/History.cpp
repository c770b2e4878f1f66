#include "editor/document/History.h"

#include <QTimer>
#include <algorithm>

namespace inkfrost {

History::Pause::Pause(History& history) : history_(history) {
    history.finishEdit();
    ++history.pauses_;
}

History::Pause::~Pause() {
    --history_.pauses_;
    history_.resumeSoon();
}

void History::record(Step step) {
    steps_.resize(index_++);
    steps_.push_back(std::move(step));
    Q_EMIT changed();
}

void History::forget(const void* subject) {
    index_ -= std::ranges::count(steps_.begin(), steps_.begin() + index_, subject, &Step::subject);
    if (std::erase_if(steps_, [subject](const Step& step) { return step.subject == subject; }) > 0) Q_EMIT changed();
}

QString History::undoText() const {
    return canUndo() ? steps_[index_ - 1].label : QString();
}

QString History::redoText() const {
    return canRedo() ? steps_[index_].label : QString();
}

void History::undo() {
    finishEdit();
    setIndex(index_ - 1);
}

void History::redo() {
    finishEdit();
    setIndex(index_ + 1);
}

void History::setIndex(int index) {
    finishEdit();
    const int start = index_;
    while (index < index_ && canUndo() && steps_[index_ - 1].undo()) --index_;
    while (index > index_ && canRedo() && steps_[index_].redo()) ++index_;
    if (index_ != start) Q_EMIT changed();
}

void History::finishEdit() {
    if (const auto finish = finishEdit_) finish();
}

void History::whenIdle(QObject* context, std::function<void()> change) {
    if (isIdle() && waiting_.empty()) return change();
    waiting_.emplace_back(context, std::move(change));
}

void History::openEdit(std::function<void()> finish) {
    finishEdit_ = std::move(finish);
}

void History::closeEdit() {
    finishEdit_ = nullptr;
    adopted_ = false;
    resumeSoon();
}

void History::adoptEdit(std::function<void()> finish) {
    finishEdit_ = [this, finish = std::move(finish)] {
        closeEdit();
        finish();
    };
    adopted_ = true;
    QTimer::singleShot(0, this, [this] {
        if (adopted_) finishEdit();
    });
}

// Not at once: the command that ended the edit or the pause has yet to do its own work.
void History::resumeSoon() {
    if (waiting_.empty()) return;
    QTimer::singleShot(0, this, [this] {
        while (isIdle() && !waiting_.empty()) {
            const auto [context, change] = std::move(waiting_.front());
            waiting_.pop_front();
            if (context) change();
        }
    });
}

} // namespace inkfrost
