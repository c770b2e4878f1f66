#pragma once

#include <QDialog>

#include "editor/viewport/Capture.h"

class QCheckBox;
class QComboBox;
class QFormLayout;

namespace inkfrost {

class NumberField;

/// Asks how a capture is to be made, and then where to save it.
class CaptureDialog : public QDialog {
    Q_OBJECT
public:
    /// `offered` gives the kind, the scene, the view's size and the file to suggest.
    CaptureDialog(Capture offered, QWidget* parent);

    /// Complete once the dialog is accepted.
    Capture capture() const;

private:
    NumberField* addWholeNumber(const QString& name, const QString& label, const QString& help, int value,
                                glm::ivec2 range, int most);
    void addSizeRows();
    void addSheetRows();
    void addFilmRows();
    std::string extension() const;
    void chooseFile();
    void confirm(const QString& chosen);

    Capture offered_;
    QFormLayout* form_;
    QPushButton* save_;
    NumberField *width_ = nullptr, *height_ = nullptr, *count_ = nullptr;
    QCheckBox *transparent_ = nullptr, *turns_ = nullptr;
    QComboBox* format_ = nullptr;
    std::vector<std::pair<std::string, QCheckBox*>> stages_;
};

} // namespace inkfrost
