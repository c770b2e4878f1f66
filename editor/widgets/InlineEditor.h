#pragma once

#include <QLineEdit>
#include <functional>

namespace inkfrost {

/// A text box that lies over what it edits, and deletes itself. Enter or leaving it accepts; Escape does not.
class InlineEditor : public QLineEdit {
public:
    using Accept = std::function<void(const QString&)>;
    /// Shows it at once with all of `text` selected. `accept` is called only if the text was changed.
    InlineEditor(QWidget* parent, const QRect& place, const QString& text, Accept accept);

protected:
    bool event(QEvent* event) override;

private:
    void finish(bool keep);

    QString original_;
    Accept accept_;
};

} // namespace inkfrost
