#pragma once

#include <QObject>

#include "editor/document/ShownModel.h"
#include "editor/document/StageDocument.h"

class QCheckBox;
class QComboBox;

namespace inkfrost {

class ColorSwatch;
class NumberField;

/// Makes controls that show a value of the stage and edit it, each gesture as one undo step.
class StageControls : public QObject {
    Q_OBJECT
public:
    struct Label {
        /// The control's object name.
        QString name;
        QString text, help;
    };
    template <typename Type>
    struct Property {
        std::function<Type(const Stage&)> get;
        std::function<void(Stage&, Type)> set;
    };
    struct Range {
        /// The slider's ends, and the limits of what can be typed.
        glm::vec2 ends, limits;
        QString unit;
    };

    StageControls(StageDocument& stage, const ShownModel& model, QObject* parent);

    NumberField* number(const Label& label, const Range& range, const Property<float>& property);
    /// A row of the label and a swatch.
    QWidget* color(const Label& label, const Property<Color>& property);
    QCheckBox* toggle(const Label& label, const Property<bool>& property);
    /// A row of the label and a list. A value that is no index of `options` shows as none.
    QWidget* choice(const Label& label, const QStringList& options, const Property<int>& property);

    /// Runs `update` now, and whenever the stage changes.
    void follow(std::function<void(const Stage&)> update);
    void refresh();
    void edit(const QString& step, const std::function<void(Stage&)>& change);

private:
    static QWidget* labelled(const Label& label, QWidget* control);
    QString stepFor(const Label& label) const;
    void begin(const Label& label, std::function<void()> wrapUp);
    void preview(const std::function<void(Stage&)>& change);
    void cancel();

    StageDocument& stage_;
    StageEdit edit_;
    std::vector<std::function<void(const Stage&)>> updates_;
    /// A cancelled edit leaves the camera alone, so a field that moves it puts it back from here.
    std::optional<Camera> cameraBefore_;
};

/// The property for the member that `place` gives, from a stage whether it is const or not.
template <typename Place>
auto stageMember(Place place) {
    using Type = std::remove_reference_t<std::invoke_result_t<Place, Stage&>>;
    return StageControls::Property<Type>{[place](const Stage& stage) { return place(stage); },
                                         [place](Stage& stage, Type value) { place(stage) = value; }};
}

} // namespace inkfrost
