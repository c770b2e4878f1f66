#include "editor/widgets/NumberField.h"

#include <QDir>
#include <QLineEdit>
#include <QSignalSpy>

#include "editor/widgets/Search.h"
#include "tests/support/Offscreen.h"
#include "tests/support/Pointer.h"

using namespace inkfrost;
using namespace inkfrost::testing;

namespace {

/// 200 pixels for 0 to 10, so that a pixel is 0.05.
struct SliderBench {
    SliderBench() {
        field.setRange(0, 10);
        field.setLimits(-5, 50);
        field.setUnit("m");
        field.setDefault(1);
        field.setValue(2);
        field.resize(200, 24);
        showActive(field);
        field.setFocus();
    }

    NumberField field{"Height"};
    QSignalSpy changed{&field, &NumberField::changed}, finished{&field, &NumberField::finished},
        cancelled{&field, &NumberField::cancelled};
};

} // namespace

class NumberFieldTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void dragChangesLiveAndFinishesOnce() {
        SliderBench bench;
        dragAlong(bench.field, {50, 12}, {130, 12});
        QCOMPARE(bench.field.value(), 6.0F);
        QCOMPARE(bench.changed.size(), 4);
        QCOMPARE(bench.finished.size(), 1);
        dragAlong(bench.field, {10, 12}, {190, 12});
        QCOMPARE(bench.field.value(), 10.0F);
    }

    void shiftDragsTenTimesFiner() {
        SliderBench bench;
        pressAt(bench.field, {50, 12});
        QTest::mouseEvent(QTest::MouseMove, bench.field.windowHandle(), Qt::NoButton, Qt::ShiftModifier, {130, 12});
        releaseAt(bench.field, {130, 12});
        QCOMPARE(bench.field.value(), 2.4F);
    }

    void escapeCancelsADrag() {
        SliderBench bench;
        pressAt(bench.field, {50, 12});
        pointAt(bench.field, {130, 12});
        pressKey(Qt::Key_Escape);
        releaseAt(bench.field, {130, 12});
        QCOMPARE(bench.field.value(), 2.0F);
        QCOMPARE(bench.cancelled.size(), 1);
        QCOMPARE(bench.finished.size(), 0);
    }

    void readsWhatIsTyped_data() {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<float>("value");
        QTest::newRow("point") << "0.5" << 0.5F;
        QTest::newRow("comma") << "0,5" << 0.5F;
        QTest::newRow("unit") << " 3 m" << 3.0F;
        QTest::newRow("past the slider") << "20" << 20.0F;
        QTest::newRow("past the limit") << "-70" << -5.0F;
        QTest::newRow("words") << "tall" << 2.0F;
        QTest::newRow("not finite") << "nan" << 2.0F;
        QTest::newRow("two separators") << "1,000.5" << 2.0F;
    }

    void readsWhatIsTyped() {
        QFETCH(QString, typed);
        QFETCH(float, value);
        QLocale::setDefault(QLocale::German);
        SliderBench bench;
        clickAt(bench.field, {100, 12});
        enterText(typed);
        QCOMPARE(bench.field.value(), value);
        QCOMPARE(bench.finished.size(), int(value != 2));
    }

    void worksByKeyboard() {
        SliderBench bench;
        pressKey(Qt::Key_Right);
        QCOMPARE(bench.field.value(), 2.1F);
        pressKey(Qt::Key_PageDown);
        QCOMPARE(bench.field.value(), 1.1F);
        pressKey(Qt::Key_End);
        QCOMPARE(bench.field.value(), 10.0F);
        pressKey(Qt::Key_Backspace);
        QCOMPARE(bench.field.value(), 1.0F);
        enterText("7.25");
        QCOMPARE(bench.field.value(), 7.25F);
        typeKeys("3");
        pressKey(Qt::Key_Escape);
        QCOMPARE(bench.field.value(), 7.25F);
        QCOMPARE(bench.finished.size(), 5);
    }

    void showsShortNumbers() {
        QCOMPARE(NumberScale().text(0.1F), "0.1");
        QCOMPARE(NumberScale().text(-0.00001F), "0");
        QCOMPARE(NumberScale({.high = 512}).text(100), "100");
        QCOMPARE(NumberScale({.high = 0.05F, .unit = "m"}).text(0.0025F), "0.0025 m");
        QCOMPARE(NumberScale({.high = 360, .unit = "°"}).text(45), "45°");
    }

    void everyIconDrawsAtAnyScale() {
        const QFileInfoList files = QDir(sourcePath("resources/icons")).entryInfoList({"*.svg"});
        QVERIFY(files.size() > 40);
        for (const QFileInfo& file : files) {
            const QImage image = icon(file.baseName(), Qt::red).pixmap({20, 20}, 2).toImage();
            QCOMPARE(image.size(), QSize(40, 40));
            int solid = 0;
            for (int pixel = 0; pixel < 40 * 40; ++pixel) solid += image.pixel(pixel % 40, pixel / 40) == 0xffff0000;
            QVERIFY2(solid > 10, qPrintable(file.fileName()));
        }
    }

    void searchPutsNamesFirst() {
        QVERIFY(searchRank("mix", {"Mix"}) < searchRank("mix", {"Mix Colours"}));
        QVERIFY(searchRank("light", {"Rim Light"}) < searchRank("light", {"Highlight"}));
        QVERIFY(searchRank("light", {"Highlight"}) < searchRank("light", {"Lambert", "light"}));
        QVERIFY(searchRank("color POSTERISE", {"Posterize", "Colour"}).has_value());
        QVERIFY(!searchRank("rim snow", {"Rim Light"}));
    }
};

int main(int argc, char** argv) {
    return runOffscreen<NumberFieldTest>(argc, argv);
}

#include "NumberFieldTest.moc"
