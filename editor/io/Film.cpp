#include "editor/io/Film.h"

#include <gif_lib.h>
#include <QCoreApplication>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>
#include "editor/io/Conversions.h"
#include "editor/io/SaveFile.h"
#include "editor/io/Turntable.h"
#include "renderer/support/Files.h"

namespace inkfrost {
namespace {

struct FilmWords {
    Q_DECLARE_TR_FUNCTIONS(Film)
};

/// Builds a GIF in memory. Each frame has a palette of its own.
class GifWriter {
public:
    GifWriter() : gif_(EGifOpen(&bytes_, append, nullptr), [](GifFileType* gif) { EGifCloseFile(gif, nullptr); }) {
        check(gif_ != nullptr);
    }

    void add(const Image& image) {
        if (frames_ == 0) begin(image);
        // The last colour is kept for what is clear.
        constexpr int kClear = 255;
        std::array<std::vector<GifByteType>, 3> channels;
        for (const Color pixel : image.pixels) {
            channels[0].push_back(pixel.r);
            channels[1].push_back(pixel.g);
            channels[2].push_back(pixel.b);
        }
        std::array<GifColorType, 256> colors{};
        std::vector<GifByteType> indices(image.pixels.size());
        int count = kClear;
        check(GifQuantizeBuffer(image.width, image.height, &count, channels[0].data(), channels[1].data(),
                                channels[2].data(), indices.data(), colors.data()));
        for (std::size_t i = 0; i < indices.size(); ++i)
            if (image.pixels[i].a < 128) indices[i] = kClear;
        // Delays are in hundredths of a second, so they are rounded in turn.
        const auto timeOf = [](int frame) { return qRound(frame * 100 / kTurntableFramesPerSecond); };
        const GraphicsControlBlock control{DISPOSE_BACKGROUND, false, timeOf(frames_ + 1) - timeOf(frames_), kClear};
        std::array<GifByteType, 4> block{};
        check(EGifPutExtension(gif_.get(), GRAPHICS_EXT_FUNC_CODE,
                               static_cast<int>(EGifGCBToExtension(&control, block.data())), block.data()));
        const ColorMapObject palette{256, 8, false, colors.data()};
        check(EGifPutImageDesc(gif_.get(), 0, 0, image.width, image.height, false, &palette));
        check(EGifPutLine(gif_.get(), indices.data(), static_cast<int>(indices.size())));
        ++frames_;
    }

    std::string finish() {
        gif_.reset();
        return std::move(bytes_);
    }

private:
    static int append(GifFileType* gif, const GifByteType* bytes, int count) {
        static_cast<std::string*>(gif->UserData)->append(bytes, bytes + count);
        return count;
    }

    static void check(int succeeded) {
        if (succeeded == GIF_ERROR) throw Error(FilmWords::tr("the GIF could not be made").toStdString());
    }

    void begin(const Image& first) {
        constexpr std::array<GifByteType, 3> kLoopForEver{1, 0, 0};
        EGifSetGifVersion(gif_.get(), true);
        check(EGifPutScreenDesc(gif_.get(), first.width, first.height, 8, 0, nullptr));
        check(EGifPutExtensionLeader(gif_.get(), APPLICATION_EXT_FUNC_CODE));
        check(EGifPutExtensionBlock(gif_.get(), 11, "NETSCAPE2.0"));
        check(EGifPutExtensionBlock(gif_.get(), kLoopForEver.size(), kLoopForEver.data()));
        check(EGifPutExtensionTrailer(gif_.get()));
    }

    std::string bytes_;
    std::unique_ptr<GifFileType, void (*)(GifFileType*)> gif_;
    int frames_ = 0;
};

/// Hands raw frames to ffmpeg.
class Mp4Writer {
public:
    ~Mp4Writer() {
        ffmpeg_.kill();
        ffmpeg_.waitForFinished();
    }

    void add(const Image& image) {
        // H.264 as players take it has sides of even length.
        if (!std::exchange(started_, true))
            ffmpeg_.start(QStandardPaths::findExecutable("ffmpeg"),
                          QString("-v error -f rawvideo -pix_fmt rgba -s %1x%2 -r 30 -i - -vf "
                                  "pad=ceil(iw/2)*2:ceil(ih/2)*2 -pix_fmt yuv420p -crf 16")
                                  .arg(image.width)
                                  .arg(image.height)
                                  .split(' ')
                              << folder_.filePath("film.mp4"));
        ffmpeg_.write(reinterpret_cast<const char*>(image.pixels.data()), std::ssize(image.pixels) * 4);
        while (ffmpeg_.bytesToWrite() > 0)
            if (!ffmpeg_.waitForBytesWritten(-1)) fail();
    }

    std::string finish() {
        ffmpeg_.closeWriteChannel();
        if (!ffmpeg_.waitForFinished(-1) || ffmpeg_.exitStatus() != QProcess::NormalExit || ffmpeg_.exitCode() != 0)
            fail();
        return readFile(toPath(folder_.filePath("film.mp4")), 4096 * kMegabyte);
    }

private:
    [[noreturn]] void fail() {
        throw Error(FilmWords::tr("ffmpeg failed: %1")
                        .arg(QString::fromLocal8Bit(ffmpeg_.readAllStandardError()).trimmed())
                        .toStdString());
    }

    QTemporaryDir folder_;
    QProcess ffmpeg_;
    bool started_ = false;
};

} // namespace

bool canWriteMp4() {
    return !QStandardPaths::findExecutable("ffmpeg").isEmpty();
}

bool writeFilm(const FilmFrames& frames, int count, const std::filesystem::path& file, const Progress& progress) {
    if (count < 1 || count > kMaxTurntableFrames)
        throw Error(FilmWords::tr("A film has from 1 to %1 frames.").arg(kMaxTurntableFrames).toStdString());
    const auto draw = [&](const std::function<void(int, const Image&)>& take) {
        for (int frame = 0; frame < count; ++frame) {
            if (progress && !progress(static_cast<float>(frame) / count)) return false;
            take(frame, frames(frame));
        }
        if (progress) progress(1);
        return true;
    };
    const auto encode = [&](auto&& writer) {
        if (!draw([&](int, const Image& image) { writer.add(image); })) return false;
        saveFile(file, writer.finish());
        return true;
    };
    if (extensionOf(file) == ".gif") return encode(GifWriter());
    if (extensionOf(file) != ".mp4")
        return draw([&](int frame, const Image& image) { saveFile(turntableFile(file, frame), encodePng(image)); });
    if (!canWriteMp4())
        failOn(file,
               FilmWords::tr("an MP4 needs ffmpeg, which is not installed. Install it, or save a GIF").toStdString());
    return encode(Mp4Writer());
}

} // namespace inkfrost
