#pragma once

#include <QDialog>

#include "editor/document/Document.h"
#include "editor/document/RampTools.h"
#include "editor/ramp/Shelf.h"

class QHBoxLayout;
class QListWidget;

namespace inkfrost {

/// A gallery of ramps. The one under the pointer, or the current one, shows live on the model; a click or Enter
/// keeps it as one undo step, and closing any other way puts the old ramp back. It deletes itself on closing.
class RampChooser : public QDialog {
    Q_OBJECT
public:
    RampChooser(Document& document, RampTools::Settings place, std::vector<ShelfRamp> ramps, const QString& undoLabel,
                QWidget* parent);

    /// For a hint and buttons, below the gallery.
    QHBoxLayout& footer() { return *footer_; }
    void done(int result) override;

Q_SIGNALS:
    /// Delete was pressed, or chosen from its menu, on one of the user's own.
    void removalWanted(const inkfrost::ShelfRamp& ramp);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void preview(int index);

    MaterialEdit edit_;
    /// The ramp and row to replace, and the material from before any was tried.
    RampTools::Settings place_;
    Material before_;
    std::vector<ShelfRamp> ramps_;

    QListWidget* list_;
    QHBoxLayout* footer_;
};

} // namespace inkfrost
