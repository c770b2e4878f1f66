#pragma once

#include <inkfrost/Basics.h>

#include <QObject>

namespace inkfrost {

/// What the ramp panel and the viewport share while a ramp is worked on. None of it is in the undo history.
class RampTools : public QObject {
    Q_OBJECT
public:
    /// `Stops` moves stops on the strip, and leaves the viewport to the camera. `Edges` drags band edges on the model.
    enum class Tool { Stops, Edges, Brush, Eraser, Smudge, Fill, Eyedropper };

    struct Settings {
        /// The active material's ramp that is being edited, and its row.
        std::string ramp;
        int row = 0;
        Tool tool = Tool::Stops;
        Color color{122, 92, 204};
        /// The brush's width, as a share of the ramp's.
        float size = 0.12F;
        float hardness = 0.6F, opacity = 1;
        bool operator==(const Settings&) const = default;
    };

    /// The place on the ramp that the pointer is over.
    struct Hover {
        enum class Source { Strip, Model };
        Source source = Source::Strip;
        float u = 0, v = 0;
        bool operator==(const Hover&) const = default;
    };

    using QObject::QObject;

    const Settings& settings() const { return settings_; }
    void setSettings(const Settings& settings);
    const std::optional<Hover>& hover() const { return hover_; }
    void setHover(const std::optional<Hover>& hover);
    /// The share of the view's pixels that read each equal stretch of the ramp.
    const std::vector<float>& histogram() const { return histogram_; }
    void setHistogram(std::vector<float> histogram);

Q_SIGNALS:
    void settingsChanged();
    void hoverChanged();
    void histogramChanged();

private:
    Settings settings_;
    std::optional<Hover> hover_;
    std::vector<float> histogram_;
};

} // namespace inkfrost
