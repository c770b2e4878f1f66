#pragma once

#include <inkfrost/Material.h>

#include <QWidget>

class QLabel;
class QMenu;
class QTreeWidget;

namespace inkfrost {

class ShownModel;
class Slots;
class Tabs;

/// Lists the model's material slots and the material of each. A preset can be dropped on one.
class SlotsPanel : public QWidget {
    Q_OBJECT
public:
    SlotsPanel(Slots& slots, const ShownModel& model, const Tabs& tabs, QWidget* parent = nullptr);
    QSize sizeHint() const override;

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* makeButtons();
    void refresh();
    void listOpenMaterials();
    /// The slot that commands act on: the selected one, or a model's only one. -1 for none.
    int currentPart() const;
    /// That one first, and the others that are selected along with it.
    std::vector<int> currentParts() const;
    int partAt(QPointF place) const;
    void markDropPart(int part);

    Slots& slots_;
    const ShownModel& model_;
    const Tabs& tabs_;
    QTreeWidget* list_;
    QLabel* hint_;
    QAction *separate_, *share_;
    QMenu* assign_;
    std::optional<Material> offered_;
};

} // namespace inkfrost
