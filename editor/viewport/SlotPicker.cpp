#include "editor/viewport/SlotPicker.h"

#include <QDropEvent>

#include "editor/io/Conversions.h"
#include "editor/widgets/PresetDrop.h"

namespace inkfrost {

SlotPicker::SlotPicker(Viewport& viewport, ProbeCache& probes, ViewOverlay& overlay)
    : QObject(&viewport), workspace_(viewport.state().workspace()), probes_(probes), overlay_(overlay) {
    viewport.setAcceptDrops(true);
    viewport.installEventFilter(this);
    connect(&probes, &ProbeCache::mapChanged, this, &SlotPicker::refresh);
    connect(&workspace_, &Workspace::partsChanged, this, [this] {
        if (selected_ == workspace_.selectedPart()) return;
        selected_ = workspace_.selectedPart();
        outlined_ = true;
        refresh();
    });
    connect(&workspace_, &Workspace::materialChanged, this, [this] { setOutlined(false); });
    connect(&workspace_.rampTools(), &RampTools::settingsChanged, this, [this] {
        if (workspace_.rampTools().settings().tool != RampTools::Tool::Stops) setOutlined(false);
    });
    connect(&workspace_, &Workspace::meshChanged, this, &SlotPicker::refresh);
}

bool SlotPicker::hasSlots() const {
    return workspace_.mesh()->parts.size() > 1;
}

int SlotPicker::partAt(QPointF place) {
    const auto map = probes_.requireMap();
    return map ? map->partAt(place) : -1;
}

void SlotPicker::selectAt(QPointF place) {
    if (!hasSlots()) return;
    workspace_.selectPart(partAt(place));
    setOutlined(true);
}

void SlotPicker::setOutlined(bool outlined) {
    if (std::exchange(outlined_, outlined) != outlined) refresh();
}

void SlotPicker::setDropPart(int part) {
    if (part == dropPart_) return;
    dropPart_ = part;
    refresh();
}

void SlotPicker::refresh() {
    const std::vector<MeshPart>& parts = workspace_.mesh()->parts;
    const int part = offered_ ? dropPart_ : workspace_.selectedPart();
    if (!hasSlots() || part < 0 || part >= std::ssize(parts)) {
        overlay_.setOutline({}, {});
        return;
    }
    const QString name = toQString(parts[part].name);
    const auto map = outlined_ || offered_ ? probes_.map() : nullptr;
    overlay_.setOutline(map ? map->outlineOf(part) : QList<QLineF>(),
                        offered_ ? tr("Drop to dress %1").arg(name) : tr("Slot: %1").arg(name));
}

bool SlotPicker::eventFilter(QObject* /*watched*/, QEvent* event) {
    switch (event->type()) {
        case QEvent::DragEnter:
            // What is not taken here goes to the window.
            offered_ =
                hasSlots() ? droppedPreset(*static_cast<QDropEvent*>(event)->mimeData(), workspace_) : std::nullopt;
            [[fallthrough]];
        case QEvent::DragMove: {
            if (!offered_) return false;
            auto* drag = static_cast<QDropEvent*>(event);
            setDropPart(partAt(drag->position()));
            drag->setDropAction(Qt::CopyAction);
            drag->accept();
            return true;
        }
        case QEvent::Drop:
            if (!offered_) return false;
            workspace_.applyPreset(*offered_, partAt(static_cast<QDropEvent*>(event)->position()));
            static_cast<QDropEvent*>(event)->setDropAction(Qt::CopyAction);
            event->accept();
            [[fallthrough]];
        case QEvent::DragLeave:
            offered_.reset();
            dropPart_ = -1;
            refresh();
            return true;
        default:
            return false;
    }
}

} // namespace inkfrost
