#include "tests/editor/viewport/ViewBench.h"

#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QToolBar>
#include <future>

#include "editor/io/Conversions.h"
#include "renderer/gl/HeadlessContext.h"
#include "renderer/material/Edits.h"

namespace inkfrost::testing {

Material bandedMaterial() {
    Material material{.name = "Banded"};
    const std::string lighting = addNode(material, "ramp_lighting", {});
    connectPorts(material, {lighting, "color"}, {addNode(material, kOutputNode, {}), "color"});
    setInput(material, {lighting, "domain"}, std::string("half_lambert"));
    material.ramps["ramp"].rows = {{.stops = {{0, kShadowBand, Interpolation::Constant},
                                              {0.5F, kMiddleBand, Interpolation::Constant},
                                              {0.75F, kLitBand, Interpolation::Constant}}}};
    return material;
}

Material flatMaterial(Color color) {
    Material material{.name = "Flat"};
    setInput(material, {addNode(material, kOutputNode, {}), "color"}, color);
    return material;
}

bool nearly(Color first, Color second) {
    return std::abs(first.r - second.r) <= 1 && std::abs(first.g - second.g) <= 1 &&
           std::abs(first.b - second.b) <= 1 && std::abs(first.a - second.a) <= 1;
}

Image renderApart(const Scene& scene, glm::ivec2 size) {
    const auto render = [&] {
        const HeadlessContext context;
        return Renderer().picture(scene, size);
    };
    return std::async(std::launch::async, render).get();
}

ViewBench::ViewBench(Material material, const std::string& model) : workspace(std::move(material)) {
    if (model != workspace.model.source()) workspace.loader.openModel(model);
    if (!QTest::qWaitFor([&] { return workspace.model.source() == model; }, kPatience))
        qFatal("The model did not load");
    workspace.stage.edit({}, [](Stage& stage) {
        stage = {.camera = {.orthoHeight = kViewMetres},
                 .lights = {{.towardLight = {1, 0, 0}}},
                 .background = {0, 0, 64},
                 .samples = 1};
    });
    workspace.history.forget(&workspace.stage);
    workspace.history.forget(&workspace.loader);
    setBrush(
        [](RampTools::Settings& brush) { brush = {.ramp = "ramp", .color = kViolet, .size = 0.1F, .hardness = 1}; });

    // Wide enough for the whole toolbar.
    panel.setGeometry(0, 0, 620, 300);
    panel.show();
    panel.activateWindow();
    if (!QTest::qWaitForWindowActive(&panel, kPatience)) qFatal("The window did not open");
    panel.setFocus();
    // However slow the machine, frames are whole unless a test asks otherwise.
    if (panel.viewport()) view().pacer().setBudget(1e9);
}

QPoint ViewBench::at(float x, float y) const {
    return (QRectF(view().rect()).center() + QPointF(x, -y) * view().height() / kViewMetres).toPoint();
}

bool ViewBench::rest() const {
    QCoreApplication::processEvents();
    const bool rested =
        QTest::qWaitFor([this] { return view().isSettled() && find<ProbeCache>().map() != nullptr; }, kPatience);
    QCoreApplication::processEvents();
    return rested;
}

Image ViewBench::shown() const {
    const glm::ivec2 size = view().pixelSize();
    QImage pixels(size.x, size.y, QImage::Format_RGBA8888);
    view().makeCurrent();
    view().context()->functions()->glReadPixels(0, 0, size.x, size.y, GL_RGBA, GL_UNSIGNED_BYTE, pixels.bits());
    return fromQImage(pixels.mirrored());
}

Color ViewBench::colorAt(QPoint place) const {
    place *= view().devicePixelRatio();
    return shown().at(place.x(), place.y());
}

void ViewBench::click(const QString& action) const {
    QWidget& button = *find<QToolBar>().widgetForAction(&find<QAction>(action));
    if (!QTest::qWaitFor([&] { return button.isVisible(); }, kPatience))
        qFatal("No button shows for %s", qPrintable(action));
    clickAt(button, button.rect().center());
}

void ViewBench::key(Qt::Key key, Qt::KeyboardModifiers modifiers) const {
    QTest::keyClick(panel.windowHandle(), key, modifiers);
}

void ViewBench::setBrush(const std::function<void(RampTools::Settings&)>& change) {
    RampTools::Settings settings = workspace.rampTools.settings();
    change(settings);
    workspace.rampTools.setSettings(settings);
}

} // namespace inkfrost::testing
