#include "renderer/support/Json.h"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "renderer/support/Text.h"

namespace inkfrost {
namespace {

constexpr std::size_t kMaxJsonDepth = 64, kMaxJsonKeys = 10000, kJsonLineWidth = 120;

// Run before parsing: copying a deep document recurses, and an ordered object finds its keys by scanning.
void checkJsonLimits(std::string_view text) {
    std::vector<std::size_t> keyCounts;
    bool inString = false;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char letter = text[i];
        if (inString) {
            i += letter == '\\' ? 1 : 0;
            inString = letter != '"';
        } else if (letter == '"') {
            inString = true;
        } else if (letter == '{' || letter == '[') {
            keyCounts.push_back(0);
            if (keyCounts.size() > kMaxJsonDepth)
                throw Error("it is nested deeper than the limit of " + std::to_string(kMaxJsonDepth));
        } else if (keyCounts.empty()) {
            continue;
        } else if (letter == '}' || letter == ']') {
            keyCounts.pop_back();
        } else if (letter == ':' && ++keyCounts.back() > kMaxJsonKeys) {
            throw Error("an object has more than the limit of " + std::to_string(kMaxJsonKeys) + " keys");
        }
    }
}

std::string scalarText(const Json& json) {
    if (json.is_number_float()) {
        const auto number = json.get<double>();
        const auto shortest = static_cast<float>(number);
        if (std::isfinite(shortest) && jsonOf(shortest) == json) return numberText(shortest + 0.F);
    }
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

bool holdsOnlyScalars(const Json& json) {
    return std::all_of(json.begin(), json.end(), [](const Json& item) {
        return item.is_primitive() || (item.is_array() && holdsOnlyScalars(item));
    });
}

std::string formatted(const Json& json, std::size_t indent) {
    if (json.is_primitive()) return scalarText(json);
    std::vector<std::string> entries;
    for (auto item = json.begin(); item != json.end(); ++item)
        entries.push_back((json.is_object() ? scalarText(item.key()) + ": " : "") + formatted(*item, indent + 2));
    const char open = json.is_object() ? '{' : '[', close = json.is_object() ? '}' : ']';
    if (holdsOnlyScalars(json)) {
        std::string line = open + joined(entries, ", ") + close;
        if (entries.empty() || (indent > 0 && indent + line.size() <= kJsonLineWidth)) return line;
    }
    const std::string inner = '\n' + std::string(indent + 2, ' ');
    return open + inner + joined(entries, ',' + inner) + '\n' + std::string(indent, ' ') + close;
}

} // namespace

Json parseJson(std::string_view text) {
    if (trimmed(text).empty()) throw Error("it is empty");
    if (text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff")) throw Error("it is UTF-16; save it as UTF-8");
    checkJsonLimits(text);
    try {
        return Json::parse(text);
    } catch (const Json::exception& error) {
        const std::string message = error.what();
        throw Error("it is not valid JSON: " + message.substr(message.find("] ") + 2, 200));
    }
}

std::string formatJson(const Json& json) {
    return formatted(json, 0) + '\n';
}

Json jsonOf(float number) {
    const std::string text = numberText(std::isfinite(number) ? number + 0.F : 0.F);
    double widened = 0;
    std::from_chars(text.data(), text.data() + text.size(), widened);
    return widened;
}

Json jsonOf(glm::vec2 vector) {
    return Json::array({jsonOf(vector.x), jsonOf(vector.y)});
}

Json jsonOf(glm::vec3 vector) {
    return Json::array({jsonOf(vector.x), jsonOf(vector.y), jsonOf(vector.z)});
}

std::string takeText(UnknownKeys& keys, std::string_view key) {
    const auto found = std::ranges::find(keys, key, &UnknownKeys::value_type::first);
    if (found == keys.end() || !found->second.starts_with('"') || found->second.size() == 2) return {};
    std::string text = Json::parse(found->second);
    keys.erase(found);
    return text;
}

void appendUnknown(Json& object, const UnknownKeys& keys) {
    for (const auto& [key, text] : keys) object.emplace(key, Json::parse(text));
}

void JsonField::fail(std::string_view cause) const {
    throw Error((where_.empty() ? "" : where_ + ": ") + std::string(cause));
}

JsonField JsonField::at(std::string_view key) const {
    const auto field = find(key);
    if (!field) fail(inQuotes(key) + " is missing");
    return *field;
}

std::optional<JsonField> JsonField::find(std::string_view key) const {
    if (!json_->is_object()) fail("expected an object in { }");
    const std::string name(key);
    const auto found = json_->find(name);
    if (found == json_->end()) return std::nullopt;
    return JsonField(*found, where_.empty() ? name : where_ + '.' + name);
}

std::vector<JsonField> JsonField::items(std::size_t limit) const {
    if (!json_->is_array()) fail("expected a list in [ ]");
    if (json_->size() > limit) fail("it has more than the limit of " + std::to_string(limit) + " entries");
    std::vector<JsonField> fields;
    for (const Json& item : *json_) fields.emplace_back(item, where_ + '[' + std::to_string(fields.size()) + ']');
    return fields;
}

std::vector<std::pair<std::string, JsonField>> JsonField::members() const {
    if (!json_->is_object()) fail("expected an object in { }");
    std::vector<std::pair<std::string, JsonField>> fields;
    for (auto item = json_->begin(); item != json_->end(); ++item)
        fields.emplace_back(item.key(), JsonField(*item, where_.empty() ? item.key() : where_ + '.' + item.key()));
    return fields;
}

UnknownKeys JsonField::keysOtherThan(std::initializer_list<std::string_view> known) const {
    UnknownKeys keys;
    // Each is spelt as it will be once saved, 1.0 as 1, so that a saved value equals the one that was loaded.
    for (const auto& [key, field] : members())
        if (std::find(known.begin(), known.end(), key) == known.end())
            keys.emplace_back(key, Json::parse(formatted(field.json(), 0)).dump());
    return keys;
}

float JsonField::number() const {
    if (!json_->is_number()) fail("expected a number");
    const auto value = static_cast<float>(json_->get<double>());
    if (!std::isfinite(value)) fail("the number is too large");
    return value;
}

bool JsonField::toggle() const {
    if (!json_->is_boolean()) fail("expected true or false");
    return json_->get<bool>();
}

std::string JsonField::text() const {
    if (!json_->is_string()) fail("expected text in quotes");
    return json_->get<std::string>();
}

Color JsonField::color() const {
    const auto value = json_->is_string() ? parseColor(text()) : std::nullopt;
    if (!value) fail("expected a colour such as \"#ff8800\"");
    return *value;
}

glm::vec2 JsonField::vec2() const {
    if (!json_->is_array() || json_->size() != 2) fail("expected two numbers such as [1, 1]");
    const auto parts = items(2);
    return {parts[0].number(), parts[1].number()};
}

glm::vec3 JsonField::vec3() const {
    if (!json_->is_array() || json_->size() != 3) fail("expected three numbers such as [0, 1, 0]");
    const auto parts = items(3);
    return {parts[0].number(), parts[1].number(), parts[2].number()};
}

int JsonField::option(const std::vector<std::string_view>& options) const {
    const auto found = std::find(options.begin(), options.end(), lowerCase(trimmed(text())));
    if (found == options.end())
        fail(inQuotes(text()) + " is not one of " + joined({options.begin(), options.end()}, ", "));
    return static_cast<int>(found - options.begin());
}

} // namespace inkfrost
