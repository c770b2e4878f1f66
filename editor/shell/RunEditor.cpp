#include "editor/shell/RunEditor.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QSurfaceFormat>
#include <iostream>

#include "editor/io/Conversions.h"
#include "editor/io/HeadStart.h"
#include "editor/io/Language.h"
#include "editor/io/Presets.h"
#include "editor/io/UserFolders.h"
#include "editor/shell/MainWindow.h"
#include "editor/widgets/Theme.h"

namespace inkfrost {
namespace {

int refuseToStart(const QString& message, int status) {
    std::cerr << "inkfrost: " << message.toStdString() << '\n';
    return status;
}

/// Without this question Qt would abort, with advice about its plug-ins.
bool hasDisplay() {
#ifdef Q_OS_LINUX
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    return true;
#endif
}

} // namespace

void prepareApplication() {
    QCoreApplication::setOrganizationName("inkfrost");
    QCoreApplication::setApplicationName("inkfrost");
    QCoreApplication::setApplicationVersion(INKFROST_VERSION);
    QGuiApplication::setApplicationDisplayName("Inkfrost");
    QGuiApplication::setDesktopFileName("inkfrost");
    placeSettings();
    // Floating a dock would otherwise destroy its contexts.
    QCoreApplication::setAttribute(Qt::AA_ShareOpenGLContexts);
    QSurfaceFormat format;
    format.setVersion(4, 1);
    format.setProfile(QSurfaceFormat::CoreProfile);
    QSurfaceFormat::setDefaultFormat(format);
}

int runEditor(int argc, char** argv) {
    // Both are ready by the time that Qt has reached the display and the driver.
    HeadStart<Mesh> figure([] {
        builtInNodes();
        return openingFigure();
    });
    prepareApplication();
    const bool windowed = hasDisplay();
    const std::unique_ptr<QCoreApplication> application(windowed ? new QApplication(argc, argv)
                                                                 : new QCoreApplication(argc, argv));
    QCommandLineParser parser;
    parser.setApplicationDescription(MainWindow::tr("Opens the editor."));
    parser.addPositionalArgument("MATERIAL", MainWindow::tr("The material to open: a file, or a preset's name."),
                                 "[MATERIAL]");
    parser.addOptions({{"mesh", MainWindow::tr("A model's file, or a built-in mesh's name."), "MESH"},
                       {"stage", MainWindow::tr("A stage file."), "STAGE"},
                       {"nodes", MainWindow::tr("A folder of your own node definitions."), "DIR"}});
    const QCommandLineOption help = parser.addHelpOption();
    if (!parser.parse(QCoreApplication::arguments()))
        return refuseToStart(MainWindow::tr("%1 See inkfrost --help.").arg(parser.errorText()), 2);
    if (parser.isSet(help)) {
        // It ends the process, without waiting for the thread.
        figure.take();
        parser.showHelp();
    }
    if (!windowed)
        return refuseToStart(MainWindow::tr("the editor needs a display. The commands in inkfrost --help do not."), 1);

    std::shared_ptr<const Catalogue> nodes;
    try {
        nodes = parser.isSet("nodes") ? loadNodes(toPath(parser.value("nodes"))) : builtInNodes();
    } catch (const Error& error) {
        return refuseToStart(toQString(error.what()), 1);
    }

    installLanguage();
    applyTheme(*qApp);
    std::vector<std::filesystem::path> files;
    for (const QString& name : parser.positionalArguments()) files.push_back(materialFile(name));
    MainWindow& window = MainWindow::create(nodes, figure.take());
    if (files.empty() && !parser.isSet("stage") && !parser.isSet("mesh"))
        window.resume();
    else
        window.opener().start(files, toPath(parser.value("stage")), parser.value("mesh").toStdString());
    // Showing it starts the first frame, which should be of the right material and size.
    window.show();
    QTimer::singleShot(0, &window, &MainWindow::offerRecovery);
    return QApplication::exec();
}

} // namespace inkfrost
