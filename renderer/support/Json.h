#pragma once

#include <inkfrost/Basics.h>

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <nlohmann/json.hpp>

namespace inkfrost {

using Json = nlohmann::ordered_json;

/// Throws an Error that gives the line and column, or the limit on nesting or keys that was passed.
Json parseJson(std::string_view text);
/// Indented for reading and diffing: what is short and flat stays on one line. Ends in a newline.
std::string formatJson(const Json& json);

/// The number with the fewest digits that reads back as this float.
Json jsonOf(float number);
Json jsonOf(glm::vec2 vector);
Json jsonOf(glm::vec3 vector);
void appendUnknown(Json& object, const UnknownKeys& keys);
/// Removes a key that holds text, and gives that. For a key that version 1 did not have, and so left free for any use.
std::string takeText(UnknownKeys& keys, std::string_view key);

/// A value in a document that knows where it is, so that a wrong one throws an Error like
/// `lights[1].color: expected a colour such as "#ff8800"`. The document must outlive it.
class JsonField {
public:
    explicit JsonField(const Json& json, std::string where = {}) : json_(&json), where_(std::move(where)) {}

    const Json& json() const { return *json_; }
    [[noreturn]] void fail(std::string_view cause) const;

    /// A key that must be there, and one that may be.
    JsonField at(std::string_view key) const;
    std::optional<JsonField> find(std::string_view key) const;
    std::vector<JsonField> items(std::size_t limit) const;
    std::vector<std::pair<std::string, JsonField>> members() const;
    UnknownKeys keysOtherThan(std::initializer_list<std::string_view> known) const;

    float number() const;
    bool toggle() const;
    std::string text() const;
    Color color() const;
    glm::vec2 vec2() const;
    glm::vec3 vec3() const;
    /// The index of the text among `options`, ignoring letter case and spaces around it.
    int option(const std::vector<std::string_view>& options) const;

private:
    const Json* json_;
    std::string where_;
};

} // namespace inkfrost
