#include "editor/io/Conversions.h"

#include <cstring>

#include "editor/io/Language.h"
#include "renderer/support/Files.h"

namespace inkfrost {

QString toQString(std::string_view utf8) {
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

QString pathText(const std::filesystem::path& path) {
    return toQString(toUtf8(path));
}

std::filesystem::path toPath(const QString& text) {
    return fromUtf8(text.toStdString());
}

QColor toQColor(Color color) {
    return {color.r, color.g, color.b, color.a};
}

Color fromQColor(const QColor& color) {
    return toColor({color.redF(), color.greenF(), color.blueF(), color.alphaF()});
}

QImage toQImage(const Image& image) {
    const auto* bytes = reinterpret_cast<const uchar*>(image.pixels.data());
    return QImage(bytes, image.width, image.height, QImage::Format_RGBA8888).copy();
}

Image fromQImage(const QImage& image) {
    const QImage rgba = image.convertToFormat(QImage::Format_RGBA8888);
    Image result(rgba.width(), rgba.height());
    for (int y = 0; y < result.height; ++y)
        std::memcpy(static_cast<void*>(&result.at(0, y)), rgba.constScanLine(y), sizeof(Color) * result.width);
    return result;
}

QString readableName(std::string_view name) {
    const QString words = toQString(name).replace('_', ' ').replace("color", "colour");
    return catalogueText((words.left(1).toUpper() + words.mid(1)).toStdString());
}

} // namespace inkfrost
