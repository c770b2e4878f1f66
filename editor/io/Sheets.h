#pragma once

#include <inkfrost/Renderer.h>

#include "editor/io/ModelLoader.h"
#include "renderer/scene/StagePresets.h"

namespace inkfrost {

/// Even steps round the model, from left to right, one of them at the camera: -90, 0, 90 and 180 for four.
std::vector<float> evenLightAngles(int count);

/// A contact sheet has a column for each light angle and a row for each stage.
struct SheetLayout {
    /// Where the first light is, in degrees round the model from the camera: 90 is at the right, 180 behind.
    /// It keeps its height, and the other lights turn with it.
    std::vector<float> angles = evenLightAngles(6);
    /// Names of stage presets. `current` is the scene's own stage.
    std::vector<std::string> stages = stagePresetNames();
    glm::ivec2 cell{320, 320};
};
inline constexpr std::string_view kCurrentStage = "current";
inline constexpr int kMaxSheetSide = 16384;

/// Where a picture lies in the sheet, as its top left pixel, and the size of the whole.
glm::ivec2 sheetCellOrigin(const SheetLayout& layout, int column, int row);
glm::ivec2 sheetSize(const SheetLayout& layout);

/// Draws the scene through its own camera under each lighting, with labels. It needs no display.
/// Gives nothing if it was cancelled. Throws Error.
std::optional<Image> contactSheet(Renderer& renderer, const Scene& scene, const SheetLayout& layout = {},
                                  const Progress& progress = {});

/// The scene's first object from one of `reviewViewNames`. The lights turn with the camera if `carryLights`.
Scene seenFrom(Scene scene, std::string_view view, glm::ivec2 size, bool carryLights = false);

/// Labelled pictures in a row. Gives nothing if it was cancelled. Throws Error.
using LabelledScenes = std::vector<std::pair<std::string, Scene>>;
std::optional<Image> pictureRow(Renderer& renderer, const LabelledScenes& scenes, glm::ivec2 cell,
                                const Progress& progress = {});
/// The model from each of the review views, lit alike in all.
LabelledScenes turnaround(const Scene& scene, glm::ivec2 cell);

} // namespace inkfrost
