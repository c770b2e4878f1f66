#pragma once

#include <QPainterPath>
#include <QString>

namespace inkfrost {

/// The centre lines of `text` in capitals, `height` high and centred on the origin: stroke them with a round pen.
/// Qt's fonts need a QGuiApplication, which the command line lacks. Only A to Z, digits, - and ° are drawn.
QPainterPath lettering(const QString& text, double height);

} // namespace inkfrost
