#include "editor/cli/MaterialSchema.h"

#include <QFile>

#include "renderer/material/Catalogue.h"
#include "renderer/material/ValueJson.h"

namespace inkfrost {
namespace {

Json schemaPart(const QString& name) {
    QFile file(":/" + name);
    if (!file.open(QIODevice::ReadOnly)) throw Error("the program was built without " + name.toStdString());
    return parseJson(file.readAll().toStdString());
}

Json definitionCalled(std::string_view name) {
    return Json::object({{"$ref", "#/$defs/" + std::string(name)}});
}

Json inputSchema(const PortDefinition& port) {
    if (port.type != ValueType::Choice)
        return definitionCalled(std::string(typeName(port.type)) + (port.wireable ? "_input" : "_setting"));
    Json names = Json::array();
    for (const ChoiceOption& option : port.options) names.push_back(option.name);
    return Json::object({{"anyOf", Json::array({Json::object({{"enum", names}}), definitionCalled("exposed")})}});
}

/// Holds an object whose "type" is `type` to `rule` for its `key`.
Json ruleForType(std::string_view type, const char* key, const Json& rule) {
    Json schema;
    schema["if"]["properties"]["type"]["const"] = type;
    schema["then"]["properties"][key] = rule;
    return schema;
}

} // namespace

std::string materialSchema(const Catalogue& catalogue) {
    Json schema = schemaPart("cli/material-frame.json");
    Json& definitions = schema["$defs"];
    definitions["gradient"] = schemaPart("schema/ramp.schema.json");
    definitions["gradient"].erase("$schema");
    for (int index = 0; index <= static_cast<int>(ValueType::Ramp); ++index) {
        const auto type = static_cast<ValueType>(index);
        const std::string name(typeName(type));
        Json forms = Json::array({definitionCalled(name), definitionCalled("exposed")});
        definitions[name + "_setting"]["anyOf"] = forms;
        forms.push_back(definitionCalled("wire"));
        if (type <= ValueType::Outline) definitions[name + "_input"]["anyOf"] = forms;
        definitions["parameter"]["allOf"].push_back(ruleForType(name, "value", definitionCalled(name)));
    }
    for (const auto& [type, node] : catalogue.all()) {
        Json inputs;
        for (const PortDefinition& port : node.inputs) inputs["properties"][port.name] = inputSchema(port);
        if (!inputs.empty()) definitions["node"]["allOf"].push_back(ruleForType(type, "inputs", inputs));
    }
    return formatJson(schema);
}

} // namespace inkfrost
