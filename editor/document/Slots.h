#pragma once

#include "editor/document/ShownModel.h"
#include "editor/document/Tabs.h"

namespace inkfrost {

class StageDocument;

/// Which material is assigned to each slot of the model, and which slot is selected. A slot is given by the index of
/// its part of the mesh; one that does not exist is ignored.
class Slots : public QObject {
    Q_OBJECT
public:
    Slots(Tabs& tabs, const ShownModel& model, const StageDocument& stage);

    /// Its own material if it was assigned one, otherwise the shared one.
    Document& documentOf(int part) const;
    Document* ownDocumentOf(int part) const;
    /// The material of the slots that have none of their own: the tab that was last in front and is assigned to none.
    Document& shared() const { return *shared_; }
    /// All are open in tabs. A stage that was opened on another model may name slots that this one lacks.
    const SlotMaterials& assigned() const { return assigned_; }
    bool isAssigned(const Document& document) const;
    /// The names of the model's slots that have this as their own material.
    QStringList namesOf(const Document& document) const;

    // Each of these is one undo step, and selects the slot.

    /// With null, the slot uses the shared material again.
    void assign(const std::vector<int>& parts, Document* document);
    void assign(int part, Document* document) { assign(std::vector{part}, document); }
    /// Assigns them one copy of the first's material, in a new tab.
    void separate(const std::vector<int>& parts);
    void separate(int part) { separate(std::vector{part}); }
    /// Gives it a material of its own with that look. With -1, or a model's only slot, see `applyLook`.
    void applyPreset(const Material& preset, int part = -1);

    /// -1 for none. Selecting a slot brings its material to the front.
    int selected() const { return selected_; }
    void select(int part);

    /// Takes all the assignments at once, for a step that its caller records. `shared` may be null, to keep it.
    void replace(SlotMaterials assigned, Document* shared, const TabChange& change, int selected = -1);

Q_SIGNALS:
    /// The slots, their materials, or which is selected.
    void changed();

private:
    int count() const;
    bool exists(int part) const { return part >= 0 && part < count(); }
    void keepWithin(const std::vector<Document*>& tabs);
    void followTabs();

    Tabs& tabs_;
    const ShownModel& model_;
    const StageDocument& stage_;
    SlotMaterials assigned_;
    Document* shared_;
    int selected_ = -1;
};

} // namespace inkfrost
