#include "renderer/shadergen/LightMixing.h"

#include <algorithm>
#include <utility>

namespace inkfrost {

std::string firstNodeMixingLights(const StageCode& stage) {
    // What a value is of the lights' sums: no function, any function of the first, or that plus multiples of later
    // ones.
    enum class Lit { No, ByFirst, Added };
    std::map<std::pair<std::size_t, std::string>, Lit> outputs;
    const auto litOf = [&](const Operand& value) {
        return value.kind == Operand::Kind::Output ? outputs[{value.index, value.name}] : Lit::No;
    };
    Lit nextSum = Lit::ByFirst;
    for (const Call& call : stage.calls) {
        for (const Argument& argument : call.lightArguments)
            if (litOf(argument.value) != Lit::No) return call.node;
        if (call.sumsLights()) outputs[{call.number, "light_sum"}] = std::exchange(nextSum, Lit::Added);
        Lit most = Lit::No;
        bool onlyAdds = true;
        for (const auto& [name, value] : call.arguments) {
            const Lit lit = litOf(value);
            most = std::max(most, lit);
            onlyAdds &=
                lit == Lit::No || (value.types.size() == 1 && std::ranges::count(call.definition->adds, name) > 0);
        }
        if (most == Lit::Added && !onlyAdds) return call.node;
        for (const PortDefinition& output : call.definition->outputs) outputs[{call.number, output.name}] = most;
    }
    return {};
}

} // namespace inkfrost
