#pragma once

#include <QTabBar>

namespace inkfrost {

class Document;
class Workspace;

/// The names of the slots that were given this material.
QStringList slotsOf(const Workspace& workspace, const Document& document);
/// The material's title, with its slot if that says more.
QString tabTitle(const Workspace& workspace, const Document& document);

/// A tab for each open material.
class MaterialTabs : public QTabBar {
    Q_OBJECT
public:
    explicit MaterialTabs(Workspace& workspace, QWidget* parent = nullptr);
    /// Never wider than its tabs, though it keeps room for scroll buttons.
    QSize minimumSizeHint() const override { return QTabBar::minimumSizeHint().boundedTo(sizeHint()); }

Q_SIGNALS:
    void closeWanted(inkfrost::Document* document);

protected:
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void refresh();

    Workspace& workspace_;
    bool refreshing_ = false;
};

} // namespace inkfrost
