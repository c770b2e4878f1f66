#pragma once

#include <QObject>
#include <QPointer>

#include "editor/document/Workspace.h"
#include "editor/shell/FileKinds.h"

namespace inkfrost {

class Saver;

/// Does the obvious thing with files that are chosen or dropped.
class Opener : public QObject {
    Q_OBJECT
public:
    Opener(Workspace& workspace, Saver& saver, QWidget* window);

    void open(const std::filesystem::path& file);
    /// A stage and a model first, as one, then materials, and last the textures and ramps that go into them.
    /// Further stages and models are named, and left out.
    void openAll(const std::vector<std::filesystem::path>& files);
    /// As `openAll`, but a shipped preset is applied to the front material, as the library would.
    void drop(std::vector<std::filesystem::path> files);
    /// Opens what the command line names, any of which may be empty.
    void start(const std::vector<std::filesystem::path>& files, const std::filesystem::path& stage,
               const std::string& mesh);

    /// A built-in mesh or a file.
    void openModel(const std::string& source);
    /// These give a new variant a tab. A base needs a file, so an untitled one is saved first.
    void openVariantOf(const std::filesystem::path& base);
    void openVariantOfFront();

    void askForAnything();
    void askFor(FileKind kind);
    /// To the stage's `models`. A built-in model that was on show gives way to them.
    void addModels(const std::vector<std::filesystem::path>& files);
    void askForModelsToAdd();

Q_SIGNALS:
    void rampWanted(const std::filesystem::path& file);

private:
    struct AwaitedTexture {
        std::filesystem::path file;
        QPointer<Document> document;
    };

    /// Files by kind, in the order in which they were given. A model may also be a built-in mesh's name.
    using Batch = std::map<FileKind, std::vector<std::filesystem::path>>;

    static Batch sorted(const std::vector<std::filesystem::path>& files);
    void openBatch(Batch batch);
    /// False if the user cancelled.
    bool openStageAndModel(Batch& batch);
    /// A texture goes into the material only once it has been read, so that a broken one changes nothing.
    void placeTextures();

    Workspace& workspace_;
    Saver& saver_;
    QWidget* window_;
    std::vector<AwaitedTexture> awaited_;
};

} // namespace inkfrost
