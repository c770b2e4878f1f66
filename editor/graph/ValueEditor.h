#pragma once

#include <QCoreApplication>
#include <QPoint>

#include "editor/document/Document.h"
#include "editor/graph/EditableValue.h"
#include "editor/graph/GraphContext.h"

class QMenu;
class QMimeData;
class QWidget;

namespace inkfrost {

/// All that can be done to one value, from a node or from the side panel. Its popups keep their own copy of it.
/// It stays bound to the material that was in front when it was made, and does nothing once that is closed.
class ValueEditor {
    Q_DECLARE_TR_FUNCTIONS(ValueEditor)
public:
    /// Popups and dialogs belong to `parent`.
    ValueEditor(const GraphContext& context, EditableValue value, QWidget* parent);

    /// What the undo step of a change to the value is called.
    QString stepLabel() const;
    void preview(MaterialEdit& gesture, const Value& value) const;
    void set(const Value& value) const;
    void reset() const;
    void resetToBase() const;

    /// What a click on a colour, toggle, choice, texture or ramp does. A popup opens at `place`, on the screen.
    void activate(QPoint place) const;
    /// What a texture's or ramp's small button does: clears the one, and offers the material's ramps for the other.
    void activateButton(QPoint place) const;
    /// Uses this file; if the present one is missing, everywhere that it was used.
    void setTexture(const std::filesystem::path& file) const;
    /// Asks for a name and exposes the value, or if it is exposed, asks for its name, range and help.
    void editParameter() const;
    void unexpose() const;
    void addCommandsTo(QMenu& menu) const;

private:
    bool isOpen() const;
    void edit(const QString& label, const Document::Change& change) const;
    void store(Material& material, const Value& value) const;
    void pickColor(QPoint place) const;
    void pickOption(QPoint place) const;
    void pickRamp(QPoint place) const;
    void browse() const;
    void openRamp(const std::string& name) const;

    GraphContext context_;
    QPointer<Document> document_;
    EditableValue value_;
    QWidget* parent_;
};

/// Text for a menu, in which an ampersand would otherwise vanish.
QString menuText(std::string_view text);
/// The files that are being dragged, if all of them are pictures.
std::vector<std::filesystem::path> draggedImages(const QMimeData& data);

} // namespace inkfrost
