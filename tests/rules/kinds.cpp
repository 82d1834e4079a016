// Compiled once for each set of flags. LIB2048_TEST_KINDS names the function that hands over the result.
#include "support/throwing_assert.hpp"

#include "rules/kind.hpp"
#include "support/user_policies.hpp"

#include <lib2048/board.hpp>

namespace test {
namespace {

using namespace lib2048;

int indexOf(Cell cell, const Grid& grid) { return cell.row * grid.columns + cell.column; }

template <class Slid>
reference::Slide slideOf(const Slid& slid) {
    return {gridOf(slid.position()), slid.points(), slid.moved()};
}

template <class P>
void inspect(const Grid& grid, Facts& facts) {
    const auto position = positionOf<P>(grid);
    const auto all = position.slideAll();
    for (const Direction direction : directions) {
        const auto way = static_cast<std::size_t>(direction);
        facts.slides[way] = slideOf(position.slide(direction));
        facts.slidesAtOnce[way] = slideOf(all[way]);
    }
    facts.legalMoves = position.legalMoves().bits();
    facts.isOver = position.isOver();
    facts.emptyCount = position.emptyCount();
    facts.largestExponent = position.maxTile().exponent();
}

Rules rulesOf(const reference::Rules& rules) {
    return Rules::create({{rules.fours, rules.spawns}, rules.openingTiles, 1ULL << rules.targetExponent}).value();
}

template <class P>
void call(Table& table, Call what, int way) {
    BasicBoard<typename P::ShapeType, DefaultRng, typename P::StorageType> board{
        positionOf<P>(table.grid), DefaultRng::fromState(table.generator).value(), rulesOf(table.rules), table.score};
    MoveResult result{false, 0};
    std::optional<Spawn> spawn;
    if (what == Call::play) {
        const PlayResult played = board.play(static_cast<Direction>(way));
        result = MoveResult{played.moved(), played.points()};
        spawn = played.spawned();
    }
    if (what == Call::move) result = board.move(static_cast<Direction>(way));
    if (what == Call::spawn) spawn = board.spawn();
    if (what == Call::restart) board.restart();

    table.grid = gridOf(board.position());
    table.generator = board.generator().state();
    table.score = board.score();
    table.points = result.points();
    table.moved = result.moved();
    table.spawnIndex = spawn ? indexOf(spawn->cell(), table.grid) : -1;
    table.spawnExponent = spawn ? spawn->tile().exponent() : 0;
    table.isOver = board.isOver();
    table.hasWon = board.hasWon();
    // Equality also looks at a storage's spare bytes, which no kernel may leave dirty.
    if (board.position() != positionOf<P>(table.grid)) table.grid = {};
}

template <class P>
std::vector<Grid> imagesOf(const Grid& grid) {
    const auto position = positionOf<P>(grid);
    std::vector<Grid> images;
    for (const Symmetry symmetry : position.symmetries()) {
        const P image = position.transformed(symmetry);
        images.push_back(image == positionOf<P>(gridOf(image)) ? gridOf(image) : Grid{}); // As in `call`.
    }
    return images;
}

template <class P>
const Geometry* geometryOf() {
#ifdef LIB2048_TEST_GEOMETRY
    static constexpr Geometry geometry{
        [](const Grid& grid, int way, std::vector<reference::Motion>& motions) {
            return slideOf(positionOf<P>(grid).slide(static_cast<Direction>(way), [&](const Motion& m) {
                motions.push_back({indexOf(m.from(), grid), indexOf(m.to(), grid), m.tile().exponent(), m.merges()});
            }));
        },
        [](const Grid& grid) { return gridOf(positionOf<P>(grid).canonical()); },
        [](const Grid& grid) { return static_cast<int>(positionOf<P>(grid).canonicalSymmetry()); },
        [](const Grid& grid) { return std::hash<P>{}(positionOf<P>(grid)); },
        [](const Grid& a, const Grid& b) { return positionOf<P>(a) == positionOf<P>(b); },
        [](const Grid& grid, int fours, int spawns) {
            std::vector<Chance> chances;
            for (const PossibleSpawn spawn : positionOf<P>(grid).spawns(rulesOf({fours, spawns})))
                chances.push_back({indexOf(spawn.cell(), grid), spawn.tile().exponent(), spawn.probability()});
            return chances;
        }};
    return &geometry;
#else
    return nullptr;
#endif
}

/// Asks at run time, since a compiler's fault could choose the scalar kernel whatever the flags.
const char* runningKernel() {
#ifdef LIB2048_SIMD
    using Scalar = detail::ScalarKernel<DynamicShape, ByteStorage>;
    if (![] { return LIB2048_IS_CONSTANT_EVALUATED(); }() &&
        !std::is_same_v<detail::FastKernel<DynamicShape, ByteStorage>, Scalar>)
        return detail::base::layerName;
#endif
    return "scalar";
}

template <class P>
Kind kindOf(const char* storage) {
    using Shape = typename P::ShapeType;
    return {runningKernel(),
            storage,
            Shape::isFixed ? Shape::maxRows : 0,
            Shape::maxColumns,
            P::StorageType::maxExponent,
            inspect<P>,
            call<P>,
            imagesOf<P>,
            geometryOf<P>()};
}

}

// The fixed sizes cover each way that a kernel loads, pads and turns a board.
std::span<const Kind> LIB2048_TEST_KINDS() {
    static const Kind kinds[] = {
        kindOf<Position<2>>("bytes"),
        kindOf<Position<3>>("bytes"),
        kindOf<Position<4>>("bytes"),
        kindOf<Position<5>>("bytes"),
        kindOf<Position<10>>("bytes"),
        kindOf<RectPosition<2, 3>>("bytes"),
        kindOf<RectPosition<8, 2>>("bytes"),
        kindOf<DynamicPosition<>>("bytes"),
        kindOf<Position<4, PackedStorage>>("packed"),
        kindOf<RectPosition<4, 3, PackedStorage>>("packed"),
        kindOf<RectPosition<3, 7, BackwardsStorage>>("user's"),
#ifdef LIB2048_TEST_MORE_KINDS
        kindOf<Position<8>>("bytes"),
        kindOf<Position<16>>("bytes"),
        kindOf<RectPosition<2, 4>>("bytes"),
        kindOf<Position<3, PackedStorage>>("packed"),
        kindOf<Position<6, PackedStorage>>("packed"),
        kindOf<DynamicPosition<PackedStorage>>("packed"),
        kindOf<Position<4, BackwardsStorage>>("user's"),
#endif
    };
    return kinds;
}

}
