#include "editor/cli/CommandLine.h"
#include "editor/cli/Commands.h"
#include "editor/io/Conversions.h"
#include "editor/io/SaveFile.h"
#include "renderer/ramp/RampFiles.h"
#include "renderer/ramp/Sampling.h"
#include "renderer/support/Files.h"
#include "renderer/support/Text.h"

namespace inkfrost {
namespace {

std::string listOfRamps(const RampFile& contents) {
    std::string list;
    int number = 0;
    for (const NamedRamp& ramp : contents.ramps) list += "\n  " + std::to_string(++number) + ": " + ramp.name;
    return list;
}

// By its name if one has that, otherwise by its number.
NamedRamp pickedRamp(const RampFile& contents, const std::filesystem::path& file, const QString& wanted) {
    for (const NamedRamp& ramp : contents.ramps)
        if (toQString(ramp.name) == wanted) return ramp;
    if (const int number = wanted.toInt(); number >= 1 && number <= std::ssize(contents.ramps))
        return contents.ramps[number - 1];
    failOn(file, CommandLine::tr("it has no ramp \"%1\"; it holds:").arg(wanted).toStdString() + listOfRamps(contents));
}

} // namespace

void runRamp(CommandLine& line) {
    line.addArgument("IN", CommandLine::tr("An image strip, a gradient or a palette: %1")
                               .arg(toQString(joined(readableRampExtensions(), " "))));
    line.addOutput("OUT",
                   CommandLine::tr("The file to write: %1").arg(toQString(joined(writableRampExtensions(), " "))));
    line.addOption("width", "PIXELS",
                   CommandLine::tr("A PNG's width, or how many colours stand for a fade in a palette. "
                                   "The default is 256, or an image's own width."));
    line.addOption("height", "PIXELS",
                   CommandLine::tr("A PNG's height. The default is a line for each row, or an image's own height."));
    line.addOption("bits", "8|16",
                   CommandLine::tr("A PNG's bits a channel. The default is 8, or 16 for an image that needs them."));
    line.addOption(
        "pick", "NAME|NUMBER",
        CommandLine::tr("Which ramp of a file that holds several, counting from 1. The default is the first."));
    line.addOption("nearest", {},
                   CommandLine::tr("Treat an image's pixels as flat bands instead of fading between them."));

    const std::filesystem::path input = toPath(line.parse().first()), output = line.output();
    RampWriting options{line.wholeNumber("width", 1, kMaxPaintWidth, 0),
                        line.wholeNumber("height", 1, kMaxPaintWidth, 0)};
    if (line.has("bits") && line.value("bits") != "8" && line.value("bits") != "16")
        throw UsageError(CommandLine::tr("--bits must be 8 or 16."));

    const RampFile contents = loadRampFile(input);
    const auto warn = [&](const std::string& text) { printWarning(toUtf8(input) + ": " + text); };
    for (const std::string& note : contents.notes) warn(note);
    if (contents.ramps.size() > 1 && !line.has("pick"))
        warn(CommandLine::tr("using the first ramp; --pick chooses among:").toStdString() + listOfRamps(contents));
    NamedRamp ramp = line.has("pick") ? pickedRamp(contents, input, line.value("pick")) : contents.ramps.front();
    if (ramp.ramp.rows.size() > 1 && !holdsRows(output))
        warn(CommandLine::tr("only its first row is written, as that kind of file holds no more").toStdString());

    for (RampRow& row : ramp.ramp.rows)
        if (row.paint && line.has("nearest"))
            row.paint = std::make_shared<RampPaint>(RampPaint{row.paint->pixels, true});
    if (options.height == 0) options.height = contents.thickness;
    options.sixteenBit = line.has("bits") ? line.value("bits") == "16" : contents.sixteenBit;
    saveFile(output, encodeRampFile(ramp, output, options));
}

} // namespace inkfrost
