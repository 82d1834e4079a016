#pragma once

#include <lib2048/detail/core/access.hpp>
#include <lib2048/result.hpp>
#include <lib2048/tile.hpp>

#include <algorithm>
#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace lib2048::inline v2 {
namespace detail {
struct VariantData;
}

/// The tiles of a variant, and which pairs of them merge.
class TileSeries {
public:
    /// 2, 4, 8, ... 2^48: equal tiles merge.
    static TileSeries doubling();
    /// 1, 2, 3, 5, ..., 48 tiles: 1 merges with 1, and every tile with its neighbours in the sequence.
    static TileSeries fibonacci();

    /// Up to 48 rising values from 1 to 2^48. `canMerge(a, b)` is asked once for each pair, with a <= b. A merge makes
    /// the sum, so a pair whose sum is not among the values never merges.
    template <std::predicate<std::uint64_t, std::uint64_t> CanMerge>
    static Result<TileSeries> create(const std::vector<std::uint64_t>& values, CanMerge&& canMerge);

    /// Smallest first.
    std::span<const std::uint64_t> values() const { return {values_.data() + 1, size_}; }
    /// The tile that shows `value`; 0 gives the empty tile.
    Result<Tile> tileOf(std::uint64_t value) const;
    /// What two tiles make, in either order; the empty tile if they do not merge.
    Tile merged(Tile a, Tile b) const { return tileAt(merged_[rankOf(a.value())][rankOf(b.value())]); }

    /// The same values and the same merges.
    bool operator==(const TileSeries&) const = default;

private:
    friend detail::VariantData;

    static constexpr std::size_t slots = Tile::maxExponent + 1;

    TileSeries() = default;

    static Result<TileSeries> withoutMerges(const std::vector<std::uint64_t>& values);
    /// 0 if there is no such tile.
    std::uint8_t rankOf(std::uint64_t value) const;
    Tile tileAt(std::uint8_t rank) const { return detail::Access::tile(rank, values_[rank]); }

    std::size_t size_ = 0;
    std::array<std::uint64_t, slots> values_{};
    std::array<std::array<std::uint8_t, slots>, slots> merged_{};
};

template <std::predicate<std::uint64_t, std::uint64_t> CanMerge>
Result<TileSeries> TileSeries::create(const std::vector<std::uint64_t>& values, CanMerge&& canMerge) {
    Result<TileSeries> series = withoutMerges(values);
    if (!series) return series;
    for (std::size_t a = 0; a < values.size(); ++a)
        for (std::size_t b = a; b < values.size(); ++b)
            if (canMerge(std::uint64_t{values[a]}, std::uint64_t{values[b]}))
                series->merged_[a + 1][b + 1] = series->merged_[b + 1][a + 1] = series->rankOf(values[a] + values[b]);
    return series;
}

inline TileSeries TileSeries::doubling() {
    static const TileSeries series = [] {
        std::vector<std::uint64_t> values{2};
        while (values.size() < Tile::maxExponent) values.push_back(2 * values.back());
        return *create(values, [](std::uint64_t a, std::uint64_t b) { return a == b; });
    }();
    return series;
}

inline TileSeries TileSeries::fibonacci() {
    static const TileSeries series = [] {
        std::vector<std::uint64_t> values{1, 2};
        while (values.size() < Tile::maxExponent) values.push_back(values.back() + values[values.size() - 2]);
        // No other pair than those that merge has a sum in the sequence.
        return *create(values, [](std::uint64_t, std::uint64_t) { return true; });
    }();
    return series;
}

inline Result<Tile> TileSeries::tileOf(std::uint64_t value) const {
    const Tile tile = tileAt(rankOf(value));
    if (tile.empty() && value != 0) return Error{ErrorCode::invalidTile, value, " is not a tile of this series"};
    return tile;
}

inline Result<TileSeries> TileSeries::withoutMerges(const std::vector<std::uint64_t>& values) {
    if (values.empty() || values.size() > Tile::maxExponent)
        return Error{ErrorCode::invalidRules, "a series has 1 to ", Tile::maxExponent, " values, not ", values.size()};
    TileSeries series;
    for (const std::uint64_t value : values) {
        if (value == 0 || value > detail::twoToThe(Tile::maxExponent))
            return Error{ErrorCode::invalidRules, "the values of a series are 1 to 2^48, not ", value};
        if (const std::uint64_t last = series.values_[series.size_]; value <= last)
            return Error{ErrorCode::invalidRules, "the values of a series must rise, but ", value, " follows ", last};
        series.values_[++series.size_] = value;
    }
    return series;
}

inline std::uint8_t TileSeries::rankOf(std::uint64_t value) const {
    const std::uint64_t* const found = std::lower_bound(values_.data(), values_.data() + size_, value);
    return static_cast<std::uint8_t>(*found == value ? found - values_.data() : 0);
}

}
