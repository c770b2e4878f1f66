#include "editor/ramp/ReferencePanel.h"

#include <QAction>
#include <QClipboard>
#include <QDropEvent>
#include <QFileDialog>
#include <QGuiApplication>
#include <QHBoxLayout>
#include <QMimeData>
#include <QPainter>
#include <QToolButton>

#include "editor/document/Messages.h"
#include "editor/document/Tabs.h"
#include "editor/io/Conversions.h"
#include "editor/ramp/RampTransfer.h"
#include "editor/ramp/ReferenceView.h"
#include "editor/widgets/NumberField.h"
#include "editor/widgets/PanelActions.h"
#include "editor/widgets/RampImage.h"
#include "editor/widgets/Task.h"
#include "editor/widgets/Theme.h"
#include "renderer/ramp/Operations.h"
#include "renderer/ramp/Reference.h"
#include "renderer/scene/ImageCodec.h"
#include "renderer/support/Files.h"

namespace inkfrost {
namespace {

constexpr int kLargestReference = 4096;

} // namespace

ReferencePanel::ReferencePanel(const RampContext& context, QWidget* parent)
    : QWidget(parent),
      context_(context),
      cursor_(new RampCursor(context, this)),
      view_(new ReferenceView(this)),
      detail_(new NumberField(tr("Detail"), this)),
      count_(new NumberField(tr("Colours"), this)),
      result_(new QWidget(this)) {
    setObjectName("referencePanel");
    setAcceptDrops(true);
    setFocusProxy(view_);
    makeControls();

    connect(view_, &ReferenceView::lineMoved, this, &ReferencePanel::followLine);
    connect(view_, &ReferenceView::lineFinished, this, &ReferencePanel::finishGesture);
    connect(view_, &ReferenceView::lineCancelled, this, &ReferencePanel::cancelGesture);
    connect(detail_, &NumberField::changed, this, &ReferencePanel::followLine);
    connect(count_, &NumberField::changed, this, &ReferencePanel::pullMainColors);
    for (NumberField* field : {detail_, count_}) {
        connect(field, &NumberField::began, this, &ReferencePanel::beginGesture);
        connect(field, &NumberField::finished, this, &ReferencePanel::finishGesture);
        connect(field, &NumberField::cancelled, this, &ReferencePanel::cancelGesture);
    }
    connect(&job_, &Job::ended, this, &ReferencePanel::advance);

    connect(cursor_, &RampCursor::changed, this, [this] { update(result_->geometry()); });
}

void ReferencePanel::makeControls() {
    QAction* open = makePanelAction(
        this, {"openReference", "image", tr("Open Re&ference…"), tr("Choose concept art to take colours from")},
        [this] { askToOpen(); });
    open->setIconText(tr("Open"));
    QAction* paste = makePanelAction(
        this,
        {"pasteReference", "paste", tr("Paste Reference"), tr("Use the picture on the clipboard"), QKeySequence::Paste},
        [this] {
            if (const QMimeData* data = QGuiApplication::clipboard()->mimeData()) takePicture(*data);
        });
    mainColors_ = makePanelAction(this,
                                  {"useMainColors", "palette", tr("Use &Main Colours"),
                                   tr("Make equal bands of the picture's main colours, from dark to light"), Qt::Key_M},
                                  [this] {
                                      pullMainColors();
                                      finishGesture();
                                  });
    mainColors_->setIconText(tr("Main Colours"));
    mainColors_->setEnabled(false);
    addActions({open, paste, mainColors_});

    detail_->setObjectName("referenceDetail");
    detail_->setToolTip(tr("How closely the stops follow the colours along the line. More detail makes more stops"));
    detail_->setScale({.low = 1, .high = 10, .lowest = 1, .highest = 10, .whole = true});
    count_->setObjectName("referenceColors");
    count_->setToolTip(tr("How many main colours to pull out of the picture"));
    count_->setScale({.low = 2, .high = 12, .lowest = 1, .highest = 32, .whole = true});
    for (const auto& [field, value] : {std::pair{detail_, 5.F}, {count_, 4.F}}) {
        field->setValue(value);
        field->setDefault(value);
        field->setEnabled(false);
    }
    result_->setFixedHeight(20);
    result_->setToolTip(tr("The ramp that is being edited. Its stops are in the Ramp panel"));

    const auto labelled = [](QAction* action) {
        QToolButton* button = toolButton(action);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        return button;
    };
    auto* bar = new QHBoxLayout;
    bar->addWidget(labelled(open));
    bar->addWidget(toolButton(paste));
    bar->addWidget(detail_, 1);
    bar->addWidget(count_, 1);
    bar->addWidget(labelled(mainColors_));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 4, 6, 6);
    layout->setSpacing(4);
    layout->addLayout(bar);
    layout->addWidget(view_, 1);
    layout->addWidget(result_);
}

void ReferencePanel::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    if (const RampRow* row = cursor_->row())
        painter.drawImage(result_->geometry(), rampImage({{*row}}, result_->size() * devicePixelRatioF()));
}

void ReferencePanel::askToOpen() {
    auto* dialog =
        new QFileDialog(this, tr("Open Reference"), folder_, tr("Pictures (%1)").arg(namePatterns(imageExtensions())));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setOption(QFileDialog::HideNameFilterDetails);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& file) { openPicture(toPath(file)); });
    dialog->open();
}

void ReferencePanel::openPicture(const std::filesystem::path& file) {
    folder_ = pathText(folderOf(file));
    loadPicture([file] { return loadImage(file); });
}

void ReferencePanel::takePicture(const QMimeData& data) {
    if (const auto file = fileAmong(data, imageExtensions())) return openPicture(*file);
    const auto picture = data.imageData().value<QImage>();
    if (picture.isNull())
        Q_EMIT context_.messages.notice(tr("There is no picture on the clipboard."));
    else
        loadPicture([picture] { return fromQImage(picture); });
}

void ReferencePanel::loadPicture(const std::function<Image()>& load) {
    auto picture = std::make_shared<Image>();
    runTask(
        this, tr("Opening the reference"),
        [picture, load](const Job::Report&) { *picture = scaledDown(load(), kLargestReference); },
        [this, picture] {
            picture_ = picture;
            view_->setPicture(toQImage(*picture));
            mainColors_->setEnabled(true);
            count_->setEnabled(true);
            detail_->setEnabled(false);
            // The menu can open a picture while another panel's tab is in front.
            if (parentWidget()) parentWidget()->raise();
        },
        [this](const QString& message) { Q_EMIT context_.messages.failure(message); });
}

void ReferencePanel::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->hasImage() || fileAmong(*event->mimeData(), imageExtensions()))
        event->acceptProposedAction();
}

void ReferencePanel::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    takePicture(*event->mimeData());
}

void ReferencePanel::followLine() {
    const auto& line = view_->line();
    if (!line) return;
    detail_->setEnabled(true);
    const glm::vec2 from(line->x1(), line->y1()), to(line->x2(), line->y2());
    const float tolerance = 12 / 255.F * std::pow(0.72F, detail_->value() - 5);
    request(
        [picture = picture_, from, to, tolerance] { return RampRow{stopsAlongLine(*picture, from, to, tolerance)}; },
        true);
}

void ReferencePanel::pullMainColors() {
    request([picture = picture_,
             count = static_cast<int>(count_->value())] { return bandsOf(mainColors(*picture, count)); },
            false);
}

void ReferencePanel::beginGesture() {
    edit_.begin(context_.tabs.front(), {}, [this] {
        for (NumberField* field : {detail_, count_}) field->finish();
        // Whoever finishes the edit cannot wait for the job.
        if (const auto make = std::exchange(wanted_, nullptr)) showRow(make());
        edit_.commit();
        cancelGesture();
    });
}

void ReferencePanel::request(std::function<RampRow()> make, bool onLine) {
    if (!edit_.isOpen()) beginGesture();
    edit_.setLabel(onLine ? tr("Ramp from Line") : tr("Ramp from Main Colours"));
    wanted_ = std::move(make);
    onLine_ = onLine;
    waiting_ = true;
    finishing_ = false;
    advance();
}

void ReferencePanel::finishGesture() {
    finishing_ = true;
    advance();
}

void ReferencePanel::cancelGesture() {
    wanted_ = nullptr;
    waiting_ = finishing_ = false;
    job_.cancel();
    edit_.cancel();
}

void ReferencePanel::advance() {
    if (job_.isRunning()) return;
    if (!std::exchange(waiting_, false)) {
        wanted_ = nullptr;
        if (std::exchange(finishing_, false)) edit_.commit();
        return;
    }
    auto row = std::make_shared<RampRow>();
    job_.start([row, make = wanted_](const Job::Report&) { *row = make(); }, [this, row] { showRow(*row); });
}

void ReferencePanel::showRow(const RampRow& row) {
    QGradientStops beads;
    for (const RampStop& stop : row.stops) beads.append({stop.position, toQColor(stop.color)});
    view_->setBeads(onLine_ ? beads : QGradientStops());
    if (!row.stops.empty())
        edit_.preview([&](Material& material) { takeIncomingRamp(material, cursor_->settings(), {{row}}); });
}

} // namespace inkfrost
