#pragma once

#include <QScrollArea>

class QBoxLayout;

namespace inkfrost {

class ShownModel;
class StageControls;
class StageDocument;

/// Edits the stage: its lights, setting, camera and the placing of the model.
class StagePanel : public QScrollArea {
    Q_OBJECT
public:
    StagePanel(StageDocument& stage, const ShownModel& model, QWidget* parent = nullptr);
    QSize sizeHint() const override;

private:
    void addHeading(const QString& title);
    void addPresets(StageDocument& stage, const ShownModel& model);
    void addSetting();
    void addAir();
    void addModel(const ShownModel& model);
    void addViews(StageDocument& stage);
    void addCamera();

    StageControls* controls_;
    QBoxLayout* column_;
};

} // namespace inkfrost
