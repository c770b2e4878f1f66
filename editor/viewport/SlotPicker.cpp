#include "editor/viewport/SlotPicker.h"

#include <QDropEvent>

#include "editor/document/RampTools.h"
#include "editor/document/ShownModel.h"
#include "editor/document/Slots.h"
#include "editor/document/StageDocument.h"
#include "editor/document/Tabs.h"
#include "editor/io/Conversions.h"
#include "editor/widgets/PresetDrop.h"

namespace inkfrost {

SlotPicker::SlotPicker(Viewport& viewport, ProbeCache& probes, ViewOverlay& overlay)
    : QObject(&viewport), context_(viewport.state().context()), probes_(probes), overlay_(overlay) {
    viewport.setAcceptDrops(true);
    viewport.installEventFilter(this);
    connect(&probes, &ProbeCache::mapChanged, this, &SlotPicker::refresh);
    connect(&context_.slots, &Slots::changed, this, [this] {
        if (selected_ == context_.slots.selected()) return;
        selected_ = context_.slots.selected();
        outlined_ = true;
        refresh();
    });
    connect(&context_.tabs, &Tabs::materialChanged, this, [this] { setOutlined(false); });
    connect(&context_.rampTools, &RampTools::settingsChanged, this, [this] {
        if (context_.rampTools.settings().tool != RampTools::Tool::Stops) setOutlined(false);
    });
    connect(&context_.model, &ShownModel::changed, this, &SlotPicker::refresh);
}

bool SlotPicker::hasSlots() const {
    return context_.model.mesh()->parts.size() > 1 && context_.stage.current().model.visible;
}

int SlotPicker::partAt(QPointF place) {
    const auto map = probes_.requireMap();
    return map && map->partAt(place) != ViewMap::kPlacedPart ? map->partAt(place) : -1;
}

void SlotPicker::selectAt(QPointF place) {
    if (!hasSlots()) return;
    context_.slots.select(partAt(place));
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
    const std::vector<MeshPart>& parts = context_.model.mesh()->parts;
    const int part = offered_ ? dropPart_ : context_.slots.selected();
    if (!hasSlots() || part < 0 || part >= std::ssize(parts)) {
        overlay_.setOutline({}, {});
        return;
    }
    const QString name = toQString(parts[part].name);
    const auto map = outlined_ || offered_ ? probes_.map() : nullptr;
    overlay_.setOutline(map ? map->outlineOf(part) : QList<QLineF>(),
                        offered_ ? tr("Drop to assign to %1").arg(name) : tr("Slot: %1").arg(name));
}

bool SlotPicker::eventFilter(QObject* /*watched*/, QEvent* event) {
    switch (event->type()) {
        case QEvent::DragEnter:
            // What is not taken here goes to the window.
            offered_ = hasSlots()
                           ? droppedPreset(*static_cast<QDropEvent*>(event)->mimeData(), context_.tabs.catalogue())
                           : std::nullopt;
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
            context_.slots.applyPreset(*offered_, partAt(static_cast<QDropEvent*>(event)->position()));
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
