#include "editor/io/Sheets.h"

#include <QCoreApplication>
#include <QPainter>
#include <glm/gtc/matrix_transform.hpp>

#include "editor/io/Conversions.h"
#include "editor/io/SheetsLettering.h"
#include "renderer/scene/Aiming.h"
#include "renderer/scene/Head.h"

namespace inkfrost {
namespace {

constexpr QColor kSheetPaper{0x1b, 0x1d, 0x20}, kSheetInk{0xc8, 0xcd, 0xd4};

/// The room for labels, above and to the left. Gaps and letters are sized from it.
int sheetMargin(const SheetLayout& layout) {
    return std::max(24, std::min(layout.cell.x, layout.cell.y) / 8);
}

void checkSheet(const SheetLayout& layout) {
    const auto fits = [&](std::size_t count, int side) {
        return count >= 1 && side >= 1 && count * side <= kMaxSheetSide;
    };
    if (fits(layout.angles.size(), layout.cell.x) && fits(layout.stages.size(), layout.cell.y)) return;
    throw Error(QCoreApplication::translate("Sheets",
                                            "A contact sheet needs a light angle and a stage, and its "
                                            "pictures can span at most %1 pixels each way.")
                    .arg(kMaxSheetSide)
                    .toStdString());
}

Stage withLightAt(Stage stage, float degrees, const Subject& subject) {
    if (stage.lights.empty()) return stage;
    const float eye = bearingOf(stage.camera.position - stage.camera.target).around;
    const float key = bearingOf(directionToLight(stage.lights.front(), subject)).around;
    const glm::mat3 turn(glm::rotate(glm::mat4(1), glm::radians(eye + degrees - key), {0, 1, 0}));
    for (Light& light : stage.lights) {
        light.towardLight = turn * light.towardLight;
        light.position = subject.centre + turn * (light.position - subject.centre);
        light.target = subject.centre + turn * (light.target - subject.centre);
    }
    return stage;
}

void paintLabel(QPainter& painter, const SheetLayout& layout, const QString& text, QPointF middle, double turn,
                double room) {
    const double full = sheetMargin(layout) * 0.32;
    const double height = full * std::min(1.0, 0.9 * room / lettering(text, full).boundingRect().width());
    const QTransform place = QTransform::fromTranslate(middle.x(), middle.y()).rotate(turn);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.strokePath(place.map(lettering(text, height)),
                       QPen(kSheetInk, height / 8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

void paintSheetLabels(QPainter& painter, const SheetLayout& layout) {
    const double margin = sheetMargin(layout);
    for (int column = 0; column < std::ssize(layout.angles); ++column) {
        const double x = sheetCellOrigin(layout, column, 0).x + layout.cell.x / 2.0;
        paintLabel(painter, layout, QString("light %1°").arg(qRound(layout.angles[column])), {x, margin / 2}, 0,
                   layout.cell.x);
    }
    for (int row = 0; row < std::ssize(layout.stages); ++row) {
        const double y = sheetCellOrigin(layout, 0, row).y + layout.cell.y / 2.0;
        paintLabel(painter, layout, toQString(layout.stages[row]), {margin / 2, y}, -90, layout.cell.y);
    }
}

} // namespace

std::vector<float> evenLightAngles(int count) {
    std::vector<float> angles(std::max(count, 0));
    const int ahead = (count - 1) / 2;
    for (int step = 0; step < count; ++step) angles[step] = 360.0F * (step - ahead) / count;
    return angles;
}

glm::ivec2 sheetCellOrigin(const SheetLayout& layout, int column, int row) {
    const int margin = sheetMargin(layout);
    return margin + glm::ivec2(column, row) * (layout.cell + margin / 6);
}

glm::ivec2 sheetSize(const SheetLayout& layout) {
    return sheetCellOrigin(layout, static_cast<int>(layout.angles.size()), static_cast<int>(layout.stages.size()));
}

std::optional<Image> contactSheet(Renderer& renderer, const Scene& scene, const SheetLayout& layout,
                                  const Progress& progress) {
    checkSheet(layout);
    const Subject subject =
        scene.objects.empty() ? Subject{} : subjectOf(*scene.objects.front().mesh, scene.objects.front().transform);
    std::vector<Stage> stages;
    stages.reserve(layout.stages.size());
    for (const std::string& name : layout.stages)
        stages.push_back(name == kCurrentStage ? scene.stage : stagePresetFor(subject, name, scene.stage));

    const glm::ivec2 size = sheetSize(layout);
    QImage sheet(size.x, size.y, QImage::Format_RGB32);
    sheet.fill(kSheetPaper);
    QPainter painter(&sheet);
    const int columns = static_cast<int>(layout.angles.size()), cells = columns * static_cast<int>(stages.size());
    Scene view = scene;
    for (int cell = 0; cell < cells; ++cell) {
        if (progress && !progress(static_cast<float>(cell) / cells)) return std::nullopt;
        view.stage = withLightAt(stages[cell / columns], layout.angles[cell % columns], subject);
        const glm::ivec2 origin = sheetCellOrigin(layout, cell % columns, cell / columns);
        painter.drawImage(origin.x, origin.y, toQImage(renderer.picture(view, layout.cell)));
    }
    paintSheetLabels(painter, layout);
    painter.end();
    if (progress) progress(1);
    return fromQImage(sheet);
}

Scene seenFrom(Scene scene, std::string_view view, glm::ivec2 size, bool carryLights) {
    const SceneObject& object = scene.objects.at(0);
    Stage& stage = scene.stage;
    const Subject subject = subjectOf(*object.mesh, object.transform);
    const float eye = bearingOf(stage.camera.position - stage.camera.target).around;
    stage.camera = reviewCamera(view, stage.camera, *object.mesh, object.transform, object.pose, scene.time,
                                static_cast<float>(size.x) / size.y);
    if (carryLights && !stage.lights.empty())
        stage = withLightAt(stage, bearingOf(directionToLight(stage.lights.front(), subject)).around - eye, subject);
    return scene;
}

std::optional<Image> pictureRow(Renderer& renderer, const LabelledScenes& scenes, glm::ivec2 cell,
                                const Progress& progress) {
    const SheetLayout layout{std::vector<float>(scenes.size()), {""}, cell};
    checkSheet(layout);
    // It has no labels at the side.
    const int spare = sheetMargin(layout) - sheetMargin(layout) / 6;
    QImage sheet(sheetSize(layout).x - spare, sheetSize(layout).y, QImage::Format_RGB32);
    sheet.fill(kSheetPaper);
    QPainter painter(&sheet);
    for (int column = 0; column < std::ssize(scenes); ++column) {
        if (progress && !progress(static_cast<float>(column) / scenes.size())) return std::nullopt;
        const glm::ivec2 origin = sheetCellOrigin(layout, column, 0) - glm::ivec2(spare, 0);
        painter.drawImage(origin.x, origin.y, toQImage(renderer.picture(scenes[column].second, cell)));
        paintLabel(painter, layout, toQString(scenes[column].first), {origin.x + cell.x / 2.0, origin.y / 2.0}, 0,
                   cell.x);
    }
    painter.end();
    return fromQImage(sheet);
}

LabelledScenes turnaround(const Scene& scene, glm::ivec2 cell) {
    LabelledScenes scenes;
    for (const std::string& view : reviewViewNames()) scenes.emplace_back(view, seenFrom(scene, view, cell, true));
    return scenes;
}

} // namespace inkfrost
