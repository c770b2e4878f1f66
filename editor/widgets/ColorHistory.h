#pragma once

#include <inkfrost/Basics.h>

#include <QWidget>

namespace inkfrost {

/// The colours picked most recently anywhere in the program, as a row of chips.
class ColorHistory : public QWidget {
    Q_OBJECT
public:
    explicit ColorHistory(QWidget* parent = nullptr);

    /// Newest first.
    const std::vector<Color>& colors() const { return colors_; }
    void add(Color color);
    QRect chipRect(int index) const;

Q_SIGNALS:
    void chosen(inkfrost::Color color);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void reload();
    int chipCount() const;

    std::vector<Color> colors_;
    int focused_ = 0;
};

} // namespace inkfrost
