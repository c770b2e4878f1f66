#include "renderer/shadergen/StageText.h"

#include <algorithm>

#include "renderer/support/Resources.h"

namespace inkfrost {
namespace {

std::vector<GlslFunction> readLibrary(std::string_view colorSpaceFile) {
    std::string text;
    for (const std::string_view file : {std::string_view("shaders/library.glsl"), colorSpaceFile})
        text += resources().at(file);
    return parseFunctions(text);
}

const std::vector<GlslFunction>& libraryFor(ColorSpace colorSpace) {
    static const auto kLinear = readLibrary("shaders/space_linear.glsl"),
                      kGamma = readLibrary("shaders/space_gamma.glsl");
    return colorSpace == ColorSpace::Linear ? kLinear : kGamma;
}

class FunctionCollector {
public:
    explicit FunctionCollector(ColorSpace colorSpace) { offer(libraryFor(colorSpace), {}); }

    void offer(const std::vector<GlslFunction>& functions, const std::string& nodeType) {
        for (const GlslFunction& function : functions)
            known_.emplace(function.name, SourcedFunction{&function, nodeType});
    }

    void addCalledBy(std::string_view code) {
        for (const std::string& name : identifiersIn(code)) {
            const auto found = known_.find(name);
            if (found == known_.end() || !seen_.insert(name).second) continue;
            addCalledBy(found->second.function->text);
            ordered_.push_back(found->second);
        }
    }

    std::vector<SourcedFunction> take() { return std::move(ordered_); }

private:
    std::map<std::string, SourcedFunction> known_;
    std::set<std::string> seen_;
    std::vector<SourcedFunction> ordered_;
};

} // namespace

std::vector<SourcedFunction> functionsOf(const StageCode& stage, ColorSpace colorSpace) {
    FunctionCollector collector(colorSpace);
    collector.addCalledBy("ink_decode ink_encode");
    for (const Call& call : stage.calls) {
        collector.offer(call.definition->functions, call.definition->type);
        collector.addCalledBy(call.lightTerm);
        collector.addCalledBy(call.code);
    }
    for (const auto& [name, expression] : stage.results) collector.addCalledBy(expression);
    return collector.take();
}

std::string statementsOf(const Call& call, const LightLoop& lights) {
    if (call.lightSum.empty()) return call.code;
    return "vec3 " + call.lightSum + " = vec3(0.0, 0.0, 0.0);\n" + lights(call) + call.code;
}

std::string statementsOf(const StageCode& stage, const LightLoop& lights) {
    std::string text;
    for (const Call& call : stage.calls) text += statementsOf(call, lights);
    return text;
}

std::string define(const std::string& name, const std::string& text) {
    return "#define " + name + ' ' + text + '\n';
}

std::string define(const std::string& name, std::size_t number) {
    return define(name, std::to_string(number));
}

} // namespace inkfrost
