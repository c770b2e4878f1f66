#include <algorithm>
#include <set>
#include <utility>

#include "renderer/material/Context.h"
#include "renderer/material/NodeSources.h"
#include "renderer/support/Text.h"

namespace inkfrost {
namespace {

constexpr std::size_t kMaxCodeBytes = 16384, kMaxCodePorts = 32;

/// Turns an artist's lines into a node's definition. Their text reaches a shader only as statements within one
/// function: it can close no brace that it did not open, and holds no directive, string or comment.
class CodeReader {
public:
    NodeDefinition definition = *builtInNodes()->find(kCodeNode);

    void read(const std::string& glsl) {
        if (glsl.size() > kMaxCodeBytes)
            throw Error("its code is longer than the limit of " + std::to_string(kMaxCodeBytes) + " bytes");
        // The ports come first, so that they and their wires stay while a statement is wrong.
        std::vector<std::string_view> lines = split(glsl, '\n');
        for (std::string_view& line : lines) {
            ++line_;
            line = trimmed(line.substr(0, line.find("//")));
            if (line.starts_with("in ") || line.starts_with("out ")) readPort(std::exchange(line, {}));
        }
        line_ = 0;
        std::string body;
        for (const std::string_view line : lines) {
            ++line_;
            body += "    " + statement(line) + '\n';
        }
        if (depth_ != 0) fail("a { is not closed");
        if (definition.outputs.empty()) throw Error("it needs an output, such as: out color result;");
        // A name of its own for each text, so that two Code nodes share a function only if they are alike.
        std::uint64_t hash = 14695981039346656037U;
        for (const unsigned char letter : glsl) hash = (hash ^ letter) * 1099511628211U;
        definition.type = "code_" + std::to_string(hash % 1'000'000'000'000U);
        definition.functions = parseFunctions(head() + body.substr(3) + '}');
        checkArguments(definition);
    }

private:
    [[noreturn]] void fail(const std::string& cause) const {
        throw Error("line " + std::to_string(line_) + ": " + cause);
    }

    Value defaultOf(std::string_view text, ValueType type) const {
        if (const auto color = type == ValueType::Color ? parseColor(text) : std::nullopt) return *color;
        if (text.starts_with("vec") && text.ends_with(')') && text.size() > 6) text = text.substr(5, text.size() - 6);
        std::vector<float> numbers;
        for (const std::string_view part : split(text, ','))
            if (const auto number = parseNumber(part)) numbers.push_back(*number);
        if (type == ValueType::Number && numbers.size() == 1) return numbers[0];
        if (type == ValueType::Uv && numbers.size() == 2) return glm::vec2(numbers[0], numbers[1]);
        if (type == ValueType::Vector && numbers.size() == 3) return glm::vec3(numbers[0], numbers[1], numbers[2]);
        fail("a default is written as 0.5, #ff8800, vec2(0, 1) or vec3(0, 1, 0)");
    }

    void readPort(std::string_view line) {
        static const std::map<std::string, ValueType> kTypes{{"float", ValueType::Number},
                                                             {"color", ValueType::Color},
                                                             {"vec3", ValueType::Vector},
                                                             {"vec2", ValueType::Uv}};
        const std::size_t equals = line.find('=');
        const std::vector<std::string> words = identifiersIn(line.substr(0, equals));
        if (words.size() != 3 || !kTypes.contains(words[1]) || line.find(';') != line.size() - 1)
            fail(
                "a port has a line of its own, such as: in float amount = 0.5; Its type is float, color, vec3 or vec2");
        const std::string& name = words[2];
        if (definition.input(name) || definition.output(name)) fail(inQuotes(name) + " is declared twice");
        for (const std::string_view start : {"ctx_", "out_", "has_", "light_", "host_", "ink_"})
            if (name.starts_with(start)) fail("a port's name may not start with " + std::string(start));
        if (definition.inputs.size() + definition.outputs.size() == kMaxCodePorts)
            fail("there are more than the limit of " + std::to_string(kMaxCodePorts) + " ports");
        PortDefinition port{.name = name, .label = name, .type = kTypes.at(words[1])};
        port.defaultValue = equals == std::string_view::npos
                                ? blankValue(port.type)
                                : defaultOf(trimmed(line.substr(equals + 1, line.size() - equals - 2)), port.type);
        if (const auto* number = std::get_if<float>(&port.defaultValue))
            port.range = {std::min(0.F, 2 * *number), std::max(1.F, 2 * *number)};
        (words[0] == "in" ? definition.inputs : definition.outputs).push_back(std::move(port));
    }

    std::string statement(std::string_view line) {
        for (const char letter : line) {
            const bool isPlain = (letter >= ' ' && letter <= '~') || letter == '\t';
            if (!isPlain || std::string_view(R"(#@\"'`$)").find(letter) != std::string_view::npos)
                fail("outside a // comment, only GLSL's own characters may stand, and no #");
            depth_ += letter == '{' ? 1 : letter == '}' ? -1 : 0;
            if (depth_ < 0) fail("this } closes nothing");
        }
        if (line.find("/*") != std::string_view::npos) fail("write comments with //");
        return renameIdentifiers(line, [&](std::string_view name) {
            if (name == "while" || name == "do") fail("use a for loop with a fixed count, which every engine takes");
            if (name == "discard" || name.starts_with("gl_")) fail(inQuotes(name) + " does not exist in every stage");
            if (name.starts_with("ctx_")) {
                if (!findContextValue(name.substr(4))) fail("there is no " + inQuotes(name));
                context_.emplace(name);
            }
            return (definition.output(name) ? "out_" : "") + std::string(name);
        });
    }

    /// On one line, so that the compiler's line numbers are the artist's.
    std::string head() const {
        std::vector<std::string> arguments;
        std::string zeroes;
        for (const PortDefinition& port : definition.inputs)
            arguments.push_back(std::string(glslType(port.type)) + ' ' + port.name);
        for (const std::string& name : context_)
            arguments.push_back(std::string(findContextValue(name.substr(4))->glslType) + ' ' + name);
        for (const PortDefinition& port : definition.outputs) {
            const std::string type(glslType(port.type));
            arguments.push_back("out " + type + " out_" + port.name);
            zeroes.append(" out_").append(port.name).append(" = ").append(type).append("(0.0);");
        }
        return "void node_" + definition.type + '(' + joined(arguments, ", ") + ") {" + zeroes;
    }

    int line_ = 0, depth_ = 0;
    std::set<std::string> context_;
};

} // namespace

NodeSource codeSource(const std::string& glsl) {
    CodeReader reader;
    NodeSource source{.text = glsl};
    try {
        reader.read(glsl);
    } catch (const Error& error) {
        source.fault = error.what();
    }
    source.definition = std::make_shared<const NodeDefinition>(std::move(reader.definition));
    return source;
}

} // namespace inkfrost
