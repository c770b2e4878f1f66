#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <memory>

namespace inkfrost {

/// Keeps the `capacity` values that were asked for most recently. A value lives on while a caller holds it.
template <typename Key, typename Item>
class RecentCache {
public:
    explicit RecentCache(std::size_t capacity) : capacity_(capacity) {}

    /// `make` returns a shared pointer, and is called only if the key is new.
    template <typename Make>
    std::shared_ptr<Item> get(const Key& key, Make make) {
        auto found = entries_.find(key);
        if (found == entries_.end()) {
            std::shared_ptr<Item> item = make();
            if (entries_.size() >= capacity_)
                entries_.erase(std::min_element(entries_.begin(), entries_.end(), [](const auto& a, const auto& b) {
                    return a.second.lastUse < b.second.lastUse;
                }));
            found = entries_.emplace(key, Entry{std::move(item)}).first;
        }
        found->second.lastUse = ++clock_;
        return found->second.item;
    }

private:
    struct Entry {
        std::shared_ptr<Item> item;
        std::uint64_t lastUse = 0;
    };
    std::size_t capacity_;
    std::uint64_t clock_ = 0;
    std::map<Key, Entry> entries_;
};

} // namespace inkfrost
