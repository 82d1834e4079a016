// What the page can ask of the library. page/lib2048.d.ts describes the same from the other side.
#include "browser_store.hpp"
#include "page_renderer.hpp"

#include <lib2048/game.hpp>
#include <lib2048/search.hpp>

#include <emscripten/bind.h>

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>

namespace {
using namespace lib2048;
using emscripten::val;

Rules rulesFor(bool classicOdds) { return classicOdds ? Rules::classic() : Rules::evenOdds(); }

DynamicBoard<> newBoard(int size, bool classicOdds, std::uint64_t seed) {
    return DynamicBoard<>::create(size, size, seed, rulesFor(classicOdds)).value();
}

/// A game that draws itself after every change. Until `start` or `resume`, it holds a board that nobody sees.
class Session {
public:
    Session(val storage, val show)
        : game_{newBoard(4, false, 0), BrowserStore{std::move(storage)}}, renderer_{std::move(show)} {}

    /// The seed comes in halves, since a JavaScript number holds only 53 bits.
    void start(int size, bool classicOdds, std::uint32_t seedHigh, std::uint32_t seedLow) {
        game_.restart(newBoard(size, classicOdds, std::uint64_t{seedHigh} << 32 | seedLow));
        renderer_.render(game_);
    }

    bool resume() {
        const Result<bool> resumed = game_.resume();
        if (!resumed) resumeError_ = resumed.error();
        return drawIf(resumed && *resumed);
    }

    bool play(int direction) { return drawIf(game_.play(static_cast<Direction>(direction)).moved()); }
    bool undo() { return drawIf(game_.undo()); }
    bool keepPlaying() { return drawIf(game_.keepPlaying()); }
    double bestScore() const { return static_cast<double>(game_.bestScore()); }

    /// What could not be read or kept since the last call.
    val takeProblems() {
        val problems = val::array();
        const auto add = [&](const Error& error) { problems.call<void>("push", std::string{error.message()}); };
        if (const std::optional<Error> error = std::exchange(resumeError_, std::nullopt)) add(*error);
        while (const std::optional<Error> error = game_.takeStoreError()) add(*error);
        return problems;
    }

private:
    bool drawIf(bool changed) {
        if (changed) renderer_.render(game_);
        return changed;
    }

    Game<DynamicBoard<>, BrowserStore> game_;
    PageRenderer renderer_;
    std::optional<Error> resumeError_;
};

/// The best direction for rows of tile values, or null if there is none. It blocks, so the page calls it in a worker.
val bestMove(const val& board, bool classicOdds, double milliseconds) {
    auto position = DynamicPosition<>::create(board["length"].as<int>(), board[0]["length"].as<int>()).value();
    for (int row = 0; row < position.rows(); ++row)
        for (int column = 0; column < position.columns(); ++column)
            position.set({row, column},
                         Tile::fromValue(static_cast<std::uint64_t>(board[row][column].as<double>())).value());

    Expectimax<DynamicPosition<>> search{rulesFor(classicOdds)};
    const auto move = search.bestMove(position, {.time = std::chrono::duration<double, std::milli>{milliseconds}});
    return move ? val{static_cast<int>(*move)} : val::null();
}

}

EMSCRIPTEN_BINDINGS(lib2048) {
    emscripten::class_<Session>("Session")
        .constructor<val, val>()
        .function("start", &Session::start)
        .function("resume", &Session::resume)
        .function("play", &Session::play)
        .function("undo", &Session::undo)
        .function("keepPlaying", &Session::keepPlaying)
        .function("bestScore", &Session::bestScore)
        .function("takeProblems", &Session::takeProblems);
    emscripten::function("bestMove", &bestMove);
}
