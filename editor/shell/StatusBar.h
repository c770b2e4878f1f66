#pragma once

#include <QStatusBar>

class QLabel;
class QProgressBar;

namespace inkfrost {

class Workspace;

/// Notices on the left; on the right, the model that is loading, the one that is shown, and the stage's file.
class StatusBar : public QStatusBar {
    Q_OBJECT
public:
    explicit StatusBar(Workspace& workspace, QWidget* parent = nullptr);

private:
    void showNotice(const QString& message);
    void showLoading(float share);
    void showFacts();

    Workspace& workspace_;
    QStringList notices_;
    QWidget* loading_;
    QLabel *loadingName_, *model_, *stage_;
    QProgressBar* progress_;
};

} // namespace inkfrost
