#pragma once

#include <QDialog>

#include "editor/ramp/RampCursor.h"
#include "editor/widgets/NumberScale.h"

class QCheckBox;

namespace inkfrost {

class NumberField;

/// A few sliders that change a ramp live. OK keeps the change as one undo step. It deletes itself on closing.
class AdjustDialog : public QDialog {
    Q_OBJECT
public:
    struct Slider {
        QString name, label, help;
        NumberScale scale;
        float value = 0;
    };
    /// Each is given the ramp or row as it was when the dialog opened, and the sliders' values.
    using RampChange = std::function<void(Ramp&, const std::vector<float>&)>;
    using RowChange = std::function<void(RampRow&, const std::vector<float>&)>;

    /// Both open the dialog. A change to rows applies to the current one, or by choice to all.
    static void forRamp(RampCursor& cursor, QWidget* panel, const QString& title, const std::vector<Slider>& sliders,
                        RampChange change);
    static void forRows(RampCursor& cursor, QWidget* panel, const QString& title, const std::vector<Slider>& sliders,
                        RowChange change);

    void done(int result) override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    AdjustDialog(RampCursor& cursor, QWidget* panel, const QString& title, const std::vector<Slider>& sliders);
    void start(RampChange change);
    void preview();

    RampCursor& cursor_;
    Ramp before_;
    RampChange change_;
    std::vector<NumberField*> fields_;
    QCheckBox* allRows_;
};

} // namespace inkfrost
