// What the editor's launch is measured against: it fills the screen, and ends at its first frame.
#include <QApplication>
#include <QOpenGLWidget>
#include <QScreen>
#include <cstdlib>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QOpenGLWidget window;
    QObject::connect(&window, &QOpenGLWidget::frameSwapped, [] { std::_Exit(0); });
    window.setGeometry(window.screen()->availableGeometry());
    window.show();
    return QApplication::exec();
}
