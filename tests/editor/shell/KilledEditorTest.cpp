#include <QDir>
#include <QProcess>
#include <QSettings>

#include "editor/io/Conversions.h"
#include "editor/io/UserFolders.h"
#include "editor/viewport/Viewport.h"
#include "renderer/material/Edits.h"
#include "renderer/support/Files.h"
#include "tests/editor/shell/Artist.h"
#include "tests/editor/shell/PrivateDesktop.h"

namespace inkfrost::testing {
namespace {

bool xdotool(const QStringList& arguments) {
    QProcess process;
    process.start("xdotool", arguments);
    return process.waitForFinished(kSlowMachineMs) && process.exitCode() == 0;
}

QStringList moveTo(QPoint point) {
    return {"mousemove", QString::number(point.x()), QString::number(point.y())};
}

QFileInfoList recoveryCopies() {
    return QDir(pathText(userFolder(QStandardPaths::AppLocalDataLocation) / "recovery"))
        .entryInfoList({"*.json"}, QDir::Files);
}

bool isPainted(const Material& material) {
    return material.ramps.begin()->second.rows[0].paint != nullptr;
}

} // namespace

class KilledEditorTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aPresetOpensByItsName() {
        QProcess editor;
        editor.start(editorProgram(), {"snow/ice"});
        QVERIFY(xdotool({"search", "--sync", "--onlyvisible", "--name", "^Ice .*Inkfrost", "windowfocus", "--sync"}));
        QVERIFY(xdotool({"key", "ctrl+q"}) && editor.waitForFinished(kSlowMachineMs));
        // It has remembered its layout.
        QSettings().clear();
    }

    void aStrokeSurvivesAKillInTheMiddleOfIt() {
        const ScratchFolder folder;
        const auto file = folder.write("look.json", toJson(starterMaterial(), folder.path()));
        QPoint model, brush;
        {
            // The real editor's window will lie just as this one does.
            const Artist artist;
            model = artist.viewport().mapToGlobal(artist.viewport().rect().center());
            const auto& tool = artist.find<QAction>("brushOnModel");
            for (QObject* user : tool.associatedObjects())
                if (user->inherits("QToolButton")) brush = static_cast<QWidget*>(user)->mapToGlobal(QPoint(8, 8));
        }

        QProcess editor;
        editor.start(editorProgram(), {pathText(file)});
        QVERIFY(xdotool({"search", "--sync", "--onlyvisible", "--name", "look.json.*Inkfrost"}));
        QVERIFY(xdotool(moveTo(brush) + QStringList{"click", "1"}));
        QVERIFY(xdotool(moveTo(model) + QStringList{"mousedown", "1"} + moveTo(model + QPoint(6, 4))));
        QTRY_COMPARE_WITH_TIMEOUT(recoveryCopies().size(), 1, kSlowMachineMs);
        {
            Artist other;
            QVERIFY2(!other.window.offerRecovery(), "the work of an editor that is running was offered");
        }
        editor.kill();
        QVERIFY(editor.waitForFinished(kSlowMachineMs) && xdotool({"mouseup", "1"}));
        QVERIFY(!isPainted(loadMaterial(file)));
        {
            Artist undecided;
            undecided.willAnswer("later");
            QVERIFY(undecided.window.offerRecovery() && !isPainted(undecided.material()));
        }

        // The next start offers it back. Enter accepts, and Ctrl+S puts the stroke in the file.
        editor.start(editorProgram(), {});
        QVERIFY(xdotool({"search", "--sync", "--onlyvisible", "--name", "^Recover", "windowfocus", "--sync"}));
        QVERIFY(xdotool({"key", "Return"}));
        QVERIFY(xdotool({"search", "--sync", "--onlyvisible", "--name", "look.json\\*", "windowfocus", "--sync"}));
        QTRY_VERIFY_WITH_TIMEOUT(xdotool({"key", "ctrl+s", "sleep", "0.2"}) && isPainted(loadMaterial(file)),
                                 kSlowMachineMs);
        QVERIFY(xdotool({"key", "ctrl+q"}) && editor.waitForFinished(kSlowMachineMs));
        QVERIFY(editor.exitStatus() == QProcess::NormalExit && editor.exitCode() == 0);
        QVERIFY(recoveryCopies().isEmpty());
    }
};

} // namespace inkfrost::testing

int main(int argc, char** argv) {
    return inkfrost::testing::runOnPrivateDesktop<inkfrost::testing::KilledEditorTest>(argc, argv);
}
#include "KilledEditorTest.moc"
