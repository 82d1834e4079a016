// Writes a level file, with only the settings that differ from their defaults.
#pragma once

#include <lib2048/print.hpp>
#include <lib2048/variant.hpp>

namespace lib2048::inline v2::detail {

/// The seed that gives this generator, if it has drawn no number yet. It undoes the steps of `splitMix`.
inline std::optional<std::uint64_t> seedOf(const DefaultRng& generator) {
    std::uint64_t value = generator.state()[0] | std::uint64_t{generator.state()[1]} << 32;
    value = (value ^ value >> 31 ^ value >> 62) * 0x319642b2d24d8ec3;
    value = (value ^ value >> 27 ^ value >> 54) * 0x96de1b173f119089;
    value = (value ^ value >> 30 ^ value >> 60) - 0x9e3779b97f4a7c15;
    return DefaultRng{value} == generator ? std::optional{value} : std::nullopt;
}

class LevelWriter {
public:
    std::string write(const VariantBoard<>& board) && {
        writeTiles(board.variant().options().tiles);
        writeRules(board.variant().options());
        writeProgress(board);
        return (text_.empty() ? "" : text_ + '\n') + gridText(board.position(), ".");
    }

private:
    static void append(std::string& list, const std::string& item) {
        list.append(list.empty() ? "" : ", ").append(item);
    }

    static std::string listOf(const auto& numbers) {
        std::string list;
        for (const auto number : numbers) append(list, std::to_string(number));
        return list;
    }

    void line(const char* name, const std::string& value) { text_.append(name).append(": ").append(value) += '\n'; }

    template <class Number>
    void lineUnless(Number usual, const char* name, Number value) {
        if (value != usual) line(name, std::to_string(value));
    }

    void writeTiles(const TileSeries& tiles) {
        if (tiles == TileSeries::fibonacci()) line("tiles", "fibonacci");
        if (tiles == TileSeries::fibonacci() || tiles == TileSeries::doubling()) return;
        line("tiles", listOf(tiles.values()));
        std::string merges;
        for (const std::uint64_t a : tiles.values())
            for (const std::uint64_t b : tiles.values())
                if (a <= b && !tiles.merged(*tiles.tileOf(a), *tiles.tileOf(b)).empty())
                    append(merges, std::to_string(a) + '+' + std::to_string(b));
        line("merges", merges.empty() ? "none" : merges);
    }

    void writeRules(const VariantOptions& options) {
        VariantOptions usual{.tiles = options.tiles};
        normalise(usual).value();
        std::string spawns;
        for (const auto [value, weight] : options.spawns)
            append(spawns, std::to_string(value) + " x" + std::to_string(weight));
        if (options.spawns != usual.spawns) line("spawns", spawns);
        lineUnless(usual.spawnsPerTurn, "spawns per turn", options.spawnsPerTurn);
        lineUnless(usual.openingTiles, "opening tiles", options.openingTiles);
        lineUnless(*usual.target, "target", *options.target);
        lineUnless(0, "moves", options.moveLimit.value_or(0));
        lineUnless(0, "removes", options.removes);
        lineUnless(0, "swaps", options.swaps);
    }

    void writeProgress(const VariantBoard<>& board) {
        const Allowance whole = board.variant().allowance();
        lineUnless(whole.moves.value_or(0), "moves left", board.movesLeft().value_or(0));
        lineUnless(whole.removes, "removes left", board.removesLeft());
        lineUnless(whole.swaps, "swaps left", board.swapsLeft());
        lineUnless(std::uint64_t{0}, "score", board.score());
        // A seed would deal an opening on a board with no tile.
        if (const auto seed = seedOf(board.generator()); seed && !board.position().maxTile().empty())
            lineUnless(std::uint64_t{0}, "seed", *seed);
        else
            line("generator", listOf(board.generator().state()));
    }

    std::string text_;
};

}
