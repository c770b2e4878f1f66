#pragma once

#include <QTabBar>

namespace inkfrost {

class Document;
class Slots;
class Tabs;

/// The material's title, with its slot if that says more.
QString tabTitle(const Slots& slots, const Document& document);

/// A tab for each open material.
class MaterialTabs : public QTabBar {
    Q_OBJECT
public:
    MaterialTabs(Tabs& tabs, const Slots& slots, QWidget* parent = nullptr);
    /// Never wider than its tabs, though it keeps room for scroll buttons.
    QSize minimumSizeHint() const override { return QTabBar::minimumSizeHint().boundedTo(sizeHint()); }

Q_SIGNALS:
    void closeWanted(inkfrost::Document* document);

protected:
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void refresh();

    Tabs& tabs_;
    const Slots& slots_;
    bool refreshing_ = false;
};

} // namespace inkfrost
