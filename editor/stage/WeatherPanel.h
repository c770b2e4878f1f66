#pragma once

#include <QScrollArea>

namespace inkfrost {

class ShownModel;
class StageControls;
class StageDocument;
class StageTools;

/// The stage's weather, its heat sources, and the snow brush.
class WeatherPanel : public QScrollArea {
    Q_OBJECT

public:
    WeatherPanel(StageDocument& stage, const ShownModel& model, StageTools& tools, QWidget* parent = nullptr);

    /// What the costliest mesh's caps have just now.
    void showCapTriangles(std::size_t count);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* makeWeather();
    QLayout* makeBrush();
    QLayout* makeHeat();

    StageControls* controls_;
    StageTools& tools_;
};

} // namespace inkfrost
