#pragma once

#include <QScrollArea>

#include "editor/document/Workspace.h"

class QBoxLayout;

namespace inkfrost {

class StageControls;

/// Edits the stage: its lights, setting, camera and the placing of the model.
class StagePanel : public QScrollArea {
    Q_OBJECT
public:
    explicit StagePanel(Workspace& workspace, QWidget* parent = nullptr);
    QSize sizeHint() const override;

private:
    void addHeading(const QString& title);
    void addPresets();
    void addSetting();
    void addModel();
    void addCamera();

    Workspace& workspace_;
    StageControls* controls_;
    QBoxLayout* column_;
};

} // namespace inkfrost
