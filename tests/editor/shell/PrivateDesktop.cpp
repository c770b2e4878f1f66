#include "tests/editor/shell/PrivateDesktop.h"

#ifdef __linux__
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#endif

namespace inkfrost::testing {

PrivateDesktop::PrivateDesktop() {
    useAsHome(home_.path());
    // Qt Test allows five minutes, which a long run of input can need on a busy machine.
    qputenv("QTEST_FUNCTION_TIMEOUT", "1200000");
#ifdef __linux__
    const QSize screen = QSize(1366, 768) * qEnvironmentVariable("QT_SCALE_FACTOR", "1").toDouble();
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR", "HOME"})
        qputenv(name, home_.path().c_str());
    qunsetenv("WAYLAND_DISPLAY");
    qputenv("QT_QPA_PLATFORM", "xcb");

    // The server picks a free display, and writes its number when it is ready.
    int channel[2];
    if (pipe(channel) != 0) qFatal("cannot make a pipe");
    const std::string descriptor = std::to_string(channel[1]);
    const std::string size = std::to_string(screen.width()) + 'x' + std::to_string(screen.height()) + "x24";
    server_ = fork();
    if (server_ == 0) {
        prctl(PR_SET_PDEATHSIG, SIGTERM);
        execlp("Xvfb", "Xvfb", "-displayfd", descriptor.c_str(), "-screen", "0", size.c_str(), "-dpi", "96", "-noreset",
               "-nolisten", "tcp", nullptr);
        _exit(1);
    }
    close(channel[1]);
    QByteArray display = ":";
    for (char digit = 0; read(channel[0], &digit, 1) == 1 && digit != '\n';) display += digit;
    close(channel[0]);
    if (display == ":") qFatal("cannot start Xvfb");
    qputenv("DISPLAY", display);
#endif
}

PrivateDesktop::~PrivateDesktop() {
#ifdef __linux__
    kill(server_, SIGTERM);
    waitpid(server_, nullptr, 0);
#endif
}

} // namespace inkfrost::testing
