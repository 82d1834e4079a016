#pragma once

#include <lib2048/detail/core/bits.hpp>

#include <cstddef>
#include <cstdint>
#include <vector>

namespace lib2048::inline v2::detail {

/// Remembers values by a well-mixed 64-bit key. A newer value displaces an older one.
class TranspositionTable {
public:
    explicit TranspositionTable(std::size_t bytes) : entries_(entriesWithin(bytes)) {}

    std::size_t bytes() const { return entries_.size() * sizeof(Entry); }

    const double* find(std::uint64_t key) const {
        if (entries_.empty()) return nullptr;
        const Entry& entry = entries_[slot(key)];
        return entry.key == key ? &entry.value : nullptr;
    }

    void store(std::uint64_t key, double value) {
        if (!entries_.empty()) entries_[slot(key)] = {key, value};
    }

    void clear() {
        for (Entry& entry : entries_) entry = {};
    }

private:
    struct Entry {
        std::uint64_t key;
        double value;
    };

    static constexpr std::size_t mostBytes = std::size_t{1} << 30;

    static std::size_t entriesWithin(std::size_t bytes) {
        const std::size_t fitting = (bytes < mostBytes ? bytes : mostBytes) / sizeof(Entry);
        return fitting == 0 ? 0 : std::size_t{1} << floorLog2(fitting);
    }

    std::size_t slot(std::uint64_t key) const { return static_cast<std::uint32_t>(key) & (entries_.size() - 1); }

    std::vector<Entry> entries_;
};

}
