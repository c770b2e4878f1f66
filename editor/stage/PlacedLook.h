#pragma once

#include <QWidget>
#include "editor/stage/ModelsContext.h"

class QComboBox;
class QListWidget;
class QToolButton;

namespace inkfrost {

class StageControls;

/// The animation, materials and shown objects of the placed models that are selected.
class PlacedLook : public QWidget {
    Q_OBJECT

public:
    PlacedLook(const ModelsContext& context, StageControls& controls);

Q_SIGNALS:
    void openWanted(const std::filesystem::path& material);

private:
    void refresh();
    void refreshMaterials(const StageModel& entry, const Mesh& mesh);
    void refreshObjects(const StageModel& entry, const Mesh& mesh);
    /// Of those that are selected, only the first's copies: another file has other names.
    void editCopies(const QString& step, const std::function<void(StageModel&)>& change);
    void assign(const std::filesystem::path& file);
    bool isChosen(const MeshPart& slot) const;

    ModelsContext context_;
    QComboBox *clips_, *slots_, *materials_;
    QToolButton* open_;
    QListWidget* objects_;
    /// For each row of `materials_`. The shared material's is empty.
    std::vector<std::filesystem::path> files_;
};

} // namespace inkfrost
