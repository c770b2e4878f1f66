#include <inkfrost/Image.h>

#include <QDir>
#include <QRegularExpression>
#include <QTest>
#include <glm/common.hpp>

#include "editor/io/Conversions.h"
#include "renderer/support/Files.h"
#include "tests/packaging/Installation.h"

namespace inkfrost::testing {

class InstalledLibraryTest : public QObject {
    Q_OBJECT
    std::unique_ptr<Installation> installed_;
    ScratchFolder work_;

    QString file(const char* name) const { return pathText(work_.path(name)); }
    static QStringList withoutEditorPackages(const QStringList& arguments) {
        return arguments + QStringList{"-GNinja", "--no-warn-unused-cli", "-DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON",
                                       "-DCMAKE_DISABLE_FIND_PACKAGE_assimp=ON"};
    }

private Q_SLOTS:
    void initTestCase() {
        installed_ = std::make_unique<Installation>(Installation::Route::CmakeInstall);
        const QString manual = toQString(readFile(sourcePath("docs/library.md"), kMegabyte));
        const QString host = manual.section("```cpp\n", 1, 1).section("```", 0, 0);
        work_.write("FromManual.cpp", host.toStdString());
        outputOf("cmake", withoutEditorPackages({"-S", pathText(sourcePath("tests/packaging/consumer")), "-B",
                                                 file("build"), "-DCMAKE_PREFIX_PATH=" + installed_->path(),
                                                 "-DEXAMPLES=" + installed_->path("share/doc/libinkfrost-dev/examples"),
                                                 "-DFROM_MANUAL=" + file("FromManual.cpp")}));
    }

    void installsOnlyThePublicHeaders() {
        const auto namesIn = [](const QString& folder) { return QDir(folder).entryList(); };
        QCOMPARE(namesIn(installed_->path("include/inkfrost")),
                 namesIn(pathText(sourcePath("renderer/include/inkfrost"))));
        QVERIFY(!QFileInfo::exists(installed_->path("include/renderer")));
    }

    void configuresWithNoQtOrAssimp() {
        outputOf("cmake",
                 withoutEditorPackages({"-S", pathText(sourcePath("")), "-B", file("alone"), "-DINKFROST_EDITOR=OFF"}));
        const QString commands = outputOf("ninja", {"-C", file("alone"), "-t", "commands"});
        QVERIFY(commands.contains("libinkfrost_renderer.a"));
        QVERIFY(!commands.contains(QRegularExpression(R"(\b(lib)?([Qq]t6|assimp))")));
    }

    void buildsTheExampleAndTheManualsHost() {
        outputOf("cmake", {"--build", file("build"), "--target", "snowfall", "from_manual"});
        QVERIFY(QFileInfo(file("build/examples/snowfall")).isExecutable());
        QVERIFY(QFileInfo(file("build/from_manual")).isExecutable());
    }

    void aHostDrawsWhatTheCommandDraws_data() {
        QTest::addColumn<QString>("preset");
        QTest::addColumn<QString>("parameter");
        QTest::addColumn<QString>("value");
        QTest::newRow("outline") << "toon/cel"
                                 << "outline_pixels"
                                 << "3";
        QTest::newRow("snow") << "snow/fresh-snow"
                              << "snow_size"
                              << "0.45";
    }
    void aHostDrawsWhatTheCommandDraws() {
        QFETCH(QString, preset);
        QFETCH(QString, parameter);
        QFETCH(QString, value);
        outputOf("cmake", {"--build", file("build"), "--target", "consumer"});
        const QString material = installed_->path("share/inkfrost/materials/" + preset + ".json");
        outputOf(file("build/consumer"), {material, parameter, value, file("ring.obj"), file("host.png")},
                 installed_->environment());

        // The numbers that the consumer has in its code.
        const QString stage = pathText(sourcePath("tests/packaging/consumer/stage.json"));
        installed_->inkfrost({"render", material, "--mesh", file("ring.obj"), "--stage", stage, "--set",
                              parameter + '=' + value, "--size", "160x120", "-o", file("command.png")});

        const Image host = loadImage(work_.path("host.png")), command = loadImage(work_.path("command.png"));
        QCOMPARE(host.pixels.size(), command.pixels.size());
        int model = 0, different = 0;
        for (std::size_t i = 0; i < host.pixels.size(); ++i) {
            const glm::vec4 gap = glm::abs(toVector(host.pixels[i]) - toVector(command.pixels[i])) * 255.F;
            model += command.pixels[i] != Color{0, 0x33, 0};
            different += std::max({gap.r, gap.g, gap.b, gap.a}) > 1.5F;
        }
        qInfo("%d of the model's %d pixels differ by more than 1/255", different, model);
        QVERIFY(model > 4000);
        QVERIFY(different <= model / 500);
    }
};

} // namespace inkfrost::testing

QTEST_GUILESS_MAIN(inkfrost::testing::InstalledLibraryTest)
#include "InstalledLibraryTest.moc"
