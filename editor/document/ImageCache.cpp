#include "editor/document/ImageCache.h"

#include <QThreadPool>
#include <algorithm>
#include <mutex>

#include "editor/document/FileWatcher.h"
#include "editor/io/Conversions.h"

namespace inkfrost {

struct CachedImage {
    std::shared_ptr<const Image> image;
    QImage thumbnail;
    QString error;
    /// The number of the read that is awaited, or 0. An older read that ends late is ignored.
    int awaited = 0;
};

namespace {

CachedImage readImage(const std::filesystem::path& file) {
    constexpr int kSide = 128;
    CachedImage result;
    try {
        const auto image = std::make_shared<const Image>(loadImage(file));
        const QImage view(reinterpret_cast<const uchar*>(image->pixels.data()), image->width, image->height,
                          QImage::Format_RGBA8888);
        const QSize fitted = view.size().scaled(kSide, kSide, Qt::KeepAspectRatio).boundedTo(view.size());
        const QSize size = fitted.expandedTo({1, 1});
        // Smoothing a huge picture would copy all of it first.
        result.thumbnail = view.scaled((size * 4).boundedTo(view.size()))
                               .scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                               .copy();
        result.image = image;
    } catch (const std::bad_alloc&) {
        result.error = ImageCache::tr("%1: there is not enough memory for it").arg(pathText(file));
    } catch (const std::exception& error) {
        result.error = toQString(error.what());
    }
    return result;
}

} // namespace

struct ImageCache::State {
    std::recursive_mutex mutex;
    std::map<std::filesystem::path, CachedImage> entries;
    int reads = 0;
    FileWatcher watcher;
    QThreadPool pool;
};

ImageCache::ImageCache(QObject* parent) : QObject(parent), state_(std::make_unique<State>()) {
    connect(&state_->watcher, &FileWatcher::changed, this, &ImageCache::read);
}

ImageCache::~ImageCache() {
    state_->pool.clear();
    state_->pool.waitForDone();
}

std::shared_ptr<const Image> ImageCache::image(const std::filesystem::path& file) {
    if (file.empty()) return nullptr;
    const std::lock_guard lock(state_->mutex);
    if (!state_->entries.contains(file)) {
        QMetaObject::invokeMethod(this, [this, file] { state_->watcher.watch(file); });
        read(file);
    }
    return state_->entries[file].image;
}

QImage ImageCache::thumbnail(const std::filesystem::path& file) {
    const std::lock_guard lock(state_->mutex);
    return image(file) ? state_->entries[file].thumbnail : QImage();
}

QString ImageCache::error(const std::filesystem::path& file) const {
    const std::lock_guard lock(state_->mutex);
    const auto found = state_->entries.find(file);
    return found == state_->entries.end() ? QString() : found->second.error;
}

bool ImageCache::isLoading() const {
    const std::lock_guard lock(state_->mutex);
    return std::ranges::any_of(state_->entries, [](const auto& entry) { return entry.second.awaited != 0; });
}

void ImageCache::keepOnly(const std::set<std::filesystem::path>& files) {
    const std::lock_guard lock(state_->mutex);
    std::erase_if(state_->entries,
                  [&](const auto& entry) { return !files.contains(entry.first) && entry.second.awaited == 0; });
    std::set<std::filesystem::path> kept;
    for (const auto& entry : state_->entries) kept.insert(entry.first);
    state_->watcher.watchOnly(kept);
}

void ImageCache::read(const std::filesystem::path& file) {
    const std::lock_guard lock(state_->mutex);
    const int number = state_->entries[file].awaited = ++state_->reads;
    state_->pool.start([this, file, number] {
        QMetaObject::invokeMethod(this, [this, file, number, result = readImage(file)] {
            std::unique_lock arrival(state_->mutex);
            const auto found = state_->entries.find(file);
            if (found == state_->entries.end() || found->second.awaited != number) return;
            found->second = result;
            arrival.unlock();
            Q_EMIT changed(file);
        });
    });
}

} // namespace inkfrost
