#include "renderer/shadergen/Emitter.h"

#include <algorithm>
#include <utility>

#include "renderer/support/Text.h"

namespace inkfrost {
namespace {

bool isSubsetKeyword(std::string_view word) {
    static const std::set<std::string_view> kWords{
        "void",  "bool",  "int",   "uint",  "float",  "vec2", "vec3",    "vec4",   "ivec2",    "ivec3",    "ivec4",
        "bvec2", "bvec3", "bvec4", "in",    "inout",  "out",  "const",   "if",     "else",     "for",      "while",
        "do",    "true",  "false", "break", "switch", "case", "default", "return", "continue", "sampler2D"};
    return kWords.contains(word);
}

/// Of the call whose bracket starts `rest`; 0 if none does.
int argumentCount(std::string_view rest) {
    rest.remove_prefix(std::min(rest.find_first_not_of(" \t\n"), rest.size()));
    if (!rest.starts_with('(')) return 0;
    int count = 1, depth = 0;
    for (const char letter : rest) {
        depth += letter == '(' ? 1 : letter == ')' ? -1 : 0;
        if (depth == 0) break;
        if (depth == 1 && letter == ',') ++count;
    }
    return count;
}

std::string outputName(std::size_t call, const std::string& port) {
    return 'n' + std::to_string(call) + '_' + port;
}

/// For each call, the lighting nodes whose lights are summed just before it. Where they may share, those that need
/// nothing from one another do, so that each light and its shadow is looked up once.
std::vector<std::vector<const Call*>> groupedForLights(const std::vector<Call>& calls, bool share) {
    std::vector<std::vector<const Call*>> groups(calls.size());
    std::size_t last = calls.size();
    const auto comesTooLate = [&](const Argument& argument) {
        return argument.value.kind == Operand::Kind::Output && argument.value.index >= calls[last].number;
    };
    for (std::size_t i = 0; i < calls.size(); ++i) {
        if (!calls[i].sumsLights()) continue;
        if (!share || last > i || std::ranges::any_of(calls[i].lightArguments, comesTooLate)) last = i;
        groups[last].push_back(&calls[i]);
    }
    return groups;
}

} // namespace

Emitter::Emitter(const Program& program, const Adapter& adapter)
    : adapter_(adapter), library_(hostLibrary(program.colorSpace)) {
    own_.alias("host_displaced", program.displaces ? "true" : "false");
    for (const Pass* pass : program.passes())
        for (const std::string& name : pass->perVertex)
            own_.add(filledIn("varying vec3 @NAME@ = out_@NAME@;", {{"NAME", name}}));
}

std::string Emitter::stage(const StageCode& code, const Scaffold& scaffold) {
    code_ = &code;
    scaffold_ = &scaffold;
    derivatives_ = code.rate == Rate::Pixel;
    declared_.clear();
    for (const Call& call : code.calls) own_.add(*call.definition);
    own_.alias("host_front", scaffold.twoSided && code.rate == Rate::Pixel ? "host_front_facing" : "true");
    own_.alias("host_drawn", code.hasResult("width") ? "host_outline" : "host_show_through");
    own_.alias("host_idle", code.hasResult("width") ? "host_stroke_idle" : "false");
    for (const std::string name : kOptionalResults)
        own_.alias("host_" + name, "host_" + name + (code.hasResult(name) ? "_set" : "_unset"));

    const std::string_view source = scaffold.source;
    const std::size_t middle = std::min(source.find("@GRAPH@"), source.size());
    const std::size_t early = source.find("@EARLY_VALUES@") < middle ? source.find("@VALUES@") : 0;
    std::string text = spelled(source.substr(0, early));
    Blanks blanks{{"EARLY_VALUES", std::exchange(values_, {})}};
    text += spelled(source.substr(early, middle - early));
    blanks["GRAPH"] = middle < source.size() ? graph() : "";
    blanks["VALUES"] = std::exchange(values_, {});
    text += spelled(source.substr(middle));
    std::string handedOn;
    for (const auto& [type, name, value] : scaffold.varyings)
        handedOn.append(scaffold.varyingOwner).append(name).append(" = ").append(named(value)).append(";\n");
    blanks["GRAPH"] += std::exchange(values_, {}) + handedOn;
    blanks["FUNCTIONS"] = functions_;
    return filledIn(text, blanks);
}

std::vector<Field> Emitter::takeVaryings() {
    std::vector<Field> taken;
    for (const auto& [name, varying] : std::exchange(varyings_, {})) taken.push_back(varying);
    return taken;
}

std::string Emitter::graph() {
    // LLVM's time grows with the square of a straight run of code, and again with the count of loops. So a long graph
    // is cut into a few loops that each turn once, which the driver cannot know.
    constexpr std::size_t kShortRun = 20, kMostRuns = 10;
    const std::vector<Call>& calls = code_->calls;
    const std::size_t run = std::max(kShortRun, (calls.size() + kMostRuns - 1) / kMostRuns);
    const bool inRuns = calls.size() > run && !scaffold_->opaqueOne.empty();

    const bool loops = std::ranges::any_of(scaffold_->lights, [](const auto& each) { return !each.loop.empty(); });
    const auto groups = groupedForLights(calls, loops && !inRuns);
    const auto heading = [&](const Call& call) { return adapter_.heading ? adapter_.heading(*this, call) : ""; };
    std::string hoisted, text;
    for (std::size_t i = 0; i < calls.size(); ++i) {
        const Call& call = calls[i];
        if (inRuns && i % run == 0) text += "for (float turn = 0.0; turn < " + scaffold_->opaqueOne + "; ++turn) {\n";
        text += heading(call);
        if (!groups[i].empty()) text += lightLoops(groups[i]);
        for (const auto& [name, value] : call.arguments)
            if (value.kind == Operand::Kind::Output && value.index == call.number && value.name != "light_sum")
                (inRuns ? hoisted : text) += declaration(value.types[0], outputName(call.number, value.name)) + ";\n";
        text += invocation(*call.definition->function(), call.arguments) + ";\n";
        if (inRuns && (i % run == run - 1 || i + 1 == calls.size())) text += "}\n";
    }
    text += heading(code_->results);
    for (const auto& [name, value] : code_->results.arguments)
        text += declaration(value.types.back(), "out_" + name) + " = " + expression(value) + ";\n";
    return hoisted + text;
}

std::string Emitter::lightLoops(const std::vector<const Call*>& calls) {
    const std::string& carrier = scaffold_->carriedSum;
    const auto sumOf = [](const Call* call) { return outputName(call->number, "light_sum"); };
    const Call* carried = carrier.empty() ? nullptr : &*std::ranges::find_if(code_->calls, &Call::sumsLights);
    std::string text;
    for (const Call* call : calls)
        text += declaration(ValueType::Color, sumOf(call)) + " = " +
                spelled(call == carried ? carrier : "vec3(0.0, 0.0, 0.0)") + ";\n";
    for (const LightSource& source : scaffold_->lights) {
        own_.alias("host_light", source.light);
        const bool derivatives = std::exchange(derivatives_, derivatives_ && source.derivatives);
        std::string terms;
        for (const Call* call : calls)
            terms +=
                sumOf(call) + " += " + invocation(*call->definition->lightFunction(), call->lightArguments) + ";\n";
        text += source.loop.empty() ? terms : filledIn(spelled(source.loop), {{"TERMS", terms}});
        if (calls.front() == carried && &source == scaffold_->lights.data())
            text += carrier + " = " + sumOf(carried) + ";\n";
        derivatives_ = derivatives;
    }
    return text;
}

std::string Emitter::invocation(const GlslFunction& function, const std::vector<Argument>& arguments) {
    std::vector<std::string> given;
    given.reserve(arguments.size());
    for (const Argument& argument : arguments) given.push_back(expression(argument.value));
    return called(function.name) + '(' + joined(given, ", ") + ')';
}

std::string Emitter::expression(const Operand& operand) {
    using Kind = Operand::Kind;
    std::string text = std::to_string(operand.index);
    if (operand.kind == Kind::Uniform || operand.kind == Kind::TextureIsSet) {
        text = named((operand.kind == Kind::Uniform ? "in_" : "has_in_") + text);
    } else if (operand.kind == Kind::Output) {
        text = outputName(operand.index, operand.name);
    } else if (operand.kind == Kind::Literal) {
        text = operand.name;
    } else if (operand.kind != Kind::Option) {
        text = (operand.kind == Kind::Context && operand.rate != Rate::Light ? "ctx_" : "") + operand.name;
        if (!scaffold_->declaresContext) text = named(text);
    }
    for (std::size_t i = 1; i < operand.types.size(); ++i) {
        const ValueType to = operand.types[i];
        const char* conversion = to == ValueType::Number ? "ink_luminance"
                                 : to == ValueType::Uv   ? "ink_splat2"
                                                         : "ink_splat3";
        text = called(conversion).append("(").append(text).append(")");
    }
    return text;
}

std::string Emitter::declaration(ValueType type, const std::string& name) const {
    return adapter_.dialect->spelled(std::string(glslType(type))) + ' ' + name;
}

std::string Emitter::spelled(std::string_view source, const Definition* function) {
    return renameIdentifiers(source, [&](std::string_view token) {
        std::string word(token);
        const std::size_t start = token.data() - source.data(), line = source.rfind('\n', start) + 1;
        if (source.substr(line, start - line).find("//") != std::string_view::npos) return word;
        const int arguments = argumentCount(source.substr(start + token.size()));
        if (arguments > 0 && find(word + "()")) return called(word);
        if (arguments > 0 || isSubsetKeyword(word)) return adapter_.dialect->spelled(word, arguments);
        if (!function) return scaffold_->declaresContext && word.starts_with("light_") ? word : named(word);
        // The host's functions see a target's uniforms.
        if (!function->node.empty() || !word.starts_with("u_")) word += adapter_.dialect->suffix;
        used_.insert(word);
        return word;
    });
}

std::string Emitter::named(const std::string& name) {
    used_.insert(name);
    const bool inVertex = code_->rate == Rate::Vertex;
    const Definition* definition = inVertex ? find("vertex " + name) : nullptr;
    if (!definition) definition = find(name);
    if (!definition) return adapter_.dialect->spelled(name);
    if (definition->kind == Definition::Kind::Alias) return spelled(definition->text);

    const std::string type = adapter_.dialect->spelled(definition->type);
    if (definition->kind == Definition::Kind::Varying && !inVertex) {
        const Field varying{type, "host_v_" + name.substr(name.find('_') + 1), name};
        return scaffold_->varyingOwner + varyings_.emplace(name, varying).first->second.name;
    }
    if (declared_.insert(name).second) {
        // It is declared outside any loop over the lights.
        const bool derivatives = std::exchange(derivatives_, !inVertex);
        const std::string value = spelled(definition->text);
        values_ += type + ' ' + name + " = " + value + ";\n";
        derivatives_ = derivatives;
    }
    return name;
}

std::string Emitter::called(const std::string& name) {
    const bool flat = !derivatives_ && needsDerivatives(name);
    // No property of an engine's has one of these prefixes.
    const bool isOurs = name.starts_with("ink_") || name.starts_with("node_") || name.starts_with("host_");
    std::string spelling = name + (flat ? "_flat" : "") + std::string(isOurs ? "" : adapter_.dialect->suffix);
    if (!written_.insert(spelling).second) return spelling;

    const Definition* twin = flat ? find("flat " + name + "()") : nullptr;
    const Definition& function = twin ? *twin : *find(name + "()");
    const std::string text = spelled(function.text, &function);
    if (adapter_.functionHeading) functions_ += adapter_.functionHeading(function);
    functions_ += text + "\n\n";
    return spelling;
}

bool Emitter::needsDerivatives(const std::string& function) {
    const Definition* definition = find(function + "()");
    if (!definition) return false;
    const auto [known, isNew] = needsDerivatives_.emplace(function, find("flat " + function + "()") != nullptr);
    if (isNew && !known->second)
        known->second = std::ranges::any_of(identifiersIn(definition->text),
                                            [this](const std::string& other) { return needsDerivatives(other); });
    return known->second;
}

const Definition* Emitter::find(const std::string& key) const {
    for (const Definitions* layer : {&adapter_.definitions, &library_, &own_})
        if (const Definition* found = layer->find(key)) return found;
    return nullptr;
}

} // namespace inkfrost
