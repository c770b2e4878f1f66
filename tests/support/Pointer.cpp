#include "tests/support/Pointer.h"

#include <QAbstractButton>
#include <QMimeData>
#include <QTest>
#include <QWindow>

#include "editor/io/Conversions.h"

namespace inkfrost::testing {
namespace {

QWindow* windowUnderPointer(QWidget& widget) {
    return widget.window()->windowHandle();
}

QPoint placeInWindow(QWidget& widget, QPoint place) {
    return widget.mapTo(widget.window(), place);
}

} // namespace

void pointAt(QWidget& widget, QPoint place) {
    QTest::mouseMove(windowUnderPointer(widget), placeInWindow(widget, place));
}

void pressAt(QWidget& widget, QPoint place, Qt::MouseButton button, Qt::KeyboardModifiers keys) {
    pointAt(widget, place);
    QTest::mousePress(windowUnderPointer(widget), button, keys, placeInWindow(widget, place));
}

void releaseAt(QWidget& widget, QPoint place, Qt::MouseButton button) {
    QTest::mouseRelease(windowUnderPointer(widget), button, {}, placeInWindow(widget, place));
}

void clickAt(QWidget& widget, QPoint place) {
    pressAt(widget, place);
    releaseAt(widget, place);
}

bool clickButton(const QWidget& dialog, const QString& text) {
    for (auto* button : dialog.findChildren<QAbstractButton*>()) {
        if (button->text() != text) continue;
        clickAt(*button, button->rect().center());
        return true;
    }
    return false;
}

void dragAlong(QWidget& widget, QPoint from, QPoint to, Qt::MouseButton button, Qt::KeyboardModifiers keys) {
    constexpr int kMoves = 4;
    pressAt(widget, from, button, keys);
    for (int move = 1; move <= kMoves; ++move) pointAt(widget, from + (to - from) * move / kMoves);
    releaseAt(widget, to, button);
}

bool dropFileAt(QWidget& widget, QPoint place, const std::filesystem::path& file) {
    return dropFilesAt(widget, place, {file});
}

bool dropFilesAt(QWidget& widget, QPoint place, const std::vector<std::filesystem::path>& files) {
    QList<QUrl> urls;
    for (const auto& file : files) urls.append(QUrl::fromLocalFile(pathText(file)));
    QMimeData data;
    data.setUrls(urls);
    const QPoint inWindow = placeInWindow(widget, place);
    QDragEnterEvent enter(inWindow, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDragMoveEvent move(inWindow, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent drop(inWindow, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(windowUnderPointer(widget), &enter);
    if (!enter.isAccepted()) return false;
    QCoreApplication::sendEvent(windowUnderPointer(widget), &move);
    QCoreApplication::sendEvent(windowUnderPointer(widget), &drop);
    return drop.isAccepted();
}

} // namespace inkfrost::testing
