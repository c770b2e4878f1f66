#pragma once

#include <inkfrost/Material.h>

#include <QCache>
#include <QImage>
#include <QObject>
#include <QSet>
#include <QThread>
#include <condition_variable>
#include <deque>
#include <mutex>

#include "editor/library/LibraryScan.h"

namespace inkfrost {

/// Pictures of materials, rendered on a thread of their own when first asked for, and kept on disk under a name
/// made from the material, its textures, its nodes' definitions and the program.
class Thumbnails : public QObject {
    Q_OBJECT
public:
    /// Twice the size at which they are shown, to be sharp on dense screens.
    static constexpr QSize kSize{200, 176};

    /// Both are empty while it is on its way.
    struct Picture {
        QImage image;
        QString fault;
    };

    Thumbnails(std::shared_ptr<const Catalogue> nodes, QString cacheFolder, QObject* parent = nullptr);
    ~Thumbnails() override;

    /// Never waits. Requests are served in order.
    Picture picture(const LibraryEntry& entry);
    /// Call it before asking again for all that is in view, so that what was scrolled past is never rendered.
    void dropRequests();
    /// While it is held, pictures still come from the disk, up to the first that has to be rendered.
    void holdRendering(bool held);
    /// How many have been rendered, rather than read from the disk.
    int rendered() const { return rendered_; }

Q_SIGNALS:
    void arrived();

private:
    void serve();
    std::optional<LibraryEntry> nextRequest();
    /// False if it is to stop instead.
    bool waitUntilReleased();

    const std::shared_ptr<const Catalogue> nodes_;
    const QString cacheFolder_;
    QCache<QString, Picture> pictures_{300};
    std::atomic<int> rendered_ = 0;

    std::mutex mutex_;
    std::condition_variable wake_;
    std::deque<LibraryEntry> requests_;
    /// Taken by the thread, and not yet among the pictures.
    QSet<QString> underWay_;
    bool stopping_ = false, held_ = false;
    std::unique_ptr<QThread> thread_;
};

} // namespace inkfrost
