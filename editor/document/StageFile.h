#pragma once

#include <inkfrost/Material.h>
#include <inkfrost/Stage.h>

#include <QObject>

namespace inkfrost {

class Document;
class ShownModel;
class Slots;
class StageDocument;
class Tabs;

/// A stage's file, and the stage that needs no saving. Saving changes it in place, and so is no undo step.
struct StageRecord {
    /// Empty for a stage that has none.
    std::filesystem::path file;
    Stage saved;
    /// Slots whose material file could not be read. Saving keeps them, unless they were assigned another.
    std::map<std::string, std::filesystem::path> unread;
};

/// Puts the stage, the model and the slots together as a stage file, and knows whether its file holds them.
class StageFile : public QObject {
    Q_OBJECT
public:
    StageFile(const Tabs& tabs, const StageDocument& stage, const ShownModel& model, const Slots& slots);

    /// Empty until the stage is saved or opened, and again once another model is opened.
    const std::filesystem::path& path() const { return record_->file; }
    /// Moving the camera does not count. Nor does the shared material, until the stage has a file.
    bool isModified() const;
    bool hasUnsavedAssignments() const;
    /// The materials that a stage file could not name, or would name an older state of.
    std::vector<Document*> unsavedMaterials() const;
    /// What a stage file would name as its shared material: its file, or else the shipped preset that it equals.
    /// Empty if there is neither, or if no slot uses it.
    std::filesystem::path sharedMaterial() const;

    /// Finishes the open edit first. Throws Error.
    void save(const std::filesystem::path& file);
    /// As `loadStage`, but a shared material that names a preset becomes that preset's file.
    static Stage read(const std::filesystem::path& file);

    const std::shared_ptr<StageRecord>& record() const { return record_; }
    void setRecord(std::shared_ptr<StageRecord> record);

Q_SIGNALS:
    /// The path or the modified mark may differ.
    void changed();

private:
    std::map<std::string, std::filesystem::path> slotFiles() const;
    bool isSharedInUse() const;
    /// Slots that were returned from the model's own material to the shared one, which a stage file must say outright.
    std::vector<std::string> overriddenSlots() const;

    const Tabs& tabs_;
    const StageDocument& stage_;
    const ShownModel& model_;
    const Slots& slots_;
    std::shared_ptr<StageRecord> record_;
    /// Read when they are first needed.
    mutable std::map<std::filesystem::path, Material> presets_;
};

} // namespace inkfrost
