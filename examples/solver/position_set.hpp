#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <utility>
#include <vector>

/// Numbers positions in the order that they are first added. Several times faster than `std::unordered_map`.
template <class Position>
class PositionSet {
public:
    PositionSet() = default;

    /// The positions must all differ.
    explicit PositionSet(std::vector<Position> positions) : positions_{std::move(positions)} { rebuildSlots(); }

    /// False if the position was there already.
    bool add(const Position& position) {
        std::uint32_t& slot = slots_[slotOf(position)];
        if (slot != vacant) return false;
        slot = static_cast<std::uint32_t>(positions_.size());
        positions_.push_back(position);
        if (positions_.size() * slotsPerPosition > slots_.size()) rebuildSlots();
        return true;
    }

    /// The position must have been added.
    std::size_t numberOf(const Position& position) const { return slots_[slotOf(position)]; }

    const std::vector<Position>& positions() const { return positions_; }

private:
    static constexpr std::uint32_t vacant = UINT32_MAX;
    static constexpr std::size_t slotsPerPosition = 4;

    /// The slot that holds the position's number, or the vacant one where it belongs.
    std::size_t slotOf(const Position& position) const {
        const std::size_t last = slots_.size() - 1;
        std::size_t slot = std::hash<Position>{}(position)&last;
        while (slots_[slot] != vacant && positions_[slots_[slot]] != position) slot = (slot + 1) & last;
        return slot;
    }

    void rebuildSlots() {
        std::size_t size = slots_.size();
        while (size < positions_.size() * slotsPerPosition) size *= 2;
        slots_.assign(size, vacant);
        for (std::uint32_t number = 0; number < positions_.size(); ++number)
            slots_[slotOf(positions_[number])] = number;
    }

    std::vector<Position> positions_;
    std::vector<std::uint32_t> slots_ = std::vector<std::uint32_t>(16, vacant); // Always a power of two of them.
};
