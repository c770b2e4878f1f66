#pragma once

#include <QDialog>

#include "editor/document/History.h"
#include "editor/document/Job.h"
#include "editor/export/Batch.h"

class QCheckBox;
class QLabel;
class QLineEdit;
class QListWidget;
class QProgressBar;

namespace inkfrost {

class ExportReportView;
class LiveScene;
class Messages;
class Tabs;

/// Makes the chosen target's export in memory and shows its report. It writes only when Export is pressed.
/// A window keeps its one dialog, so that closing it never has to wait for a worker.
class ExportDialog : public QDialog {
    Q_OBJECT
public:
    ExportDialog(const Tabs& tabs, const LiveScene& scene, Messages& messages, std::vector<ExportTarget> targets,
                 QWidget* parent);

    /// Opens on the material in front, as it is now.
    void open() override;
    /// Starts writing, and closes once that is done.
    void accept() override;
    void done(int outcome) override;

private:
    QLayout* buildTargets();
    QLayout* buildDetails();
    QLayout* buildFolderRow();
    QLayout* buildMemoryRow();
    /// Null if the material remembers no export to the chosen target.
    const RememberedExport* remembered() const;
    void remember();

    const ExportTarget& target() const;
    std::filesystem::path folder() const;
    /// Where the settings keep the folder that this material last went to for this target.
    QString folderKey() const;
    QString suggestedFolder() const;
    void browse();

    void showTarget();
    void makeReport();
    void confirm(const std::vector<ExportConflict>& conflicts);
    void write(const std::vector<ExportConflict>& mayReplace);
    void showStatus(const QString& text, bool isFailure = false);
    void refreshControls();

    const Tabs& tabs_;
    const LiveScene& scene_;
    Messages& messages_;
    const std::vector<ExportTarget> targets_;
    /// Keeps the material in front while the dialog is open.
    std::optional<History::Pause> pause_;
    ExportRequest request_;
    /// Null until the export has been made.
    std::shared_ptr<const ExportResult> result_;
    /// From when Export is pressed.
    std::shared_ptr<ExportBatch> batch_;
    bool wantsSample_ = true;

    QListWidget* list_ = nullptr;
    QLabel *title_ = nullptr, *summary_ = nullptr, *status_ = nullptr;
    QLabel *verdictIcon_ = nullptr, *verdict_ = nullptr, *proof_ = nullptr;
    QCheckBox *sample_ = nullptr, *remember_ = nullptr, *onSave_ = nullptr;
    ExportReportView* report_ = nullptr;
    QLineEdit* folder_ = nullptr;
    QPushButton *browse_ = nullptr, *export_ = nullptr;
    QProgressBar* progress_ = nullptr;
    Job maker_, writer_;
};

} // namespace inkfrost
