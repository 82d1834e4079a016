// How tiles slide on a board of any size, with any walls and any series, as tables that routed.inl follows.
//
// Walls cut rows and columns into stretches. A track is a line of slots that holds one stretch of a row in the games
// that move sideways, and one of a column in the others. So the games of a vector all run the same instructions.
#pragma once

#include <lib2048/detail/batch/lane_rules.hpp>

#include <cstdint>

namespace lib2048::inline v2::detail::inline LIB2048_ISA {

/// Each length costs a program some code, so a stretch takes the next one that there is.
inline constexpr int trackLengths[] = {2, 3, 4, 5, 6, 8, 12, maxSide};

struct Routes {
    /// A row has at most 5 stretches with a first and second slot, 4 with a third, 3 with a fourth, and so on.
    static constexpr int maxTracks = 5 * maxSide;
    static constexpr int maxSlots = (5 + 5 + 4 + 3 + 4 * 2 + 8 * 1) * maxSide;
    /// Places are numbered: first the cells before the move, then one that is always empty, then the slots.
    static constexpr int emptyPlace = maxSide * maxSide;
    static constexpr int firstSlot = emptyPlace + 1;

    /// Columns or rows.
    struct Axis {
        std::uint16_t slotSources[maxSlots];
        int pairCount;
        std::uint8_t neighbours[maxSide * (maxSide - 1)][2];
    };

    /// Pairs of tiles that merge alike: for the smaller ranks of a range, the larger is a fixed `gap` above, and the
    /// merge lifts that by `lift`. Doubling is one run, and Fibonacci two. Each number is a byte, four times over.
    struct Run {
        std::uint32_t gap;
        std::uint32_t shift; ///< Adding it turns the range's first rank into the least signed byte,
        std::uint32_t end;   ///< and the rank past its last into this.
        std::uint32_t lift;
    };

    int openCount;
    std::uint8_t openCells[emptyPlace];
    std::uint16_t cellSources[emptyPlace][4]; ///< By cell and direction, the place that holds its new tile.
    int trackCount;
    std::uint8_t tracks[maxTracks]; ///< Their lengths.
    Axis axes[2];

    bool doubles; ///< If so, the rest is not used.
    Scoring scoring;
    int runCount;
    Run runs[Tile::maxExponent * Tile::maxExponent / 4]; ///< The tile of rank r is the sum of at most r / 2 pairs.
};

/// The shape for which the kernel follows routes. For a `FixedShape`, it plays an open square with doubling tiles.
struct RoutedShape : DynamicShape {
    const Routes* routes;
};

/// A square that is known at compile time, or else a `DynamicShape`.
template <class Layout>
auto laneShapeOf(const Layout& layout) {
    if constexpr (requires { requires Layout::isFixed && Layout::maxRows == Layout::maxColumns; })
        return layout;
    else
        return *DynamicShape::create(layout.rows(), layout.columns());
}

/// Nearly everybody plays 4x4, so a size that is chosen at run time gets that one's own kernel.
template <class Layout>
bool needsRoutes(const Layout& layout) {
    if constexpr (IsVariant<Layout>)
        if (!Access::data(layout).slidesClassically) return true;
    return !decltype(laneShapeOf(layout))::isFixed && (layout.rows() != 4 || layout.columns() != 4);
}

/// The longer stretches of each axis must come first, so that the one that opens a track is the longer of its two.
inline void addStretch(Routes& routes, Direction forwards, int track, Line stretch) {
    int slot = 0;
    for (int earlier = 0; earlier < track; ++earlier) slot += routes.tracks[earlier];
    if (track == routes.trackCount) {
        const int* length = trackLengths;
        while (*length < stretch.length) ++length;
        routes.tracks[routes.trackCount++] = static_cast<std::uint8_t>(*length);
        for (Routes::Axis& axis : routes.axes)
            for (int k = 0; k < *length; ++k) axis.slotSources[slot + k] = Routes::emptyPlace;
    }
    Routes::Axis& axis = routes.axes[isHorizontal(forwards) ? 1 : 0];
    for (int k = 0; k < stretch.length; ++k) {
        axis.slotSources[slot + k] = static_cast<std::uint16_t>(stretch[k]);
        const auto place = static_cast<std::uint16_t>(Routes::firstSlot + slot + k);
        routes.cellSources[stretch[k]][static_cast<int>(forwards)] = place;
        routes.cellSources[stretch[stretch.length - 1 - k]][static_cast<int>(forwards) ^ 2] = place;
        if (k == 0) continue;
        axis.neighbours[axis.pairCount][0] = static_cast<std::uint8_t>(stretch[k - 1]);
        axis.neighbours[axis.pairCount++][1] = static_cast<std::uint8_t>(stretch[k]);
    }
}

inline void findRuns(Routes& routes, const VariantData& series) {
    const auto fourTimes = [](int byte) { return static_cast<std::uint32_t>(byte & 0xff) * 0x01010101; };
    for (int gap = 0; gap < series.rankCount(); ++gap)
        for (int first = 1, count = 0; first + gap <= series.rankCount(); first += count) {
            const int made = series.merged(first, first + gap);
            count = 1;
            if (made == 0) continue;
            while (series.merged(first + count, first + count + gap) == made + count) ++count;
            routes.runs[routes.runCount++] = {fourTimes(gap), fourTimes(128 - first), fourTimes(128 + count),
                                              fourTimes(made - first - gap)};
        }
}

/// `routes` is all zeros.
template <class Layout>
void findRoutes(Routes& routes, const Layout& layout) {
    const auto isWall = [&](int cell) { return Mechanics<Layout, ByteStorage>::isWall(layout, cell); };
    for (int cell = 0; cell < cellCount(layout); ++cell) {
        if (!isWall(cell)) routes.openCells[routes.openCount++] = static_cast<std::uint8_t>(cell);
        for (std::uint16_t& source : routes.cellSources[cell]) source = static_cast<std::uint16_t>(cell);
    }
    const auto shape = laneShapeOf(layout);
    int tracksUsed[2]{};
    for (int length = shape.rows() > shape.columns() ? shape.rows() : shape.columns(); length > 1; --length)
        for (int axis = 0; axis < 2; ++axis) {
            const Direction forwards = axis == 0 ? Direction::up : Direction::left;
            for (int number = 0; number < Line::count(shape, forwards); ++number) {
                const Line line = Line::at(shape, forwards, number);
                for (int first = 0, end = 0; first < line.length; first = ++end) {
                    while (end < line.length && !isWall(line[end])) ++end;
                    if (end - first == length)
                        addStretch(routes, forwards, tracksUsed[axis]++, {line[first], line.step, length});
                }
            }
        }

    routes.doubles = true;
    if constexpr (IsVariant<Layout>) {
        routes.doubles = layout.options().tiles == TileSeries::doubling();
        if (routes.doubles) return;
        routes.scoring = scoringOf(Access::data(layout));
        findRuns(routes, Access::data(layout));
    }
}

}
