#include "editor/cli/Commands.h"
#include "editor/cli/SceneOptions.h"
#include "editor/cli/Studio.h"
#include "editor/io/SaveFile.h"
#include "editor/io/Turntable.h"

namespace inkfrost {

void runRender(CommandLine& line) {
    line.addOutput("OUT.png", CommandLine::tr("The picture to write."));
    addSceneOptions(line);
    line.addOption("turntable", "FRAMES", CommandLine::tr("Write one turn of the model as OUT_0001.png and so on."));
    const QString material = line.parse().first();
    const std::filesystem::path output = line.output(".png");
    const int frames = line.wholeNumber("turntable", 1, kMaxTurntableFrames, 0);
    const SceneRequest request = readScene(line, material);

    Studio studio;
    studio.readTextures(request.scene);
    if (frames > 0)
        writeTurntable(studio.renderer(), request.scene, request.size, frames, output,
                       printedProgress(CommandLine::tr("Turntable")));
    else
        saveFile(output, encodePng(studio.renderer().picture(request.scene, request.size)));
    studio.printNotices();
}

} // namespace inkfrost
