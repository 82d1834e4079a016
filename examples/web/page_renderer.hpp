#pragma once

#include <lib2048/view.hpp>

#include <emscripten/val.h>

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <utility>

/// A `lib2048::Renderer` that hands each view to a JavaScript function, as the `View` of page/lib2048.d.ts.
class PageRenderer {
public:
    explicit PageRenderer(emscripten::val show) : show_{std::move(show)} {}

    void render(const lib2048::View& view) {
        Value shown = Value::object();
        shown.set("board", boardOf(view));
        shown.set("rules", rulesOf(view.variant()));
        shown.set("score", number(view.score()));
        shown.set("moveCount", number(view.moveCount()));
        shown.set("movesLeft", orNull(view.movesLeft()));
        shown.set("removesLeft", view.removesLeft());
        shown.set("swapsLeft", view.swapsLeft());
        shown.set("isOver", view.isOver());
        shown.set("canRevive", view.canRevive());
        shown.set("hasWon", view.hasWon());
        shown.set("isPausedAtWin", view.isPausedAtWin());
        shown.set("canUndo", view.canUndo());
        shown.set("canRedo", view.canRedo());
        shown.set("step", stepOf(view));
        show_(shown);
    }

private:
    using Value = emscripten::val;

    /// A double holds every tile exactly, and every score up to 2^53.
    static double number(std::uint64_t value) { return static_cast<double>(value); }

    static Value orNull(std::optional<int> count) { return count ? Value{*count} : Value::null(); }

    static Value rulesOf(const lib2048::GameVariant& variant) {
        const lib2048::VariantOptions& options = variant.options();
        Value rules = Value::object();
        rules.set("merges", mergesOf(options.tiles));
        rules.set("target", number(variant.target().value()));
        rules.set("moveLimit", orNull(options.moveLimit));
        rules.set("removes", options.removes);
        rules.set("swaps", options.swaps);
        rules.set("hasClassicOdds", options.spawns.front().weight == 9);
        rules.set("isClassic", variant.isClassic());
        return rules;
    }

    static Value mergesOf(const lib2048::TileSeries& tiles) {
        if (tiles == lib2048::TileSeries::doubling()) return Value{"doubling"};
        if (tiles == lib2048::TileSeries::fibonacci()) return Value{"fibonacci"};
        Value pairs = Value::array();
        for (const std::uint64_t a : tiles.values())
            for (const std::uint64_t b : tiles.values())
                if (a <= b && !tiles.merged(*tiles.tileOf(a), *tiles.tileOf(b)).empty())
                    pairs.call<void>("push", std::to_string(a) + '+' + std::to_string(b));
        return pairs;
    }

    static Value placed(const lib2048::View& view, lib2048::Cell cell, lib2048::Tile tile) {
        Value object = Value::object();
        object.set("row", cell.row);
        object.set("column", cell.column);
        object.set("value", number(tile.value()));
        object.set("rank", tile.rank());
        object.set("isWall", view.isWall(cell));
        return object;
    }

    static Value boardOf(const lib2048::View& view) {
        Value board = Value::array();
        for (int row = 0; row < view.rows(); ++row) {
            Value cells = Value::array();
            for (int column = 0; column < view.columns(); ++column)
                cells.set(column, placed(view, {row, column}, view.at({row, column})));
            board.set(row, cells);
        }
        return board;
    }

    /// For merges and spawns.
    template <class Event>
    static Value tilesOf(const lib2048::View& view, std::span<const Event> events) {
        Value tiles = Value::array();
        for (const Event& event : events) tiles.call<void>("push", placed(view, event.cell(), event.tile()));
        return tiles;
    }

    static Value pathsOf(const lib2048::View& view, std::span<const lib2048::TileSlide> slides) {
        Value paths = Value::array();
        for (const lib2048::TileSlide& slide : slides) {
            Value path = Value::object();
            path.set("from", placed(view, slide.from(), slide.tile()));
            path.set("to", placed(view, slide.to(), slide.tile()));
            paths.call<void>("push", path);
        }
        return paths;
    }

    /// The turn or the edit that led here, or that was taken back. The lists of the other are empty.
    static Value stepOf(const lib2048::View& view) {
        const bool isUndone = view.undoneTurn() || view.undoneEdit();
        const lib2048::Turn& turn = isUndone ? view.undoneTurn() : view.lastTurn();
        const lib2048::AppliedEdit& edit = isUndone ? view.undoneEdit() : view.lastEdit();
        if (!turn && !edit) return Value::null();

        Value step = Value::object();
        step.set("isUndone", isUndone);
        step.set("direction", turn ? Value{static_cast<int>(turn.direction())} : Value::null());
        step.set("slides", pathsOf(view, turn ? turn.slides() : edit.moved()));
        step.set("merges", tilesOf(view, turn.merges()));
        step.set("spawns", tilesOf(view, turn.spawns()));
        step.set("removed", pathsOf(view, edit.removed()));
        return step;
    }

    Value show_;
};

static_assert(lib2048::Renderer<PageRenderer>);
