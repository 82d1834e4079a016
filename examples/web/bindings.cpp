// What the page can ask of the library. page/lib2048.d.ts describes the same from the other side.
#include "browser_store.hpp"
#include "page_renderer.hpp"
#include "stored_power_ups.hpp"

#include <lib2048/coach.hpp>
#include <lib2048/game.hpp>

#include <lib2048/variant.hpp>

#include <emscripten/bind.h>

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>

namespace {
using namespace lib2048;
using emscripten::val;

Cell cellOf(const val& cell) { return {cell["row"].as<int>(), cell["column"].as<int>()}; }

/// One kind of board serves every mode. Without walls and with doubling tiles, it is the classic game.
GameVariant variantOf(const val& level) {
    const int size = level["size"].as<int>();
    const int charges = level["charges"].as<int>();
    VariantOptions options{.rows = size, .columns = size, .removes = charges, .swaps = charges};
    for (const val& wall : emscripten::vecFromJSArray<val>(level["walls"])) options.walls.push_back(cellOf(wall));
    if (level["isFibonacci"].as<bool>()) options.tiles = TileSeries::fibonacci();
    if (!level["classicOdds"].as<bool>())
        options.spawns = {{options.tiles.values()[0], 1}, {options.tiles.values()[1], 1}};
    return GameVariant::create(std::move(options)).value();
}

/// The page has its own words for these, since a player needs no detail of the format.
val failureOf(const Error& error) {
    if (error.code() == ErrorCode::storeFailed) return val{"storeFailed"};
    if (error.code() == ErrorCode::incompatible) return val{"otherGame"};
    return val{error.code() == ErrorCode::newerVersion ? "newerVersion" : "unreadable"};
}

/// A `Game` for JavaScript. It saves only when asked, so that the page learns at once of a failure.
class Session {
public:
    Session(const val& level, val storage, val show)
        : game_{VariantBoard<>{variantOf(level), 0}, BrowserStore{std::move(storage)}, {.autosave = false}},
          renderer_{std::move(show)} {}

    /// The seed comes in halves, since a JavaScript number holds only 53 bits.
    void restart(const val& level, std::uint32_t seedHigh, std::uint32_t seedLow) {
        game_.restart(VariantBoard<>{variantOf(level), std::uint64_t{seedHigh} << 32 | seedLow});
        game_.setUserData("").value();
    }

    bool play(int direction) { return game_.play(static_cast<Direction>(direction)).moved(); }

    bool keepPlaying() { return game_.keepPlaying(); }

    bool undo() {
        if (!game_.undo()) return false;
        const AppliedEdit& undone = game_.view().undoneEdit();
        if (const auto stored = StoredCharges::of(game_); stored && undone)
            game_.setUserData(stored->plus(1, !undone.removed().empty()).text()).value();
        return true;
    }

    bool remove(const val& cell) {
        if (const auto stored = StoredCharges::of(game_)) return spend(*stored, true, TileEdit{}.remove(cellOf(cell)));
        return static_cast<bool>(game_.useRemove(cellOf(cell)));
    }

    bool swapTiles(const val& a, const val& b) {
        if (const auto stored = StoredCharges::of(game_))
            return spend(*stored, false, TileEdit{}.swap(cellOf(a), cellOf(b)));
        return static_cast<bool>(game_.useSwap(cellOf(a), cellOf(b)));
    }

    val charges() const {
        const auto [removes, swaps] =
            StoredCharges::of(game_).value_or(StoredCharges{game_.removesLeft(), game_.swapsLeft()});
        val left = val::object();
        left.set("remove", removes);
        left.set("swap", swaps);
        return left;
    }

    std::string toSave() const { return game_.toSave().value(); }
    bool load(const std::string& text) { return static_cast<bool>(game_.load(text)); }
    bool save() { return static_cast<bool>(game_.save()); }

    val resume() {
        const Result<bool> resumed = game_.resume();
        return resumed ? val{*resumed} : failureOf(resumed.error());
    }

    val takeStoreError() {
        const std::optional<Error> error = game_.takeStoreError();
        return error ? failureOf(*error) : val::null();
    }

    double bestScore() {
        const bool hasCharges = game_.board().variant().options().removes > 0;
        return static_cast<double>(std::max(game_.bestScore(), hasCharges ? bestWithoutCharges(game_) : 0));
    }

    void render() { renderer_.render(game_); }

private:
    bool spend(StoredCharges stored, bool isRemove, const TileEdit& edit) {
        return static_cast<bool>(game_.edit(edit, stored.plus(-1, isRemove).text()));
    }

    Game<VariantBoard<>, BrowserStore> game_;
    PageRenderer renderer_;
};

/// The best direction in a saved game, or null if there is none. It blocks, so the page calls it in a worker.
val bestMove(const std::string& save, double milliseconds) {
    Game game{VariantBoard<>{GameVariant::create({}).value(), 0}};
    game.load(save).value(); // A save says in full what it is played under.

    static Coach coach; // Each answer helps the next.
    const std::chrono::duration<double, std::milli> time{milliseconds};
    const std::optional<Direction> move = coach.hint(game.board(), {.time = time});
    return move ? val{static_cast<int>(*move)} : val::null();
}

}

EMSCRIPTEN_BINDINGS(lib2048) {
    emscripten::class_<Session>("Session")
        .constructor<val, val, val>()
        .function("restart", &Session::restart)
        .function("play", &Session::play)
        .function("undo", &Session::undo)
        .function("keepPlaying", &Session::keepPlaying)
        .function("remove", &Session::remove)
        .function("swap", &Session::swapTiles)
        .function("charges", &Session::charges)
        .function("toSave", &Session::toSave)
        .function("load", &Session::load)
        .function("save", &Session::save)
        .function("resume", &Session::resume)
        .function("takeStoreError", &Session::takeStoreError)
        .function("bestScore", &Session::bestScore)
        .function("render", &Session::render);
    emscripten::function("bestMove", &bestMove);
}
