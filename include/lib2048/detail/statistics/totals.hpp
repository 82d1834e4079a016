// The sums behind `Statistics`, and their stored text. That is a file format: see docs/formats.md.
#pragma once

#include <lib2048/detail/bytes/digits.hpp>
#include <lib2048/detail/bytes/serialiser.hpp>
#include <lib2048/tile.hpp>

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>

namespace lib2048::inline v2::detail {

/// An exact sum in 192 bits, the lowest limb first: room for 2^64 squares of 64-bit numbers.
using WideSum = std::uint64_t[3];

struct Totals {
    /// More than a series has tiles, so that a record can mix modes.
    static constexpr int maxTiles = 64;

    struct TileCount {
        std::uint64_t value;
        std::uint64_t games;
    };

    std::uint64_t games, moves, wins, capped, forfeited, bestScore;
    WideSum scores, squaredScores;
    /// How many games had each largest tile, from the largest down. Zeros follow, and the last entry is always one.
    TileCount tiles[maxTiles + 1];
};

inline namespace LIB2048_ISA {

constexpr void addAt(WideSum& sum, std::size_t limb, std::uint64_t value) {
    for (; limb < 3; ++limb, value = 1) {
        sum[limb] += value;
        if (sum[limb] >= value) return;
    }
}

constexpr void addSquare(WideSum& sum, std::uint64_t value) {
    // (high 2^32 + low)^2 = high^2 2^64 + low high 2^33 + low^2, and the middle term straddles two limbs.
    const std::uint64_t low = value & 0xffffffff;
    const std::uint64_t high = value >> 32;
    addAt(sum, 0, low * low);
    if (high == 0) return;
    addAt(sum, 0, low * high << 33);
    addAt(sum, 1, low * high >> 31);
    addAt(sum, 1, high * high);
}

constexpr double toDouble(const WideSum& sum) {
    return (static_cast<double>(sum[2]) * 0x1p64 + static_cast<double>(sum[1])) * 0x1p64 + static_cast<double>(sum[0]);
}

enum class Ending : std::uint8_t { over, capped, forfeited };

struct GameResult {
    std::uint64_t score;
    std::uint64_t moves;
    Tile largest;
    bool isWon;
    Ending ending;
};

template <class Board>
GameResult resultOf(const Board& board, std::uint64_t moves, Ending ending = Ending::over) {
    return {board.score(), moves, board.position().maxTile(), board.hasWon(), ending};
}

/// When the list is full, the smallest tile drops out, so the order of adding never matters.
inline void addTile(Totals& totals, Totals::TileCount added) {
    int place = 0;
    while (totals.tiles[place].value > added.value) ++place;
    if (added.value == 0 || place == Totals::maxTiles) return;
    Totals::TileCount* const tile = totals.tiles + place;
    if (tile->value != added.value) {
        std::memmove(tile + 1, tile, toSize(Totals::maxTiles - 1 - place) * sizeof *tile);
        *tile = {added.value, 0};
    }
    tile->games += added.games;
}

/// All but its largest tile.
inline void addCounts(Totals& totals, const GameResult& game) {
    ++totals.games;
    totals.moves += game.moves;
    totals.wins += game.isWon ? 1 : 0;
    totals.capped += game.ending == Ending::capped ? 1 : 0;
    totals.forfeited += game.ending == Ending::forfeited ? 1 : 0;
    if (game.score > totals.bestScore) totals.bestScore = game.score;
    addAt(totals.scores, 0, game.score);
    addSquare(totals.squaredScores, game.score);
}

inline void addGame(Totals& totals, const GameResult& game) {
    addCounts(totals, game);
    addTile(totals, {game.largest.value(), 1});
}

inline constexpr std::uint64_t Totals::* plainSums[] = {&Totals::games, &Totals::moves, &Totals::wins, &Totals::capped,
                                                        &Totals::forfeited};

/// `other` may be `totals`, which is why the limbs go from the top down.
inline void addTotals(Totals& totals, const Totals& other) {
    for (const auto sum : plainSums) totals.*sum += other.*sum;
    if (other.bestScore > totals.bestScore) totals.bestScore = other.bestScore;
    for (std::size_t limb = 3; limb-- > 0;) {
        addAt(totals.scores, limb, other.scores[limb]);
        addAt(totals.squaredScores, limb, other.squaredScores[limb]);
    }
    for (const Totals::TileCount* tile = other.tiles; tile->value != 0; ++tile) addTile(totals, *tile);
}

inline constexpr ByteFormat statisticsFormat{"record of statistics", "lib2048 statistics", 1, 1};

/// Calls `visit` with each number, in the stored order. A tile of value 0 ends the list.
template <class AnyTotals, class Visit>
void forEachNumber(AnyTotals& totals, Visit visit) {
    for (const auto sum : plainSums) visit(totals.*sum);
    visit(totals.bestScore);
    for (auto& limb : totals.scores) visit(limb);
    for (auto& limb : totals.squaredScores) visit(limb);
    for (auto& tile : totals.tiles) {
        visit(tile.value);
        if (tile.value == 0) return;
        visit(tile.games);
    }
}

inline std::string totalsText(const Totals& totals) {
    std::string text;
    ByteWriter out{statisticsFormat, [&](std::string_view bytes) { text += hexOf(bytes); }};
    forEachNumber(totals, [&](std::uint64_t number) { out.put(8, number); });
    out.putChecksum();
    return text;
}

inline Result<Totals> readTotals(std::string_view text) {
    const std::string bytes = bytesOfHex(text);
    const bool hasMore = text.find_first_not_of(" \t\r\n", 2 * bytes.size()) != std::string_view::npos;
    MemorySource source{bytes};
    ByteReader in{statisticsFormat, source};
    Totals totals{};
    forEachNumber(totals, [&](std::uint64_t& number) { number = in.get(8); });
    in.getChecksum("numbers");
    if (!source.rest.empty() || hasMore) in.damaged("more follows its end");
    if (totals.tiles[Totals::maxTiles].value != 0) in.damaged("it has more than ", Totals::maxTiles, " tiles");
    for (const Totals::TileCount* tile = totals.tiles; in && tile->value != 0; ++tile)
        if (tile[1].value >= tile->value) in.damaged("its tiles are out of order");
    if (!in) return in.error();
    return totals;
}

}
}
