#pragma once

#include <inkfrost/Stage.h>
#include <QWidget>

class QListWidget;
class QVBoxLayout;

namespace inkfrost {

class PlacedModels;
class ShownModel;
class StageControls;
class StageDocument;
class StageTools;
class Tabs;

struct ModelsContext {
    StageDocument& stage;
    const ShownModel& model;
    PlacedModels& placed;
    StageTools& tools;
    const Tabs& tabs;
};

/// Lists the stage's `models`, and edits those that are selected.
class ModelsPanel : public QWidget {
    Q_OBJECT

public:
    explicit ModelsPanel(const ModelsContext& context, QWidget* parent = nullptr);

Q_SIGNALS:
    void filesWanted();
    void openWanted(const std::filesystem::path& material);

private:
    QLayout* makeCommands();
    QWidget* makeLoadingRow();
    QWidget* makeFields();
    void addLists(QVBoxLayout& column);
    void listModels();
    /// The first that is selected, or a blank one.
    const StageModel& shown(const Stage& stage) const;

    ModelsContext context_;
    StageControls* controls_;
    QListWidget* list_;
};

} // namespace inkfrost
