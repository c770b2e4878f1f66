#include "editor/widgets/ColorPicker.h"

#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>

#include "editor/io/Conversions.h"
#include "editor/widgets/ColorArea.h"
#include "editor/widgets/ColorHistory.h"
#include "editor/widgets/NumberField.h"
#include "renderer/ramp/ColorModels.h"

namespace inkfrost {

ColorPicker::ColorPicker(QWidget* parent)
    : QWidget(parent),
      shade_(new ColorArea(ColorArea::Kind::Shade, this)),
      hue_(new ColorArea(ColorArea::Kind::Hue, this)),
      alpha_(new ColorArea(ColorArea::Kind::Alpha, this)),
      hex_(new QLineEdit(this)),
      history_(new ColorHistory(this)) {
    hex_->setObjectName("colorHex");
    hex_->setToolTip(tr("The colour in hex, such as #7a5ccc"));
    hex_->setAlignment(Qt::AlignCenter);
    hex_->installEventFilter(this);
    setFocusProxy(shade_);

    auto* areas = new QHBoxLayout;
    for (ColorArea* area : {shade_, hue_, alpha_}) {
        areas->addWidget(area);
        area->installEventFilter(this);
        connect(area, &ColorArea::moved, this, &ColorPicker::change);
        connect(area, &ColorArea::released, this, &ColorPicker::finish);
    }
    auto* footer = new QHBoxLayout;
    footer->addWidget(hex_);
    footer->addWidget(history_, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addLayout(areas, 1);
    layout->addLayout(footer);

    connect(hex_, &QLineEdit::textEdited, this, [this](const QString& text) {
        begin();
        // Three digits may be the start of six, so they count only once the typing ends.
        const auto typed = parseColor(text.toStdString());
        if (typed && text.trimmed().size() >= 6) change(withHueKept(*typed));
    });
    connect(hex_, &QLineEdit::editingFinished, this, &ColorPicker::finish);
    connect(history_, &ColorHistory::chosen, this, &ColorPicker::choose);
    setAlphaEnabled(false);
}

Color ColorPicker::color() const {
    return toColor({fromHsv(hsva_), hsva_.a});
}

void ColorPicker::setColor(Color color) {
    if (color == this->color()) return;
    hsva_ = withHueKept(color);
    hex_->setModified(false);
    display();
}

void ColorPicker::setAlphaEnabled(bool enabled) {
    alpha_->setVisible(enabled);
    hex_->setFixedWidth(fontMetrics().horizontalAdvance(enabled ? "#dddddddd" : "#dddddd") + 16);
    display();
}

void ColorPicker::remember(Color color) {
    history_->add(color);
}

glm::vec4 ColorPicker::withHueKept(Color color) const {
    const glm::vec4 srgb = toVector(color);
    const glm::vec3 hsv = toHsv(srgb);
    return {hsv.y > 0 ? hsv.x : hsva_.x, hsv.z > 0 ? hsv.y : hsva_.y, hsv.z, srgb.a};
}

void ColorPicker::begin() {
    if (beforeGesture_) return;
    Q_EMIT editingBegan();
    beforeGesture_ = hsva_;
}

void ColorPicker::change(glm::vec4 hsva) {
    begin();
    const Color old = color();
    hsva_ = hsva;
    if (alpha_->isHidden()) hsva_.a = 1;
    display();
    if (color() != old) Q_EMIT colorChanged(color());
}

void ColorPicker::finish() {
    const auto typed = parseColor(hex_->text().toStdString());
    if (typed && hex_->isModified() && beforeGesture_) change(withHueKept(*typed));
    hex_->setModified(false);
    for (ColorArea* area : {shade_, hue_, alpha_}) area->stopDragging();
    display();
    if (!std::exchange(beforeGesture_, std::nullopt)) return;
    if (remembers_) remember(color());
    Q_EMIT editingFinished();
}

void ColorPicker::display() {
    for (ColorArea* area : {shade_, hue_, alpha_}) area->setHsva(hsva_);
    for (int i = 0; i < std::ssize(numbers_); ++i)
        numbers_[i]->setValue(std::round(hsva_[i] * numbers_[i]->scale().high));
    if (!hex_->isModified()) hex_->setText(toQString(toHex(color())));
}

bool ColorPicker::eventFilter(QObject* watched, QEvent* event) {
    const bool isKey = event->type() == QEvent::KeyPress || event->type() == QEvent::ShortcutOverride;
    if (!isKey || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Escape || !(beforeGesture_ || hex_->isModified()))
        return QWidget::eventFilter(watched, event);
    if (event->type() == QEvent::ShortcutOverride) {
        event->accept();
        return true;
    }
    for (ColorArea* area : {shade_, hue_, alpha_}) area->stopDragging();
    const auto before = std::exchange(beforeGesture_, std::nullopt);
    hsva_ = before.value_or(hsva_);
    hex_->setModified(false);
    display();
    if (before) Q_EMIT editingCancelled();
    return true;
}

void ColorPicker::choose(Color color) {
    change(withHueKept(color));
    finish();
}

void ColorPicker::showNumbers(QWidget* extra) {
    auto* row = new QHBoxLayout;
    const std::tuple<QString, QString, float> kinds[] = {{tr("H"), tr("Hue, in degrees"), 360},
                                                         {tr("S"), tr("Saturation, in percent"), 100},
                                                         {tr("V"), tr("Value, in percent"), 100}};
    for (const auto& [label, help, most] : kinds) {
        const int index = static_cast<int>(numbers_.size());
        auto* field = numbers_.emplace_back(new NumberField(label));
        field->setObjectName(QString("colorNumber%1").arg(index));
        field->setToolTip(help);
        field->setScale({.high = most, .lowest = 0, .highest = most, .whole = true});
        field->setMinimumWidth(56);
        connect(field, &NumberField::changed, this, [this, index, field](float value) {
            glm::vec4 hsva = hsva_;
            hsva[index] = value / field->scale().high;
            change(hsva);
        });
        connect(field, &NumberField::finished, this, &ColorPicker::finish);
        connect(field, &NumberField::cancelled, this, [this] {
            change(beforeGesture_.value_or(hsva_));
            finish();
        });
        row->addWidget(field, 1);
    }
    row->addWidget(extra);
    static_cast<QVBoxLayout*>(layout())->insertLayout(1, row);
    display();
}

} // namespace inkfrost
