#pragma once

#include <inkfrost/Image.h>

#include <QColor>
#include <QImage>
#include <QString>

// Between the renderer's types and Qt's.
namespace inkfrost {

QString toQString(std::string_view utf8);
/// "snow_size" as "Snow size".
QString readableName(std::string_view name);
QString pathText(const std::filesystem::path& path);
std::filesystem::path toPath(const QString& text);
QColor toQColor(Color color);
Color fromQColor(const QColor& color);
QImage toQImage(const Image& image);
Image fromQImage(const QImage& image);

} // namespace inkfrost
