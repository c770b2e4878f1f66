#pragma once

#include <inkfrost/Ramp.h>

#include <QWidget>

#include "editor/document/Document.h"
#include "editor/document/Job.h"
#include "editor/ramp/RampContext.h"

class QMimeData;

namespace inkfrost {

class NumberField;
class RampCursor;
class ReferenceView;

/// Concept art to take ramps from: along a line, or from its main colours. What it makes replaces the current ramp.
class ReferencePanel : public QWidget {
    Q_OBJECT
public:
    explicit ReferencePanel(const RampContext& context, QWidget* parent = nullptr);
    /// The proxy would otherwise lose the focus, and say so, once this is half destroyed.
    ~ReferencePanel() override { setFocusProxy(nullptr); }

    /// In the background. If that fails, the old picture stays and the failure is reported.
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
    void request(std::function<RampRow()> make, bool onLine);
    void beginGesture();
    void showRow(const RampRow& row);
    void finishGesture();
    void cancelGesture();
    void advance();

    RampContext context_;
    RampCursor* cursor_;
    std::shared_ptr<const Image> picture_;
    ReferenceView* view_;
    NumberField *detail_, *count_;
    QAction* mainColors_ = nullptr;
    /// The room in which the current ramp is drawn.
    QWidget* result_;
    QString folder_;

    Job job_;
    MaterialEdit edit_;
    /// The newest request, until its ramp is shown, and whether the job has yet to start on it.
    std::function<RampRow()> wanted_;
    bool waiting_ = false;
    bool onLine_ = false, finishing_ = false;
};

} // namespace inkfrost
