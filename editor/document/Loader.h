#pragma once

#include <inkfrost/Stage.h>

#include "editor/document/Job.h"
#include "editor/document/Slots.h"

namespace inkfrost {

class Messages;
class StageDocument;
class StageFile;
struct LoadedModel;
struct StageRecord;

/// Opens materials, models and stages. A model is read in the background, and arrives when no edit is open. Opening
/// a model or a stage is one undo step. What cannot be read is reported as a failure, and changes nothing.
class Loader : public QObject {
    Q_OBJECT
public:
    Loader(Tabs& tabs, StageDocument& stage, ShownModel& model, Slots& slots, StageFile& stageFile, Messages& messages);

    /// Brings a file's tab to the front, opening it if need be. Null if it cannot be read.
    Document* openMaterial(const std::filesystem::path& file);

    /// A built-in mesh or a file. It starts a new stage with the same lights, so that saving never puts it into
    /// another model's stage file. The model that is shown is only read again.
    void openModel(const std::string& source);
    bool isShown(const std::string& source) const;
    void reloadModel();

    enum class SharedMaterial { FromStage, Keep };
    /// With its slots' materials and its model. If `model` takes the place of one that it names, it is a new stage.
    void openStage(const std::filesystem::path& file, const std::string& model = {},
                   SharedMaterial shared = SharedMaterial::FromStage);
    /// The same for unsaved work on `file`, which may be empty, with open documents for its slots.
    void restoreStage(const Stage& stage, const std::filesystem::path& file, const SlotMaterials& assigned);

    /// The source of the model that is on its way; empty if none is.
    const std::string& loading() const { return loading_; }
    void cancel();

Q_SIGNALS:
    /// `loading` changed or advanced; `share` runs from 0 to 1.
    void progressed(float share);

private:
    /// All that opening a model or a stage replaces.
    struct Setup {
        Stage stage;
        std::shared_ptr<OpenedModel> model;
        std::shared_ptr<StageRecord> record;
        SlotMaterials assigned;
        /// Null to leave it as it is.
        QPointer<Document> shared;
    };

    Setup present() const;
    bool isBlank(const Document& document) const;
    void load(const std::string& source, const std::function<void(const LoadedModel&)>& done);
    void finishModel(const std::string& source, const LoadedModel& loaded);
    void loadStage(const QString& label, const Stage& stage, const StageRecord& record, const SlotMaterials& assigned);
    /// Opens the files that `next.stage` names, and gives the causes for those that cannot be read.
    QStringList takeMaterials(Setup& next, TabChange& change);
    /// Puts a loaded model into `next`, with its own materials for the slots that are still bare.
    void takeModel(const std::string& source, const LoadedModel& loaded, Setup& next, TabChange& change);

    void step(const QString& label, const Setup& next, const TabChange& change);
    /// If the model must be read again first, this starts that and gives false. `again` then takes the step.
    bool travel(const Setup& setup, const TabChange& change, void (History::*again)());
    void arrive(const Setup& setup, const TabChange& change);

    History& history_;
    Tabs& tabs_;
    StageDocument& stage_;
    ShownModel& model_;
    Slots& slots_;
    StageFile& stageFile_;
    Messages& messages_;

    std::string loading_;
    /// Counts loads and cancellations, so that a model that is waiting to arrive knows if it is still wanted.
    int generation_ = 0;
    /// The model is being read for an undo or a redo from this index, which is given up if the history moves.
    std::optional<int> forIndex_;
    Job job_;
};

} // namespace inkfrost
