#include "editor/shell/RunEditor.h"

#include <QApplication>
#include <QMainWindow>

namespace inkfrost {

int runEditor(int argc, char** argv) {
    const QApplication application(argc, argv);
    QMainWindow window;
    window.setWindowTitle("Inkfrost");
    window.show();
    return QApplication::exec();
}

} // namespace inkfrost
