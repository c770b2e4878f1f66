#include <QAbstractButton>
#include <QDialog>
#include <QDockWidget>
#include <QDrag>
#include <QFileDialog>
#include <QThread>
#include <QWindow>
#include <random>

#include <QScopedValueRollback>
#include "editor/graph/GraphScene.h"
#include "editor/graph/GraphView.h"
#include "editor/graph/ValueRow.h"
#include "editor/io/Presets.h"
#include "editor/library/LibraryView.h"
#include "editor/shell/Docks.h"
#include "editor/viewport/Viewport.h"
#include "editor/widgets/NumberField.h"
#include "renderer/material/Edits.h"
#include "renderer/support/Files.h"
#include "tests/editor/shell/Artist.h"
#include "tests/editor/shell/PrivateDesktop.h"

namespace inkfrost::testing {
namespace {

/// Clicks, drags and types all over the window. Only `useFiles` opens or saves a file, or closes a tab.
class Monkey {
public:
    Monkey(Artist& artist, unsigned seed) : artist_(artist), random_(seed) {
        // Queued, since a timer does not fire inside its own slot, where an answer may open the next dialog.
        QObject::connect(
            &watch_, &QTimer::timeout, &watch_, [this] { unblock(); }, Qt::QueuedConnection);
        watch_.start(5);
    }

    void act() {
        using enum Docks::Panel;
        const Docks& docks = artist_.window.docks();
        const int choice = below(20);
        if (choice < 6) {
            workGraph();
        } else if (choice < 15) {
            const auto panel = anyOf(std::vector{Parameters, Parameters, Stage, Slots, Ramp, Ramp, Ramp, Reference});
            docks.reveal(panel);
            QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
            poke(*docks.dock(panel)->widget());
        } else if (choice < 16) {
            poke(artist_.window.viewportPanel());
        } else if (choice < 19) {
            pressKey();
        } else if (below(5) == 0) {
            QWidget& tiles = *artist_.window.findChild<LibraryView*>()->viewport();
            Artist::click(tiles, pointIn(tiles));
        } else {
            artist_.press(anyOf(std::vector{"Ctrl+Z", "Ctrl+Z", "Ctrl+Shift+Z", "Ctrl+Tab"}));
        }
        if (QWidget* popup = QApplication::activePopupWidget())
            QTest::mouseClick(popup->windowHandle(), Qt::LeftButton, {}, pointIn(*popup));
        dismiss();
    }

    /// One command on files or tabs, often with a field half typed. It never waits for what is loading.
    void useFiles() {
        const QScopedValueRollback answering(answering_, true);
        const Tabs& tabs = artist_.workspace.tabs;
        const QPointer<Document> typedInto = &tabs.front();
        const float number = static_cast<float>(101 + below(800)) / 1024;
        const std::string parameter = below(2) ? halfType(number) : "";
        const auto holds = [&](const Material& material) {
            return material.parameter(parameter) && material.parameter(parameter)->value == Value(number);
        };
        const auto holders = [&] {
            return std::ranges::count_if(tabs.all(),
                                         [&](auto* tab) { return tab != typedInto && holds(tab->material()); });
        };
        const auto holdersBefore = holders();

        const std::string command =
            anyOf(std::vector<std::string>{"save", "save", "saveAs", "saveAll", "saveStage", "closeMaterial",
                                           "closeMaterial", "newMaterial", "nextTab", "cubeModel", "", "", "", ""});
        if (command.empty()) {
            std::vector<std::filesystem::path> chosen{anyOf(files_)};
            if (below(3) == 0) chosen.push_back(anyOf(files_));
            artist_.window.opener().openAll(chosen);
        } else {
            artist_.find<QAction>(command.c_str()).trigger();
        }
        dismiss();
        if (parameter.empty()) return;
        artist_.press("Enter");
        QVERIFY2(holders() <= holdersBefore || command.empty(), "the number went to another material");
        QVERIFY2(!typedInto || holds(typedInto->material()), "the number was lost");
        if (command == "save" && !typedInto->isModified()) QVERIFY(holds(loadMaterial(typedInto->file())));
    }

    /// Answers every question with its first button, which saves.
    [[nodiscard]] bool saveEverything() {
        const QScopedValueRollback answering(answering_, true), careful(careful_, true);
        return artist_.window.saver().saveAll() && artist_.window.saver().saveStage();
    }

private:
    /// Menus, dialogs and drags of selected text run a loop of their own.
    void unblock() {
        // A dialog that opens late, with no such loop, would keep the keyboard for ever.
        blockedTicks_ = QApplication::activeModalWidget() ? blockedTicks_ + 1 : 0;
        if (QThread::currentThread()->loopLevel() > 0 || blockedTicks_ > 200) answering_ ? answer() : dismiss();
    }

    /// Gives the parameter that it typed into, if the material has a slider that takes the number.
    std::string halfType(float number) {
        artist_.window.docks().reveal(Docks::Panel::Parameters);
        artist_.takeKeyboard();
        artist_.viewport().setFocus();
        QList<ValueRow*> rows = artist_.window.findChildren<ValueRow*>(QRegularExpression("^parameter:"));
        rows.removeIf([&](const ValueRow* row) {
            return row->value().numberCount() != 1 || row->value().scale().limited(number) != number;
        });
        if (rows.isEmpty()) return {};
        const ValueRow* row = anyOf(rows);
        row->findChild<NumberField*>()->setFocus();
        Artist::type(QString::number(number, 'g', 12));
        return row->value().parameter;
    }

    // Slowly, so that loads end while a dialog is open. Files are saved only in the monkey's own folder.
    void answer() {
        QWidget* dialog = QApplication::activeModalWidget();
        if (!dialog || ++ticks_ % 8 != 0) return;
        if (QWidget* popup = QApplication::activePopupWidget()) popup->close();
        const auto buttons = dialog->findChildren<QAbstractButton*>();
        if (dialog->objectName() == "question")
            return (careful_ ? dialog->findChild<QAbstractButton*>("save") : anyOf(buttons))->click();
        if (!qobject_cast<QFileDialog*>(dialog) || (!careful_ && below(5) == 0)) return dismiss();
        files_.push_back(folder_.path("saved-" + std::to_string(files_.size()) + ".json"));
        pickIn(*dialog, files_.back());
    }

    int below(std::size_t limit) { return static_cast<int>(random_() % std::max<std::size_t>(limit, 1)); }
    template <typename Items>
    typename Items::value_type anyOf(const Items& items) {
        return items[below(items.size())];
    }
    QPoint pointIn(const QWidget& widget) { return {below(widget.width()), below(widget.height())}; }

    static void doubleClick(QWidget& widget, QPoint point) {
        QTest::mouseDClick(widget.window()->windowHandle(), Qt::LeftButton, {}, widget.mapTo(widget.window(), point));
    }

    void poke(QWidget& panel) {
        const QPoint point = pointIn(panel);
        const QPoint way{below(161) - 80, below(61) - 30};
        const QRect room(panel.mapFrom(panel.window(), QPoint(1, 1)), panel.window()->size() - QSize(2, 2));
        const QPoint to(std::clamp(point.x() + way.x(), room.left(), room.right()),
                        std::clamp(point.y() + way.y(), room.top(), room.bottom()));
        const int choice = below(8);
        if (choice < 3) Artist::click(panel, point);
        if (choice == 3) doubleClick(panel, point);
        if (choice > 3) dragAlong(panel, point, to, Qt::LeftButton, choice == 4 ? Qt::ControlModifier : Qt::NoModifier);
    }

    void workGraph() {
        GraphView& graph = *artist_.window.findChild<GraphView*>();
        QWidget& canvas = *graph.viewport();
        const auto onNode = [&](bool socket) {
            const NodeItem* item = anyOf(graph.graph().nodeItems());
            const QRectF frame = item->frame();
            const qreal x = socket ? frame.width() * below(2) : below(static_cast<int>(frame.width()));
            const QPoint point =
                graph.mapFromScene(frame.topLeft() + QPointF(x, below(static_cast<int>(frame.height()))));
            return canvas.rect().contains(point) ? point : pointIn(canvas);
        };
        const int choice = below(8);
        const QPoint from = onNode(choice < 3), to = onNode(choice < 3);
        if (choice < 5) dragAlong(canvas, from, to);
        if (choice == 5) Artist::click(canvas, from);
        if (choice == 6) doubleClick(canvas, pointIn(canvas));
        if (choice == 7) graph.frame(graph.graph().boundsOf());
    }

    void pressKey() {
        static const std::vector keys{"Del", "M",   "H",     "P",      "T",      "B",      "E",      "V",
                                      "W",   "G",   "S",     "F",      "5",      ".",      "Left",   "Right",
                                      "Up",  "Esc", "Enter", "Ctrl+A", "Ctrl+C", "Ctrl+V", "Ctrl+X", "Ctrl+D"};
        artist_.press(anyOf(keys));
    }

    void dismiss() {
        QDrag::cancel();
        for (int depth = 0; depth < 4; ++depth) {
            if (QWidget* popup = QApplication::activePopupWidget()) {
                popup->close();
            } else if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
                dialog->reject();
            }
        }
    }

    Artist& artist_;
    std::mt19937 random_;
    QTimer watch_;
    bool answering_ = false, careful_ = false;
    int ticks_ = 0, blockedTicks_ = 0;
    ScratchFolder folder_;
    std::vector<std::filesystem::path> files_{
        folder_.write("ball.obj", twoSlotModel()),
        folder_.write("look.json", toJson(starterMaterial(), folder_.path())),
        folder_.write("skin.png", encodePng(Image(4, 4))),
        folder_.write("two.hex", "ff0000\n0000ff\n"),
        folder_.write("torn.json", "{"),
        folder_.write(
            "ball.stage.json",
            R"({"model": {"mesh": "ball.obj", "shared_material": "toon/manga", "materials": {"left": "look.json"}}})"),
        presetFolder() / "snow" / "ice.json"};
};

/// Drawing after every action would take minutes on a software renderer.
void playOut(Artist& artist, int actions, const std::function<void(int)>& act) {
    for (int action = 0; action < actions && !QTest::currentTestFailed(); ++action) {
        artist.window.setUpdatesEnabled(action % 100 == 0);
        QCoreApplication::processEvents();
        artist.window.setUpdatesEnabled(false);
        act(action);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
}

} // namespace

class MonkeyTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void twoThousandActionsUndoToTheStart() {
        Artist artist;
        artist.ignoreDialogs();
        const Material start = artist.material();
        const Stage stage = artist.workspace.stage.current();
        Monkey monkey(artist, qEnvironmentVariableIntValue("INKFROST_MONKEY_SEED"));
        playOut(artist, 2000, [&](int) { monkey.act(); });
        artist.workspace.loader.cancel();
        artist.viewport().setFocus();
        QVERIFY(!artist.workspace.tabs.front().isPreviewing());

        History& history = artist.workspace.history;
        const int steps = history.index();
        qInfo("%d steps", steps);
        QVERIFY(steps > 100);
        const auto everyMaterial = [&] {
            std::vector<Material> materials;
            for (const Document* tab : artist.workspace.tabs.all()) materials.push_back(tab->material());
            return materials;
        };
        const std::vector<Material> end = everyMaterial();
        for (const Material& material : end) QVERIFY(parseMaterial(toJson(material, "/"), "/") == material);

        for (int step = 0; step < steps; ++step) artist.press("Ctrl+Z");
        QCOMPARE(history.index(), 0);
        QVERIFY(everyMaterial() == std::vector{start});
        Stage undone = artist.workspace.stage.current();
        undone.camera = stage.camera;
        QVERIFY(undone == stage && !artist.window.isWindowModified());
        history.setIndex(steps);
        QVERIFY(everyMaterial() == end);
    }

    void whatIsSavedAtTheEndReopensAlike() {
        Artist artist;
        artist.ignoreDialogs();
        Workspace& work = artist.workspace;
        Monkey monkey(artist, qEnvironmentVariableIntValue("INKFROST_MONKEY_SEED"));
        playOut(artist, 600, [&](int action) {
            action % 4 == 0 ? monkey.useFiles() : monkey.act();
            for (const Document* tab : work.tabs.all()) QVERIFY(!tab->isPreviewing() || work.history.isEditing());
            for (int part = 0; part < std::ssize(work.model.mesh()->parts); ++part)
                QVERIFY(work.tabs.contains(&work.slots.documentOf(part)));
        });
        work.history.finishEdit();
        QVERIFY(artist.finish());
        QVERIFY(monkey.saveEverything());
        QVERIFY(!work.stageFile.isModified());

        Workspace reopened(starterMaterial());
        reopened.loader.openStage(work.stageFile.path());
        QTRY_VERIFY_WITH_TIMEOUT(reopened.loader.loading().empty(), kSlowMachineMs);
        const Scene saved = work.scene.edited(), read = reopened.scene.edited();
        QVERIFY(read.stage == saved.stage);
        QVERIFY(std::ranges::equal(read.objects[0].materials, saved.objects[0].materials,
                                   [](const auto& a, const auto& b) { return *a == *b; }));
    }
};

} // namespace inkfrost::testing

int main(int argc, char** argv) {
    return inkfrost::testing::runOnPrivateDesktop<inkfrost::testing::MonkeyTest>(argc, argv);
}
#include "MonkeyTest.moc"
