#pragma once

#include "editor/document/History.h"

namespace inkfrost {

class Document;
class StageDocument;

/// A change in the making: a drag, a stroke, a field that is being typed into, a dialog that shows its effect live.
/// It is bound to its document from `begin`, at the first press or key, until it commits as one undo step or cancels.
/// Outside that time its calls do nothing, so the rest of a gesture that was cut short lands nowhere.
///
/// A window has one open edit at most. Another edit, saving, closing, switching and undoing all finish it first.
template <typename Target>
class Edit {
public:
    Edit() = default;
    /// What it has changed so far is kept.
    ~Edit() {
        if (target_)
            target_->history().adoptEdit([target = target_, label = label_] {
                if (target) target->commit(label);
            });
    }
    Q_DISABLE_COPY_MOVE(Edit)

    /// If the edit is finished from outside, `wrapUp` first lets its control hand over half-typed text and end its
    /// gesture. It may commit or cancel; otherwise the edit commits.
    void begin(Target& target, const QString& label, std::function<void()> wrapUp = {}) {
        target.history().finishEdit();
        target_ = &target;
        label_ = label;
        wrapUp_ = std::move(wrapUp);
        target.history().openEdit([this] {
            if (const auto run = std::exchange(wrapUp_, nullptr)) run();
            commit();
        });
    }
    bool isOpen() const { return !target_.isNull(); }
    /// Null unless it is open.
    Target* target() const { return target_; }
    void setLabel(const QString& label) { label_ = label; }

    /// One move of the gesture. Changes add up, and show live. If `change` throws, it has changed nothing.
    void preview(const typename Target::Change& change) {
        if (target_) target_->preview(change);
    }
    /// It is no step if it has changed nothing.
    void commit() {
        if (Target* target = close()) target->commit(label_);
    }
    void cancel() {
        if (Target* target = close()) target->cancel();
    }
    void end(bool keep) { keep ? commit() : cancel(); }

private:
    Target* close() {
        Target* target = std::exchange(target_, nullptr);
        if (target) target->history().closeEdit();
        return target;
    }

    QPointer<Target> target_;
    QString label_;
    std::function<void()> wrapUp_;
};

using MaterialEdit = Edit<Document>;
using StageEdit = Edit<StageDocument>;

} // namespace inkfrost
