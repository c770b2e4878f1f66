#pragma once

#include <QWidget>

#include "editor/viewport/ViewContext.h"

namespace inkfrost {

/// One line that says what the mouse does with the current tool. In a narrow panel it leaves out the last tips.
class ViewHint : public QWidget {
    Q_OBJECT
public:
    ViewHint(const ViewContext& context, QWidget* parent);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Tip {
        QString gesture, effect;
    };
    QList<Tip> tips() const;
    void refresh();

    ViewContext context_;
};

} // namespace inkfrost
