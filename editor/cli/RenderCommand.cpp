#include "editor/cli/Commands.h"
#include "editor/cli/MaterialOptions.h"
#include "editor/cli/SceneOptions.h"
#include "editor/cli/Studio.h"
#include "editor/io/HeadStart.h"
#include "editor/io/Presets.h"
#include "editor/io/SaveFile.h"
#include "editor/io/Sheets.h"
#include "editor/io/Turntable.h"
#include "renderer/support/Files.h"

namespace inkfrost {

void runRender(CommandLine& line) {
    line.addOutput(
        "OUT.png",
        CommandLine::tr(
            "The picture to write. With --turntable or --frames it may be a .gif, or an .mp4 if ffmpeg is installed."));
    addSceneOptions(line);
    line.addOption("turntable", "FRAMES", CommandLine::tr("Write one turn of the model as OUT_0001.png and so on."));
    line.addOption("frames", "COUNT", CommandLine::tr("Write the animation likewise, at 30 frames a second."));
    line.addOption("before", "MATERIAL", CommandLine::tr("Show this material at the left, beside the scene as it is."));
    const QString material = line.parse().first();
    if (line.has("turntable") + line.has("frames") + line.has("before") > 1)
        throw UsageError(CommandLine::tr("give only one of --turntable, --frames and --before."));
    const int frames = line.wholeNumber(line.has("frames") ? "frames" : "turntable", 1, kMaxTurntableFrames, 0);
    const std::string extension = extensionOf(line.output());
    const std::filesystem::path output =
        line.output(frames > 0 && (extension == ".gif" || extension == ".mp4") ? extension : ".png");
    // A driver takes about as long to start as models do to read.
    HeadStart<SceneRequest> reading([&] { return readScene(line, material); });
    Studio studio;
    const SceneRequest request = reading.take();
    studio.readTextures(request.scene);
    if (frames > 0) {
        writeTurntable(
            studio.renderer(), request.scene, request.size, frames, output,
            printedProgress(line.has("frames") ? CommandLine::tr("Animation") : CommandLine::tr("Turntable")),
            line.has("frames") ? 0 : 360);
    } else if (line.has("before")) {
        Scene before = request.scene;
        before.objects[0].materials = {
            std::make_shared<const Material>(loadValidMaterial(materialFile(line.value("before")), nodesOf(line)))};
        studio.readTextures(before);
        saveFile(output,
                 encodePng(pictureRow(studio.renderer(), {{"before", before}, {"after", request.scene}}, request.size)
                               .value_or(Image())));
    } else {
        saveFile(output, encodePng(studio.renderer().picture(request.scene, request.size)));
    }
    studio.printNotices();
}

} // namespace inkfrost
