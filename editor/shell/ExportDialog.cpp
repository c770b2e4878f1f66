#include "editor/shell/ExportDialog.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QProgressBar>
#include <QPushButton>
#include <QSettings>
#include <QStandardPaths>

#include "editor/document/LiveScene.h"
#include "editor/document/Messages.h"
#include "editor/document/Tabs.h"
#include "editor/export/SafeNames.h"
#include "editor/io/Conversions.h"
#include "editor/shell/ExportReportView.h"
#include "editor/shell/Prompts.h"
#include "editor/widgets/Theme.h"

namespace inkfrost {
namespace {

constexpr auto kExportTargetKey = "export/target", kExportSampleKey = "export/sample";

void setTextColor(QLabel& label, const QColor& color) {
    QPalette palette = label.palette();
    palette.setColor(label.foregroundRole(), color);
    label.setPalette(palette);
}

} // namespace

ExportDialog::ExportDialog(const Tabs& tabs, const LiveScene& scene, Messages& messages,
                           std::vector<ExportTarget> targets, QWidget* parent)
    : QDialog(parent), tabs_(tabs), scene_(scene), messages_(messages), targets_(std::move(targets)) {
    setObjectName("exportDialog");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Cancel)->setObjectName("cancelExport");
    buttons->button(QDialogButtonBox::Cancel)->setToolTip(tr("Stop any work, and close"));
    export_ = buttons->addButton(tr("&Export"), QDialogButtonBox::AcceptRole);
    export_->setObjectName("writeExport");
    export_->setToolTip(tr("Write the files. It asks before it replaces any that Inkfrost did not write."));
    progress_ = new QProgressBar;
    progress_->setObjectName("exportProgress");
    progress_->setToolTip(tr("How far the work is"));
    auto* foot = new QHBoxLayout;
    foot->addWidget(progress_, 1);
    foot->addWidget(buttons, 1);

    auto* body = new QHBoxLayout;
    body->setSpacing(16);
    body->addLayout(buildTargets());
    body->addLayout(buildDetails(), 1);
    auto* column = new QVBoxLayout(this);
    column->setSpacing(12);
    column->addLayout(body, 1);
    column->addLayout(buildFolderRow());
    column->addLayout(buildMemoryRow());
    column->addLayout(foot);
    export_->setDefault(true);
    resize(940, 580);

    connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &ExportDialog::reject);
    for (Job* job : {&maker_, &writer_}) {
        connect(job, &Job::progressed, this, [this](float share) { progress_->setValue(qRound(share * 100)); });
        connect(job, &Job::failed, this, [this](const QString& message) { showStatus(message, true); });
        connect(job, &Job::ended, this, &ExportDialog::refreshControls);
    }
}

QLayout* ExportDialog::buildTargets() {
    list_ = new QListWidget;
    list_->setObjectName("exportTargets");
    list_->setToolTip(tr("Where the material is going"));
    for (const ExportTarget& each : targets_) {
        auto* item = new QListWidgetItem(toQString(each.label), list_);
        item->setToolTip(tooltipText(toQString(each.label), toQString(each.summary)));
        item->setSizeHint({fontMetrics().horizontalAdvance(item->text()) + 32, theme::kControlHeight + 4});
        if (toQString(each.name) == QSettings().value(kExportTargetKey) || list_->count() == 1)
            list_->setCurrentItem(item);
    }
    list_->setFixedWidth(list_->sizeHintForColumn(0) + 16);
    connect(list_, &QListWidget::currentRowChanged, this, &ExportDialog::showTarget);
    auto* column = new QVBoxLayout;
    column->setSpacing(8);
    column->addWidget(sectionLabel(tr("Export to")));
    column->addWidget(list_);
    return column;
}

QLayout* ExportDialog::buildDetails() {
    title_ = sectionLabel({});
    setTextColor(*title_, theme::kText);
    summary_ = hintLabel({});
    verdictIcon_ = new QLabel;
    verdict_ = sectionLabel({});
    verdict_->setObjectName("exportVerdict");
    proof_ = hintLabel({});
    auto* proofRow = new QHBoxLayout;
    proofRow->addWidget(verdictIcon_, 0, Qt::AlignTop);
    proofRow->addWidget(verdict_, 0, Qt::AlignTop);
    proof_->setAlignment(Qt::AlignTop);
    proofRow->addWidget(proof_, 1);

    wantsSample_ = QSettings().value(kExportSampleKey, true).toBool();
    sample_ = new QCheckBox(tr("Include the &model, lights and camera"));
    sample_->setObjectName("exportSample");
    sample_->setToolTip(tr("Also export the stage as a sample scene, with the material of every slot"));
    connect(sample_, &QCheckBox::clicked, this, [this](bool on) {
        wantsSample_ = on;
        makeReport();
    });
    report_ = new ExportReportView;
    status_ = hintLabel({});
    status_->setObjectName("exportStatus");
    status_->setTextInteractionFlags(Qt::TextSelectableByMouse);

    auto* column = new QVBoxLayout;
    column->setSpacing(8);
    column->addWidget(title_);
    column->addWidget(summary_);
    column->addLayout(proofRow);
    column->addWidget(sample_, 0, Qt::AlignLeft);
    column->addWidget(report_, 1);
    column->addWidget(status_);
    return column;
}

QLayout* ExportDialog::buildFolderRow() {
    folder_ = new QLineEdit;
    folder_->setObjectName("exportFolder");
    folder_->setToolTip(tr("The folder that gets the files. It is made if it is not there."));
    connect(folder_, &QLineEdit::textChanged, this, &ExportDialog::refreshControls);
    browse_ = new QPushButton(icon("folder"), tr("&Browse…"));
    browse_->setObjectName("browseExport");
    browse_->setToolTip(tr("Choose the folder"));
    browse_->setAutoDefault(false);
    connect(browse_, &QPushButton::clicked, this, &ExportDialog::browse);
    auto* label = new QLabel(tr("&Folder"));
    label->setBuddy(folder_);
    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    row->addWidget(label);
    row->addWidget(folder_, 1);
    row->addWidget(browse_);
    return row;
}

QLayout* ExportDialog::buildMemoryRow() {
    remember_ = new QCheckBox(tr("&Remember this in the material"));
    remember_->setObjectName("rememberExport");
    remember_->setToolTip(
        tr("Keeps the target and the folder in the material's file, for you, your team and inkfrost export"));
    onSave_ = new QCheckBox(tr("Export the material on every &save"));
    onSave_->setObjectName("exportOnSave");
    onSave_->setToolTip(tr("A running engine editor then shows each change. The sample scene is left as it is."));
    connect(remember_, &QCheckBox::toggled, this, &ExportDialog::refreshControls);
    auto* row = new QHBoxLayout;
    row->setSpacing(16);
    row->addWidget(remember_);
    row->addWidget(onSave_);
    row->addStretch();
    return row;
}

const RememberedExport* ExportDialog::remembered() const {
    const std::vector<RememberedExport>& exports = tabs_.front().material().exports;
    const auto found = std::ranges::find(exports, target().name, &RememberedExport::target);
    return found == exports.end() ? nullptr : &*found;
}

void ExportDialog::remember() {
    tabs_.front().edit(tr("Remember the Export"), [this](Material& material) {
        auto entry = std::ranges::find(material.exports, target().name, &RememberedExport::target);
        if (!remember_->isChecked()) {
            if (entry != material.exports.end()) material.exports.erase(entry);
            return;
        }
        if (entry == material.exports.end()) entry = material.exports.insert(entry, {target().name});
        entry->folder = folder();
        entry->onSave = onSave_->isChecked() && !target().needsModel;
    });
}

const ExportTarget& ExportDialog::target() const {
    return targets_.at(list_->currentRow());
}

std::filesystem::path ExportDialog::folder() const {
    const QString typed = QDir::fromNativeSeparators(folder_->text().trimmed()) + '/';
    return toPath(QDir::cleanPath(QDir::home().absoluteFilePath(typed.startsWith("~/") ? typed.mid(2) : typed)));
}

QString ExportDialog::folderKey() const {
    const Document& document = tabs_.front();
    const QString identity = document.file().empty() ? document.title() : pathText(document.file());
    return "export/folders/" + toQString(target().name) + '/' + identity.toUtf8().toPercentEncoding();
}

QString ExportDialog::suggestedFolder() const {
    if (remembered()) return QDir::toNativeSeparators(pathText(remembered()->folder));
    const Document& document = tabs_.front();
    const QDir parent(document.file().empty() ? QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)
                                              : pathText(document.file().parent_path()));
    const std::string name = UniqueNames().fileStem(document.title().toStdString()) + '-' + target().name;
    return QDir::toNativeSeparators(QSettings().value(folderKey(), parent.filePath(toQString(name))).toString());
}

void ExportDialog::browse() {
    const auto chosen = askForFolder(this, tr("Export To"), folder());
    if (!chosen) return;
    folder_->setText(QDir::toNativeSeparators(pathText(*chosen)));
    folder_->setModified(true);
}

void ExportDialog::open() {
    pause_.emplace(tabs_.history());
    setWindowTitle(tr("Export “%1”").arg(tabs_.front().title()));
    request_ = {.material = tabs_.front().snapshot(), .sample = scene_.edited()};
    folder_->setModified(false);
    showTarget();
    list_->setFocus();
    QDialog::open();
}

void ExportDialog::showTarget() {
    const ExportTarget& shown = target();
    title_->setText(toQString(shown.label));
    summary_->setText(toQString(shown.summary));
    const QColor color = shown.runInEngine ? theme::kAccent : theme::kWarning;
    verdictIcon_->setPixmap(icon(shown.runInEngine ? "check" : "warning", color).pixmap({16, 16}, devicePixelRatio()));
    verdict_->setText(shown.runInEngine ? tr("Tested in its engine") : tr("Never run in its engine"));
    setTextColor(*verdict_, color);
    proof_->setText(toQString(shown.proof));
    sample_->setChecked(wantsSample_ || shown.needsModel);
    remember_->setChecked(remembered() != nullptr);
    onSave_->setChecked(remembered() && remembered()->onSave);
    if (!folder_->isModified()) folder_->setText(suggestedFolder());
    makeReport();
}

void ExportDialog::makeReport() {
    result_.reset();
    report_->clear();
    showStatus(tr("Preparing the export…"));
    ExportRequest request = request_;
    if (!sample_->isChecked()) request.sample.reset();
    const auto made = std::make_shared<ExportResult>();
    maker_.start(
        [made, request, chosen = target()](const Progress& progress) mutable {
            request.progress = progress;
            *made = makeExport(chosen, request).value_or(ExportResult());
        },
        [this, made] {
            result_ = made;
            report_->setReport(made->report);
            qint64 bytes = 0;
            for (const auto& file : made->files) bytes += std::ssize(file.second);
            showStatus(tr("%1  ·  Files to write: %2 (%3)")
                           .arg(toQString(reportSummary(made->report)), QString::number(made->files.size()),
                                locale().formattedDataSize(bytes, 0, QLocale::DataSizeSIFormat)));
        });
    refreshControls();
}

void ExportDialog::accept() {
    showStatus(tr("Looking at the folder…"));
    const auto conflicts = std::make_shared<std::vector<ExportConflict>>();
    ExportSource source{tabs_.front().file(), request_};
    if (!sample_->isChecked()) source.request.sample.reset();
    batch_ = std::make_shared<ExportBatch>(target(), std::vector{source}, folder());
    writer_.start(
        [conflicts, made = result_, batch = batch_](const Progress& progress) {
            batch->reuse(*made);
            batch->make(progress);
            *conflicts = batch->conflicts();
        },
        [this, conflicts] { confirm(*conflicts); });
    refreshControls();
}

void ExportDialog::confirm(const std::vector<ExportConflict>& conflicts) {
    if (conflicts.empty()) return write(conflicts);
    showStatus(tr("Nothing was written, because files are in the way."));
    QStringList names;
    for (const ExportConflict& conflict : conflicts) names << toQString(conflictText(conflict));
    const QString answer = ask(this, tr("Replace these files?"),
                               tr("They are in %1, and what they hold now would be lost:\n\n%2")
                                   .arg(QDir::toNativeSeparators(pathText(folder())), bulleted(names)),
                               {{"elsewhere", tr("&Another Folder…")},
                                {"replace", tr("&Replace"), QMessageBox::DestructiveRole},
                                {"cancel", tr("Cancel"), QMessageBox::RejectRole}},
                               tr("Export"));
    if (answer == "replace") write(conflicts);
    if (answer == "elsewhere") browse();
}

void ExportDialog::write(const std::vector<ExportConflict>& mayReplace) {
    showStatus(tr("Writing…"));
    writer_.start([mayReplace, batch = batch_](const Progress& progress) { batch->write(mayReplace, false, progress); },
                  [this] {
                      QSettings settings;
                      settings.setValue(kExportTargetKey, toQString(target().name));
                      settings.setValue(kExportSampleKey, wantsSample_);
                      settings.setValue(folderKey(), pathText(folder()));
                      remember();
                      Q_EMIT messages_.notice(batch_->notices().empty() ? tr("Exported to %1").arg(pathText(folder()))
                                                                        : toQString(batch_->notices().front()));
                      done(Accepted);
                  });
    refreshControls();
}

void ExportDialog::done(int outcome) {
    if (writer_.isRunning()) Q_EMIT messages_.notice(tr("The export was cancelled, and may be incomplete."));
    maker_.cancel();
    writer_.cancel();
    result_.reset();
    batch_.reset();
    request_ = {};
    pause_.reset();
    QDialog::done(outcome);
}

void ExportDialog::showStatus(const QString& text, bool isFailure) {
    status_->setText(isFailure ? tr("It could not be exported: %1").arg(text) : text);
    setTextColor(*status_, isFailure ? theme::kError : theme::kText);
}

void ExportDialog::refreshControls() {
    const bool writing = writer_.isRunning();
    for (QWidget* control : std::initializer_list<QWidget*>{list_, folder_, browse_, remember_})
        control->setEnabled(!writing);
    sample_->setEnabled(!writing && !target().needsModel);
    onSave_->setEnabled(!writing && remember_->isChecked() && !target().needsModel);
    export_->setEnabled(!writing && result_ && !folder_->text().trimmed().isEmpty());
    progress_->setVisible(writing || maker_.isRunning());
}

} // namespace inkfrost
