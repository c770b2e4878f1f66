#pragma once

#include <QApplication>
#include <QTest>

#include "editor/io/ProgramEnd.h"
#include "editor/shell/RunEditor.h"
#include "editor/widgets/Theme.h"
#include "tests/support/Paths.h"

namespace inkfrost::testing {

/// A home folder, and on Linux an X server, for this process and its children alone. No other test can then take the
/// keyboard, the screen's size is known, and the user's settings are left alone.
class PrivateDesktop {
public:
    /// The screen is 1366 by 768, times any QT_SCALE_FACTOR.
    PrivateDesktop();
    ~PrivateDesktop();
    PrivateDesktop(const PrivateDesktop&) = delete;
    PrivateDesktop& operator=(const PrivateDesktop&) = delete;

private:
    ScratchFolder home_;
    int server_ = 0;
};

/// The body of a test's `main`: runs it in an application that is set up as the editor's is.
template <typename Test>
int runOnPrivateDesktop(int argc, char** argv) {
    const auto run = [&] {
        const PrivateDesktop desktop;
        prepareApplication();
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        QApplication application(argc, argv);
        applyTheme(application);
        Test test;
        return QTest::qExec(&test, argc, argv);
    };
    return endProgram(run());
}

} // namespace inkfrost::testing
