#pragma once

#include <QWidget>

class QListWidget;
class QListWidgetItem;
class QScrollArea;

namespace inkfrost {

class ShownModel;
class StageDocument;

/// Hides and isolates the model's objects, and sets its morphs and expressions.
class PosePanel : public QWidget {
    Q_OBJECT
public:
    PosePanel(StageDocument& stage, const ShownModel& model, QWidget* parent = nullptr);
    QSize sizeHint() const override { return {280, 260}; }

private:
    void listModel();
    QWidget* makeMorphSliders();
    void refresh();
    void setHiddenObjects(const QString& step, const std::function<bool(const QListWidgetItem&)>& hidden);

    StageDocument& stage_;
    const ShownModel& model_;
    QListWidget* objects_;
    QScrollArea* morphs_;
    QAction *isolate_, *showAll_;
};

} // namespace inkfrost
