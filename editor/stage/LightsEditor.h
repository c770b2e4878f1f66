#pragma once

#include <QWidget>

#include "editor/stage/StageControls.h"
#include "renderer/scene/Aiming.h"

class QBoxLayout;
class QListWidget;

namespace inkfrost {

/// The stage's lights as a list, over the settings of the one that is selected.
class LightsEditor : public QWidget {
    Q_OBJECT
public:
    LightsEditor(StageDocument& stage, const ShownModel& model, QWidget* parent = nullptr);

private:
    template <typename Type>
    StageControls::Property<Type> ofLight(std::function<Type(const Light&)> get,
                                          std::function<void(Light&, Type)> set) const;
    template <typename Type>
    StageControls::Property<Type> ofLight(Type Light::*member) const;
    /// The selected light, or a stand-in while there are none.
    Light selected(const Stage& stage) const;
    Subject subject() const;

    void addList(QBoxLayout& column);
    void showList(const Stage& stage);
    void addCommonSettings(QBoxLayout& column);
    void addLampSettings(QBoxLayout& column);
    void addSpotSettings(QBoxLayout& column);
    QWidget* pointRow(const StageControls::Label& label, glm::vec3 Light::*member);
    void add(Light::Type type);
    void select(int index);

    const StageDocument& stage_;
    const ShownModel& model_;
    StageControls* controls_;
    QListWidget* list_;
    std::size_t selected_ = 0;
};

} // namespace inkfrost
