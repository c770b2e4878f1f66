#pragma once

#include <inkfrost/Basics.h>

#include <QCommandLineParser>
#include <QCoreApplication>
#include <filesystem>

#include "editor/io/ModelLoader.h"

namespace inkfrost {

/// Ends a command with status 2. Any other Error ends it with status 1.
class UsageError : public Error {
public:
    explicit UsageError(const QString& message) : Error(message.toStdString()) {}
};

/// One command's arguments. A command declares what it takes, calls `parse`, and then reads the values.
/// What is wrong with them is thrown as a UsageError.
class CommandLine {
    Q_DECLARE_TR_FUNCTIONS(CommandLine)
public:
    /// `arguments` are the program's, with the command's name second.
    CommandLine(QStringList arguments, const QString& summary);

    /// It must be given. A name that ends in "..." takes one or more.
    void addArgument(const QString& name, const QString& help);
    /// With no `valueName` it is a switch.
    void addOption(const QString& name, const QString& valueName, const QString& help);
    /// `-o` and `--output`.
    void addOutput(const QString& valueName, const QString& help, bool needed = true);

    /// Thrown by `parse` in answer to `--help`.
    struct HelpWanted {
        QString text;
    };
    /// Returns the arguments that are not options.
    QStringList parse();

    bool has(const QString& option) const { return parser_.isSet(option); }
    QString value(const QString& option) const { return parser_.value(option); }
    QStringList values(const QString& option) const { return parser_.values(option); }
    int wholeNumber(const QString& option, int lowest, int highest, int otherwise) const;
    float number(const QString& option, float otherwise) const;
    /// If `extension` is given, the file must have it.
    std::filesystem::path output(std::string_view extension = {}) const;

private:
    QStringList arguments_, argumentNames_;
    QCommandLineParser parser_;
    bool needsOutput_ = false;
};

/// These end the text with a newline. Results go to standard output, and all else to standard error.
void printResult(std::string_view text);
void printWarning(std::string_view text);
void printError(std::string_view text);
/// Shows on standard error how far work that lasts is, and never cancels it.
Progress printedProgress(const QString& label);

} // namespace inkfrost
