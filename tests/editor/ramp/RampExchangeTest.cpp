#include <QClipboard>
#include <QFileDialog>
#include <QInputDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QPainter>
#include <QPushButton>
#include <QtTest>

#include "editor/io/Conversions.h"
#include "editor/ramp/RampStrip.h"
#include "editor/ramp/ReferencePanel.h"
#include "editor/ramp/ReferenceView.h"
#include "editor/ramp/Shelf.h"
#include "renderer/support/Files.h"
#include "tests/editor/ramp/RampBench.h"

using namespace inkfrost;
using namespace inkfrost::testing;

// Ramps coming in and going out: files, the clipboard, the shelf and concept art.
class RampExchangeTest : public QObject {
    Q_OBJECT

    static constexpr int kPatience = 60000;
    const QString start_ = "0:#202040 0.3:#8060a0 0.7:#f0e0c0";

    static void answerFileDialog(RampBench& b, const std::filesystem::path& file) {
        auto* name = b.window.findChild<QFileDialog*>()->findChild<QLineEdit*>("fileNameEdit");
        name->setText(pathText(file));
        QTest::keyClick(name, Qt::Key_Return);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    static QListWidget* waitForGallery(RampBench& b) {
        return QTest::qWaitFor([&] { return b.find("rampGallery") != nullptr; }, kPatience)
                   ? b.find<QListWidget>("rampGallery")
                   : nullptr;
    }

    static QPoint cellOf(QListWidget* gallery, int index) {
        return gallery->visualItemRect(gallery->item(index)).center();
    }

    /// Three flat bands with anti-aliased edges, which meet at a quarter and three quarters of the width.
    static std::filesystem::path conceptArt(const RampBench& b) {
        QImage picture(600, 240, QImage::Format_RGB32);
        picture.fill(QColor("#d06040"));
        QPainter painter(&picture);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.fillRect(QRectF(0, 0, 150.5, 240), QColor("#ffeecc"));
        painter.fillRect(QRectF(450.5, 0, 150, 240), QColor("#102050"));
        picture.save(pathText(b.folder.path("art.png")));
        return b.folder.path("art.png");
    }

public:
    static void initMain() { isolateRampTests(); }

private Q_SLOTS:
    void importsByMenuDropAndPaste() {
        RampBench b;
        b.find<QAction>("importRamp")->trigger();
        answerFileDialog(b, b.folder.write("雪 a.GPL", "GIMP Palette\n1 2 3\n4 5 6\n"));
        QTRY_COMPARE_WITH_TIMEOUT(b.stops(), "0:#010203 0.5:#040506", kPatience);

        QVERIFY(dropFileAt(*b.find("rampPanel"), {100, 80},
                           b.folder.write("b.ggr", "GIMP Gradient\n1\n0 .5 1 1 0 0 1 0 0 1 1 0 0")));
        QTRY_COMPARE_WITH_TIMEOUT(b.stops(), "0:#ff0000 1:#0000ff", kPatience);
        QVERIFY(!dropFileAt(*b.find("rampPanel"), {100, 80}, b.folder.write("preset.json", "{}")));

        QGuiApplication::clipboard()->setText("#111111, #222222");
        b.shortcut(Qt::Key_V, Qt::ControlModifier);
        QTRY_COMPARE_WITH_TIMEOUT(b.stops(), "0:#111111 0.5:#222222", kPatience);

        QImage strip(2, 1, QImage::Format_RGB32);
        strip.setPixel(0, 0, 0xffc80000);
        strip.setPixel(1, 0, 0xff0000c8);
        QGuiApplication::clipboard()->setImage(strip);
        b.shortcut(Qt::Key_V, Qt::ControlModifier);
        QTRY_COMPARE_WITH_TIMEOUT(b.hexAt(0.5F), "#640064", kPatience);
        b.choose("rampAdjustMenu", "sharpPixels");
        QCOMPARE(b.hexAt(0.49F) + b.hexAt(0.51F), "#c80000#0000c8");
        QCOMPARE(b.steps(), 5);
        QVERIFY(b.failures.isEmpty());
    }

    void aCopyKeepsItsStops() {
        RampBench b;
        b.shortcut(Qt::Key_C, Qt::ControlModifier);
        b.shortcut(Qt::Key_R);
        b.shortcut(Qt::Key_V, Qt::ControlModifier);
        QTRY_COMPARE_WITH_TIMEOUT(b.stops(), start_, kPatience);
    }

    void aBrokenFileChangesNothing() {
        RampBench b;
        QVERIFY(dropFileAt(*b.find("rampPanel"), {100, 80}, b.folder.write("cut.grd", std::string("8BGR\0\5", 6))));
        QTRY_COMPARE_WITH_TIMEOUT(b.failures.size(), 1, kPatience);
        QVERIFY(b.failures[0].contains("cut.grd: it is cut off"));
        QCOMPARE(b.steps(), 0);
    }

    void aFileOfManyOffersAChoice() {
        RampBench b;
        const auto gradient = [](const char* color) {
            return QByteArray::fromHex(QByteArray("0141 0001 00000000 00000032 0000") + color +
                                       "0000 0000 0000 000000000000");
        };
        const QByteArray bytes =
            "8BGR" + QByteArray::fromHex("0003 0002") + gradient("ffff00000000") + gradient("0000ffff0000");
        QVERIFY(dropFileAt(*b.find("rampPanel"), {100, 80}, b.folder.write("two.grd", bytes.toStdString())));
        QListWidget* gallery = waitForGallery(b);
        QVERIFY(gallery);
        QCOMPARE(gallery->count(), 2);
        QCOMPARE(b.stops(), start_);
        b.drag(gallery->viewport(), {cellOf(gallery, 1)});
        QCOMPARE(b.stops(), "0:#00ff00");
        QCOMPARE(b.steps(), 1);
    }

    void exportsWhatItImported() {
        RampBench b;
        b.find<QAction>("exportRamp")->trigger();
        answerFileDialog(b, b.folder.path("out.hex"));
        QTRY_VERIFY_WITH_TIMEOUT(std::filesystem::exists(b.folder.path("out.hex")), kPatience);
        QCOMPARE(readFile(b.folder.path("out.hex"), 100), "202040\n8060a0\nf0e0c0\n");

        Image noise(100, 1);
        QRandomGenerator random(1);
        for (Color& pixel : noise.pixels) pixel = fromQColor(QColor(random.generate()));
        QVERIFY(dropFileAt(*b.find("rampPanel"), {100, 80}, b.folder.write("noise.png", encodePng(noise))));
        QTRY_COMPARE_WITH_TIMEOUT(b.steps(), 1, kPatience);
        b.find<QAction>("exportRamp")->trigger();
        answerFileDialog(b, b.folder.path("again"));
        QTRY_VERIFY_WITH_TIMEOUT(std::filesystem::exists(b.folder.path("again.png")), kPatience);
        QCOMPARE(loadImage(b.folder.path("again.png")), noise);
    }

    void theShelfTriesRampsOnBeforeKeepingOne() {
        RampBench b;
        const auto shelf = builtInShelf();
        QVERIFY(shelf.size() >= 20);
        for (const bool keep : {false, true}) {
            b.shortcut(Qt::Key_L);
            QListWidget* gallery = waitForGallery(b);
            QVERIFY(gallery);
            pointAt(*gallery->viewport(), cellOf(gallery, 1));
            pointAt(*gallery->viewport(), cellOf(gallery, 2));
            QCOMPARE(b.ramp(), shelf[2].named.ramp);
            QTest::keyClick(gallery, Qt::Key_Right);
            QTest::keyClick(gallery, keep ? Qt::Key_Return : Qt::Key_Escape);
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            QCOMPARE(b.steps(), keep ? 1 : 0);
            QVERIFY(keep ? b.ramp() == shelf[3].named.ramp : b.stops() == start_);
        }
    }

    void theShelfKeepsTheUsersOwn() {
        RampBench b;
        const Ramp mine = b.ramp();
        b.choose("rampNamesMenu", "shelveRamp");
        auto* name = b.window.findChild<QInputDialog*>()->findChild<QLineEdit*>();
        name->selectAll();
        QTest::keyClicks(name, "../dusk");
        QTest::keyClick(name, Qt::Key_Return);
        QVERIFY(std::filesystem::exists(userShelfFolder() / "___dusk.inkramp"));
        b.shortcut(Qt::Key_R);
        b.shortcut(Qt::Key_L);
        QListWidget* gallery = waitForGallery(b);
        QVERIFY(gallery);
        QCOMPARE(gallery->item(0)->text(), "../dusk");
        pointAt(*gallery->viewport(), cellOf(gallery, 1));
        pointAt(*gallery->viewport(), cellOf(gallery, 0));
        QCOMPARE(b.ramp(), mine);
        QTest::keyClick(gallery, Qt::Key_Delete);
        auto* question = b.window.findChild<QMessageBox*>();
        QVERIFY(question);
        QTest::mouseClick(question->button(QMessageBox::Yes), Qt::LeftButton);
        QVERIFY(std::filesystem::is_empty(userShelfFolder()));
    }

    void aLineAcrossThreeBandsGivesThreeStops() {
        RampBench b;
        QVERIFY(dropFileAt(*b.find("referencePanel"), {100, 80}, conceptArt(b)));
        QTRY_VERIFY_WITH_TIMEOUT(b.find<ReferencePanel>("referencePanel")->hasPicture(), kPatience);
        auto* view = b.find<ReferenceView>("referenceView");
        const auto at = [view](qreal x, qreal y) { return view->fromPicture({x, y}).toPoint(); };

        b.hold(view, {at(550, 60), at(300, 100)});
        QTRY_COMPARE_WITH_TIMEOUT(b.row().stops.size(), 2U, kPatience);
        b.key(Qt::Key_Escape);
        releaseAt(*view, at(300, 100));
        QCOMPARE(b.stops(), start_);

        b.drag(view, {at(550, 60), at(400, 80), at(200, 90), at(50, 180)});
        QTRY_COMPARE_WITH_TIMEOUT(b.steps(), 1, kPatience);
        QCOMPARE(b.stops(), "0:#102050 0.2:#d06040 0.8:#ffeecc");
        b.drag(view, {at(50, 180), at(300, 180)});
        QTRY_COMPARE_WITH_TIMEOUT(b.steps(), 2, kPatience);
        QCOMPARE(b.stops(), "0:#102050 0.4:#d06040");
    }

    void mainColoursComeDarkestFirst() {
        RampBench b;
        b.find<QAction>("openReference")->trigger();
        answerFileDialog(b, conceptArt(b));
        QTRY_VERIFY_WITH_TIMEOUT(b.find<ReferencePanel>("referencePanel")->hasPicture(), kPatience);
        b.enter("referenceColors", "3");
        QTRY_COMPARE_WITH_TIMEOUT(b.steps(), 1, kPatience);
        QCOMPARE(b.stops(), "0:#102050 0.33:#d06040 0.67:#ffeecc");

        b.find("referenceView")->setFocus();
        b.key(Qt::Key_Up);
        QTRY_COMPARE_WITH_TIMEOUT(b.steps(), 2, kPatience);
        QCOMPARE(b.stops(), "0:#ffeecc 0.25:#d06040 0.75:#102050");
        b.key(Qt::Key_M);
        QTRY_COMPARE_WITH_TIMEOUT(b.steps(), 3, kPatience);
        QCOMPARE(b.hexAt(0), "#102050");
    }
};

QTEST_MAIN(RampExchangeTest)
#include "RampExchangeTest.moc"
