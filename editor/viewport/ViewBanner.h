#pragma once

#include <QWidget>

class QLabel;
class QPushButton;

namespace inkfrost {

/// A message over the picture that says why it is not what the material would give, with a way out if there is one.
class ViewBanner : public QWidget {
    Q_OBJECT
public:
    /// With no `wayOut` it has no button.
    ViewBanner(const QString& iconName, const QColor& color, const QString& wayOut, QWidget* parent);

    /// It hides while this is empty.
    void setMessage(const QString& message);
    QPushButton* button() const { return button_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QColor color_;
    QLabel* label_;
    QPushButton* button_;
};

} // namespace inkfrost
