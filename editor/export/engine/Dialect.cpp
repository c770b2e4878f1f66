#include "editor/export/engine/Dialect.h"

#include <algorithm>

#include "renderer/shadergen/StageText.h"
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

std::string hlslWord(const std::string& word, int arguments) {
    static const std::map<std::string, std::string> kWords{
        {"vec2", "float2"}, {"vec3", "float3"}, {"vec4", "float4"},  {"ivec2", "int2"},       {"ivec3", "int3"},
        {"ivec4", "int4"},  {"bvec2", "bool2"}, {"bvec3", "bool3"},  {"bvec4", "bool4"},      {"sampler2D", "HostMap"},
        {"mix", "lerp"},    {"fract", "frac"},  {"mod", "HOST_MOD"}, {"inversesqrt", "rsqrt"}};
    // HLSL's constructors do not spread one number over a vector.
    if (arguments == 1 && (word == "vec2" || word == "vec3" || word == "vec4")) return "host_" + word;
    if (arguments == 2 && word == "atan") return "atan2";
    const auto found = kWords.find(word);
    return found == kWords.end() ? word : found->second;
}

bool isPixelPrimitive(std::string_view name) {
    return name == "host_width" || name == "host_texture";
}

} // namespace

void Dialect::offer(const Program& program) {
    for (const Pass* pass : {&program.surface, program.outline ? &*program.outline : &program.depth})
        for (const StageCode* stage : {&pass->vertex, &pass->fragment})
            for (const SourcedFunction& each : functionsOf(*stage, program.colorSpace))
                known_.emplace(each.function->name, each.function->text);
}

void Dialect::offer(std::string_view glsl) {
    for (const GlslFunction& function : parseFunctions(glsl)) known_.emplace(function.name, function.text);
}

std::string Dialect::translated(std::string_view code, Derivatives derivatives) {
    return translate(code, derivatives, false);
}

std::string Dialect::translate(std::string_view code, Derivatives derivatives, bool isFunction) {
    return renameIdentifiers(code, [&](std::string_view token) {
        const std::string word(token);
        const int arguments = argumentCount(code.substr(token.data() + token.size() - code.data()));
        if (arguments > 0 && (known_.contains(word) || isPixelPrimitive(word))) return called(word, derivatives);
        if (isFunction && arguments == 0 && !isSubsetKeyword(word)) return word + '_';
        return language_ == EngineLanguage::Hlsl ? hlslWord(word, arguments) : word;
    });
}

std::string Dialect::called(const std::string& name, Derivatives derivatives) {
    const bool flat = derivatives == Derivatives::None && needsDerivatives(name);
    if (flat && isPixelPrimitive(name)) return called(name + "_flat", derivatives);
    // A property's name never has one of these prefixes.
    const bool isOurs = name.starts_with("ink_") || name.starts_with("node_") || name.starts_with("host_");
    std::string written = name + (flat ? "_flat" : "") + (isOurs ? "" : "_");
    const auto found = known_.find(name);
    if (found != known_.end() && seen_.insert(written).second) {
        const std::string text = translate(found->second, derivatives, true);
        written_ += text + "\n\n";
    }
    return written;
}

bool Dialect::needsDerivatives(const std::string& name) const {
    if (isPixelPrimitive(name)) return true;
    const auto found = known_.find(name);
    return found != known_.end() && std::ranges::any_of(identifiersIn(found->second), [&](const std::string& other) {
               return other != name && needsDerivatives(other);
           });
}

std::string withDeclarations(std::string_view declarations, const std::string& code) {
    std::set<std::string> needed;
    for (std::string& name : identifiersIn(code)) needed.insert(std::move(name));
    std::string text = code;
    const std::vector<std::string_view> lines = split(declarations, '\n');
    for (auto line = lines.rbegin(); line != lines.rend(); ++line) {
        const std::vector<std::string> words = identifiersIn(*line);
        if (line->starts_with("//") || words.size() < 2 || !needed.contains(words[1])) continue;
        needed.insert(words.begin(), words.end());
        text.insert(0, std::string(*line) + '\n');
    }
    return text;
}

std::string indented(std::string_view code, int levels) {
    std::vector<std::string> lines;
    for (const std::string_view line : split(code.substr(0, code.find_last_not_of('\n') + 1), '\n'))
        lines.push_back(std::string(line.empty() ? 0 : 4 * levels, ' ').append(line));
    return joined(lines, "\n");
}

} // namespace inkfrost
