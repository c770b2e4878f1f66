#pragma once

#include <inkfrost/Image.h>

#include <QImage>
#include <QObject>
#include <memory>
#include <set>

namespace inkfrost {

/// Texture files, read on worker threads and read again when another program saves them.
class ImageCache : public QObject {
    Q_OBJECT
public:
    explicit ImageCache(QObject* parent = nullptr);
    ~ImageCache() override;

    /// Null while it first loads, and if it failed. Asking starts the loading. Any thread may ask.
    std::shared_ptr<const Image> image(const std::filesystem::path& file);
    /// At most 128 pixels a side; null when `image` is.
    QImage thumbnail(const std::filesystem::path& file);
    /// Why it could not be read; empty if it was, or is still loading.
    QString error(const std::filesystem::path& file) const;
    bool isLoading() const;
    /// Frees the others. Asking for one again reads it again.
    void keepOnly(const std::set<std::filesystem::path>& files);

Q_SIGNALS:
    void changed(const std::filesystem::path& file);

private:
    struct State;
    void read(const std::filesystem::path& file);
    std::unique_ptr<State> state_;
};

} // namespace inkfrost
