#pragma once

namespace inkfrost {

/// Whether the program's arguments are for a command, and not for the window.
bool isCommandLine(int argc, char** argv);
/// Runs the command with no display, and returns the exit status.
int runCommandLine(int argc, char** argv);

class CommandLine;
// Each command is in a file of its own and has a line in the table in Commands.cpp. It fails by throwing Error.
void runRender(CommandLine& line);
void runSheet(CommandLine& line);
void runCheck(CommandLine& line);
void runInfo(CommandLine& line);
void runBench(CommandLine& line);
void runRamp(CommandLine& line);
void runExport(CommandLine& line);
void runGallery(CommandLine& line);
void runNodes(CommandLine& line);

} // namespace inkfrost
