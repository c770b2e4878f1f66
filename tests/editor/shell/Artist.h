#pragma once

#include <QTest>
#include <QTimer>
#include <deque>

#include "editor/shell/MainWindow.h"
#include "tests/support/Pointer.h"

namespace inkfrost {
class Viewport;
}

namespace inkfrost::testing {

/// Long enough for a machine that is busy with other work.
inline constexpr int kSlowMachineMs = 120'000;

/// Opens the real window and works it with events that enter where the window system's do.
class Artist {
public:
    Artist();
    ~Artist();

    MainWindow window;
    Workspace& workspace = window.workspace();

    const Material& material() const { return workspace.tabs.front().material(); }
    Viewport& viewport() const;
    template <typename Widget = QWidget>
    Widget& find(const QString& name) const {
        auto* found = window.findChild<Widget*>(name);
        if (!found) qFatal("the window has no %s", qPrintable(name));
        return *found;
    }

    // Points are in `widget`.
    static void click(QWidget& widget, std::optional<QPoint> point = {});
    static void drop(QWidget& widget, const std::vector<std::filesystem::path>& files,
                     std::optional<QPoint> point = {});
    void takeKeyboard();
    void press(const char* keys);
    static void type(const QString& text);
    /// Clicks through the menus to the action of that object name.
    void choose(const QString& actionName);

    // These say what to do with the dialogs that are about to open, in order.
    void willAnswer(const QString& buttonName);
    void willPick(const std::filesystem::path& file);
    /// `plan` is offered each dialog until it gives true.
    void willDo(std::function<bool(QWidget&)> plan) { plans_.push_back(std::move(plan)); }
    /// Otherwise a question or file dialog that nobody expects fails the test.
    void ignoreDialogs() { watch_.stop(); }
    /// Waits until each was met, the model has loaded, and the textures are in.
    [[nodiscard]] bool finish();
    /// Waits for a failure's message box, closes it and gives its text.
    QString takeFailure();

private:
    void meetDialog();

    /// Each gives false if this is not its dialog.
    std::deque<std::function<bool(QWidget&)>> plans_;
    QTimer watch_;
};

/// Types a name into a file dialog and presses Enter. False for any other dialog.
bool pickIn(QWidget& dialog, const std::filesystem::path& file);

QString editorProgram();
/// A model with UVs whose two halves, left and right, are slots of those names.
std::string twoSlotModel();

} // namespace inkfrost::testing
