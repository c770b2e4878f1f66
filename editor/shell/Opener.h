#pragma once

#include <QObject>
#include <QPointer>

#include "editor/document/Workspace.h"
#include "editor/shell/FileKinds.h"

namespace inkfrost {

/// Does the obvious thing with files that are chosen or dropped.
class Opener : public QObject {
    Q_OBJECT
public:
    Opener(Workspace& workspace, QWidget* window);

    void open(const std::filesystem::path& file);
    /// Stages and models first, then materials, and last the textures and ramps that go into them.
    void openAll(const std::vector<std::filesystem::path>& files);
    /// As `openAll`, but a shipped preset is applied to the front material, as the library would.
    void drop(std::vector<std::filesystem::path> files);
    /// Opens what the command line names, any of which may be empty.
    void start(const std::vector<std::filesystem::path>& files, const std::filesystem::path& stage,
               const std::string& mesh);

    void askForAnything();
    void askFor(FileKind kind);

Q_SIGNALS:
    void rampWanted(const std::filesystem::path& file);

private:
    struct AwaitedTexture {
        std::filesystem::path file;
        QPointer<Document> document;
    };

    void openInOrder(const std::vector<std::filesystem::path>& files, const std::vector<FileKind>& kinds);
    void openAs(FileKind kind, const std::filesystem::path& file,
                Workspace::SharedMaterial shared = Workspace::SharedMaterial::FromStage);
    /// A texture goes into the material only once it has been read, so that a broken one changes nothing.
    void placeTextures();

    Workspace& workspace_;
    QWidget* window_;
    std::vector<AwaitedTexture> awaited_;
};

} // namespace inkfrost
