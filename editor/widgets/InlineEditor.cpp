#include "editor/widgets/InlineEditor.h"

#include <QKeyEvent>

namespace inkfrost {

InlineEditor::InlineEditor(QWidget* parent, const QRect& place, const QString& text, Accept accept,
                           std::function<void()> ended)
    : QLineEdit(text, parent), original_(text), accept_(std::move(accept)), ended_(std::move(ended)) {
    setObjectName("inlineEditor");
    setGeometry(place);
    setFocusPolicy(Qt::ClickFocus);
    selectAll();
    show();
    setFocus();
}

void InlineEditor::bindTo(Document& document) {
    edit_.begin(document, {}, [this] { finish(true); });
}

bool InlineEditor::event(QEvent* event) {
    if (event->type() == QEvent::FocusOut && static_cast<QFocusEvent*>(event)->reason() != Qt::PopupFocusReason) {
        finish(true);
    } else if (event->type() == QEvent::KeyPress || event->type() == QEvent::ShortcutOverride) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        const bool tab = key == Qt::Key_Tab || key == Qt::Key_Backtab;
        if (tab || key == Qt::Key_Escape || key == Qt::Key_Return || key == Qt::Key_Enter) {
            if (event->type() == QEvent::KeyPress) finish(key != Qt::Key_Escape);
            if (event->type() == QEvent::KeyPress && tab) focusNextPrevChild(key == Qt::Key_Tab);
            event->accept();
            return true;
        }
    }
    return QLineEdit::event(event);
}

void InlineEditor::finish(bool keep) {
    const Accept accept = std::exchange(accept_, nullptr);
    if (!accept) return;
    if (hasFocus()) parentWidget()->setFocus();
    hide();
    deleteLater();
    edit_.commit();
    if (keep && text() != original_) accept(text());
    if (ended_) ended_();
}

} // namespace inkfrost
