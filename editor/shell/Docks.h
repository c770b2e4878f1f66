#pragma once

#include <QObject>
#include <filesystem>

class QAction;
class QDockWidget;
class QMainWindow;

namespace inkfrost {

struct Workspace;

/// The panels around the viewport, and where they lie.
class Docks : public QObject {
    Q_OBJECT
public:
    enum class Panel { Library, Parameters, Stage, Slots, Graph, Ramp, Reference, Pose, Masks, Models, Weather };

    /// Which panels a task needs, and where.
    enum class Layout { Everything, Look, Paint, Nodes, Stage };

    Docks(Workspace& workspace, QMainWindow& window);

    const std::vector<QDockWidget*>& all() const { return docks_; }
    QDockWidget* dock(Panel panel) const { return docks_[static_cast<std::size_t>(panel)]; }
    /// Hands a gradient, palette or strip to the ramp panel.
    void importRamp(const std::filesystem::path& file) const;
    /// Shows it, in front of those that it is tabbed with.
    void reveal(Panel panel) const;
    /// While this is checked, tabbed panels have title bars to drag them by.
    QAction* rearrangeAction() const { return rearrange_; }

    /// The window's size and layout as they were last closed, or else a default that suits the screen.
    void restore();
    void remember() const;
    void reset() { arrange(Layout::Everything); }
    void arrange(Layout layout);
    Layout layout() const { return layout_; }

    /// Fills the window with the panel or the viewport at this point of the screen, or else puts it back.
    void toggleFilling(QPoint globalPosition);

Q_SIGNALS:
    void variantWanted(const std::filesystem::path& base);
    void modelFilesWanted();
    void arranged();

private:
    void add(const QString& name, const QString& title, QWidget* panel);
    void updateTitleBars();
    /// As tabs, with the first in front.
    void place(Qt::DockWidgetArea area, const std::vector<Panel>& panels, Qt::Orientation beside = Qt::Vertical);
    void stopFilling();

    QMainWindow& window_;
    std::vector<QDockWidget*> docks_;
    QAction* rearrange_;
    Layout layout_ = Layout::Everything;
    /// The window's state before one panel filled it; empty while none does.
    QByteArray unfilled_;
};

} // namespace inkfrost
