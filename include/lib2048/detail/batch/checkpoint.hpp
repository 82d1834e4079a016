// A whole batch as bytes. This is a file format: see docs/learning.md.
#pragma once

#include <lib2048/detail/batch/engine.hpp>

#include <cstddef>
#include <cstdint>
#include <cstring>

namespace lib2048::inline v2::detail::inline LIB2048_ISA::checkpoints {

inline constexpr char signature[] = "lib2048 batch";
inline constexpr std::size_t signatureBytes = sizeof signature - 1;
inline constexpr std::uint64_t version = 1;
inline constexpr std::size_t headerBytes = signatureBytes + 40;
inline constexpr std::size_t checksumBytes = 8;

constexpr std::size_t bytesPerGame(int cellCount) { return 53 + 2 * toSize(cellCount); }

constexpr std::size_t sizeFor(std::size_t games, int cellCount) {
    return headerBytes + games * bytesPerGame(cellCount) + checksumBytes;
}

/// Each round is a bijection, so a change to any one byte changes the result.
inline std::uint64_t checksumOf(const char* bytes, std::size_t size) {
    std::uint64_t sum = 0;
    for (std::size_t k = 0; k < size; ++k) sum = splitMix(sum, static_cast<unsigned char>(bytes[k]));
    return sum;
}

/// Writes numbers that are not negative, the lowest byte first.
struct Writer {
    char* next;

    template <class Integer>
    void put(std::size_t size, Integer number) {
        for (std::size_t k = 0; k < size; ++k) *next++ = static_cast<char>(static_cast<std::uint64_t>(number) >> 8 * k);
    }
};

struct Reader {
    const char* next;
    bool isSound = true;

    std::uint64_t get(std::size_t size) {
        std::uint64_t number = 0;
        for (std::size_t k = 0; k < size; ++k) number |= std::uint64_t{static_cast<unsigned char>(*next++)} << 8 * k;
        return number;
    }

    int getInt(std::size_t size) { return static_cast<int>(get(size)); }

    /// A byte that is past `largest` reads as 0, and marks the checkpoint as unsound.
    std::uint8_t getUpTo(int largest) {
        const int byte = getInt(1);
        isSound = isSound && byte <= largest;
        return static_cast<std::uint8_t>(byte <= largest ? byte : 0);
    }
};

template <class Shape>
void writeGame(Writer& out, Shape shape, const BatchState& state, std::size_t game) {
    const Games<Shape> games = gamesOf(shape, state);
    const std::size_t count = toSize(cellCount(shape));
    for (std::size_t cell = 0; cell < count; ++cell) out.put(1, games.cellsOf(game)[cell * blockLanes]);
    for (const std::uint32_t stateWord : games.generatorState(game)) out.put(4, stateWord);
    out.put(8, scoreOf(state, game));
    out.put(8, stepsOf(state, game));
    out.put(1, state[field::waiting][game]);

    out.put(8, state[field::points][game]);
    out.put(1, state[field::finished][game]);
    out.put(1, state[field::truncated][game]);
    out.put(1, state[field::spawnedCells][game]);
    out.put(1, state[field::spawnedTiles][game].exponent());

    out.put(8, state[field::finalScores][game]);
    for (std::size_t cell = 0; cell < count; ++cell) out.put(1, finalCellsOf(shape, state, game)[cell]);
}

/// False if no batch could have such a game.
template <class Shape>
bool readGame(Reader& in, Shape shape, const BatchState& state, std::size_t game) {
    const Games<Shape> games = gamesOf(shape, state);
    const int count = cellCount(shape);
    BasicPosition<Shape, ByteStorage> position{shape};
    for (int cell = 0; cell < count; ++cell) setExponent(Access::cells(position), cell, in.getUpTo(Tile::maxExponent));
    games.setPosition(game, position);
    DefaultRng::State generator;
    for (std::uint32_t& stateWord : generator) stateWord = static_cast<std::uint32_t>(in.get(4));
    games.setGeneratorState(game, generator);
    const std::uint64_t score = in.get(8);
    const std::uint64_t steps = in.get(8);
    const bool waits = in.getUpTo(state.options.autoRestart == AutoRestart::sameStep ? 0 : 1) != 0;
    resetCounts(state, game, score);
    setStartTime(state, game, state.clock - steps);
    state[field::finalSteps][game] = steps;
    if (waits) beginWaiting(state, game);

    state[field::points][game] = in.get(8);
    state[field::finished][game] = in.getUpTo(1);
    state[field::truncated][game] = in.getUpTo(state.options.maxSteps == 0 ? 0 : 1);
    state[field::spawnedCells][game] = in.getUpTo(count - 1);
    state[field::spawnedTiles][game] = Tile::fromExponent(in.getUpTo(2));
    state[field::moved][game] = state[field::spawnedTiles][game].empty() ? 0 : 1;

    state[field::finalScores][game] = in.get(8);
    std::uint8_t* const finalCells = finalCellsOf(shape, state, game);
    for (int cell = 0; cell < count; ++cell) finalCells[cell] = in.getUpTo(Tile::maxExponent);
    state[field::finalMaxTiles][game] = positionFrom(shape, finalCells, 1).maxTile();
    const bool isOverdue = !waits && state.options.maxSteps != 0 && steps >= state.options.maxSteps;
    return in.isSound && !isOverdue && DefaultRng::fromState(generator);
}

/// `bytes` has room for `sizeFor` the batch.
template <class Shape>
void write(char* bytes, Shape shape, const BatchState& state) {
    std::memcpy(bytes, signature, signatureBytes);
    Writer out{bytes + signatureBytes};
    out.put(1, version);
    out.put(1, shape.rows());
    out.put(1, shape.columns());
    out.put(8, state.games);
    out.put(4, state.rules.chanceOfFour().numerator);
    out.put(4, state.rules.chanceOfFour().denominator);
    out.put(2, state.rules.openingTiles());
    out.put(1, state.rules.target().exponent());
    out.put(1, state.options.autoRestart);
    out.put(8, state.options.maxSteps);
    out.put(1, state.options.endAtTarget);
    out.put(8, state.options.firstGame);
    for (std::size_t game = 0; game < state.games; ++game) writeGame(out, shape, state, game);
    out.put(checksumBytes, checksumOf(bytes, static_cast<std::size_t>(out.next - bytes)));
}

template <class... Parts>
Error damaged(const Parts&... parts) {
    return Error{ErrorCode::damaged, "the checkpoint is damaged: ", parts...};
}

/// What a checkpoint says before its games.
struct Header {
    int rows;
    int columns;
    std::size_t games;
    Rules rules;
    BatchOptions options;
};

/// Also checks the checksum, and that the bytes hold as many games as the header says.
inline Result<Header> readHeader(const char* bytes, std::size_t size) {
    if (size <= signatureBytes || std::memcmp(bytes, signature, signatureBytes) != 0)
        return Error{ErrorCode::damaged, "this is not the checkpoint of a batch"};
    Reader in{bytes + signatureBytes};
    const std::uint64_t storedVersion = in.get(1);
    if (storedVersion > version)
        return Error{ErrorCode::newerVersion, "the checkpoint has format ", storedVersion, ", from a later release"};
    if (size < headerBytes + checksumBytes ||
        Reader{bytes + size - checksumBytes}.get(checksumBytes) != checksumOf(bytes, size - checksumBytes))
        return damaged("its checksum does not match, so it was cut short or changed");

    const int rows = in.getInt(1);
    const int columns = in.getInt(1);
    const std::uint64_t games = in.get(8);
    // Braces read their elements in order.
    const Result<Rules> rules = Rules::create({.chanceOfFour = {in.getInt(4), in.getInt(4)},
                                               .openingTiles = in.getInt(2),
                                               .target = twoToThe(in.getUpTo(Tile::maxExponent))});
    const BatchOptions options{.autoRestart = static_cast<AutoRestart>(in.getUpTo(2)),
                               .maxSteps = in.get(8),
                               .endAtTarget = in.getUpTo(1) != 0,
                               .firstGame = in.get(8)};
    if (storedVersion != version || !in.isSound || !rules || !isSide(rows) || !isSide(columns))
        return damaged("no batch has its size, rules and options");
    const std::size_t room = (size - headerBytes - checksumBytes) / bytesPerGame(rows * columns);
    if (games != room || size != sizeFor(room, rows * columns)) return damaged("it does not hold ", games, " games");
    return Header{rows, columns, room, *rules, options};
}

/// Fills a new state that was made as the header says.
template <class Shape>
Result<void> readGames(const char* bytes, Shape shape, const BatchState& state) {
    Reader in{bytes + headerBytes};
    for (std::size_t game = 0; game < state.games; ++game)
        if (!readGame(in, shape, state, game)) return damaged("game ", game, " is in a state that no game can reach");
    return {};
}

}
