#include "editor/shell/StatusBar.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

#include "editor/document/Loader.h"
#include "editor/document/Messages.h"
#include "editor/document/ShownModel.h"
#include "editor/document/StageDocument.h"
#include "editor/document/StageFile.h"
#include "editor/io/Conversions.h"
#include "editor/stage/TrueSize.h"
#include "editor/widgets/Theme.h"
#include "renderer/support/Files.h"

namespace inkfrost {
namespace {

QLabel* statusLabel(const QString& name) {
    QLabel* label = hintLabel({});
    label->setObjectName(name);
    label->setWordWrap(false);
    label->setContentsMargins(8, 0, 8, 0);
    return label;
}

QString shortName(const QWidget& widget, const std::filesystem::path& file) {
    return widget.fontMetrics().elidedText(pathText(file.filename()), Qt::ElideMiddle, 200);
}

} // namespace

StatusBar::StatusBar(const ShownModel& model, const StageDocument& stage, const StageFile& stageFile, Loader& loader,
                     const Messages& messages, QWidget* parent)
    : QStatusBar(parent),
      model_(model),
      stage_(stage),
      stageFile_(stageFile),
      loader_(loader),
      loading_(new QWidget),
      loadingName_(statusLabel("loadingName")),
      modelFacts_(statusLabel("modelFacts")),
      stageFacts_(statusLabel("stageFacts")),
      progress_(new QProgressBar) {
    setSizeGripEnabled(false);
    progress_->setTextVisible(false);
    progress_->setFixedSize(140, 6);
    auto* cancel = new QToolButton;
    cancel->setObjectName("cancelLoading");
    cancel->setText(tr("Cancel"));
    cancel->setToolTip(tr("Stop loading, and keep the model that is shown"));
    cancel->setFixedHeight(20);
    auto* row = new QHBoxLayout(loading_);
    row->setContentsMargins(0, 0, 8, 0);
    row->addWidget(loadingName_);
    row->addWidget(progress_);
    row->addWidget(cancel);
    // The bar keeps its height as these come and go, or the viewport would be resized each time.
    modelFacts_->setMinimumHeight(20);
    addPermanentWidget(loading_);
    addPermanentWidget(modelFacts_);
    addPermanentWidget(stageFacts_);

    connect(cancel, &QToolButton::clicked, &loader, &Loader::cancel);
    connect(&messages, &Messages::notice, this, &StatusBar::showNotice);
    connect(&loader, &Loader::progressed, this, &StatusBar::showLoading);
    connect(&stageFile, &StageFile::changed, this, &StatusBar::showFacts);
    showLoading(0);
    showFacts();
}

void StatusBar::showNotice(const QString& message) {
    constexpr int kKept = 8, kShownMs = 10'000;
    showMessage(message.simplified(), kShownMs);
    // One notice can follow another too quickly to be read, so the last few stay in the tooltip.
    notices_.removeAll(message);
    notices_.prepend(message);
    notices_ = notices_.mid(0, kKept);
    setToolTip(tooltipText(tr("Latest notices"), notices_.join('\n')));
}

void StatusBar::showLoading(float share) {
    loading_->setVisible(!loader_.loading().empty());
    loadingName_->setText(tr("Loading %1").arg(shortName(*this, fromUtf8(loader_.loading()))));
    progress_->setValue(qRound(share * 100));
}

void StatusBar::showFacts() {
    const auto mesh = model_.mesh();
    const auto source = fromUtf8(model_.source());
    const QString triangles = QLocale(QLocale::English).toString(qulonglong{mesh->indices.size() / 3});
    QString facts = tr("%1  ·  %2 triangles").arg(shortName(*this, source), triangles);
    if (mesh->parts.size() > 1) facts += tr("  ·  %1 slots").arg(mesh->parts.size());
    const Stage& stage = stage_.current();
    const QString warning = fitWarning(*mesh, stage.model);
    facts +=
        (warning.isEmpty() ? tr("  ·  %1") : tr("  ·  %1, shown fitted")).arg(sizeText(trueSizeOf(*mesh, stage.model)));
    if (!stage.models.empty()) facts = tr("%1 models").arg(stage.models.size() + (stage.model.visible ? 1 : 0));
    modelFacts_->setText(facts);
    modelFacts_->setToolTip(tooltipText(
        tr("Model"), ((source.has_root_directory() ? pathText(source) : tr("Built in")) + '\n' + warning).trimmed()));

    const auto& file = stageFile_.path();
    const bool modified = stageFile_.isModified();
    const QString name = file.empty() ? (modified ? tr("unsaved") : tr("default")) : shortName(*this, file);
    stageFacts_->setText(tr("Stage: %1").arg(name) + (modified ? " •" : ""));
    stageFacts_->setToolTip(tooltipText(tr("Stage"), tr("The model, its slots' materials, the lights and the camera. "
                                                        "File > Save Stage keeps them.") +
                                                         (file.empty() ? QString() : '\n' + pathText(file))));
}

} // namespace inkfrost
