#pragma once

#include <QImage>
#include <QString>

#include "editor/graph/GraphContext.h"
#include "editor/widgets/NumberScale.h"
#include "renderer/material/Edits.h"

namespace inkfrost {

/// All that a node or the side panel shows of one value: a node's unwired input, or an exposed parameter.
/// It is a snapshot, so comparing two tells whether anything needs drawing again.
struct EditableValue {
    /// For a parameter, the first input that uses it, if one does.
    InputId input;
    /// Empty unless it is exposed.
    std::string parameter;
    /// It stands for the parameter itself, and so for every input that shares it.
    bool wholeParameter = false;
    /// Never null.
    std::shared_ptr<const PortDefinition> port;
    ValueType type = ValueType::Number;
    /// Holds what `type` says, even if the file did not.
    Value value;
    glm::vec2 range{0, 1};
    QString label, help;
    /// A texture's or a ramp's thumbnail, or why there is none.
    QImage picture;
    QString fault;
    /// It is the ramp that the ramp panel has open.
    bool active = false;
    /// It is a mask whose pixels the material holds.
    bool painted = false;
    /// It is a parameter that a variant sets for itself.
    bool overridden = false;

    bool operator==(const EditableValue&) const = default;

    /// How many sliders it has: one for a number, two for a UV, three for a vector, otherwise none.
    int numberCount() const;
    float number(int index) const;
    Value withNumber(int index, float number) const;
    NumberScale scale() const;
    /// A choice's option, a texture's path or a ramp's name.
    const std::string& text() const { return std::get<std::string>(value); }
    bool canReset() const;
    QString tooltip() const;
};

/// Whether the input has a value of its own while it is unwired.
bool hasValue(const PortDefinition& port);
EditableValue editableInput(const GraphContext& context, const Node& node, const PortDefinition& port);
EditableValue editableParameter(const GraphContext& context, const Parameter& parameter);

} // namespace inkfrost
