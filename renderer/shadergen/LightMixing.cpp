#include "renderer/shadergen/LightMixing.h"

#include <algorithm>
#include <utility>

#include "renderer/support/Text.h"

namespace inkfrost {
namespace {

/// What a value is of the lights' sums: no function, any function of the first, that plus multiples of later ones,
/// or something else.
enum class Lit { No, ByFirst, Added, Mixed };
using LitValues = std::map<std::string, Lit, std::less<>>;

Lit afterAnyFunction(Lit argument) {
    return argument == Lit::Added ? Lit::Mixed : argument;
}

/// At each of these signs that is outside all brackets and has a space after it, as binary operators do.
std::vector<std::string_view> operandsOf(std::string_view code, std::string_view signs) {
    std::vector<std::string_view> operands;
    std::size_t start = 0;
    int depth = 0;
    for (std::size_t i = 0; i + 1 < code.size(); ++i) {
        depth += code[i] == '(' ? 1 : code[i] == ')' ? -1 : 0;
        if (depth != 0 || signs.find(code[i]) == std::string_view::npos || !trimmed(code.substr(i + 1, 1)).empty())
            continue;
        operands.push_back(code.substr(start, i - start));
        start = i + 1;
    }
    operands.push_back(code.substr(start));
    return operands;
}

/// Of the first bracket, which the last one must close.
std::vector<std::string_view> argumentsOf(std::string_view call) {
    const std::size_t open = call.find('(');
    return operandsOf(call.substr(open + 1, call.rfind(')') - open - 1), ",");
}

Lit mostLitIn(std::string_view code, const LitValues& values) {
    Lit most = Lit::No;
    for (const std::string& name : identifiersIn(code))
        if (const auto found = values.find(name); found != values.end()) most = std::max(most, found->second);
    return most;
}

// It knows sums, products and `mix`, and assumes the worst of all else.
Lit litAs(std::string_view expression, const LitValues& values) {
    expression = trimmed(expression);
    const Lit most = mostLitIn(expression, values);
    if (most != Lit::Added || isIdentifier(expression)) return most;
    const auto mostOf = [&](const std::vector<std::string_view>& operands) {
        Lit lit = Lit::No;
        for (const std::string_view operand : operands) lit = std::max(lit, litAs(operand, values));
        return lit;
    };
    const auto isLit = [&](std::string_view code) { return mostLitIn(code, values) != Lit::No; };
    if (operandsOf(expression, "?").size() > 1) return Lit::Mixed;
    if (const auto terms = operandsOf(expression, "+-"); terms.size() > 1) return mostOf(terms);
    if (const auto factors = operandsOf(expression, "*"); factors.size() > 1)
        return std::ranges::count_if(factors, isLit) == 1 ? mostOf(factors) : Lit::Mixed;
    if (operandsOf(expression, "/").size() > 1 || !expression.ends_with(')')) return Lit::Mixed;
    const auto arguments = argumentsOf(expression);
    const bool adds = expression.starts_with('(') || (expression.starts_with("mix(") && !isLit(arguments.back()));
    return adds ? mostOf(arguments) : Lit::Mixed;
}

/// Sets the `out_` arguments of a node's function from its others, by reading the node's own source.
void runThrough(const GlslFunction& function, LitValues& values) {
    const std::string_view body = std::string_view(function.text).substr(function.text.find('{') + 1);
    const Lit most = mostLitIn(body, values);
    for (const std::string_view statement : split(body.substr(0, body.rfind(';')), ';')) {
        const auto sides = operandsOf(statement, "=");
        const std::vector<std::string> target = identifiersIn(sides.front());
        const bool assigns = sides.size() == 2 && sides.front().ends_with(' ') &&
                             sides.front().find_first_of("(){}.[") == std::string_view::npos && !target.empty();
        if (!assigns || std::ranges::count(target, "else") > 0) {
            for (const GlslFunction::Argument& argument : function.arguments)
                values[argument.name] = afterAnyFunction(most);
            return;
        }
        values[target.back()] = litAs(sides.back(), values);
    }
}

} // namespace

std::string firstNodeMixingLights(const StageCode& stage) {
    std::map<std::pair<std::size_t, std::string>, Lit> outputs;
    const auto litOf = [&](const Argument& argument) {
        const Operand& value = argument.value;
        const Lit lit = value.kind == Operand::Kind::Output ? outputs[{value.index, value.name}] : Lit::No;
        return value.types.size() > 1 ? afterAnyFunction(lit) : lit;
    };
    Lit nextSum = Lit::ByFirst;
    for (const Call& call : stage.calls) {
        for (const Argument& argument : call.lightArguments)
            if (litOf(argument) != Lit::No) return call.node;
        if (call.sumsLights()) outputs[{call.number, "light_sum"}] = std::exchange(nextSum, Lit::Added);
        LitValues own;
        for (const Argument& argument : call.arguments) own[argument.name] = litOf(argument);
        runThrough(*call.definition->function(), own);
        for (const auto& [name, value] : call.arguments) {
            if (!name.starts_with("out_")) continue;
            if (own[name] == Lit::Mixed) return call.node;
            outputs[{value.index, value.name}] = own[name];
        }
    }
    return {};
}

} // namespace inkfrost
