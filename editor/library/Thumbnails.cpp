#include "editor/library/Thumbnails.h"

#include <inkfrost/Renderer.h>

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDir>
#include <QSaveFile>
#include <QTimer>

#include "editor/io/Conversions.h"
#include "editor/io/Showcase.h"
#include "renderer/gl/HeadlessContext.h"
#include "renderer/material/Catalogue.h"
#include "renderer/material/Edits.h"
#include "renderer/material/Groups.h"
#include "renderer/material/Variants.h"

namespace inkfrost {
namespace {

constexpr int kDaysKept = 30;

QString versionOf(const LibraryEntry& entry) {
    return QString("%1 %2 ").arg(entry.changed.toMSecsSinceEpoch()).arg(entry.size) + entry.file;
}

QByteArray stampOf(const QString& file) {
    const QFileInfo info(file);
    return QByteArray::number(info.lastModified().toMSecsSinceEpoch()) + ' ' + QByteArray::number(info.size());
}

/// All of a definition that can change a picture. A studio's own nodes change while the program does not.
void hashDefinition(QCryptographicHash& hash, const NodeDefinition& definition) {
    for (const GlslFunction& function : definition.functions) hash.addData(function.text);
    for (const auto* ports : {&definition.inputs, &definition.outputs})
        for (const PortDefinition& port : *ports) {
            hash.addData(port.name + ' ' + port.defaultContext + ' ' + port.role + ' ' + port.bypass);
            for (const ChoiceOption& option : port.options) hash.addData(option.name);
            std::visit(
                [&]<typename Type>(const Type& value) {
                    if constexpr (std::is_same_v<Type, std::string>)
                        hash.addData(value);
                    else
                        hash.addData(QByteArrayView(reinterpret_cast<const char*>(&value), sizeof value));
                },
                port.defaultValue);
        }
}

QString cacheName(const Material& material, const std::string& model) {
    QCryptographicHash hash(QCryptographicHash::Sha1);
    hash.addData(stampOf(QCoreApplication::applicationFilePath()));
    hash.addData(model + toJson(material, toPath(QDir::rootPath())));
    for (const std::string& linked : linkedFiles(material)) hash.addData(stampOf(toQString(linked)));
    for (const auto& [path, mask] : material.masks) hash.addData(stampOf(toQString(path)));
    for (const auto& texture : texturesOf(material)) hash.addData(stampOf(pathText(texture)));
    for (const Node& node : material.nodes)
        if (const NodeDefinition* definition = definitionOf(material, node)) hashDefinition(hash, *definition);
    return hash.result().toHex() + ".png";
}

void removeOldPictures(const QString& folder) {
    const QDateTime oldest = QDateTime::currentDateTime().addDays(-kDaysKept);
    for (const QFileInfo& file : QDir(folder).entryInfoList({"*.png"}, QDir::Files)) {
        if (file.lastModified() < oldest) QFile::remove(file.filePath());
    }
}

/// A context and a renderer, made only once there is something to draw.
class ThumbnailStudio {
public:
    QImage shoot(Material material, const std::string& model) {
        std::shared_ptr<const Mesh>& mesh = meshes_[model];
        if (!mesh) mesh = std::make_shared<Mesh>(builtInMesh(model));
        const Scene scene = showcaseScene(std::move(material), model, mesh);
        textures_.clear();
        return toQImage(renderer_.picture(scene, {Thumbnails::kSize.width(), Thumbnails::kSize.height()}));
    }

private:
    /// Only one material's textures are held at a time, however large the library.
    std::shared_ptr<const Image> texture(const std::filesystem::path& file) {
        const auto [place, fresh] = textures_.try_emplace(file);
        try {
            if (fresh) place->second = std::make_shared<Image>(loadImage(file));
        } catch (const Error&) {
            return nullptr;
        }
        return place->second;
    }

    HeadlessContext context_;
    std::map<std::filesystem::path, std::shared_ptr<const Image>> textures_;
    std::map<std::string, std::shared_ptr<const Mesh>> meshes_;
    Renderer renderer_{[this](const std::filesystem::path& file) { return texture(file); }};
};

} // namespace

Thumbnails::Thumbnails(std::shared_ptr<const Catalogue> nodes, QString cacheFolder, QObject* parent)
    : QObject(parent),
      nodes_(std::move(nodes)),
      cacheFolder_(std::move(cacheFolder)),
      thread_(QThread::create([this] { serve(); })) {}

Thumbnails::~Thumbnails() {
    {
        const std::lock_guard lock(mutex_);
        stopping_ = true;
    }
    wake_.notify_one();
    thread_->wait();
}

Thumbnails::Picture Thumbnails::picture(const LibraryEntry& entry) {
    if (!entry.fault.isEmpty()) return {.fault = entry.fault};
    const QString version = versionOf(entry);
    if (const Picture* known = pictures_.object(version)) return *known;
    // Not before the paint that asks is over, as that may be the window's first.
    if (!thread_->isRunning()) QTimer::singleShot(0, this, [this] { thread_->start(QThread::LowPriority); });
    const std::lock_guard lock(mutex_);
    if (!underWay_.contains(version) && std::ranges::find(requests_, entry) == requests_.end())
        requests_.push_back(entry);
    wake_.notify_one();
    return {};
}

void Thumbnails::dropRequests() {
    const std::lock_guard lock(mutex_);
    requests_.clear();
}

void Thumbnails::holdRendering(bool held) {
    const std::lock_guard lock(mutex_);
    held_ = held;
    wake_.notify_one();
}

bool Thumbnails::waitUntilReleased() {
    std::unique_lock lock(mutex_);
    wake_.wait(lock, [this] { return stopping_ || !held_; });
    return !stopping_;
}

std::optional<LibraryEntry> Thumbnails::nextRequest() {
    std::unique_lock lock(mutex_);
    wake_.wait(lock, [this] { return stopping_ || !requests_.empty(); });
    if (stopping_) return {};
    LibraryEntry entry = std::move(requests_.front());
    requests_.pop_front();
    underWay_.insert(versionOf(entry));
    return entry;
}

void Thumbnails::serve() {
    QDir().mkpath(cacheFolder_);
    removeOldPictures(cacheFolder_);
    std::unique_ptr<ThumbnailStudio> studio;
    while (const std::optional<LibraryEntry> entry = nextRequest()) {
        Picture result;
        try {
            const Material material = loadMaterial(toPath(entry->file), nodes_);
            const std::string model = showcaseMesh(toPath(entry->file));
            QSaveFile cached(QDir(cacheFolder_).filePath(cacheName(*withoutGroups(material), model)));
            if (!result.image.load(cached.fileName(), "PNG")) {
                if (!waitUntilReleased()) return;
                if (!studio) studio = std::make_unique<ThumbnailStudio>();
                result.image = studio->shoot(material, model);
                ++rendered_;
                // A cache that cannot be written costs only time.
                if (cached.open(QIODevice::WriteOnly) && result.image.save(&cached, "PNG")) cached.commit();
            }
        } catch (const std::exception& error) {
            result.fault = toQString(error.what());
        }
        QMetaObject::invokeMethod(this, [this, result, version = versionOf(*entry)] {
            pictures_.insert(version, new Picture(result));
            {
                const std::lock_guard lock(mutex_);
                underWay_.remove(version);
            }
            Q_EMIT arrived();
        });
    }
}

} // namespace inkfrost
