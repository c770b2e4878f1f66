#pragma once

#include <inkfrost/Ramp.h>

#include <QWidget>

#include "editor/document/Job.h"

class QMimeData;

namespace inkfrost {

class NumberField;
class RampCursor;
class ReferenceView;
class Workspace;

/// Concept art to take ramps from: along a line, or from its main colours. What it makes replaces the current ramp.
class ReferencePanel : public QWidget {
    Q_OBJECT
public:
    explicit ReferencePanel(Workspace& workspace, QWidget* parent = nullptr);
    /// The proxy would otherwise lose the focus, and say so, once this is half destroyed.
    ~ReferencePanel() override { setFocusProxy(nullptr); }

    /// In the background. If that fails, the old picture stays and the workspace emits `failure`.
    void openPicture(const std::filesystem::path& file);
    bool hasPicture() const { return picture_ != nullptr; }
    QSize sizeHint() const override { return {520, 280}; }

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void makeControls();
    void askToOpen();
    void takePicture(const QMimeData& data);
    void loadPicture(const std::function<Image()>& load);
    void followLine();
    void pullMainColors();

    /// A gesture's ramps are made in the background. Only the newest request waits, and the commit waits for it.
    void request(std::function<RampRow()> make, const QString& undoLabel);
    void finishGesture();
    void cancelGesture();
    void advance();

    Workspace& workspace_;
    RampCursor* cursor_;
    std::shared_ptr<const Image> picture_;
    ReferenceView* view_;
    NumberField *detail_, *count_;
    QAction* mainColors_ = nullptr;
    /// The room in which the current ramp is drawn.
    QWidget* result_;
    QString folder_;

    Job job_;
    std::function<RampRow()> waiting_;
    QString undoLabel_;
    bool finishing_ = false;
};

} // namespace inkfrost
