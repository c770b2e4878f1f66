#include "editor/cli/Commands.h"
#include "editor/cli/SceneOptions.h"
#include "editor/cli/Studio.h"
#include "editor/io/SaveFile.h"
#include "editor/io/Sheets.h"
#include "renderer/support/Text.h"

namespace inkfrost {

void runSheet(CommandLine& line) {
    constexpr int kMaxAngles = 36;
    SheetLayout layout;
    line.addOutput("OUT.png", CommandLine::tr("The sheet to write. --size is that of each picture in it."));
    addSceneOptions(line);
    line.addOption("angles", "COUNT", CommandLine::tr("How many light angles to show, one in each column."));
    line.addOption("stages", "NAME,...",
                   CommandLine::tr("The stage presets to show, one in each row. \"current\" is that of --stage."));
    line.addOption("turnaround", {}, CommandLine::tr("Show the model from each side, and its face, instead."));
    const QString material = line.parse().first();
    const std::filesystem::path output = line.output(".png");
    layout.angles = evenLightAngles(line.wholeNumber("angles", 1, kMaxAngles, std::ssize(layout.angles)));
    if (line.has("stages")) {
        const std::string names = lowerCase(line.value("stages").toStdString());
        layout.stages.clear();
        for (const std::string_view name : split(names, ',')) layout.stages.emplace_back(trimmed(name));
    } else if (line.has("stage")) {
        layout.stages.emplace(layout.stages.begin(), kCurrentStage);
    }
    const SceneRequest request = readScene(line, material, layout.cell);
    layout.cell = request.size;

    Studio studio;
    studio.readTextures(request.scene);
    const Progress progress = printedProgress(CommandLine::tr("Contact sheet"));
    const auto sheet = line.has("turnaround") ? pictureRow(studio.renderer(), turnaround(request.scene, request.size),
                                                           request.size, progress)
                                              : contactSheet(studio.renderer(), request.scene, layout, progress);
    if (sheet) saveFile(output, encodePng(*sheet));
    studio.printNotices();
}

} // namespace inkfrost
