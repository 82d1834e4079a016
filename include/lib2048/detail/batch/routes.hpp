// How tiles slide on a board of any size, with any walls and any series, as tables that routed.inl follows.
//
// Walls cut rows and columns into stretches. A track is a line of vectors that holds one stretch of a row in the games
// that move sideways, and one of a column in the others. So the games of a vector all run the same instructions.
#pragma once

#include <lib2048/detail/batch/group.hpp>
#include <lib2048/detail/batch/lane_rules.hpp>

#include <cstdint>
#include <cstring>

namespace lib2048::inline v2::detail::inline LIB2048_ISA {

/// Each length costs a program some code, so a track is padded to the next of these. The 0 ends the list.
inline constexpr int trackLengths[] = {maxSide, 12, 8, 6, 5, 4, 3, 2, 0};

struct Routes {
    /// A line has at most five stretches of two cells or more. Padded, the tracks have at most 33 cells for each line.
    static constexpr int maxTracks = 5 * maxSide;
    static constexpr int maxMerges = 33 * maxSide / 2;
    static constexpr int pairsAtOnce = 3;

    struct Stretch {
        int first;
        int length;
    };

    struct Track {
        int length; ///< That of the longer stretch.
        Stretch stretches[2];
    };

    /// The offsets of all neighbours in columns, or in rows. The first pair repeats, to fill the last `pairsAtOnce`.
    struct Axis {
        int pairCount;
        std::uint16_t pairs[maxSide * (maxSide - 1)][2];
    };

    /// Pairs of tiles that merge alike: the larger rank is in a range, the other a fixed `gap` below it, and the merge
    /// lifts the larger by `lift`. Doubling is one run, and Fibonacci two. Each number is a byte, four times over.
    struct Run {
        std::uint32_t gap;
        std::uint32_t shift; ///< Adding it turns the range's first rank into the least signed byte,
        std::uint32_t end;   ///< and the rank past its last into this.
        std::uint32_t lift;
    };

    int wallCount;
    bool isWall[maxSide * maxSide];
    Axis axes[2];
    Track tracks[maxTracks + 1]; ///< The longest first, and then an empty one.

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

/// Of the columns or the rows. The longest stretches get the first tracks, so that those of a track are much alike.
inline void findStretches(Routes& routes, DynamicShape shape, Direction forwards) {
    const int side = isHorizontal(forwards) ? 1 : 0;
    Routes::Axis& axis = routes.axes[side];
    Routes::Track* track = routes.tracks;
    for (int length = Line::at(shape, forwards, 0).length; length > 1; --length)
        for (int number = 0; number < Line::count(shape, forwards); ++number) {
            const Line line = Line::at(shape, forwards, number);
            for (int first = 0, end = 0; first < line.length; first = ++end) {
                while (end < line.length && !routes.isWall[line[end]]) ++end;
                if (end - first != length) continue;
                if (length > track->length) track->length = length;
                track++->stretches[side] = {line[first], length};
                for (int k = first; k + 1 < end; ++k, ++axis.pairCount)
                    for (int second = 0; second < 2; ++second)
                        axis.pairs[axis.pairCount][second] = static_cast<std::uint16_t>(toSize(line[k + second]) * blockLanes);
            }
        }
    while (axis.pairCount % Routes::pairsAtOnce != 0)
        std::memcpy(axis.pairs[axis.pairCount++], axis.pairs[0], sizeof axis.pairs[0]);
}

inline void findRuns(Routes& routes, const VariantData& series) {
    const auto fourTimes = [](int byte) { return static_cast<std::uint32_t>(byte & 0xff) * 0x01010101; };
    for (int gap = 0; gap < series.rankCount(); ++gap)
        for (int first = 1, count = 0; first + gap <= series.rankCount(); first += count) {
            const int made = series.merged(first, first + gap);
            count = 1;
            if (made == 0) continue;
            while (series.merged(first + count, first + count + gap) == made + count) ++count;
            routes.runs[routes.runCount++] = {fourTimes(gap), fourTimes(128 - first - gap), fourTimes(128 + count),
                                              fourTimes(made - first - gap)};
        }
}

/// `routes` is all zeros.
template <class Layout>
void findRoutes(Routes& routes, const Layout& layout) {
    for (int cell = 0; cell < cellCount(layout); ++cell) {
        routes.isWall[cell] = Mechanics<Layout, ByteStorage>::isWall(layout, cell);
        routes.wallCount += routes.isWall[cell] ? 1 : 0;
    }
    findStretches(routes, laneShapeOf(layout), Direction::up);
    findStretches(routes, laneShapeOf(layout), Direction::left);
    routes.doubles = true;
    if constexpr (IsVariant<Layout>) {
        routes.doubles = layout.options().tiles == TileSeries::doubling();
        if (routes.doubles) return;
        routes.scoring = scoringOf(Access::data(layout));
        findRuns(routes, Access::data(layout));
    }
}

}
