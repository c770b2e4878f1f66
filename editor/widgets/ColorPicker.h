#pragma once

#include <inkfrost/Basics.h>

#include <QWidget>

class QLineEdit;

namespace inkfrost {

class ColorArea;
class ColorHistory;
class NumberField;

/// A shade square, a hue bar, an optional opacity bar, a hex field and the recent colours.
/// A gesture is `editingBegan`, any number of `colorChanged`, then one `editingFinished` or `editingCancelled`.
class ColorPicker : public QWidget {
    Q_OBJECT
public:
    explicit ColorPicker(QWidget* parent = nullptr);
    /// The proxy would otherwise lose the focus, and say so, once this is half destroyed.
    ~ColorPicker() override { setFocusProxy(nullptr); }

    Color color() const;
    /// Emits nothing.
    void setColor(Color color);
    /// Off at first, and then every colour that the user picks is opaque.
    void setAlphaEnabled(bool enabled);
    /// On at first: each finished gesture's colour joins the recent ones.
    void setRemembersColors(bool remembers) { remembers_ = remembers; }
    /// Adds a row with hue, saturation and value as numbers, and `extra` at its end.
    void showNumbers(QWidget* extra);
    /// As a whole gesture of the user's.
    void choose(Color color);
    /// Puts a colour first among the recent ones, which all pickers share.
    void remember(Color color);
    /// Ends a gesture now, keeping what was dragged or typed so far.
    void finish();

Q_SIGNALS:
    void editingBegan();
    void colorChanged(inkfrost::Color color);
    void editingFinished();
    /// Escape was pressed during a gesture. The picker is back at its old colour, with no `colorChanged` for that.
    void editingCancelled();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void begin();
    void change(glm::vec4 hsva);
    void display();
    glm::vec4 withHueKept(Color color) const;

    /// Kept as hue, saturation and value, so that passing through grey or black loses neither hue nor saturation.
    glm::vec4 hsva_{0, 0, 0, 1};
    std::optional<glm::vec4> beforeGesture_;
    bool remembers_ = true;
    ColorArea *shade_, *hue_, *alpha_;
    QLineEdit* hex_;
    ColorHistory* history_;
    std::vector<NumberField*> numbers_;
};

} // namespace inkfrost
