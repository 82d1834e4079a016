// What the page can ask of the library. page/lib2048.d.ts describes the same from the other side.
#include "browser_store.hpp"
#include "page_renderer.hpp"

#include <lib2048/game.hpp>
#include <lib2048/search.hpp>
#include <lib2048/variant.hpp>

#include <emscripten/bind.h>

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
    VariantOptions options{.rows = size, .columns = size};
    for (const val& wall : emscripten::vecFromJSArray<val>(level["walls"])) options.walls.push_back(cellOf(wall));
    if (level["isFibonacci"].as<bool>()) options.tiles = TileSeries::fibonacci();
    if (!level["classicOdds"].as<bool>())
        options.spawns = {{options.tiles.values()[0], 1}, {options.tiles.values()[1], 1}};
    return GameVariant::create(std::move(options)).value();
}

/// The page has its own words for these, since a player needs no detail of the format.
val failureOf(const Error& error) {
    if (error.code() == ErrorCode::storeFailed) return val{"storeFailed"};
    return val{error.code() == ErrorCode::newerVersion ? "newerVersion" : "unreadable"};
}

/// A `Game` for JavaScript. It saves only when asked, so that an undo and the charge that it gives back are one write.
class Session {
public:
    Session(const val& level, val storage, val show)
        : game_{VariantBoard<>{variantOf(level), 0}, BrowserStore{std::move(storage)}, {.autosave = false}},
          renderer_{std::move(show)} {}

    /// The seed comes in halves, since a JavaScript number holds only 53 bits.
    void restart(const val& level, std::uint32_t seedHigh, std::uint32_t seedLow) {
        game_.restart(VariantBoard<>{variantOf(level), std::uint64_t{seedHigh} << 32 | seedLow});
    }

    bool play(int direction) { return game_.play(static_cast<Direction>(direction)).moved(); }
    bool undo() { return game_.undo(); }
    bool keepPlaying() { return game_.keepPlaying(); }
    bool remove(const val& cell) { return static_cast<bool>(game_.edit(TileEdit{}.remove(cellOf(cell)))); }
    bool swapTiles(const val& a, const val& b) {
        return static_cast<bool>(game_.edit(TileEdit{}.swap(cellOf(a), cellOf(b))));
    }

    std::string userData() const { return game_.userData(); }
    void setUserData(const std::string& data) { game_.setUserData(data).value(); }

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

    double bestScore() const { return static_cast<double>(game_.bestScore()); }
    void render() { renderer_.render(game_); }

private:
    Game<VariantBoard<>, BrowserStore> game_;
    PageRenderer renderer_;
};

/// The best direction in a saved game, or null if there is none. It blocks, so the page calls it in a worker.
val bestMove(const std::string& save, double milliseconds) {
    Game game{VariantBoard<>{GameVariant::create({}).value(), 0}};
    game.load(save).value(); // A save says in full what it is played under.

    Expectimax<VariantPosition> search;
    const std::chrono::duration<double, std::milli> time{milliseconds};
    const std::optional<Direction> move = search.bestMove(game.board().position(), {.time = time});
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
        .function("userData", &Session::userData)
        .function("setUserData", &Session::setUserData)
        .function("toSave", &Session::toSave)
        .function("load", &Session::load)
        .function("save", &Session::save)
        .function("resume", &Session::resume)
        .function("takeStoreError", &Session::takeStoreError)
        .function("bestScore", &Session::bestScore)
        .function("render", &Session::render);
    emscripten::function("bestMove", &bestMove);
}
