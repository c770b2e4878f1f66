#include "editor/document/RampTools.h"

namespace inkfrost {

void RampTools::setSettings(const Settings& settings) {
    if (settings == settings_) return;
    settings_ = settings;
    Q_EMIT settingsChanged();
}

void RampTools::setHover(const std::optional<Hover>& hover) {
    if (hover == hover_) return;
    hover_ = hover;
    Q_EMIT hoverChanged();
}

void RampTools::setHistogram(std::vector<float> histogram) {
    if (histogram == histogram_) return;
    histogram_ = std::move(histogram);
    Q_EMIT histogramChanged();
}

} // namespace inkfrost
