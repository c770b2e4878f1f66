#pragma once

#include <QDialog>

#include "editor/document/Document.h"
#include "editor/graph/EditableValue.h"

class QLabel;
class QLineEdit;

namespace inkfrost {

class NumberField;

/// Asks for a parameter's name, slider range and help, then exposes the value or changes its parameter as one
/// undo step. It deletes itself.
class ParameterDialog : public QDialog {
    Q_OBJECT
public:
    ParameterDialog(Document& document, EditableValue value, QWidget* parent);
    void accept() override;
    void done(int result) override;

private:
    std::string name() const;
    QWidget* makeRange();
    void check();
    void apply(Material& material) const;

    MaterialEdit edit_;
    EditableValue value_;
    QLineEdit *name_, *help_;
    NumberField *low_ = nullptr, *high_ = nullptr;
    QLabel* remark_;
    QPushButton* confirm_;
};

} // namespace inkfrost
