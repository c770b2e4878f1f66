#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

#include "editor/widgets/Theme.h"

namespace inkfrost {
namespace {

/// Draws an SVG itself at the size asked for, so that no image plugin is needed.
class SvgIcon : public QIconEngine {
public:
    enum class Tint { None, Fixed, ByState };

    SvgIcon(const QString& name, Tint tint, const QColor& color = {})
        : file_(":/icons/" + name + ".svg"), tint_(tint), color_(color) {}

    QIconEngine* clone() const override { return new SvgIcon(*this); }

    QList<QSize> availableSizes(QIcon::Mode, QIcon::State) override {
        return {{16, 16}, {32, 32}, {64, 64}, {128, 128}};
    }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        const qreal scale = painter->device()->devicePixelRatio() * std::abs(painter->worldTransform().m11());
        painter->drawPixmap(rect, pixmap(rect.size() * scale, mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        const int side = std::min(size.width(), size.height());
        if (side <= 0) return {};
        const QColor color = tint_ == Tint::ByState ? stateColor(mode, state) : color_;
        const QString key = QString("%1 %2 %3").arg(file_).arg(side).arg(color.rgba());
        QPixmap result;
        if (QPixmapCache::find(key, &result)) return result;

        QImage image(side, side, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        QSvgRenderer(file_).render(&painter);
        if (tint_ != Tint::None) {
            painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
            painter.fillRect(image.rect(), color);
        }
        painter.end();
        result = QPixmap::fromImage(image);
        QPixmapCache::insert(key, result);
        return result;
    }

private:
    static QColor stateColor(QIcon::Mode mode, QIcon::State state) {
        if (mode == QIcon::Disabled) return theme::kDisabledText;
        if (state == QIcon::On) return theme::kAccent;
        return mode == QIcon::Normal ? theme::kText.darker(112) : QColor(Qt::white);
    }

    QString file_;
    Tint tint_;
    QColor color_;
};

} // namespace

QIcon icon(const QString& name) {
    return QIcon(new SvgIcon(name, SvgIcon::Tint::ByState));
}

QIcon icon(const QString& name, const QColor& color) {
    return QIcon(new SvgIcon(name, SvgIcon::Tint::Fixed, color));
}

QIcon applicationIcon() {
    return QIcon(new SvgIcon("inkfrost", SvgIcon::Tint::None));
}

} // namespace inkfrost
