#pragma once

#include <QWidget>

#include "editor/ramp/RampCursor.h"

class QComboBox;
class QLabel;
class QStackedLayout;

namespace inkfrost {

class NumberField;

/// The fields for the current tool: the selected stop's, or the brush's.
class ToolOptions : public QWidget {
    Q_OBJECT
public:
    /// `stopActions` get a button each beside the stop's fields.
    ToolOptions(RampCursor& cursor, const QList<QAction*>& stopActions, QWidget* parent);

private:
    QWidget* makeStopPage(const QList<QAction*>& stopActions);
    QWidget* makeBrushPage();
    NumberField* makeStopField(const QString& name, const QString& label, const QString& help,
                               const QString& undoLabel);
    NumberField* makeBrushField(const QString& name, const QString& label, const QString& help, float lowest,
                                float RampTools::Settings::*setting);
    void refresh();

    RampCursor& cursor_;
    QStackedLayout* pages_;
    NumberField *position_ = nullptr, *midpoint_ = nullptr, *size_ = nullptr, *hardness_ = nullptr, *opacity_ = nullptr;
    QComboBox *interpolation_ = nullptr, *blend_ = nullptr;
    QLabel* hint_ = nullptr;
};

} // namespace inkfrost
