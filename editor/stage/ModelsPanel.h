#pragma once

#include <QWidget>
#include "editor/stage/ModelsContext.h"

class QListWidget;

namespace inkfrost {

class StageControls;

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
    void listModels();

    ModelsContext context_;
    StageControls* controls_;
    QListWidget* list_;
};

} // namespace inkfrost
