#pragma once

#include <QLineEdit>
#include <functional>

#include "editor/document/Document.h"

namespace inkfrost {

/// A text box that lies over what it edits, and deletes itself. Enter or leaving it accepts; Escape does not.
class InlineEditor : public QLineEdit {
public:
    using Accept = std::function<void(const QString&)>;
    /// Shows it at once with all of `text` selected. `accept` is called only if the text was changed, and
    /// then `ended` in any case.
    InlineEditor(QWidget* parent, const QRect& place, const QString& text, Accept accept,
                 std::function<void()> ended = {});

    /// Makes the typing the open edit of `document`, so that saving, closing or switching accepts it first.
    void bindTo(Document& document);
    void finish(bool keep);

protected:
    bool event(QEvent* event) override;

private:
    QString original_;
    Accept accept_;
    std::function<void()> ended_;
    MaterialEdit edit_;
};

} // namespace inkfrost
