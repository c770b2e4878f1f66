#pragma once

#include <inkfrost/Stage.h>
#include <QObject>

namespace inkfrost {

class StageDocument;

/// Which of the stage's `models` are selected, and the tool that works on the stage. None of it is in the history.
class StageTools : public QObject {
    Q_OBJECT

public:
    /// With `None`, the viewport is left to the other tools.
    enum class Tool { None, AddSnow, ClearSnow, SmoothSnow, DrawPath };

    explicit StageTools(StageDocument& stage);

    /// In order, and each is there.
    const std::vector<int>& selected() const { return selected_; }
    void select(std::vector<int> models);
    Tool tool() const { return tool_; }
    void setTool(Tool tool);
    /// Of the snow brush, in metres.
    float radius() const { return radius_; }
    void setRadius(float radius);

    // Each is one undo step.
    void editSelected(const QString& label, const std::function<void(StageModel&)>& change);
    /// The copies stand beside them, by `shift`, and become the selection.
    void duplicateSelected(glm::vec3 shift);
    void removeSelected();

Q_SIGNALS:
    void changed();

private:
    StageDocument& stage_;
    std::vector<int> selected_;
    std::size_t count_ = 0;
    Tool tool_ = Tool::None;
    float radius_ = 1.5F;
};

} // namespace inkfrost
