#include <sys/resource.h>

#include <QApplication>
#include <QElapsedTimer>
#include <QProcess>
#include <QTimer>
#include <cstdio>

#include "editor/shell/RunEditor.h"
#include "editor/viewport/Viewport.h"
#include "tests/bench/WindowBench.h"

namespace inkfrost::testing {
namespace {

constexpr const char* kSharpFrameVariable = "INKFROST_BENCH_SHARP_FRAME";

class FirstFrameWatch : public QObject {
    bool eventFilter(QObject* object, QEvent* event) override {
        const auto* viewport = event->type() == QEvent::Show ? qobject_cast<Viewport*>(object) : nullptr;
        if (!viewport) return false;
        connect(viewport, &Viewport::frameSwapped, [viewport] {
            const bool isSharp = viewport->isCurrent() && viewport->resolution() == 1;
            if (isSharp || !qEnvironmentVariableIsSet(kSharpFrameVariable)) std::_Exit(0);
        });
        qApp->removeEventFilter(this);
        return false;
    }
};

double childrenCpuMs() {
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1e3 +
           static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e3;
}

struct Launches {
    std::vector<double> wall, cpu;

    void add(const QString& program, const QStringList& arguments) {
        const double before = childrenCpuMs();
        QElapsedTimer stopwatch;
        stopwatch.start();
        if (QProcess::execute(program, arguments) != 0) qFatal("%s drew no frame", qPrintable(program));
        wall.push_back(static_cast<double>(stopwatch.nsecsElapsed()) / 1e6);
        cpu.push_back(childrenCpuMs() - before);
    }
};

} // namespace

int runEditorToFirstFrame(char* program) {
    qAddPreRoutine([] {
        auto* watch = new FirstFrameWatch;
        watch->setParent(qApp);
        qApp->installEventFilter(watch);
    });
    return runEditor(1, &program);
}

void benchLaunch() {
    Launches empty, editor, sharp;
    for (int turn = 0; turn < 11; ++turn) {
        empty.add(QCoreApplication::applicationDirPath() + "/EmptyWindow", {});
        editor.add(QCoreApplication::applicationFilePath(), {kFirstFrameArgument});
        qputenv(kSharpFrameVariable, "1");
        sharp.add(QCoreApplication::applicationFilePath(), {kFirstFrameArgument});
        qunsetenv(kSharpFrameVariable);
    }
    std::printf("\n%-44s %9s %9s %7s\n", "Launch to a window, ms", "empty", "editor", "ratio");
    const auto print = [](const char* name, double floor, double ours) {
        std::printf("%-44s %9.0f %9.0f %7.2f\n", name, floor, ours, ours / floor);
    };
    print("Median, by the clock", medianOf(empty.wall), medianOf(editor.wall));
    print("Median, CPU time", medianOf(empty.cpu), medianOf(editor.cpu));
    print("To a sharp frame, by the clock", medianOf(empty.wall), medianOf(sharp.wall));
    print("First ever, with no shader cached, CPU time", empty.cpu.front(), editor.cpu.front());
}

} // namespace inkfrost::testing
