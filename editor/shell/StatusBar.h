#pragma once

#include <QStatusBar>

class QLabel;
class QProgressBar;

namespace inkfrost {

class Loader;
class Messages;
class ShownModel;
class StageDocument;
class StageFile;

/// Notices on the left; on the right, the model that is loading, the one that is shown, and the stage's file.
class StatusBar : public QStatusBar {
    Q_OBJECT
public:
    StatusBar(const ShownModel& model, const StageDocument& stage, const StageFile& stageFile, Loader& loader,
              const Messages& messages, QWidget* parent = nullptr);

private:
    void showNotice(const QString& message);
    void showLoading(float share);
    void showFacts();

    const ShownModel& model_;
    const StageDocument& stage_;
    const StageFile& stageFile_;
    Loader& loader_;

    QStringList notices_;
    QWidget* loading_;
    QLabel *loadingName_, *modelFacts_, *stageFacts_;
    QProgressBar* progress_;
};

} // namespace inkfrost
