// The two forms, with what the default evaluator thinks of their tiles.
#pragma once

#include <lib2048/detail/search/survival.hpp>
#include <lib2048/detail/solver/wide_form.hpp>
#include <lib2048/detail/solver/word_form.hpp>

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace lib2048::inline v2::detail {

struct JudgedWideForm : WideForm {
    using WideForm::WideForm;

    static int weightOf(const Tiles& tiles, const std::int16_t* weights) { return weighVariant(tiles, weights); }
};

class JudgedWordForm : public WordForm {
public:
    JudgedWordForm(const GameVariant& variant, std::vector<std::uint64_t> table)
        : WordForm{variant, std::move(table)}, rows_{variant.rows()}, columns_{variant.columns()} {}

    /// The weights are the same in every call.
    LIB2048_INLINE int weightOf(Tiles tiles, const std::int16_t* weights) const {
        const std::uint64_t cells = tiles | walls();
        if (weights == wideWeights) return weighPacked<4>(cells);
        if (weights == nineWeights)
            return weighPacked<3>(nibblesAt(cells, 0, 3) | placedAt(nibblesAt(cells, 4, 3), 3) |
                                  placedAt(nibblesAt(cells, 8, 3), 6));
        // The other weights have no tables, but a search meets the same tiles again and again.
        Weighed& recent = recent_[static_cast<std::size_t>(hash(tiles)) % recentCount];
        if (recent.tiles != tiles) recent = {tiles, weighFeatures(cells, weights)};
        return recent.weight;
    }

private:
    static constexpr std::size_t recentCount = 1 << 12;

    struct Weighed {
        Tiles tiles;
        int weight;
    };

    int weighFeatures(std::uint64_t cells, const std::int16_t* weights) const {
        int sum = 0;
        const auto at = [&](int row, int column) { return nibbleAt(cells, 4 * row + column); };
        visitFeatures(rows_, columns_, at, [&](int feature) { sum += weights[feature]; });
        return sum;
    }

    int rows_;
    int columns_;
    mutable std::vector<Weighed> recent_ = std::vector<Weighed>(recentCount);
};

}
