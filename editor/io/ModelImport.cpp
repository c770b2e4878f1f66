#include "editor/io/ModelImport.h"

#include <QCoreApplication>
#include <QProcess>

#include "editor/io/Conversions.h"
#include "renderer/import/ImportedModel.h"
#include "renderer/support/Files.h"
#include "renderer/support/Text.h"

namespace inkfrost {
namespace {

constexpr int kImportPollMs = 20;
/// The program reports many times a second and watches itself for hangs, so two minutes' silence means it is frozen.
constexpr int kMaxSilentPolls = 120'000 / kImportPollMs;

/// Ends the child however the import ends.
class ImportProcess : public QProcess {
    Q_DECLARE_TR_FUNCTIONS(ImportProcess)
public:
    explicit ImportProcess(std::filesystem::path file) : file_(std::move(file)) {}
    ~ImportProcess() override {
        kill();
        waitForFinished();
    }

    std::optional<QByteArray> run(const Progress& progress) {
        setReadChannel(StandardError);
        start(pathText(importProgram()), {});
        if (!waitForStarted(-1)) fail(tr("%1 could not be started: %2").arg(program(), errorString()));
        write(QByteArray::fromStdString(toUtf8(file_)));
        closeWriteChannel();
        QByteArray pack;
        for (int silentPolls = 0; state() != NotRunning;) {
            waitForFinished(kImportPollMs);
            // Taken as it comes, so that a large pack is not held twice.
            pack += readAllStandardOutput();
            silentPolls = readReports() ? 0 : silentPolls + 1;
            if (progress && !progress(share_)) return std::nullopt;
            if (silentPolls > kMaxSilentPolls) fail(tr("the program that reads it stopped answering"));
        }
        if (exitStatus() == NormalExit && exitCode() == 0) return pack;
        // Causes that arise in reading the file itself already start with its name.
        if (cause_.starts_with(toUtf8(file_))) throw Error(cause_);
        fail(cause_.empty() ? tr("reading it crashed, so it is probably damaged or cut off") : toQString(cause_));
    }

private:
    [[noreturn]] void fail(const QString& cause) const { failOn(file_, cause.toStdString()); }

    /// Returns whether there were any.
    bool readReports() {
        const bool heard = canReadLine();
        while (canReadLine()) {
            const std::string line = readLine().trimmed().toStdString();
            if (line.starts_with(kImportProgressLine))
                share_ = parseNumber(line.substr(kImportProgressLine.size())).value_or(share_);
            if (line.starts_with(kImportErrorLine)) cause_ = line.substr(kImportErrorLine.size());
        }
        return heard;
    }

    std::filesystem::path file_;
    float share_ = 0;
    std::string cause_;
};

} // namespace

std::filesystem::path importProgram() {
    // The same suffix as ours, which on Windows is ".exe".
    const std::filesystem::path own = toPath(QCoreApplication::applicationFilePath());
    return own.parent_path() / (extensionOf(own) == ".exe" ? "inkfrost-import.exe" : "inkfrost-import");
}

std::optional<QByteArray> runImport(const std::filesystem::path& file, const Progress& progress) {
    return ImportProcess(file).run(progress);
}

} // namespace inkfrost
