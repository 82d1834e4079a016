#pragma once

#include <support/catch.hpp>
#include <support/variants.hpp>

#include <lib2048/game.hpp>
#include <lib2048/print.hpp>

#include <filesystem>
#include <fstream>
#include <functional>
#include <initializer_list>
#include <sstream>
#include <string>
#include <vector>

namespace game_support {

using namespace lib2048;
using test::contains;

/// A store in memory that can be made to fail.
struct FaultyStore : MemoryStore {
    Result<std::optional<std::string>> read(std::string_view key) const {
        if (failsToRead) return Error{ErrorCode::storeFailed, "blocked"};
        return MemoryStore::read(key);
    }
    Result<void> write(std::string_view key, std::string_view value) {
        if (failsToWrite || (refuses && refuses(key))) return Error{ErrorCode::storeFailed, "full"};
        ++writes;
        return MemoryStore::write(key, value);
    }
    std::string at(std::string_view key) const { return MemoryStore::read(key)->value_or("(none)"); }

    bool failsToRead = false;
    bool failsToWrite = false;
    std::function<bool(std::string_view)> refuses; // Asked before each write.
    int writes = 0;
};

/// Most tests use these two types, which keeps them quick to compile.
using AnyGame = Game<DynamicBoard<>, FaultyStore>;
using VariantGame = Game<VariantBoard<>, FaultyStore>;

inline DynamicBoard<> newBoard(int side = 4, int seed = 42, const Rules& rules = {}) {
    return DynamicBoard<>::create(side, side, seed, rules).value();
}

inline DynamicBoard<> boardOf(std::initializer_list<std::initializer_list<int>> rows) {
    auto position = *DynamicPosition<>::create(static_cast<int>(rows.size()), static_cast<int>(rows.begin()->size()));
    int index = 0;
    for (const auto& row : rows)
        for (const int value : row) position.set(detail::cellAt(index++, position.columns()), *Tile::fromValue(value));
    return {position, 7};
}

inline VariantBoard<> levelOf(const VariantOptions& options, const std::string& tiles) {
    return {test::positionIn(test::variantOf(options), tiles), 7};
}

inline Tile tileOf(int value) { return *Tile::fromValue(value); }

/// Plays that many turns, or until the game stops.
template <class G>
void playTurns(G& game, int count) {
    for (int turn = 0; turn < count; ++turn)
        for (std::size_t way = 0; way < 4; ++way)
            if (game.play(directions[(game.moveCount() + way) % 4])) break;
}

inline std::vector<TileId> idsOf(const View& view) {
    std::vector<TileId> ids;
    detail::forEachCell(view, [&](Cell cell) { ids.push_back(view.idAt(cell)); });
    return ids;
}

/// All but the best score and the last turn, which a save does not hold.
inline bool isSameGame(const View& a, const View& b) {
    return a.position() == b.position() && a.score() == b.score() && a.hasWon() == b.hasWon() &&
           a.movesLeft() == b.movesLeft() && a.removesLeft() == b.removesLeft() && a.swapsLeft() == b.swapsLeft() &&
           a.moveCount() == b.moveCount() && a.undoCount() == b.undoCount() && a.redoCount() == b.redoCount() &&
           a.isPausedAtWin() == b.isPausedAtWin() && idsOf(a) == idsOf(b);
}

inline std::string messageOf(const std::optional<Error>& error) {
    return error ? std::string{error->message()} : "(no error)";
}

template <class T>
std::string messageOf(const Result<T>& result) {
    return messageOf(result ? std::nullopt : std::optional{result.error()});
}

template <class T>
bool failsWith(const Result<T>& result, ErrorCode code, std::string_view part = "") {
    UNSCOPED_INFO(messageOf(result));
    return !result && result.error().code() == code && contains(result.error().message(), part);
}

/// `text` with another field at `index`.
inline std::string withField(std::string text, int index, const std::string& field) {
    std::size_t begin = 0;
    for (; index > 0; --index) begin = text.find('.', begin) + 1;
    return text.replace(begin, text.find('.', begin) - begin, field);
}

inline std::string inUtf16(const std::string& ascii) {
    std::string wide = "\xff\xfe";
    for (const char byte : ascii) wide += {byte, '\0'};
    return wide;
}

inline std::string resealed(std::string text) {
    text.erase(text.rfind('.'));
    return text + detail::sealOf(text);
}

inline std::string readFile(const std::filesystem::path& path) {
    const std::ifstream file{path, std::ios::binary};
    REQUIRE(file);
    std::ostringstream bytes;
    bytes << file.rdbuf();
    return bytes.str();
}

inline std::string fixture(const std::string& name) { return readFile(LIB2048_GAME_FIXTURES "/" + name); }

}
