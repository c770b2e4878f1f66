#pragma once

#include <inkfrost/Basics.h>

#include <map>
#include <string>

#include "renderer/support/Text.h"

namespace inkfrost {

inline constexpr std::size_t kMaxSlots = 10000;

inline void checkSlotCount(std::size_t count) {
    if (count > kMaxSlots)
        throw Error("it has more than the limit of " + std::to_string(kMaxSlots) + " material slots");
}

/// Hands out a model's slot names, no two alike.
class SlotNames {
public:
    std::string take(std::string_view wanted) {
        const std::string stem(trimmed(wanted).empty() ? "default" : trimmed(wanted));
        int& uses = uses_[stem];
        std::string name = stem;
        while (++uses > 1 && !uses_.try_emplace(name = stem + ' ' + std::to_string(uses), 1).second) {
        }
        return name;
    }

private:
    std::map<std::string, int> uses_;
};

} // namespace inkfrost
