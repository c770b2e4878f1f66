#pragma once

#include <QDialog>
#include <QTimer>
#include "editor/document/Document.h"
#include "editor/document/Edit.h"

class QPlainTextEdit;

namespace inkfrost {

/// Edits a Code node's GLSL. The viewport and the errors follow the typing, which is one undo step.
class CodeDialog : public QDialog {
    Q_OBJECT
public:
    CodeDialog(Document& document, Node node, QWidget* parent);
    void done(int result) override;

private:
    void apply();

    /// As it was, so that a port whose name is half typed loses nothing.
    Node node_;
    QPlainTextEdit* text_;
    QTimer pause_;
    MaterialEdit edit_;
};

} // namespace inkfrost
