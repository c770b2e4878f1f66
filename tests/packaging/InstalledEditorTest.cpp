#include <inkfrost/Stage.h>

#include <QDirIterator>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QTest>

#include "editor/io/Conversions.h"
#include "renderer/support/Files.h"
#include "tests/packaging/Installation.h"

namespace inkfrost::testing {
namespace {

QStringList filesUnder(const QString& folder, const QString& pattern = "*") {
    QStringList names;
    for (QDirIterator each(folder, {pattern}, QDir::Files, QDirIterator::Subdirectories); each.hasNext();)
        names << QDir(folder).relativeFilePath(each.next());
    names.sort();
    return names;
}

QString bytesOf(const QString& file) {
    return QString::fromLatin1(QByteArray::fromStdString(readFile(toPath(file), 1024 * kMegabyte)));
}

} // namespace

class InstalledEditorTest : public QObject {
    Q_OBJECT
    using Route = Installation::Route;
    std::map<int, Installation> installations_;

    const Installation& installation() {
        QFETCH_GLOBAL(int, route);
        return installations_.try_emplace(route, static_cast<Route>(route)).first->second;
    }

private Q_SLOTS:
    void initTestCase_data() {
        QTest::addColumn<int>("route");
        QTest::newRow("installed") << static_cast<int>(Route::CmakeInstall);
        if (Installation::givenPrefix().isEmpty()) QTest::newRow("deb") << static_cast<int>(Route::DebianPackages);
    }

    void rendersAPresetWithNoDisplay() {
        const QString file = installation().scratch("cel.png");
        installation().inkfrost({"render", "toon/cel", "--size", "64x48", "-o", file});
        const Image picture = loadImage(toPath(file));
        QCOMPARE(picture.width, 64);
        QCOMPARE(picture.at(0, 0), defaultStage().background);
        QVERIFY(picture.at(32, 24) != picture.at(0, 0));
    }

    void importsAModelFile() {
        const ScratchFolder folder;
        const auto model = folder.write("square.obj", "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nf 1 2 3 4\n");
        const QString info = installation().inkfrost({"info", pathText(model)});
        QCOMPARE(QJsonDocument::fromJson(info.toUtf8())["triangles"].toInt(), 2);
    }

    void holdsEveryPresetAndSchema() {
        for (const QString folder : {"materials", "resources/schema"}) {
            const QStringList wanted = filesUnder(pathText(sourcePath(folder.toStdString())));
            QCOMPARE(filesUnder(installation().path("share/inkfrost/" + folder.section('/', -1))), wanted);
        }
    }

    // The Library panel draws a thumbnail only for a preset that it has found and is showing.
    void opensTheEditorWithItsLibrary() {
        QProcessEnvironment environment = installation().environment();
        for (const char* name : {"DISPLAY", "XAUTHORITY"}) environment.insert(name, qEnvironmentVariable(name));
        QProcess editor;
        editor.setProcessEnvironment(environment);
        editor.setWorkingDirectory(QDir::rootPath());
        editor.start(installation().path("bin/inkfrost"), {});
        const auto stop = qScopeGuard([&] {
            editor.kill();
            editor.waitForFinished(-1);
        });
        const auto thumbnails = [&] { return filesUnder(installation().scratch("home/.cache"), "*.png").size(); };
        QTRY_VERIFY_WITH_TIMEOUT(thumbnails() >= 2 || editor.state() == QProcess::NotRunning, 300'000);
        QVERIFY2(editor.state() == QProcess::Running, editor.readAllStandardError());
    }

    void describesItselfToTheDesktop() {
        const QString entry = installation().path("share/applications/inkfrost.desktop");
        QCOMPARE(outputOf("desktop-file-validate", {entry}), "");
        // As a publisher would fill it in.
        const ScratchFolder published;
        const QString metainfo = bytesOf(pathText(sourcePath("packaging/linux/metainfo.xml.in")))
                                     .replace("@INKFROST_APP_ID@", "org.test.inkfrost")
                                     .replace("@INKFROST_HOMEPAGE@", "https://inkfrost.test")
                                     .replace("@PROJECT_VERSION@", "1")
                                     .replace("@INKFROST_RELEASE_DATE@", "2026-01-01");
        outputOf("appstreamcli", {"validate", "--no-net",
                                  pathText(published.write("org.test.inkfrost.metainfo.xml", metainfo.toStdString()))});
        QVERIFY(QFileInfo::exists(installation().path("share/icons/hicolor/scalable/apps/inkfrost.svg")));
        QVERIFY(bytesOf(installation().path("share/doc/inkfrost/copyright")).contains("Permission is hereby granted"));

        const QString page = installation().path("share/man/man1/inkfrost.1");
        const QString manual = outputOf("gzip", {"-cdf", QFileInfo::exists(page) ? page : page + ".gz"});
        QVERIFY(manual.contains(".SS inkfrost render MATERIAL"));
        QVERIFY(manual.contains(".TP\n.B \\-\\-size <WxH>\n"));
    }

    // A source file's name, which an assertion keeps for its message, is never opened.
    void noFileRefersToTheSourceOrTheBuild() {
        if (!Installation::givenPrefix().isEmpty()) QSKIP("its source and build are gone");
        const auto pattern = [](const QString& folder) {
            return QRegularExpression::escape(QString::fromLatin1(QDir::cleanPath(folder).toUtf8()));
        };
        const QRegularExpression mention(QString(R"((?<![\w./])(%1|%2)(?![\w-]|/[\w./-]*\.(cpp|h|moc)\x00))")
                                             .arg(pattern(pathText(sourcePath(""))), pattern(buildFolder())));
        QVERIFY(bytesOf(buildFolder() + "/CPackConfig.cmake").contains(mention));
        for (const QString& name : filesUnder(installation().path())) {
            QVERIFY2(!QFileInfo(installation().path(name)).isSymLink(), qPrintable(name));
            QVERIFY2(!bytesOf(installation().path(name)).contains(mention), qPrintable(name));
        }
    }

    void packagesDependOnWhatTheyLinkAndLoad() {
        const QStringList packages = installation().debianPackages();
        if (packages.isEmpty()) QSKIP("it did not come from packages");
        QCOMPARE(packages.size(), 2);
        const QString editor = outputOf("dpkg-deb", {"--field", packages[0], "Depends"});
        for (const char* name : {"libqt6widgets6", "libqt6shadertools6", "libassimp", "libmeshoptimizer", "libepoxy0",
                                 "libqt6svg6", "libegl1", "libgl1-mesa-dri", "fonts-inter"})
            QVERIFY2(editor.contains(name), name);
        const QString library = outputOf("dpkg-deb", {"--field", packages[1], "Depends"});
        QVERIFY(library.contains("libglm-dev") && !library.contains("qt") && !library.contains("assimp"));
    }
};

} // namespace inkfrost::testing

QTEST_GUILESS_MAIN(inkfrost::testing::InstalledEditorTest)
#include "InstalledEditorTest.moc"
