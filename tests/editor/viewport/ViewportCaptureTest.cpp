#include <QCheckBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QSignalSpy>
#include <algorithm>

#include "editor/io/Conversions.h"
#include "editor/viewport/CaptureDialog.h"
#include "editor/widgets/NumberField.h"
#include "renderer/support/Files.h"
#include "tests/editor/viewport/ViewBench.h"
#include "tests/support/Paths.h"

namespace inkfrost::testing {
namespace {

void typeCaptureNumber(const ViewBench& bench, const QString& name, const QString& number) {
    auto& field = bench.find<NumberField>(name);
    QTest::mouseClick(&field, Qt::LeftButton);
    QLineEdit* editor = field.findChildren<QLineEdit*>().last();
    QTest::keyClicks(editor, number);
    QTest::keyClick(editor, Qt::Key_Return);
}

void tickCaptureBox(const ViewBench& bench, const QString& name) {
    QTest::mouseClick(&bench.find<QCheckBox>(name), Qt::LeftButton, {}, {8, 8});
}

void saveCaptureAs(const ViewBench& bench, const std::filesystem::path& file) {
    QTest::mouseClick(&bench.find<QPushButton>("saveCapture"), Qt::LeftButton);
    auto& name = bench.find<QLineEdit>("fileNameEdit");
    name.setText(pathText(file));
    QTest::keyClick(&name, Qt::Key_Return);
}

} // namespace

class ViewportCaptureTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void initTestCase() {
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        useAsHome(settings_.path());
    }

    void aSavedPictureIsWhatTheViewShows() {
        const ScratchFolder folder;
        ViewBench bench;
        QVERIFY(bench.rest());
        QSignalSpy notices(&bench.workspace.messages, &Messages::notice);
        bench.find<QAction>("savePicture").trigger();
        saveCaptureAs(bench, folder.path("雪 look"));
        QVERIFY(notices.wait(kPatience));
        QVERIFY(std::ranges::equal(loadImage(folder.path("雪 look.png")).pixels, bench.shown().pixels, nearly));
    }

    void aTurntableAsksBeforeReplacingFrames() {
        const ScratchFolder folder;
        folder.write("spin_0002.png", "older");
        ViewBench bench;
        QSignalSpy notices(&bench.workspace.messages, &Messages::notice);
        bench.find<QAction>("saveTurntable").trigger();
        typeCaptureNumber(bench, "captureFrames", "3");
        typeCaptureNumber(bench, "captureWidth", "48");
        typeCaptureNumber(bench, "captureHeight", "32");
        tickCaptureBox(bench, "captureTransparent");
        saveCaptureAs(bench, folder.path("spin.png"));
        QTRY_VERIFY_WITH_TIMEOUT(bench.panel.findChild<QMessageBox*>(), kPatience);
        auto& question = bench.find<QMessageBox>();
        QVERIFY(question.text().contains("spin_0002.png"));
        QCOMPARE(readFile(folder.path("spin_0002.png"), kMegabyte), "older");
        QVERIFY(clickButton(question, "Replace"));

        QVERIFY(notices.wait(kPatience));
        const Image frame = loadImage(folder.path("spin_0002.png"));
        QCOMPARE(QSize(frame.width, frame.height), QSize(48, 32));
        QCOMPARE(frame.at(0, 0).a, 0);
        QCOMPARE(frame.at(24, 16).a, 255);
        QVERIFY(exists(folder.path("spin_0003.png")) && !exists(folder.path("spin_0004.png")));
    }

    void aLongTurntableShowsProgressAndCanBeCancelled() {
        const ScratchFolder folder;
        ViewBench bench;
        QSignalSpy notices(&bench.workspace.messages, &Messages::notice);
        bench.find<QAction>("saveTurntable").trigger();
        typeCaptureNumber(bench, "captureFrames", "3600");
        saveCaptureAs(bench, folder.path("spin.png"));
        const auto progress = [&] {
            auto* dialog = bench.panel.findChild<QDialog*>("taskDialog");
            return dialog && dialog->isVisible() ? dialog : nullptr;
        };
        QTRY_VERIFY_WITH_TIMEOUT(progress(), kPatience);
        QTest::mouseClick(progress()->findChild<QPushButton*>(), Qt::LeftButton);
        QTRY_VERIFY_WITH_TIMEOUT(!progress(), kPatience);
        QVERIFY(!exists(folder.path("spin_3600.png")));
        QCOMPARE(notices.size(), 0);
    }

    void aContactSheetHasTheChosenRowsAndColumns() {
        const ScratchFolder folder;
        ViewBench bench;
        QSignalSpy notices(&bench.workspace.messages, &Messages::notice);
        bench.find<QAction>("saveContactSheet").trigger();
        typeCaptureNumber(bench, "captureAngles", "2");
        typeCaptureNumber(bench, "captureCell", "40");
        for (const QString name : {"studioRow", "noonRow", "duskRow", "nightRow"}) tickCaptureBox(bench, name);
        QVERIFY(!bench.find<QPushButton>("saveCapture").isEnabled());
        tickCaptureBox(bench, "currentRow");
        saveCaptureAs(bench, folder.path("sheet.png"));
        QVERIFY(notices.wait(kPatience));

        const Image sheet = loadImage(folder.path("sheet.png"));
        const SheetLayout layout{{0, 180}, {"current"}, {40, 40}};
        QVERIFY(glm::ivec2(sheet.width, sheet.height) == sheetSize(layout));
        const glm::ivec2 front = sheetCellOrigin(layout, 0, 0) + 20, behind = sheetCellOrigin(layout, 1, 0) + 20;
        QVERIFY(nearly(sheet.at(front.x, front.y), kLitBand));
        QVERIFY(nearly(sheet.at(behind.x, behind.y), kShadowBand));
    }

    void aCaptureThatCannotBeWrittenSaysWhy() {
        const ScratchFolder folder;
        const std::filesystem::path inTheWay = folder.write("spin_0001.png/file", "").parent_path();
        ViewBench bench;
        QSignalSpy failures(&bench.workspace.messages, &Messages::failure);
        bench.find<QAction>("saveTurntable").trigger();
        saveCaptureAs(bench, folder.path("spin.png"));
        QTRY_VERIFY_WITH_TIMEOUT(bench.panel.findChild<QMessageBox*>(), kPatience);
        QVERIFY(clickButton(bench.find<QMessageBox>(), "Replace"));
        QVERIFY(failures.wait(kPatience));
        QVERIFY(failures.front().front().toString().contains(pathText(inTheWay)));
    }

private:
    ScratchFolder settings_;
};

} // namespace inkfrost::testing

QTEST_MAIN(inkfrost::testing::ViewportCaptureTest)
#include "ViewportCaptureTest.moc"
