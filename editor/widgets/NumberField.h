#pragma once

#include <QPointer>
#include <QWidget>

#include "editor/widgets/NumberScale.h"

namespace inkfrost {

class InlineEditor;

/// A slider that is dragged (Shift for fine, Ctrl for round steps, Escape to cancel), or clicked and typed into.
/// Arrows step it, Home and End go to its ends, and Backspace or its menu resets it.
///
/// A gesture is `began`, at the first press or key, any number of `changed`, then `finished` or `cancelled`: connect
/// them to an edit's `begin`, `preview`, `commit` and `cancel`. The setters emit nothing.
class NumberField : public QWidget {
    Q_OBJECT
public:
    explicit NumberField(QWidget* parent = nullptr);
    /// The label is drawn inside the slider.
    explicit NumberField(const QString& label, QWidget* parent = nullptr);

    float value() const { return value_; }
    void setValue(float value);
    void setLabel(const QString& label);
    /// The ends of a drag; 0 and 1 at first.
    void setRange(float low, float high);
    /// What can be typed; anything at first.
    void setLimits(float lowest, float highest);
    void setUnit(const QString& unit);
    void setWholeNumbers(bool whole);
    const NumberScale& scale() const { return scale_; }
    void setScale(const NumberScale& scale);
    /// What a reset goes back to. Without one there is no reset.
    void setDefault(float value) { default_ = value; }

    /// Ends a gesture now, keeping what was dragged or typed so far.
    void finish();

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

Q_SIGNALS:
    void began();
    void changed(float value);
    void finished();
    /// The value is back at what it was before the gesture.
    void cancelled();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    bool wantsKey(const QKeyEvent& key) const;
    void change(float value);
    void changeAndFinish(float value);
    void begin();
    void end(bool keep);
    void endDrag(bool keep);
    void startTyping(const QString& firstKey = {});

    NumberScale scale_;
    QString label_;
    float value_ = 0, valueAtPress_ = 0;
    std::optional<float> default_;
    std::optional<qreal> pressX_;
    std::optional<NumberDrag> drag_;
    QPointer<InlineEditor> typing_;
    bool inGesture_ = false;
};

} // namespace inkfrost
