#pragma once

#include <QWidget>

#include "editor/graph/GraphContext.h"
#include "editor/graph/ValueEditor.h"

class QAbstractButton;
class QToolButton;

namespace inkfrost {

class NumberField;

/// One value in the side panel, drawn as it is on a node, with a button to expose it or to change its parameter.
class ValueRow : public QWidget {
    Q_OBJECT
public:
    ValueRow(const GraphContext& context, const EditableValue& value);

    const EditableValue& value() const { return value_; }
    /// It must be of the same type.
    void setValue(const EditableValue& value);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    ValueEditor editor() const;
    QRect valueRect() const;
    void addSlider(int index);
    void showMenu(QPoint globalPosition);
    void placeControls();

    GraphContext context_;
    EditableValue value_;
    std::vector<NumberField*> sliders_;
    /// These two lie unseen over what is painted, and give it the keyboard and tooltips.
    QAbstractButton *well_ = nullptr, *button_ = nullptr;
    QToolButton* mark_;
    MaterialEdit edit_;
};

} // namespace inkfrost
