#include "editor/viewport/DirectionHandles.h"

#include <algorithm>
#include <glm/glm.hpp>

#include "editor/document/Messages.h"
#include "editor/document/StageDocument.h"
#include "editor/document/Tabs.h"
#include "editor/viewport/CameraMoves.h"
#include "editor/widgets/Theme.h"
#include "renderer/material/Edits.h"

namespace inkfrost {
namespace {

constexpr float kSwingDegreesPerPixel = 0.45F;
/// Snow that falls nearly straight down is meant to.
constexpr float kUprightSnapDegrees = 84;

/// Three decimals keep the saved file readable.
glm::vec3 tidyDirection(glm::vec3 direction) {
    return glm::round(glm::normalize(direction) * 1000.0F) / 1000.0F + 0.0F;
}

/// Nothing if the material has no snow, or if a wire gives its direction.
std::optional<glm::vec3> snowDirection(const Material& material) {
    const std::optional<InputId> input = snowfallInput(material);
    if (!input) return std::nullopt;
    const Node& node = *material.node(input->node);
    if (linkInto(node, input->port)) return std::nullopt;
    const Value value = valueOf(material, node, *inputDefinition(material, *input));
    const auto* direction = std::get_if<glm::vec3>(&value);
    if (!direction) return std::nullopt;
    return glm::length(*direction) > 0 ? glm::normalize(*direction) : glm::vec3(0, 1, 0);
}

} // namespace

DirectionHandles::DirectionHandles(Viewport& viewport, ViewOverlay& overlay)
    : QObject(&viewport),
      state_(viewport.state()),
      context_(state_.context()),
      overlay_(overlay),
      lightDial_(new DirectionDial(Emblem::Sun, &viewport)),
      snowDial_(new DirectionDial(Emblem::Snowflake, &viewport)) {
    lightDial_->setObjectName("lightDial");
    lightDial_->setAccessibleName(tr("Light direction"));
    lightDial_->setToolTip(tooltipText(tr("Light direction"),
                                       tr("Drag the sun to move the first light. In the outer ring it is behind the "
                                          "model. Or hold Ctrl and drag anywhere in the view.")));
    snowDial_->setObjectName("snowDial");
    snowDial_->setAccessibleName(tr("Snow direction"));
    snowDial_->setToolTip(tooltipText(tr("Snow direction"), tr("Drag the snowflake to where the snow comes from. "
                                                               "Near the top it snaps to straight overhead.")));

    connect(lightDial_, &DirectionDial::began, this, &DirectionHandles::beginLight);
    connect(lightDial_, &DirectionDial::dragged, this, [this](glm::vec3 seen) { moveLight(axes() * seen); });
    connect(lightDial_, &DirectionDial::ended, this, &DirectionHandles::endLight);
    connect(snowDial_, &DirectionDial::began, this,
            [this] { snowEdit_.begin(context_.tabs.front(), tr("Change Snow Direction")); });
    connect(snowDial_, &DirectionDial::dragged, this, [this](glm::vec3 seen) { moveSnow(axes() * seen); });
    connect(snowDial_, &DirectionDial::ended, this, &DirectionHandles::endSnow);
    connect(&context_.stage, &StageDocument::changed, this, &DirectionHandles::refresh);
    connect(&context_.tabs, &Tabs::materialChanged, this, &DirectionHandles::refresh);
    connect(&context_.tabs, &Tabs::switched, this, &DirectionHandles::refresh);
    refresh();
}

glm::mat3 DirectionHandles::axes() const {
    return viewAxes(context_.stage.current().camera);
}

void DirectionHandles::refresh() {
    const std::vector<Light>& lights = context_.stage.current().lights;
    lightDial_->setVisible(!lights.empty());
    if (!lights.empty()) lightDial_->setDirection(directionToLight(lights.front(), state_.subject()) * axes());
    const std::optional<glm::vec3> snow = snowDirection(context_.tabs.front().material());
    snowDial_->setVisible(snow.has_value());
    if (snow) snowDial_->setDirection(*snow * axes());
}

void DirectionHandles::beginLight() {
    lightEdit_.begin(context_.stage, tr("Move Light"));
}

void DirectionHandles::swingLight(QPointF movement) {
    const std::vector<Light>& lights = context_.stage.current().lights;
    if (lights.empty()) {
        Q_EMIT context_.messages.notice(tr("The stage has no light to move. Add one in the Stage panel."));
        return;
    }
    Bearing bearing = bearingOf(directionToLight(lights.front(), state_.subject()));
    bearing.around += movement.x() * kSwingDegreesPerPixel;
    bearing.height = std::clamp<float>(bearing.height - movement.y() * kSwingDegreesPerPixel, -88, 88);
    moveLight(directionOf(bearing));
}

void DirectionHandles::moveLight(glm::vec3 direction) {
    const Subject subject = state_.subject();
    lightEdit_.preview([&](Stage& stage) {
        if (!stage.lights.empty()) aimLight(stage.lights.front(), glm::normalize(direction), subject);
    });
    overlay_.setArrow({{Emblem::Sun, direction}});
}

void DirectionHandles::endLight(bool keep) {
    overlay_.setArrow({});
    lightEdit_.end(keep);
}

void DirectionHandles::moveSnow(glm::vec3 direction) {
    direction = bearingOf(direction).height > kUprightSnapDegrees ? glm::vec3(0, 1, 0) : tidyDirection(direction);
    snowEdit_.preview([&](Material& material) {
        if (const auto input = snowfallInput(material)) setInput(material, *input, direction);
    });
    overlay_.setArrow({{Emblem::Snowflake, direction}});
}

void DirectionHandles::endSnow(bool keep) {
    overlay_.setArrow({});
    snowEdit_.end(keep);
}

} // namespace inkfrost
