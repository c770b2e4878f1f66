#pragma once

#include <QWidget>

#include "editor/document/Workspace.h"
#include "tests/support/Paths.h"
#include "tests/support/Pointer.h"

namespace inkfrost {
class RampStrip;
}

namespace inkfrost::testing {

/// For `initMain`: a window system with a focus and a clipboard that no other test shares, and scratch settings.
void isolateRampTests();

/// The ramp and reference panels, side by side in a window, on a material whose ramp has three bands:
/// #202040, then #8060a0 from 0.3, then #f0e0c0 from 0.7. Input goes through the window, as a user's does.
class RampBench {
public:
    RampBench();

    Workspace workspace;
    ScratchFolder folder;
    QWidget window;
    QStringList failures;

    template <typename Widget = QWidget>
    Widget* find(const char* name) const {
        return window.findChild<Widget*>(name);
    }
    RampStrip& strip() const;
    const RampTools::Settings& settings() { return workspace.rampTools.settings(); }
    const Ramp& ramp();
    const RampRow& row() { return ramp().rows.at(settings().row); }
    QString hexAt(float u, float v = 0);
    /// Like "0:#202040 0.3:#8060a0".
    QString stops();
    int steps() { return workspace.history.index(); }

    /// Points of the strip: among its colours, and in the lane of handles.
    QPoint onColors(float u, float v = 0.5F) const;
    QPoint onLane(float u) const;

    /// Presses at the first point and moves through the rest.
    void hold(QWidget* widget, const std::vector<QPoint>& path, Qt::KeyboardModifiers modifiers = {});
    void drag(QWidget* widget, const std::vector<QPoint>& path, Qt::KeyboardModifiers modifiers = {});
    /// These go to whatever has the focus.
    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void type(const QString& text);
    /// Focuses the strip first, as the panel's shortcuts need.
    void shortcut(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// Types a value into a slider or the hex field, and presses Enter.
    void enter(const char* name, const QString& text);
    /// Opens a menu and clicks one of its commands.
    void choose(const char* menu, const char* action);
};

} // namespace inkfrost::testing
