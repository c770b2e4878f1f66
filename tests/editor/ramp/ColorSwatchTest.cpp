#include <QLineEdit>
#include <QtTest>

#include "editor/widgets/ColorHistory.h"
#include "editor/widgets/ColorSwatch.h"
#include "tests/editor/ramp/RampBench.h"

using namespace inkfrost;

class ColorSwatchTest : public QObject {
    Q_OBJECT

    static QWidget* openPart(ColorSwatch& swatch, const char* name) {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QTest::mouseClick(&swatch, Qt::LeftButton);
        return swatch.findChild<QWidget*>(name);
    }

public:
    static void initMain() { testing::isolateRampTests(); }

private Q_SLOTS:
    void aPopupIsOneGestureThatEscapeCancels() {
        ColorSwatch swatch;
        swatch.setColor({255, 0, 0});
        swatch.setAlphaEnabled(true);
        swatch.show();
        const QSignalSpy finished(&swatch, &ColorSwatch::editingFinished),
            cancelled(&swatch, &ColorSwatch::editingCancelled);

        QWidget* alpha = openPart(swatch, "colorAlpha");
        QTest::mouseClick(alpha, Qt::LeftButton, {}, {5, alpha->height() - 1});
        QCOMPARE(swatch.color(), (Color{255, 0, 0, 0}));
        QTest::keyClick(alpha, Qt::Key_Escape);
        QCOMPARE(swatch.color(), (Color{255, 0, 0}));

        QWidget* hex = openPart(swatch, "colorHex");
        QTest::keyClick(hex, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(hex, "12AB34");
        QCOMPARE(swatch.color(), (Color{0x12, 0xab, 0x34}));
        QCOMPARE(finished.size(), 0);
        QTest::keyClick(hex, Qt::Key_Return);
        QCOMPARE(finished.size(), 1);
        QCOMPARE(cancelled.size(), 1);

        swatch.setColor({});
        auto* recent = static_cast<ColorHistory*>(openPart(swatch, "recentColors"));
        QTest::mouseClick(recent, Qt::LeftButton, {}, recent->chipRect(0).center());
        QCOMPARE(swatch.color(), (Color{0x12, 0xab, 0x34}));
    }

    void passingThroughBlackKeepsTheHue() {
        ColorSwatch swatch;
        swatch.setColor({0, 255, 0});
        swatch.show();
        QWidget* shade = openPart(swatch, "colorShade");
        QTest::mouseClick(shade, Qt::LeftButton, {}, shade->rect().bottomLeft());
        QCOMPARE(swatch.color(), Color{});
        QTest::mouseClick(shade, Qt::LeftButton, {}, shade->rect().topRight());
        QCOMPARE(swatch.color(), (Color{0, 255, 0}));
    }
};

QTEST_MAIN(ColorSwatchTest)
#include "ColorSwatchTest.moc"
