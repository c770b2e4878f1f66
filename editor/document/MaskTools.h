#pragma once

#include <QObject>
#include "editor/document/Document.h"
#include "renderer/mask/Mask.h"
#include "renderer/mask/PaintSurface.h"
#include "renderer/material/Masks.h"

namespace inkfrost {

class MaskLayouts;
class Messages;
class RampTools;
class ShownModel;
class Slots;
class StageDocument;
class Tabs;

/// What the Masks panel and the viewport share while a mask is painted. None of it is in the undo history.
class MaskTools : public QObject {
    Q_OBJECT
public:
    /// With `None`, the viewport is left to the ramp's tools.
    enum class Tool { None, Brush, Eraser, Blur, FillObject, FillPiece, FillIsland, FillColor };

    struct Settings {
        InputId mask;
        Tool tool = Tool::None;
        /// The brush's width, in the view's pixels.
        float size = 40;
        float hardness = 0.6F, opacity = 1, value = 1, tolerance = 0.08F;
        bool mirror = false, onePiece = false;
        /// Of a mask that is yet to be painted.
        int side = kUsualMaskSide;
        bool operator==(const Settings&) const = default;
    };

    /// All that a change to the mask needs. It can go to another thread.
    struct Sheet {
        InputId input;
        Mask mask;
        std::shared_ptr<const PaintSurface> surface;
        /// The triangles that show, and that use the material.
        std::vector<bool> open;
    };

    MaskTools(const Tabs& tabs, const StageDocument& stage, const ShownModel& model, const Slots& slots,
              MaskLayouts& layouts, RampTools& rampTools, Messages& messages);

    const Settings& settings() const { return settings_; }
    void change(const std::function<void(Settings&)>& change);

    /// The front material's, but for face maps.
    std::vector<MaskInput> masks() const;
    /// The one that the settings name, or else the first.
    std::optional<MaskInput> current() const;
    /// If there is none, the user is told why.
    std::optional<Sheet> sheet() const;

Q_SIGNALS:
    void settingsChanged();

private:
    const Tabs& tabs_;
    const StageDocument& stage_;
    const ShownModel& model_;
    const Slots& slots_;
    MaskLayouts& layouts_;
    RampTools& rampTools_;
    Messages& messages_;
    Settings settings_;
};

} // namespace inkfrost
