#include "editor/widgets/Task.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QMessageBox>
#include <QProgressBar>
#include <QPushButton>
#include <QVBoxLayout>

namespace inkfrost {

Job* runTask(QWidget* parent, const QString& title, Job::Work work, std::function<void()> done,
             std::function<void(const QString&)> failed) {
    // QProgressDialog runs the event loop from within setValue, which would let the job end inside its own signal.
    auto* dialog = new QDialog(parent);
    dialog->setObjectName("taskDialog");
    dialog->setWindowTitle(title);
    dialog->setMinimumWidth(360);
    auto* label = new QLabel(title);
    label->setTextFormat(Qt::PlainText);
    auto* bar = new QProgressBar;
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Cancel)->setToolTip(Job::tr("Stop this work"));
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(label);
    layout->addWidget(bar);
    layout->addWidget(buttons);

    auto* job = new Job(dialog);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(dialog, &QDialog::rejected, job, &Job::cancel);
    QObject::connect(job, &Job::progressed, bar, [bar](float share) { bar->setValue(qRound(share * 100)); });
    QObject::connect(job, &Job::ended, dialog, [dialog] {
        dialog->hide();
        dialog->deleteLater();
    });
    QObject::connect(job, &Job::failed, dialog, [=, failed = std::move(failed)](const QString& message) {
        if (failed) return failed(message);
        auto* box = new QMessageBox(QMessageBox::Warning, title, message, QMessageBox::Ok, parent);
        box->setTextFormat(Qt::PlainText);
        box->setAttribute(Qt::WA_DeleteOnClose);
        box->open();
    });
    QTimer::singleShot(300, job, [job, dialog] {
        if (job->isRunning()) dialog->open();
    });
    job->start(std::move(work), std::move(done));
    return job;
}

} // namespace inkfrost
