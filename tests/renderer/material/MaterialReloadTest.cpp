#include <inkfrost/MaterialFile.h>

#include <QTest>
#include <fstream>

#include "renderer/material/Edits.h"
#include "tests/support/Errors.h"
#include "tests/support/Paths.h"

namespace inkfrost::testing {

class MaterialReloadTest : public QObject {
    Q_OBJECT
    using Change = MaterialFile::Change;
    ScratchFolder folder_;
    Material edited_;
    std::filesystem::path file_;

    /// Atomically, as the editor does. Each save has another size, however coarse the file system's clock is.
    void save() {
        edited_.description += '.';
        file_ = folder_.write("雪 材质/snow.json", toJson(edited_, folder_.path()));
    }
    static float number(const MaterialFile& look, std::string_view name) {
        return std::get<float>(look.material()->parameter(name)->value);
    }

private Q_SLOTS:
    void init() {
        edited_ = loadMaterial(sourcePath("materials/snow/fresh-snow.json"));
        edited_.set("snow_size", 0.5F);
        save();
    }

    void followsEverySaveInPlace() {
        MaterialFile look(file_);
        const auto held = look.material();
        QCOMPARE(look.poll(), Change::None);
        for (const float size : {0.1F, 0.2F, 0.3F}) {
            edited_.set("snow_size", size);
            save();
            QCOMPARE(look.poll(), Change::Reloaded);
            QCOMPARE(look.poll(), Change::None);
            QVERIFY(*held == edited_);
        }
    }

    void noticesASaveThatLeavesTheSameTimeAndSize() {
        MaterialFile look(file_);
        const auto time = last_write_time(file_);
        const auto size = file_size(file_);
        edited_.description.pop_back();
        edited_.set("snow_size", 0.9F);
        save();
        last_write_time(file_, time);
        QCOMPARE(file_size(file_), size);
        QVERIFY(QTest::qWaitFor([&] { return look.poll() == Change::Reloaded; }, 60'000));
        QCOMPARE(number(look, "snow_size"), 0.9F);
    }

    void keepsTheGamesValuesUntilTheyAreUnset() {
        MaterialFile look(file_);
        const Ramp red{.rows = {{.stops = {{.color = {255, 0, 0}}}}}};
        look.set("snow_size", 0.25F);
        look.set("snow_ramp", red);
        QVERIFY(errorFrom([&] { look.set("snow_sise", 1.F); }).contains("snow_size"));
        edited_.set("snow_size", 0.75F);
        edited_.set("snow_height", 0.125F);
        save();
        QCOMPARE(look.poll(), Change::Reloaded);
        QCOMPARE(number(look, "snow_size"), 0.25F);
        QCOMPARE(number(look, "snow_height"), 0.125F);
        look.unset("snow_size");
        QCOMPARE(number(look, "snow_size"), 0.75F);
        QVERIFY(look.material()->ramps.at("snow_ramp") == red);
        look.unset("snow_ramp");
        QVERIFY(*look.material() == edited_);
    }

    void keepsTheLastGoodMaterial_data() {
        QTest::addColumn<QString>("cause");
        QTest::newRow("half written") << "line";
        QTest::newRow("deleted") << "No such file";
        QTest::newRow("faulty graph") << "node \"sparkle\"";
    }
    void keepsTheLastGoodMaterial() {
        QFETCH(QString, cause);
        MaterialFile look(file_);
        Material faulty = edited_;
        faulty.node("sparkle")->type = "glitter";
        const std::string text = toJson(faulty, folder_.path()), fault = QTest::currentDataTag();
        std::ofstream(file_) << (fault == "half written" ? text.substr(0, text.size() / 2) : text);
        if (fault == "deleted") remove(file_);

        QCOMPARE(look.poll(), Change::Failed);
        QCOMPARE(look.poll(), Change::None);
        QVERIFY(*look.material() == edited_);
        const QString error = QString::fromStdString(look.error());
        QVERIFY2(error.contains("雪 材质/snow.json: ") && error.contains(cause), qPrintable(error));
        QCOMPARE(errorFrom([&] { const MaterialFile fresh(file_); }), error);

        save();
        QCOMPARE(look.poll(), Change::Reloaded);
        QVERIFY(look.error().empty());
    }

    // The game would otherwise get an exception from its next `set`.
    void refusesASaveThatDropsAParameterTheGameSets() {
        MaterialFile look(file_);
        look.set("snow_size", 0.25F);
        renameParameter(edited_, "snow_size", "cover");
        save();
        QCOMPARE(look.poll(), Change::Failed);
        QVERIFY(QString::fromStdString(look.error()).contains("\"snow_size\""));
        look.set("snow_size", 0.3F);
        QCOMPARE(number(look, "snow_size"), 0.3F);
        look.unset("snow_size");
        QCOMPARE(look.poll(), Change::Reloaded);
        QCOMPARE(number(look, "cover"), 0.5F);
    }
};

} // namespace inkfrost::testing

QTEST_GUILESS_MAIN(inkfrost::testing::MaterialReloadTest)
#include "MaterialReloadTest.moc"
