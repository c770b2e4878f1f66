#pragma once

#include <glm/vec4.hpp>

#include "renderer/support/Json.h"

namespace inkfrost {

/// A JSON object or list in which, as in glTF, anything may be absent. What has the wrong type throws Error.
class Properties {
public:
    explicit Properties(std::optional<JsonField> field = {}) : field_(std::move(field)) {
        if (field_ && field_->json().is_null()) field_.reset();
    }

    explicit operator bool() const { return field_.has_value(); }
    Properties operator[](std::string_view key) const { return Properties(field_ ? field_->find(key) : std::nullopt); }
    bool isObject() const { return field_ && field_->json().is_object(); }
    std::vector<std::string> keys() const {
        std::vector<std::string> names;
        if (field_)
            for (const auto& [name, value] : field_->members()) names.push_back(name);
        return names;
    }
    /// Of a list.
    std::size_t size() const { return field_ && field_->json().is_array() ? field_->json().size() : 0; }
    Properties item(std::int64_t index) const {
        if (!field_ || index < 0 || static_cast<std::size_t>(index) >= size()) return Properties();
        return Properties(JsonField(field_->json()[index]));
    }

    float number(float otherwise) const { return field_ ? field_->number() : otherwise; }
    /// An index, a count or a size in bytes.
    std::int64_t whole(std::int64_t otherwise = -1) const {
        if (!field_) return otherwise;
        if (!(std::abs(field_->number()) < 1e15F)) field_->fail("the number is too large");
        return field_->json().get<std::int64_t>();
    }
    std::string text() const { return field_ ? field_->text() : ""; }
    bool toggle(bool otherwise = false) const { return field_ ? field_->toggle() : otherwise; }
    glm::vec4 vector(glm::vec4 otherwise) const {
        int channel = 0;
        if (field_)
            for (const JsonField& entry : field_->items(4)) otherwise[channel++] = entry.number();
        return otherwise;
    }

private:
    std::optional<JsonField> field_;
};

} // namespace inkfrost
