#include "editor/cli/Commands.h"

#include <QFileInfo>
#include <QRegularExpression>

#include "editor/cli/CommandLine.h"
#include "editor/io/Conversions.h"

namespace inkfrost {
namespace {

struct Command {
    QString name;
    void (*run)(CommandLine&);
    QString summary;
};

std::vector<Command> commandTable() {
    return {
        {"render", runRender, CommandLine::tr("Draw a material to a PNG, or to a turntable or an animation.")},
        {"sheet", runSheet, CommandLine::tr("Draw a contact sheet of a material across light angles and stages.")},
        {"check", runCheck, CommandLine::tr("Validate materials, read their textures and compile their shaders.")},
        {"info", runInfo,
         CommandLine::tr("Describe a model as JSON: triangles, slots, bounds, objects, clips and morphs.")},
        {"ramp", runRamp, CommandLine::tr("Convert a gradient, palette or image strip, by file extension.")},
        {"export", runExport, CommandLine::tr("Write a material for a game engine, and report what it keeps.")},
        {"gallery", runGallery, CommandLine::tr("Draw every preset, and write a Markdown page of them.")},
        {"nodes", runNodes, CommandLine::tr("Print the node reference as Markdown, or the material schema.")},
        {"bench", runBench, CommandLine::tr("Time loading, drawing and editing, and print the medians as JSON.")},
    };
}

QString overview() {
    QString text = CommandLine::tr(
        "Inkfrost designs toon and snow materials.\n\n"
        "Usage: inkfrost [MATERIAL] [--mesh MESH] [--stage STAGE] [--nodes DIR]   open the editor\n"
        "       inkfrost COMMAND ...                                              work with no display\n"
        "       inkfrost --version\n\nCommands:\n");
    for (const Command& command : commandTable()) text += "  " + command.name.leftJustified(9) + command.summary + '\n';
    return text + CommandLine::tr("\nEach command takes --help.");
}

bool isCommandName(const QString& word) {
    return std::ranges::any_of(commandTable(), [&](const Command& command) { return command.name == word; });
}

void dispatch(QStringList arguments) {
    if (arguments[1] == "help" && arguments.size() > 2) arguments = {arguments[0], arguments[2], "--help"};
    for (const Command& command : commandTable()) {
        if (command.name != arguments[1]) continue;
        CommandLine line(arguments, command.summary);
        return command.run(line);
    }
    if (arguments[1] == "--version") return printResult("Inkfrost " INKFROST_VERSION);
    if (arguments[1] == "help" || arguments.contains("--help") || arguments.contains("-h"))
        throw CommandLine::HelpWanted{overview()};
    throw UsageError(CommandLine::tr("there is no command or file called \"%1\".").arg(arguments[1]));
}

} // namespace

bool isCommandLine(int argc, char** argv) {
    if (argc < 2) return false;
    const QString first = QString::fromLocal8Bit(argv[1]);
    const auto asksForHelp = [](std::string_view argument) { return argument == "--help" || argument == "-h"; };
    if (isCommandName(first) || first == "--version" || std::any_of(argv + 1, argv + argc, asksForHelp)) return true;
    // A bare word that is no file is a mistyped command.
    return !first.startsWith('-') && !first.contains(QRegularExpression(R"([./\\])")) && !QFileInfo::exists(first);
}

int runCommandLine(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    try {
        try {
            dispatch(arguments);
        } catch (const CommandLine::HelpWanted& help) {
            printResult(help.text.toStdString());
        }
        return 0;
    } catch (const UsageError& error) {
        const QString topic = isCommandName(arguments[1]) ? arguments[1] + " --help" : "--help";
        printError(CommandLine::tr("%1 See: inkfrost %2").arg(toQString(error.what()), topic).toStdString());
        return 2;
    } catch (const std::bad_alloc&) {
        printError(CommandLine::tr("there is not enough memory").toStdString());
    } catch (const std::exception& error) {
        printError(error.what());
    }
    return 1;
}

} // namespace inkfrost
