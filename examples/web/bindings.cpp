// What the page can ask of the library. page/lib2048.d.ts describes the same from the other side.
#include "browser_store.hpp"
#include "old_power_ups.hpp"
#include "page_renderer.hpp"

#include <lib2048/game.hpp>
#include <lib2048/level.hpp>

#include <emscripten/bind.h>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>

namespace {
using namespace lib2048;
using emscripten::val;

Cell cellOf(const val& cell) { return {cell["row"].as<int>(), cell["column"].as<int>()}; }

/// The page has its own words for these, since a player needs no detail of the format.
val failureOf(const Error& error) {
    if (error.code() == ErrorCode::storeFailed) return val{"storeFailed"};
    if (error.code() == ErrorCode::incompatible) return val{"otherGame"};
    return val{error.code() == ErrorCode::newerVersion ? "newerVersion" : "damaged"};
}

/// A `Game` for JavaScript. Every mode is a level, so one kind of board serves them all.
class Session {
public:
    Session(const std::string& level, val storage, const std::string& bestKey)
        : game_{parseLevel(level).value(),
                BrowserStore{std::move(storage)},
                {.record = true, .autosave = false, .bestKey = bestKey}} {}

    void restart(const std::string& level) { game_.restart(parseLevel(level).value()); }
    bool retry() { return game_.retry(); }
    bool play(int direction) { return game_.play(static_cast<Direction>(direction)).moved(); }
    bool undo() { return game_.undo(); }
    bool keepPlaying() { return game_.keepPlaying(); }
    bool remove(const val& cell) { return static_cast<bool>(game_.useRemove(cellOf(cell))); }
    bool swapTiles(const val& a, const val& b) { return static_cast<bool>(game_.useSwap(cellOf(a), cellOf(b))); }

    std::string toLevel() const { return toText(game_.board()); }
    std::string toReplay() const { return game_.replay().value(); }
    std::string toSave() const { return game_.toSave().value(); }
    bool load(const std::string& save) { return static_cast<bool>(game_.load(save)); }
    bool save() { return static_cast<bool>(game_.save()); }

    val resume() {
        const Result<bool> resumed = game_.resume();
        upgradePowerUps(game_);
        return resumed ? val{*resumed} : failureOf(resumed.error());
    }

    val takeStoreError() {
        const std::optional<Error> error = game_.takeStoreError();
        return error ? failureOf(*error) : val::null();
    }

    double bestScore() {
        const bool isPowerUps = !game_.options().bestKey.empty();
        return static_cast<double>(std::max(game_.bestScore(), isPowerUps ? oldBestScore(game_) : 0));
    }

    void render(val show) const { PageRenderer{std::move(show)}.render(game_); }

private:
    Game<VariantBoard<>, BrowserStore> game_;
};

/// Shows the boards of a replay.
class ReplayViewer {
public:
    explicit ReplayViewer(const std::string& replay) : player_{Replay::read(replay).value()} {}

    void render(std::uint32_t step, val show) {
        player_.seek(step);
        PageRenderer{std::move(show)}.render(player_.view());
    }

private:
    ReplayPlayer player_;
};

/// Why a text cannot be used, or nothing if it can. The classes above take only texts that can.
template <auto read>
std::string faultIn(const std::string& text) {
    const auto result = read(text);
    return result ? "" : toText(result.error());
}

}

EMSCRIPTEN_BINDINGS(lib2048) {
    emscripten::class_<Session>("Session")
        .constructor<std::string, val, std::string>()
        .function("restart", &Session::restart)
        .function("retry", &Session::retry)
        .function("play", &Session::play)
        .function("undo", &Session::undo)
        .function("keepPlaying", &Session::keepPlaying)
        .function("remove", &Session::remove)
        .function("swap", &Session::swapTiles)
        .function("toLevel", &Session::toLevel)
        .function("toReplay", &Session::toReplay)
        .function("toSave", &Session::toSave)
        .function("load", &Session::load)
        .function("save", &Session::save)
        .function("resume", &Session::resume)
        .function("takeStoreError", &Session::takeStoreError)
        .function("bestScore", &Session::bestScore)
        .function("render", &Session::render);
    emscripten::class_<ReplayViewer>("ReplayViewer")
        .constructor<std::string>()
        .function("render", &ReplayViewer::render);
    emscripten::function("faultInLevel", &faultIn<parseLevel>);
    emscripten::function("faultInReplay", &faultIn<Replay::read>);
}
