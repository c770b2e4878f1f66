#include "editor/viewport/MaskPainter.h"

#include <QLineF>
#include "editor/document/ImageCache.h"
#include "editor/document/Looks.h"
#include "editor/document/Messages.h"
#include "editor/document/Slots.h"
#include "editor/document/StageDocument.h"
#include "editor/document/Tabs.h"
#include "editor/viewport/CameraMoves.h"
#include "editor/viewport/ViewOverlay.h"
#include "editor/viewport/ViewState.h"
#include "editor/viewport/Viewport.h"
#include "editor/widgets/MaskTask.h"
#include "renderer/mask/Fills.h"

namespace inkfrost {
namespace {

bool strokesMask(MaskTools::Tool tool) {
    return tool == MaskTools::Tool::Brush || tool == MaskTools::Tool::Eraser || tool == MaskTools::Tool::Blur;
}

std::vector<PartColors> unlitColors(const Mesh& mesh, const Material& material, ImageCache& images) {
    const auto replaced = images.image(albedoMapOf(material));
    std::vector<PartColors> colors;
    for (const MeshPart& part : mesh.parts) {
        const MeshTexture& own = part.baseTexture;
        colors.push_back(replaced
                             ? PartColors{.image = replaced}
                             : PartColors{part.baseColor, own.image ? own.image : images.image(own.file), own.mapping});
    }
    return colors;
}

} // namespace

MaskPainter::MaskPainter(Viewport& viewport, ViewOverlay& overlay)
    : QObject(&viewport), viewport_(viewport), context_(viewport.state().context()), overlay_(overlay) {
    connect(&context_.maskTools, &MaskTools::settingsChanged, this, [this] { hover(pointer_); });
}

void MaskPainter::hover(const std::optional<QPointF>& place) {
    pointer_ = place;
    const MaskTools::Settings& settings = context_.maskTools.settings();
    const QPointF corner = QPointF(settings.size, settings.size) / 2;
    overlay_.setBrushCircle(place && strokesMask(settings.tool) ? QRectF(*place - corner, *place + corner) : QRectF());
}

std::optional<SurfacePoint> MaskPainter::pointAt(QPointF place) const {
    const ViewRay ray = rayThrough(context_.stage.current().camera, place, viewport_.size());
    const glm::mat4 toMesh = glm::inverse(transform_);
    return firstHit(posed_, toMesh * glm::vec4(ray.origin, 1), glm::normalize(glm::mat3(toMesh) * ray.direction));
}

bool MaskPainter::begin(QPointF place, const Pen& pen) {
    context_.tabs.history().finishEdit();
    std::optional<MaskTools::Sheet> sheet = context_.maskTools.sheet();
    if (!sheet) return false;
    const Scene scene = viewport_.scene();
    posed_ = sheet->surface->pickable(scene.objects.front().pose, scene.time);
    transform_ = scene.objects.front().transform;
    const std::optional<SurfacePoint> point = pointAt(place);
    if (point && !sheet->open[point->corner / 3]) {
        Q_EMIT context_.messages.notice(
            tr("That part has another material than %1, and so other masks.").arg(context_.tabs.front().title()));
    }
    const MaskTools::Settings& settings = context_.maskTools.settings();
    const bool erases = pen.eraser || settings.tool == MaskTools::Tool::Eraser;
    if (!strokesMask(settings.tool)) {
        if (point && sheet->open[point->corner / 3]) fill(std::move(*sheet), *point, erases);
        return point.has_value();
    }
    MaskBrush brush{erases ? 0 : settings.value, settings.hardness, settings.opacity, settings.mirror,
                    settings.onePiece};
    if (settings.tool == MaskTools::Tool::Blur && !erases) brush.value.reset();
    edit_.begin(context_.tabs.front(),
                !brush.value ? tr("Blur Mask")
                : erases     ? tr("Erase Mask")
                             : tr("Paint Mask"),
                [this] { end(true); });
    input_ = sheet->input;
    stroke_.emplace(sheet->surface, std::move(sheet->open), sheet->mask, brush);
    viewport_.state().setHeld(true);
    dab(place, pen.pressure);
    show();
    hover(place);
    return true;
}

void MaskPainter::dab(QPointF place, float pressure) {
    lastDab_ = place;
    const std::optional<SurfacePoint> point = pointAt(place);
    if (!point || !stroke_) return;
    const float pixel = pixelSizeAt(context_.stage.current().camera,
                                    transform_ * glm::vec4(point->of(posed_.positions), 1), viewport_.size());
    stroke_->dab(*point, context_.maskTools.settings().size / 2 * pixel / glm::length(glm::vec3(transform_[0])),
                 pressure);
    touched_ = true;
}

void MaskPainter::show() {
    if (!std::exchange(touched_, false)) return;
    edit_.preview([this](Material& material) {
        if (stroke_) setMask(material, input_, stroke_->result());
    });
}

void MaskPainter::move(QPointF to, const Pen& pen) {
    if (!stroke_) return;
    const qreal spacing = std::max(1.F, context_.maskTools.settings().size / 8);
    for (QLineF way(lastDab_, to); way.length() >= spacing; way.setP1(lastDab_))
        dab(way.pointAt(spacing / way.length()), pen.pressure);
    show();
    hover(to);
}

void MaskPainter::end(bool keep) {
    posed_ = {};
    if (!std::exchange(stroke_, std::nullopt)) return;
    edit_.end(keep);
    viewport_.state().setHeld(false);
}

void MaskPainter::fill(MaskTools::Sheet sheet, const SurfacePoint& point, bool erases) {
    using enum MaskTools::Tool;
    const MaskTools::Settings settings = context_.maskTools.settings();
    const float value = erases ? 0 : settings.value;
    const auto colors = unlitColors(sheet.surface->mesh(), context_.tabs.front().material(), context_.images);
    const auto work = [=](const MaskTools::Sheet& on, const MaskProgress& progress) {
        const Mesh& mesh = on.surface->mesh();
        std::vector<SurfacePoint> points{point};
        if (const auto twin = settings.mirror ? on.surface->mirrorOf(point, on.open) : std::nullopt)
            points.push_back(*twin);
        const Region region = settings.tool == FillObject   ? Region::Object
                              : settings.tool == FillIsland ? Region::Island
                                                            : Region::Piece;
        const bool anywhere = settings.tool == FillColor && !settings.onePiece;
        const TexelSource source = settings.tool == FillColor
                                       ? whereColorIsLike(mesh, colors, point, settings.tolerance, value)
                                       : [value](const SurfacePoint&) { return value; };
        return repainted(on.mask, mesh, anywhere ? on.open : regionAround(*on.surface, on.open, region, points), source,
                         progress);
    };
    runMaskTask(&viewport_, context_.tabs.front(), tr("Fill Mask"), std::move(sheet), work);
}

} // namespace inkfrost
