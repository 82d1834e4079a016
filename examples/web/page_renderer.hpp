#pragma once

#include <lib2048/view.hpp>

#include <emscripten/val.h>

#include <cstdint>
#include <utility>

/// A `lib2048::Renderer` that hands each view to a JavaScript function, as the `View` of page/lib2048.d.ts.
class PageRenderer {
public:
    explicit PageRenderer(emscripten::val show) : show_{std::move(show)} {}

    void render(const lib2048::View& view) {
        Value shown = Value::object();
        shown.set("board", boardOf(view));
        shown.set("score", number(view.score()));
        shown.set("bestScore", number(view.bestScore()));
        shown.set("classicOdds", view.rules() == lib2048::Rules::classic());
        shown.set("isOver", view.isOver());
        shown.set("hasWon", view.hasWon());
        shown.set("isPausedAtWin", view.isPausedAtWin());
        shown.set("canUndo", view.canUndo());
        shown.set("turn", view.lastTurn() ? turnOf(view.lastTurn()) : Value::null());
        show_(shown);
    }

private:
    using Value = emscripten::val;

    /// A double holds every tile exactly, and every score up to 2^53.
    static double number(std::uint64_t value) { return static_cast<double>(value); }

    static Value boardOf(const lib2048::View& view) {
        Value board = Value::array();
        for (int row = 0; row < view.rows(); ++row) {
            Value values = Value::array();
            for (int column = 0; column < view.columns(); ++column)
                values.set(column, number(view.at({row, column}).value()));
            board.set(row, values);
        }
        return board;
    }

    static Value placed(lib2048::Cell cell, lib2048::Tile tile) {
        Value object = Value::object();
        object.set("row", cell.row);
        object.set("column", cell.column);
        object.set("value", number(tile.value()));
        return object;
    }

    static Value turnOf(const lib2048::Turn& turn) {
        Value slides = Value::array();
        for (const lib2048::TileSlide& slide : turn.slides()) {
            Value path = Value::object();
            path.set("from", placed(slide.from(), slide.tile()));
            path.set("to", placed(slide.to(), slide.tile()));
            slides.call<void>("push", path);
        }
        Value merges = Value::array();
        for (const lib2048::TileMerge& merge : turn.merges())
            merges.call<void>("push", placed(merge.cell(), merge.tile()));

        Value object = Value::object();
        object.set("direction", static_cast<int>(turn.direction()));
        object.set("slides", slides);
        object.set("merges", merges);
        object.set("spawn", placed(turn.spawned()->cell(), turn.spawned()->tile()));
        return object;
    }

    Value show_;
};

static_assert(lib2048::Renderer<PageRenderer>);
