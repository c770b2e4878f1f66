#pragma once

#include <inkfrost/Basics.h>

#include <QAbstractButton>
#include <QFrame>

namespace inkfrost {

class ColorPicker;

/// A colour picker in a popup, which deletes itself on closing. All that happens in it is one gesture: any number
/// of `colorChanged`, then `editingFinished` (Enter, or a click outside) or `editingCancelled` (Escape).
class ColorPopup : public QFrame {
    Q_OBJECT
public:
    ColorPopup(Color color, bool alphaEnabled, QWidget* parent = nullptr);
    /// Opens with its top left corner there, or as near as the screen allows.
    void popUp(QPoint globalPosition);

Q_SIGNALS:
    void colorChanged(inkfrost::Color color);
    void editingFinished();
    /// No `colorChanged` comes with this: put the old colour back yourself.
    void editingCancelled();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void cancel();
    void setSampling(bool sampling);

    ColorPicker* picker_;
    Color original_;
    bool ended_ = false, sampling_ = false;
};

/// A button that shows a colour and opens a ColorPopup, whose signals it passes on.
class ColorSwatch : public QAbstractButton {
    Q_OBJECT
public:
    explicit ColorSwatch(QWidget* parent = nullptr);

    Color color() const { return color_; }
    /// Emits nothing.
    void setColor(Color color);
    void setAlphaEnabled(bool enabled) { alphaEnabled_ = enabled; }
    /// Closes the popup, keeping its colour.
    void finish();
    QSize sizeHint() const override { return {44, 22}; }

Q_SIGNALS:
    void editingBegan();
    void colorChanged(inkfrost::Color color);
    void editingFinished();
    /// The swatch is back at its old colour, with no `colorChanged` for that.
    void editingCancelled();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void openPopup();

    Color color_;
    bool alphaEnabled_ = false;
};

} // namespace inkfrost
