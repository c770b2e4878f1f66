#include "editor/viewport/CaptureDialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <algorithm>

#include "editor/io/Conversions.h"
#include "editor/io/Film.h"
#include "editor/io/Turntable.h"
#include "editor/widgets/NumberField.h"
#include "editor/widgets/StagePresetActions.h"
#include "editor/widgets/Theme.h"
#include "renderer/support/Files.h"

namespace inkfrost {
namespace {

constexpr int kLargestCapture = 8192;

int wholeValue(const NumberField* field) {
    return qRound(field->value());
}

} // namespace

CaptureDialog::CaptureDialog(Capture offered, QWidget* parent)
    : QDialog(parent), offered_(std::move(offered)), form_(new QFormLayout) {
    setObjectName("captureDialog");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    save_ = buttons->addButton(tr("Save…"), QDialogButtonBox::AcceptRole);
    save_->setObjectName("saveCapture");
    save_->setToolTip(tr("Choose where to save it"));
    connect(buttons, &QDialogButtonBox::accepted, this, &CaptureDialog::chooseFile);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    QString about;
    switch (offered_.kind) {
        case Capture::Kind::Picture:
            setWindowTitle(tr("Save Picture"));
            about = tr("A PNG of the view, without its handles and marks.");
            addSizeRows();
            break;
        case Capture::Kind::Turntable:
            setWindowTitle(tr("Save Turntable or Film"));
            about =
                tr("A loop at 30 frames a second, in which the animation plays and the model may make one full turn.");
            addFilmRows();
            addSizeRows();
            break;
        case Capture::Kind::Turnaround:
        case Capture::Kind::BeforeAndAfter:
            setWindowTitle(offered_.kind == Capture::Kind::Turnaround ? tr("Save Turnaround")
                                                                      : tr("Save Before and After"));
            about = tr("One PNG with the pictures side by side. The size is that of each.");
            width_ = addWholeNumber("captureWidth", tr("Width"), tr("In pixels"), 600, {64, 2048}, 3072);
            height_ = addWholeNumber("captureHeight", tr("Height"), tr("In pixels"), 800, {64, 2048}, 4096);
            break;
        case Capture::Kind::Sheet:
            setWindowTitle(tr("Save Contact Sheet"));
            about = tr("One PNG of this view, with a column for each angle of the light and a row for each stage.");
            addSheetRows();
            break;
    }
    auto* column = new QVBoxLayout(this);
    column->setSpacing(12);
    column->addWidget(hintLabel(about));
    column->addLayout(form_);
    column->addWidget(buttons);
    save_->setDefault(true);
    setMinimumWidth(340);
}

NumberField* CaptureDialog::addWholeNumber(const QString& name, const QString& label, const QString& help, int value,
                                           glm::ivec2 range, int most) {
    auto* field = new NumberField;
    field->setObjectName(name);
    field->setToolTip(help);
    field->setWholeNumbers(true);
    field->setRange(range.x, range.y);
    field->setLimits(1, most);
    field->setValue(std::min(value, most));
    form_->addRow(label, field);
    return field;
}

void CaptureDialog::addSizeRows() {
    auto* sizes = new QComboBox;
    sizes->setObjectName("captureSize");
    sizes->setToolTip(tr("A usual size. The camera's height of view stays the same."));
    sizes->setPlaceholderText(tr("Custom"));
    const QSize view(offered_.size.x, offered_.size.y);
    sizes->addItem(tr("As the view"), view);
    sizes->addItem(tr("Twice the view"), (view * 2).boundedTo({kLargestCapture, kLargestCapture}));
    sizes->addItem(tr("Square"), QSize(1024, 1024));
    sizes->addItem(tr("Full HD"), QSize(1920, 1080));
    sizes->addItem(tr("4K"), QSize(3840, 2160));
    sizes->setCurrentIndex(0);
    form_->addRow(tr("Size"), sizes);
    width_ = addWholeNumber("captureWidth", tr("Width"), tr("In pixels"), view.width(), {64, 4096}, kLargestCapture);
    height_ =
        addWholeNumber("captureHeight", tr("Height"), tr("In pixels"), view.height(), {64, 4096}, kLargestCapture);
    connect(sizes, &QComboBox::activated, this, [this, sizes] {
        width_->setValue(sizes->currentData().toSize().width());
        height_->setValue(sizes->currentData().toSize().height());
    });
    for (NumberField* field : {width_, height_}) {
        field->setUnit(tr("px"));
        connect(field, &NumberField::finished, this, [this, sizes] {
            sizes->setCurrentIndex(sizes->findData(QSize(wholeValue(width_), wholeValue(height_))));
        });
    }
    transparent_ = new QCheckBox(tr("Transparent background"));
    transparent_->setObjectName("captureTransparent");
    transparent_->setToolTip(tr("Only the model, with no background or ground"));
    form_->addRow(QString(), transparent_);
}

void CaptureDialog::addFilmRows() {
    format_ = new QComboBox;
    format_->setObjectName("captureFormat");
    format_->setToolTip(tr("MP4 is offered where ffmpeg is installed"));
    format_->addItem(tr("Numbered PNGs"), ".png");
    format_->addItem(tr("GIF"), ".gif");
    if (canWriteMp4()) format_->addItem(tr("MP4"), ".mp4");
    form_->addRow(tr("Format"), format_);

    const SceneObject& object = offered_.scene.objects.front();
    const std::vector<Animation> animations = animationsOf(*object.mesh);
    const auto playing = std::ranges::find(animations, object.pose.animation, &Animation::name);
    const int loop = playing == animations.end() ? 0 : qRound(playing->length * kTurntableFramesPerSecond);
    count_ = addWholeNumber("captureFrames", tr("Frames"), tr("How many pictures make up the loop"),
                            loop > 1 ? loop : 60, {4, 240}, kMaxTurntableFrames);
    turns_ = new QCheckBox(tr("Turn the model"));
    turns_->setObjectName("captureTurns");
    turns_->setToolTip(tr("One full turn under the stage's lights"));
    turns_->setChecked(loop <= 1);
    form_->addRow(QString(), turns_);
}

std::string CaptureDialog::extension() const {
    return format_ ? format_->currentData().toString().toStdString() : ".png";
}

void CaptureDialog::addSheetRows() {
    count_ = addWholeNumber("captureAngles", tr("Light angles"),
                            tr("How many even steps the light takes round the model"), 6, {1, 12}, 16);
    width_ = height_ = addWholeNumber("captureCell", tr("Picture size"), tr("The side of each square picture"),
                                      offered_.sheet.cell.x, {96, 1024}, 1024);
    width_->setUnit(tr("px"));
    std::vector<std::string> names = stagePresetNames();
    names.emplace(names.begin(), kCurrentStage);
    for (const std::string& name : names) {
        const bool current = name == kCurrentStage;
        auto* box = new QCheckBox(current ? tr("The stage as it is") : builtInLabel(name));
        box->setObjectName(toQString(name) + "Row");
        box->setToolTip(tr("Give this stage a row of the sheet"));
        box->setChecked(!current);
        form_->addRow(stages_.empty() ? tr("Stages") : QString(), box);
        stages_.emplace_back(name, box);
        connect(box, &QCheckBox::toggled, this, [this] { save_->setEnabled(!capture().sheet.stages.empty()); });
    }
}

Capture CaptureDialog::capture() const {
    Capture capture = offered_;
    capture.size = {wholeValue(width_), wholeValue(height_)};
    if (transparent_ && transparent_->isChecked()) {
        capture.scene.stage.background.a = 0;
        capture.scene.stage.ground = false;
    }
    if (capture.kind == Capture::Kind::Turntable) {
        capture.frames = wholeValue(count_);
        capture.degrees = turns_->isChecked() ? 360 : 0;
    }
    if (capture.kind != Capture::Kind::Sheet) return capture;

    capture.sheet = {evenLightAngles(wholeValue(count_)), {}, capture.size};
    for (const auto& [name, box] : stages_)
        if (box->isChecked()) capture.sheet.stages.push_back(name);
    return capture;
}

void CaptureDialog::chooseFile() {
    auto* chooser = new QFileDialog(this, windowTitle(), pathText(offered_.file.replace_extension(extension())),
                                    tr("Pictures (*%1)").arg(toQString(extension())));
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    chooser->setAcceptMode(QFileDialog::AcceptSave);
    // The files that are written can differ from the name that is typed, so `confirm` asks instead.
    chooser->setOption(QFileDialog::DontConfirmOverwrite);
    connect(chooser, &QFileDialog::fileSelected, this, &CaptureDialog::confirm, Qt::QueuedConnection);
    chooser->open();
}

void CaptureDialog::confirm(const QString& chosen) {
    offered_.file = toPath(chosen);
    if (extensionOf(offered_.file) != extension()) offered_.file += extension();
    QStringList taken;
    const bool numbered = offered_.isNumbered();
    const int files = numbered ? capture().frames : 1;
    for (int frame = 0; frame < files; ++frame) {
        const QFileInfo file(pathText(numbered ? turntableFile(offered_.file, frame) : offered_.file));
        if (file.exists()) taken.append(file.fileName());
    }
    if (taken.isEmpty()) return accept();

    const QString question = taken.size() == 1
                                 ? tr("%1 already exists. Replace it?").arg(taken.front())
                                 : tr("%1 to %2 already exist. Replace them?").arg(taken.front(), taken.back());
    auto* box = new QMessageBox(QMessageBox::Warning, windowTitle(), question, QMessageBox::Cancel, this);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    connect(box->addButton(tr("Replace"), QMessageBox::DestructiveRole), &QPushButton::clicked, this, &QDialog::accept);
    box->open();
}

} // namespace inkfrost
