// Measures the real window, on a 1366 by 768 X server of its own. Arguments choose among launch, loading and scaling.
#include "tests/bench/WindowBench.h"

#include <cstring>

#include "tests/editor/shell/PrivateDesktop.h"

int main(int argc, char** argv) {
    using namespace inkfrost;
    using namespace inkfrost::testing;
    if (argc == 2 && std::strcmp(argv[1], kFirstFrameArgument) == 0) return runEditorToFirstFrame(argv[0]);

    const PrivateDesktop desktop;
    prepareApplication();
    QApplication application(argc, argv);
    applyTheme(application);
    const auto wanted = [argc](const char* name) { return argc == 1 || QCoreApplication::arguments().contains(name); };
    if (wanted("launch")) benchLaunch();
    if (wanted("loading")) benchLoading();
    if (wanted("scaling")) benchScaling();
    return 0;
}
