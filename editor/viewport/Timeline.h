#pragma once

#include <QWidget>
#include "inkfrost/Pose.h"

class QComboBox;

namespace inkfrost {

class NumberField;
class ViewState;

/// Picks, plays and scrubs the model's animations. It shows only if there are any.
class Timeline : public QWidget {
    Q_OBJECT
public:
    /// `play` is the checkable action that lets time run.
    Timeline(ViewState& state, QAction& play, QWidget* parent);

private:
    void listAnimations();
    void choose(int row);
    void refresh();

    ViewState& state_;
    std::vector<Animation> animations_;
    QComboBox* list_;
    NumberField* time_;
};

} // namespace inkfrost
