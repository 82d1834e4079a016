// A whole batch as bytes. This is a file format: see docs/formats.md.
#pragma once

#include <lib2048/detail/batch/one_game.hpp>
#include <lib2048/detail/bytes/serialiser.hpp>
#include <lib2048/detail/format/variant_text.hpp>

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace lib2048::inline v2::detail::inline LIB2048_ISA::checkpoints {

inline constexpr ByteFormat format{"checkpoint", "lib2048 batch", 1, 2};
inline constexpr int maxInt = 0x7fffffff;

using Reader = ByteReader<MemorySource>;

inline bool isLevel(const BatchState& state) { return state.lane.allowance != Allowance{}; }

template <class Writer, class Layout>
void writeGame(Writer& out, const Layout& layout, const BatchState& state, std::size_t game) {
    const auto games = state.gamesOf(laneShapeOf(layout));
    const std::size_t count = toSize(cellCount(layout));
    for (std::size_t cell = 0; cell < count; ++cell) out.put(1, games.cellsOf(game)[cell * blockLanes]);
    for (const std::uint32_t stateWord : games.generatorState(game)) out.put(4, stateWord);
    out.put(8, scoreOf(state, game));
    if (isLevel(state)) {
        const Allowance& left = state[field::allowances][game];
        for (const int number : {left.moves.value_or(0), left.removes, left.swaps}) out.put(4, number);
    }
    out.put(8, stepsOf(state, game));
    out.put(1, state[field::waiting][game]);

    out.put(8, state[field::points][game]);
    for (const auto report : {field::finished, field::truncated, field::spawnedCells, field::spawnedRanks})
        out.put(1, state[report][game]);
    out.put(8, state[field::finalScores][game]);
    for (std::size_t cell = 0; cell < count; ++cell) out.put(1, finalCellsOf(layout, state, game)[cell]);
}

template <class Layout>
std::string write(const Layout& layout, const BatchState& state) {
    std::string bytes;
    ByteWriter out{format, [&](std::string_view chunk) { bytes += chunk; }};
    out.put(1, layout.rows());
    out.put(1, layout.columns());
    out.put(8, state.games);
    if (const Rules* const rules = asClassic(rulesOf(layout, state))) {
        out.putText("");
        out.put(4, rules->chanceOfFour().numerator);
        out.put(4, rules->chanceOfFour().denominator);
        out.put(2, rules->openingTiles());
        out.put(1, rules->target().exponent());
    } else if constexpr (IsVariant<Layout>) {
        out.putText(variantText(layout));
    }
    out.put(1, state.options.autoRestart);
    out.put(8, state.options.maxSteps);
    out.put(1, state.options.endAtTarget);
    out.put(8, state.options.firstGame);
    out.putChecksum();
    for (std::size_t game = 0; game < state.games; ++game) writeGame(out, layout, state, game);
    out.putChecksum();
    return bytes;
}

/// Returns the largest rank. After an error, the ranks are still ones that the layout has.
template <class Layout>
std::uint8_t readCells(Reader& in, const Layout& layout, const BatchState& state, std::uint8_t* ranks) {
    in.getBytes(reinterpret_cast<char*>(ranks), toSize(cellCount(layout)));
    std::uint8_t largest = 0;
    for (int cell = 0; cell < cellCount(layout); ++cell) {
        if (ranks[cell] > (Mechanics<Layout, ByteStorage>::isWall(layout, cell) ? 0 : state.lane.rankCount)) {
            in.damaged("a cell holds a tile that it cannot hold");
            ranks[cell] = 0;
        }
        largest = ranks[cell] > largest ? ranks[cell] : largest;
    }
    return largest;
}

template <class Layout>
void readGame(Reader& in, const Layout& layout, const BatchState& state, std::size_t game) {
    const auto byte = [&](const char* name, int most) { return static_cast<std::uint8_t>(in.get(1, name, 0, most)); };
    std::uint8_t* const cells = finalCellsOf(layout, state, game); // It is free until the end.
    readCells(in, layout, state, cells);
    DefaultRng::State words;
    for (std::uint32_t& stateWord : words) stateWord = static_cast<std::uint32_t>(in.get(4));
    const Result<DefaultRng> generator = DefaultRng::fromState(words);
    if (!generator) in.damaged(generator.error().message());
    const std::uint64_t score = in.get(8);
    Allowance left = state.lane.allowance;
    if (isLevel(state)) {
        const int moves = in.get(4, "count of moves left", 0, left.moves.value_or(0));
        if (left.moves) left.moves = moves;
        left.removes = in.get(4, "count of removes left", 0, left.removes);
        left.swaps = in.get(4, "count of swaps left", 0, left.swaps);
    }
    if (!in) return;
    OneGame<Layout> one{layout, state, game};
    one.set(one.positionFrom(cells, 1), *generator, score, left);

    const std::uint64_t steps = state[field::finalSteps][game] = in.get(8);
    setStartTime(state, game, state.clock - steps);
    const std::uint64_t maxSteps = state.options.maxSteps;
    state[field::waiting][game] = byte("flag for waiting", state.options.autoRestart == AutoRestart::sameStep ? 0 : 1);
    if (state[field::waiting][game] == 0 && maxSteps != 0 && steps >= maxSteps) in.damaged("a game is past maxSteps");

    state[field::points][game] = in.get(8);
    state[field::finished][game] = byte("flag for finished", 1);
    state[field::truncated][game] = byte("flag for truncated", maxSteps == 0 ? 0 : 1);
    state[field::spawnedCells][game] = byte("spawned cell", cellCount(layout) - 1);
    state[field::spawnedRanks][game] = byte("spawned tile", state.lane.rankCount);
    state[field::moved][game] = state[field::spawnedRanks][game] == 0 ? 0 : 1;
    state[field::finalScores][game] = in.get(8);
    state[field::finalMaxRanks][game] = readCells(in, layout, state, cells);
}

/// Format 1 ends in 8 bytes of another checksum, which this takes off.
inline void takeFirstChecksum(Reader& in, std::string_view bytes, MemorySource& source) {
    if (source.rest.size() < 8) return; // The header will be found cut short.
    source.rest.remove_suffix(8);
    std::uint64_t sum = 0;
    for (std::size_t k = 0; k + 8 < bytes.size(); ++k) sum = splitMix(sum, static_cast<unsigned char>(bytes[k]));
    if (sum != littleEndian(&bytes[bytes.size() - 8], 8)) in.damaged("its checksum does not match");
}

inline Rules readRules(Reader& in) {
    // Braces read their elements in order.
    const Result<Rules> rules =
        Rules::create({.chanceOfFour = {in.get(4, "chance of a 4", 0, maxInt), in.get(4, "chance of a 4", 0, maxInt)},
                       .openingTiles = static_cast<int>(in.get(2)),
                       .target = twoToThe(in.get(1, "target", 1, Tile::maxExponent))});
    if (!rules) in.damaged(rules.error().message());
    return rules ? *rules : Rules{};
}

template <class Layout>
Result<Layout> layoutOf(int rows, int columns, const Rules& rules, std::string_view variant) {
    if (variant.empty()) return classicLayout<Layout>(rows, columns, rules);
    if constexpr (IsVariant<Layout>)
        return variantFromText(variant);
    else
        return Error{ErrorCode::incompatible, "its games are of a variant, which only a DynamicBatch plays"};
}

template <class Layout>
Result<NewBatch<Layout>> read(std::string_view bytes) {
    MemorySource source{bytes};
    Reader in{format, source};
    const bool isFirstFormat = in.version() == 1;
    if (isFirstFormat) takeFirstChecksum(in, bytes, source);
    const int rows = in.get(1, "number of rows", minSide, maxSide);
    const int columns = in.get(1, "number of columns", minSide, maxSide);
    const std::uint64_t games = in.get(8);
    const std::string variant = isFirstFormat ? "" : in.getText(maxVariantTextBytes);
    const Rules rules = variant.empty() ? readRules(in) : Rules{};
    const BatchOptions options{.autoRestart = static_cast<AutoRestart>(in.get(1, "autoRestart", 0, 2)),
                               .maxSteps = in.get(8),
                               .endAtTarget = in.get(1, "endAtTarget", 0, 1) != 0,
                               .firstGame = in.get(8)};
    if (!isFirstFormat) in.getChecksum("header");
    const std::size_t leastBytesPerGame = 53 + 2 * toSize(rows * columns);
    if (games > source.rest.size() / leastBytesPerGame) in.damaged("it does not hold ", games, " games");
    if (!in) return in.error();

    const Result<Layout> layout = layoutOf<Layout>(rows, columns, rules, variant);
    if (!layout)
        in.fail(IsVariant<Layout> ? ErrorCode::damaged : ErrorCode::incompatible,
                "the checkpoint does not suit this batch: ", layout.error().message());
    else if (layout->rows() != rows || layout->columns() != columns)
        in.damaged("its variant has another size");
    if (!in) return in.error();
    Result<NewBatch<Layout>> batch = allocateBatch(*layout, rules, games, options);
    if (!batch) return batch;
    for (std::size_t game = 0; in && game < games; ++game) readGame(in, *layout, stateIn(batch->memory), game);
    if (!isFirstFormat) in.getChecksum("games");
    if (!source.rest.empty()) in.damaged("more follows its end");
    if (!in) return in.error();
    return batch;
}

}
