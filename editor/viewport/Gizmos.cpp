#include "editor/viewport/Gizmos.h"

#include <QPainter>
#include <glm/gtc/matrix_transform.hpp>
#include "editor/document/StageTools.h"
#include "editor/viewport/ScenePicking.h"
#include "editor/viewport/ViewPainting.h"
#include "editor/widgets/Theme.h"

namespace inkfrost {
namespace {

// In the view's pixels.
constexpr float kArrowLength = 78, kRingRadius = 52, kHandleReach = 8;
constexpr QColor kAxisColors[] = {{0xf2, 0x70, 0x6b}, {0x8f, 0xd6, 0x6a}, {0x6a, 0xa8, 0xf7}},
                 kHeatColor{0xff, 0x8a, 0x3d};

qreal distanceToLine(const QPolygonF& line, QPointF place) {
    qreal least = 1e9;
    for (qsizetype i = 0; i < line.size(); ++i) {
        const QPointF start = line[std::max<qsizetype>(i - 1, 0)], along = line[i] - start;
        const qreal share = std::clamp(
            QPointF::dotProduct(place - start, along) / std::max(QPointF::dotProduct(along, along), 1e-9), 0., 1.);
        least = std::min(least, QLineF(place, start + along * share).length());
    }
    return least;
}

} // namespace

std::vector<glm::vec3> circleAround(glm::vec3 centre, float radius) {
    constexpr int kSides = 48;
    std::vector<glm::vec3> points;
    for (int side = 0; side <= kSides; ++side) {
        const float angle = glm::two_pi<float>() * side / kSides;
        points.push_back(centre + glm::vec3(std::cos(angle), 0, std::sin(angle)) * radius);
    }
    return points;
}

Gizmos::Gizmos(Viewport& viewport) : QWidget(&viewport), viewport_(viewport), context_(viewport.state().context()) {
    setObjectName("gizmos");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    connect(&viewport, &Viewport::resized, this, [this] { resize(viewport_.size()); });
    connect(&context_.stageTools, &StageTools::changed, this, qOverload<>(&QWidget::update));
    connect(&context_.stage, &StageDocument::changed, this, qOverload<>(&QWidget::update));
}

QPolygonF Gizmos::inView(const std::vector<glm::vec3>& points) const {
    QPolygonF line;
    for (const glm::vec3 point : points)
        if (const auto place = placeInView(context_.stage.current().camera, point, viewport_.size())) line << *place;
    return line;
}

glm::vec3 Gizmos::slide(glm::vec3 point, QPointF from, QPointF to) const {
    const Camera& camera = context_.stage.current().camera;
    const auto start = hitAtHeight(rayThrough(camera, from, viewport_.size()), point.y),
               end = hitAtHeight(rayThrough(camera, to, viewport_.size()), point.y);
    return start && end ? (*end - *start) * glm::vec3(1, 0, 1) : glm::vec3(0);
}

std::vector<Gizmos::Handle> Gizmos::handles() const {
    const Stage& stage = context_.stage.current();
    std::vector<Handle> all;
    if (context_.stageTools.tool() != StageTools::Tool::None) return all;
    for (std::size_t i = 0; i < stage.heat.size(); ++i) {
        all.push_back({inView({stage.heat[i].position}), kHeatColor, tr("Move Heat Source"),
                       [this, i](Stage& edited, QPointF from, QPointF to) {
                           edited.heat[i].position += slide(edited.heat[i].position, from, to);
                           // The Weather panel edits the last.
                           std::swap(edited.heat[i], edited.heat.back());
                       }});
    }
    for (std::size_t i = 0; i < stage.lights.size() && !stage.models.empty(); ++i) {
        if (stage.lights[i].type == Light::Type::Directional) continue;
        all.push_back({inView({stage.lights[i].position}), kSunColor, tr("Move Light"),
                       [this, i](Stage& edited, QPointF from, QPointF to) {
                           Light& lamp = edited.lights[i];
                           const glm::vec3 shift = slide(lamp.position, from, to);
                           lamp.position += shift;
                           if (lamp.type == Light::Type::Spot) lamp.target += shift;
                       }});
    }
    if (!context_.stageTools.selected().empty()) addModelHandles(all);
    return all;
}

void Gizmos::addModelHandles(std::vector<Handle>& handles) const {
    const Stage& stage = context_.stage.current();
    const std::vector<int> selected = context_.stageTools.selected();
    glm::vec3 pivot(0);
    for (const int index : selected) pivot += stage.models.at(index).position / static_cast<float>(selected.size());
    const QPolygonF middle = inView({pivot});
    if (middle.isEmpty()) return;
    const float pixel = pixelSizeAt(stage.camera, pivot, viewport_.size());
    const auto each = [selected](const std::function<void(StageModel&, QPointF, QPointF)>& change) -> Drag {
        return [=](Stage& edited, QPointF from, QPointF to) {
            for (const int index : selected) change(edited.models[index], from, to);
        };
    };

    handles.push_back(
        {middle, theme::kText, tr("Move Models"),
         each([=, this](StageModel& model, QPointF from, QPointF to) { model.position += slide(pivot, from, to); })});
    for (const int axis : {0, 1, 2}) {
        const glm::vec3 arrow = glm::mat3(kArrowLength * pixel)[axis];
        const QPolygonF line = inView({pivot, pivot + arrow});
        const QPointF along = line.last() - line.first();
        if (along.manhattanLength() < 2 * kHandleReach) continue;
        handles.push_back(
            {line, kAxisColors[axis], tr("Move Models"), each([=](StageModel& model, QPointF from, QPointF to) {
                 model.position += arrow * static_cast<float>(QPointF::dotProduct(to - from, along) /
                                                              QPointF::dotProduct(along, along));
             })});
    }
    handles.push_back({QPolygonF({middle[0] + QPointF(-0.6, -0.6) * kArrowLength}), theme::kText, tr("Scale Models"),
                       each([=](StageModel& model, QPointF from, QPointF to) {
                           const auto factor = static_cast<float>(std::max(QLineF(middle[0], to).length(), 1.) /
                                                                  QLineF(middle[0], from).length());
                           model.scale = std::clamp(model.scale * factor, 1e-6F, 1e6F);
                           model.position = pivot + (model.position - pivot) * factor;
                       }),
                       Handle::Knob::Square});
    handles.push_back(
        {inView(circleAround(pivot, kRingRadius * pixel)), kSunColor, tr("Turn Models"),
         each([=, this](StageModel& model, QPointF from, QPointF to) {
             const glm::vec3 start = slide(pivot, middle[0], from), end = slide(pivot, middle[0], to);
             const float angle = std::atan2(end.x, end.z) - std::atan2(start.x, start.z);
             model.rotation.y = std::remainder(model.rotation.y + glm::degrees(angle), 360.F);
             model.position = pivot + glm::mat3(glm::rotate(glm::mat4(1), angle, {0, 1, 0})) * (model.position - pivot);
         }),
         Handle::Knob::None});
}

std::optional<Gesture> Gizmos::grab(QPointF place) {
    for (const Handle& handle : handles()) {
        if (distanceToLine(handle.line, place) > kHandleReach) continue;
        edit_.begin(context_.stage, handle.step);
        const auto move = [this, place, drag = handle.drag, before = context_.stage.current()](QPointF, QPointF to) {
            edit_.preview([&](Stage& stage) {
                const Camera camera = stage.camera;
                stage = before;
                stage.camera = camera;
                drag(stage, place, to);
            });
        };
        return Gesture{move, [this](bool keep) { edit_.end(keep); }, Qt::SizeAllCursor};
    }
    return std::nullopt;
}

bool Gizmos::selectAt(QPointF place, bool adds) {
    const Stage& stage = context_.stage.current();
    if (stage.models.empty()) return false;
    const int index =
        hitIn(viewport_.scene(), rayThrough(stage.camera, place, viewport_.size())).value_or(SceneHit()).object - 1;
    std::vector<int> selected = adds ? context_.stageTools.selected() : std::vector<int>();
    if (std::erase(selected, index) == 0) selected.push_back(index);
    context_.stageTools.select(selected);
    return index >= 0;
}

void Gizmos::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto draw = [&](const QPolygonF& line, const QColor& color, qreal width) {
        QList<QLineF> lines;
        for (qsizetype i = 1; i < line.size(); ++i) lines << QLineF(line[i - 1], line[i]);
        paintEdgedLines(painter, lines, color, width);
    };
    const Stage& stage = context_.stage.current();
    for (const int index : context_.stageTools.selected()) {
        const StageModel& model = stage.models.at(index);
        std::vector<glm::vec3> round = model.path.points;
        if (!round.empty()) round.push_back(round.front());
        for (glm::vec3& point : round) point += model.position;
        draw(inView(round), theme::kAccent, 1.5);
        painter.setPen(QPen(kMarkShadow, 1));
        painter.setBrush(theme::kAccent);
        for (const QPointF origin : inView({model.position})) painter.drawEllipse(origin, 3, 3);
    }
    for (const Handle& handle : handles()) {
        draw(handle.line, handle.color, 2);
        if (handle.line.isEmpty() || handle.knob == Handle::Knob::None) continue;
        painter.setPen(QPen(kMarkShadow, 1.5));
        painter.setBrush(handle.color);
        const qreal corner = handle.knob == Handle::Knob::Round ? 6 : 1;
        painter.drawRoundedRect(QRectF(handle.line.last() - QPointF(6, 6), QSizeF(12, 12)), corner, corner);
    }
}

} // namespace inkfrost
