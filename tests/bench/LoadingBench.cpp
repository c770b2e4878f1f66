#include <QElapsedTimer>
#include <QImage>
#include <QStatusBar>
#include <cstdio>

#include "editor/io/Conversions.h"
#include "editor/library/LibraryModel.h"
#include "editor/library/Thumbnails.h"
#include "editor/viewport/ProbeCache.h"
#include "tests/bench/WindowBench.h"
#include "tests/editor/shell/Artist.h"
#include "tests/support/Paths.h"

namespace inkfrost::testing {
namespace {

constexpr int kLongestLoadMs = 600'000;

/// Prints the longest that the window's thread stayed away from its events, by the clock and in CPU time, until the
/// result is on show. The window is repainted all along, so that a wait inside the driver counts. Then it
/// prints what an ordinary frame of that result takes, since a driver may draw the window only after it.
void watchLoad(const char* name, Artist& artist, const std::function<void()>& start,
               const std::function<bool()>& loaded) {
    QElapsedTimer stopwatch, sinceLap;
    double lastCpu = cpuMs(CLOCK_THREAD_CPUTIME_ID), longestCpu = 0;
    qint64 longest = 0;
    const auto lap = [&] {
        const double now = cpuMs(CLOCK_THREAD_CPUTIME_ID);
        longestCpu = std::max(longestCpu, now - std::exchange(lastCpu, now));
        longest = std::max(longest, sinceLap.restart());
    };
    stopwatch.start();
    sinceLap.start();
    start();
    lap();
    do {
        artist.window.statusBar()->update();
        QCoreApplication::processEvents();
        lap();
        QThread::msleep(15);
        sinceLap.start();
        if (stopwatch.hasExpired(kLongestLoadMs)) qFatal("%s did not load", name);
    } while (!loaded() || !artist.viewport().isCurrent() || !artist.window.findChild<ProbeCache*>()->map());
    const qint64 taken = stopwatch.restart();
    std::vector<double> frames(3);
    for (double& frame : frames) {
        Q_EMIT artist.viewport().state().sceneChanged();
        artist.viewport().repaint();
        artist.viewport().finishWork();
        frame = static_cast<double>(stopwatch.elapsed());
        // Until a gesture has settled, frames are drawn with fewer pixels.
        while (!artist.viewport().isSettled()) QTest::qWait(10);
        stopwatch.restart();
    }
    std::printf("%-44s %9lld %9lld %9.0f %9.0f\n", name, taken, longest, longestCpu, medianOf(frames));
}

/// A wavy sheet of 2 x side x side triangles.
std::string sheetModel(int side) {
    QByteArray text;
    for (int y = 0; y <= side; ++y)
        for (int x = 0; x <= side; ++x)
            text += "v " + QByteArray::number(x) + ' ' + QByteArray::number(y) + ' ' +
                    QByteArray::number(20 * std::sin(x / 40.0) * std::sin(y / 40.0), 'f', 3) + '\n';
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const int first = y * (side + 1) + x + 1;
            text += 'f';
            for (const int corner : {first, first + 1, first + side + 2, first + side + 1})
                text += ' ' + QByteArray::number(corner);
            text += '\n';
        }
    }
    return text.toStdString();
}

} // namespace

void benchLoading() {
    const ScratchFolder folder;
    const auto model = folder.write("sheet.obj", sheetModel(708));
    QImage picture(8192, 8192, QImage::Format_RGB32);
    picture.fill(Qt::darkCyan);
    picture.save(pathText(folder.path("8k.png")));
    picture = {};

    Artist artist;
    const Workspace& workspace = artist.workspace;
    std::printf("\n%-44s %9s %9s %9s %9s\n", "Loading, and the longest pause, ms", "takes", "clock", "CPU", "a frame");
    auto* library = artist.window.findChild<LibraryModel*>();
    auto* thumbnails = artist.window.findChild<Thumbnails*>();
    if (!QTest::qWaitFor([&] { return artist.viewport().statistics().frames > 0 && !library->isScanning(); },
                         kLongestLoadMs))
        qFatal("the window drew nothing");
    const auto allShown = [&] {
        bool all = true;
        for (int row = 0; row < library->rowCount(); ++row)
            if (const LibraryEntry* entry = library->entry(library->index(row)))
                all &= !thumbnails->picture(*entry).image.isNull();
        return all;
    };
    watchLoad(
        "Every preset's thumbnail", artist, [] {}, allShown);

    const int frames = artist.viewport().statistics().frames;
    const double before = cpuMs();
    QEventLoop idle;
    QTimer::singleShot(3000, &idle, &QEventLoop::quit);
    artist.ignoreDialogs();
    idle.exec();
    const double idleMs = cpuMs() - before;
    const int idleFrames = artist.viewport().statistics().frames - frames;

    Document& chain = artist.workspace.tabs.add(chainOfNodes(500));
    watchLoad(
        "500 nodes, newly opened", artist, [] {}, [] { return true; });
    const auto bypassOneNode = [](Material& material) { material.node("mix")->muted = true; };
    watchLoad(
        "A rewiring of them", artist, [&] { chain.edit({}, bypassOneNode); }, [] { return true; });
    artist.workspace.tabs.show(*artist.workspace.tabs.all().front());
    watchLoad(
        "An 8K texture", artist, [&] { artist.window.opener().open(folder.path("8k.png")); },
        [&] { return !artist.workspace.images.isLoading(); });
    watchLoad(
        "A model of 1M triangles", artist, [&] { artist.window.opener().open(model); },
        [&] { return workspace.loader.loading().empty(); });
    std::printf("\nIdle for 3 s: %d frames, %.1f ms of CPU time\n", idleFrames, idleMs);
}

} // namespace inkfrost::testing
