#pragma once

#include <inkfrost/Image.h>

#include <QImage>
#include <QObject>
#include <memory>

namespace inkfrost {

/// Texture files, read on worker threads and read again when another program saves them.
class ImageCache : public QObject {
    Q_OBJECT
public:
    explicit ImageCache(QObject* parent = nullptr);

    /// Null while it loads, and if it failed. Asking starts the loading.
    std::shared_ptr<const Image> image(const std::filesystem::path& file);
    /// At most 128 pixels a side; null when `image` is.
    QImage thumbnail(const std::filesystem::path& file);
    /// Why it could not be read; empty if it was, or is still loading.
    QString error(const std::filesystem::path& file) const;
    bool isLoading() const;

Q_SIGNALS:
    void changed(const std::filesystem::path& file);
};

} // namespace inkfrost
