#include <QDialog>
#include <QDockWidget>
#include <QDrag>
#include <QThread>
#include <QWindow>
#include <random>

#include "editor/graph/GraphScene.h"
#include "editor/graph/GraphView.h"
#include "editor/library/LibraryView.h"
#include "editor/shell/Docks.h"
#include "editor/viewport/Viewport.h"
#include "renderer/support/Files.h"
#include "tests/editor/shell/Artist.h"
#include "tests/editor/shell/PrivateDesktop.h"

namespace inkfrost::testing {
namespace {

/// Clicks, drags and types all over the window. It opens and saves no file, and closes no tab.
class Monkey {
public:
    Monkey(Artist& artist, unsigned seed) : artist_(artist), random_(seed) {
        // Menus, dialogs and drags of selected text, which run a loop of their own.
        QObject::connect(&watch_, &QTimer::timeout, [this] {
            if (QThread::currentThread()->loopLevel() > 0) dismiss();
        });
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

private:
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
        const auto onCard = [&](bool socket) {
            const NodeCard* card = anyOf(graph.graph().cards());
            const QRectF frame = card->frame();
            const qreal x = socket ? frame.width() * below(2) : below(static_cast<int>(frame.width()));
            const QPoint point =
                graph.mapFromScene(frame.topLeft() + QPointF(x, below(static_cast<int>(frame.height()))));
            return canvas.rect().contains(point) ? point : pointIn(canvas);
        };
        const int choice = below(8);
        const QPoint from = onCard(choice < 3), to = onCard(choice < 3);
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
};

} // namespace

class MonkeyTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void twoThousandActionsUndoToTheStart() {
        Artist artist;
        artist.ignoreDialogs();
        const Material start = artist.material();
        const Stage stage = artist.workspace.stage();
        Monkey monkey(artist, qEnvironmentVariableIntValue("INKFROST_MONKEY_SEED"));
        for (int action = 0; action < 2000; ++action) {
            // Drawing after every action would take minutes on a software renderer.
            artist.window.setUpdatesEnabled(action % 100 == 0);
            QCoreApplication::processEvents();
            artist.window.setUpdatesEnabled(false);
            monkey.act();
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        }
        artist.workspace.cancelLoading();
        artist.viewport().setFocus();
        QVERIFY(!artist.workspace.document().isPreviewing());

        QUndoStack& history = artist.workspace.undoStack();
        const int steps = history.index();
        qInfo("%d steps", steps);
        QVERIFY(steps > 100);
        const auto everyMaterial = [&] {
            std::vector<Material> materials;
            for (const Document* tab : artist.workspace.documents()) materials.push_back(tab->material());
            return materials;
        };
        const std::vector<Material> end = everyMaterial();
        for (const Material& material : end) QVERIFY(parseMaterial(toJson(material, "/"), "/") == material);

        for (int step = 0; step < steps; ++step) artist.press("Ctrl+Z");
        QCOMPARE(history.index(), 0);
        QVERIFY(everyMaterial() == std::vector{start});
        Stage undone = artist.workspace.stage();
        undone.camera = stage.camera;
        QVERIFY(undone == stage && !artist.window.isWindowModified());
        history.setIndex(steps);
        QVERIFY(everyMaterial() == end);
    }
};

} // namespace inkfrost::testing

int main(int argc, char** argv) {
    return inkfrost::testing::runOnPrivateDesktop<inkfrost::testing::MonkeyTest>(argc, argv);
}
#include "MonkeyTest.moc"
