#include <QImageReader>
#include <QTest>
#include "editor/io/Conversions.h"
#include "renderer/support/Files.h"
#include "tests/editor/cli/RunProgram.h"
#include "tests/support/GlbBuilder.h"
#include "tests/support/Paths.h"
#include "tests/support/Pictures.h"

namespace inkfrost::testing {

class CharacterCommandsTest : public QObject {
    Q_OBJECT

    ScratchFolder folder_;

    ProgramResult run(const QString& line) const { return runInkfrost(folder_.path(), line.split(' ')); }
    Image render(const QString& options) const {
        const ProgramResult result = run("render toon/cel --size 96x96 -o out.png " + options);
        if (result.status != 0) throw Error(result.errors.toStdString());
        return loadImage(folder_.path("out.png"));
    }

private Q_SLOTS:
    void initTestCase() { folder_.write("sail.glb", riggedGlb().bytes()); }

    void optionsAndStagesPoseAlike() {
        const Json info = Json::parse(run("info sail.glb").output.toStdString());
        QVERIFY(info["objects"] == Json::array({"Sail", "Flag"}) && info["morphs"] == Json::array({"Smile"}) &&
                info["animations"][0]["name"] == "Slide");
        const Image rest = render("--mesh sail.glb");
        for (const QString option : {"--animation Turn --time 0.5", "--morph Smile=1", "--hide Flag", "--camera side"})
            QVERIFY2(differingPixels(rest, render("--mesh sail.glb " + option)) > 100, qPrintable(option));
        folder_.write(
            "posed.json",
            R"({"model": {"mesh": "sail.glb", "animation": "Turn", "morphs": {"Smile": 1}, "hidden": ["Flag"]}})");
        QVERIFY(render("--stage posed.json --time 0.5") ==
                render("--mesh sail.glb --animation Turn --time 0.5 --morph Smile=1 --hide Flag"));
    }

    void badInputIsNamed() {
        folder_.write("code.json", R"({"format": "inkfrost-material", "version": 2, "nodes": [
            {"id": "mine", "type": "code", "code": ["out color result;", "result = nothing;"]},
            {"id": "output", "type": "output", "inputs": {"color": {"node": "mine", "output": "result"}}}]})");
        folder_.write("bare.json", R"({"format": "inkfrost-material", "version": 2, "base": "toon/character",
            "values": {"skin_mask": "lost.png"}})");
        for (const auto& [line, cause] : {std::pair("toon/cel --mesh sail.glb --animation Run", "sail.glb.*Run.*Slide"),
                                          {"toon/cel --morph Smile", "NAME=WEIGHT"},
                                          {"toon/cel --camera under", "under.*face"},
                                          {"code.json", "mine.*line 2.*nothing"},
                                          {"bare.json", "lost.png"}}) {
            const ProgramResult result = run(QString("render %1 -o never.png").arg(line));
            QVERIFY2(result.status > 0 && result.errors.contains(QRegularExpression(cause)), qPrintable(result.errors));
        }
        QVERIFY(!exists(folder_.path("never.png")));
    }

    void writesPicturesForReview() {
        QCOMPARE(run("render toon/cel --animation Walk --frames 6 --size 96x96 -o walk.gif").status, 0);
        QImageReader film(pathText(folder_.path("walk.gif")));
        QVERIFY(film.imageCount() == 6 && film.loopCount() == -1);
        QVERIFY(film.read() != film.read());
        QVERIFY(differingPixels(fromQImage(film.read()), render("--animation Walk --time 0.066667"), 24) < 90);

        QCOMPARE(run("sheet toon/cel --turnaround --size 96x96 -o round.png").status, 0);
        QCOMPARE(loadImage(folder_.path("round.png")).width / 96, 5);
        QCOMPARE(render("--before classic/lambert").width / 96, 2);
    }
};

} // namespace inkfrost::testing

QTEST_GUILESS_MAIN(inkfrost::testing::CharacterCommandsTest)
#include "CharacterCommandsTest.moc"
