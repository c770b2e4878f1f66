#pragma once

#include <QWidget>
#include <filesystem>

// Input that enters through the window, as the system's does, and finds its own way to the widget under it.
// Places are in the given widget's coordinates.
namespace inkfrost::testing {

void pointAt(QWidget& widget, QPoint place);
void pressAt(QWidget& widget, QPoint place, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers keys = {});
void releaseAt(QWidget& widget, QPoint place, Qt::MouseButton button = Qt::LeftButton);
void clickAt(QWidget& widget, QPoint place);
/// Returns whether the dialog has a button with this text. The click may delete the dialog.
[[nodiscard]] bool clickButton(const QWidget& dialog, const QString& text);
/// In a straight line, with several moves on the way.
void dragAlong(QWidget& widget, QPoint from, QPoint to, Qt::MouseButton button = Qt::LeftButton,
               Qt::KeyboardModifiers keys = {});
/// Returns whether a widget took it.
bool dropFileAt(QWidget& widget, QPoint place, const std::filesystem::path& file);
bool dropFilesAt(QWidget& widget, QPoint place, const std::vector<std::filesystem::path>& files);

} // namespace inkfrost::testing
