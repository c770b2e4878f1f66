#pragma once

#include <QTest>

#include "editor/document/Workspace.h"
#include "editor/viewport/ProbeCache.h"
#include "editor/viewport/ViewOverlay.h"
#include "editor/viewport/ViewportPanel.h"
#include "tests/support/Pointer.h"

namespace inkfrost::testing {

inline constexpr int kPatience = 120'000;
inline constexpr Color kShadowBand{0x30, 0x30, 0x30}, kMiddleBand{0x80, 0x80, 0x80}, kLitBand{0xf0, 0xf0, 0xf0};
inline constexpr Color kViolet{0x7a, 0x30, 0xd0};

/// White under the ramp "ramp", read all the way round: three flat bands that start at 0, 0.5 and 0.75.
Material bandedMaterial();
Material flatMaterial(Color color);
/// Within one of 255 on each channel.
bool nearly(Color first, Color second);
/// What `inkfrost render` would give: drawn on another thread, in a context with no window.
Image renderApart(const Scene& scene, glm::ivec2 size);

/// A viewport panel in a window, on a unit sphere seen flat on from +Z and lit from +X alone.
/// So a place `x` metres right of the middle reads a half-Lambert ramp at (x + 1) / 2.
class ViewBench {
public:
    static constexpr float kViewMetres = 2.5F;

    explicit ViewBench(Material material = bandedMaterial(), const std::string& model = "sphere");

    Viewport& view() const { return *panel.viewport(); }
    template <typename Type>
    Type& find(const QString& name = {}) const {
        Type* found = panel.findChild<Type*>(name);
        if (!found) qFatal("The panel has no %s called \"%s\"", Type::staticMetaObject.className(), qPrintable(name));
        return *found;
    }

    /// The pixel that shows this place, in metres from the middle.
    QPoint at(float x, float y = 0) const;
    QPoint whereRampIsRead(float u) const { return at(2 * u - 1); }
    /// Waits until the full picture is drawn and probed.
    [[nodiscard]] bool rest() const;
    /// The pixels of the last frame, read without drawing another.
    Image shown() const;
    Color colorAt(QPoint place) const;
    int frames() const { return view().statistics().frames; }
    /// Clicks the toolbar's button for an action.
    void click(const QString& action) const;
    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const;
    void setBrush(const std::function<void(RampTools::Settings&)>& change);
    const Ramp& ramp(const std::string& name = "ramp") const {
        return workspace.tabs.front().material().ramps.at(name);
    }
    int undoSteps() { return workspace.history.index(); }

    Workspace workspace;
    ViewportPanel panel{{workspace.tabs, workspace.selection, workspace.stage, workspace.model, workspace.slots,
                         workspace.scene, workspace.images, workspace.rampTools, workspace.maskTools,
                         workspace.messages, workspace.stageTools, workspace.placed}};
};

} // namespace inkfrost::testing
