#include "renderer/ramp/Formats.h"
#include "renderer/ramp/RampJson.h"
#include "renderer/support/Text.h"

namespace inkfrost {
namespace {

constexpr std::string_view kInkrampFormat = "inkfrost-ramp";
constexpr int kInkrampVersion = 1;

} // namespace

RampFile parseInkramp(std::string_view text) {
    const Json json = parseJson(text);
    const JsonField root(json);
    if (root.at("format").text() != kInkrampFormat) root.at("format").fail("expected " + inQuotes(kInkrampFormat));
    if (const float version = root.at("version").number(); version != kInkrampVersion)
        throw Error("it is of version " + numberText(version) + ", and this Inkfrost reads version 1");
    const auto name = root.find("name");
    return {{{name ? name->text() : "", rampFromJson(root.at("ramp"))}}};
}

std::string encodeInkramp(const NamedRamp& ramp) {
    return formatJson(
        {{"format", kInkrampFormat}, {"version", kInkrampVersion}, {"name", ramp.name}, {"ramp", jsonOf(ramp.ramp)}});
}

} // namespace inkfrost
