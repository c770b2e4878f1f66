#include "editor/cli/CommandLine.h"

#include <iostream>

#include "editor/io/Conversions.h"
#include "renderer/support/Files.h"
#include "renderer/support/Text.h"

namespace inkfrost {

CommandLine::CommandLine(QStringList arguments, const QString& summary) : arguments_(std::move(arguments)) {
    parser_.setApplicationDescription(summary);
    parser_.addOption({{"h", "help"}, tr("Show this help.")});
}

void CommandLine::addArgument(const QString& name, const QString& help) {
    parser_.addPositionalArgument(name, help);
    argumentNames_.append(name);
}

void CommandLine::addOption(const QString& name, const QString& valueName, const QString& help) {
    parser_.addOption({name, help, valueName});
}

void CommandLine::addOutput(const QString& valueName, const QString& help, bool needed) {
    parser_.addOption({{"o", "output"}, help, valueName});
    needsOutput_ = needed;
}

QStringList CommandLine::parse() {
    const bool parsed = parser_.parse(arguments_.mid(1));
    if (has("help")) {
        const QString usage = tr("Usage: inkfrost %1 %2%3 [options]")
                                  .arg(arguments_[1], argumentNames_.join(' '), needsOutput_ ? " -o OUT" : "");
        throw HelpWanted{usage + '\n' + parser_.helpText().section('\n', 1).trimmed()};
    }
    if (!parsed) throw UsageError(parser_.errorText());
    QStringList given = parser_.positionalArguments();
    if (given.size() < argumentNames_.size())
        throw UsageError(tr("%1 is missing.").arg(QString(argumentNames_[given.size()]).remove("...")));
    if (given.size() > argumentNames_.size() && (argumentNames_.isEmpty() || !argumentNames_.last().endsWith("...")))
        throw UsageError(tr("\"%1\" is one argument too many.").arg(given[argumentNames_.size()]));
    if (needsOutput_ && value("output").isEmpty()) throw UsageError(tr("-o is missing: say where to write."));
    return given;
}

int CommandLine::wholeNumber(const QString& option, int lowest, int highest, int otherwise) const {
    if (!has(option)) return otherwise;
    bool valid = false;
    const int number = value(option).toInt(&valid);
    if (!valid || number < lowest || number > highest)
        throw UsageError(tr("--%1 takes a whole number from %2 to %3, not \"%4\".")
                             .arg(option, QString::number(lowest), QString::number(highest), value(option)));
    return number;
}

float CommandLine::number(const QString& option, float otherwise) const {
    const auto number = has(option) ? parseNumber(value(option).toStdString()) : otherwise;
    if (!number) throw UsageError(tr("--%1 takes a number such as 0.5, not \"%2\".").arg(option, value(option)));
    return *number;
}

std::filesystem::path CommandLine::output(std::string_view extension) const {
    std::filesystem::path file = toPath(value("output"));
    if (!extension.empty() && extensionOf(file) != extension)
        throw UsageError(tr("-o takes a %1 file, not \"%2\".").arg(toQString(extension), value("output")));
    return file;
}

void printResult(std::string_view text) {
    std::cout << text << (text.ends_with('\n') ? "" : "\n") << std::flush;
    if (!std::cout) throw Error(CommandLine::tr("the result could not be written to standard output").toStdString());
}

void printWarning(std::string_view text) {
    printError(CommandLine::tr("warning: %1").arg(toQString(text)).toStdString());
}

void printError(std::string_view text) {
    std::cerr << "inkfrost: " + std::string(text) + '\n';
}

Progress printedProgress(const QString& label) {
    return [label, shown = 0](float share) mutable {
        // A line for each tenth suits a build log as well as a terminal.
        const int tenths = static_cast<int>(share * 10 + 1e-4F);
        if (tenths > shown) std::cerr << label.toStdString() + ": " + std::to_string(tenths * 10) + "%\n";
        shown = std::max(shown, tenths);
        return true;
    };
}

} // namespace inkfrost
