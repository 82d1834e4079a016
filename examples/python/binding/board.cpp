// One board, and the texts that it is read from and written as.
#include "conversions.hpp"
#include "module.hpp"

#include <lib2048/game.hpp>
#include <lib2048/level.hpp>

#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

#include <cstdint>
#include <string_view>
#include <vector>

namespace binding {
namespace {

/// Python's `Board`. It is a game, so that it can spend charges and give its replay.
using RecordedGame = Game<VariantBoard<>>;

RecordedGame recorded(const VariantBoard<>& board) {
    return RecordedGame{board, {.undoLimit = 0, .pauseAtWin = false, .record = true}};
}

void restore(RecordedGame* self, std::string_view save) {
    RecordedGame game = recorded({*GameVariant::classic(minSide, minSide), 0});
    valueOrRaise(game.load(save));
    new (self) RecordedGame{std::move(game)};
}

RecordedGame reseeded(const RecordedGame& game, std::uint64_t seed) {
    return recorded({game.board().position(), seed, game.score(), game.board().allowance()});
}

Positions positionsOf(const std::vector<const RecordedGame*>& games) {
    std::vector<VariantBoard<>> boards;
    boards.reserve(games.size());
    for (const RecordedGame* game : games) boards.push_back(game->board());
    return Positions{boards};
}

Array<std::uint8_t> ranksOf(const RecordedGame& game) {
    auto ranks = newArray<std::uint8_t>({rowsOf(game.board().variant()), columnsOf(game.board().variant())});
    writeRanks(game.board().position(), ranks.items().data());
    return ranks;
}

nb::tuple play(RecordedGame& game, std::uint8_t action) {
    const auto result = game.play(directions.at(action));
    return nb::make_tuple(result.moved(), result.points());
}

}

nb::object toPython(const VariantBoard<>& board) { return nb::cast(recorded(board)); }

void bindBoard(nb::module_& module) {
    using Self = RecordedGame;
    const auto create = [](Self* self, const GameVariant& variant, std::uint64_t seed) {
        new (self) Self{recorded({variant, seed})};
    };
    nb::class_<Self>(module, "Board")
        .def("__init__", create)
        .def("__getstate__", [](const Self& game) { return valueOrRaise(game.toSave()); })
        .def("__setstate__", &restore)
        .def("copy", [](const Self& game) { return game; })
        .def("reseeded", &reseeded)
        .def("play", &play)
        .def("use_remove", [](Self& game, int row, int column) { valueOrRaise(game.useRemove({row, column})); })
        .def("use_swap", [](Self& game, int row, int column, int otherRow,
                            int otherColumn) { valueOrRaise(game.useSwap({row, column}, {otherRow, otherColumn})); })
        .def("variant", [](const Self& game) { return game.board().variant(); })
        .def("position", &ranksOf)
        .def("score", &Self::score)
        .def("moves_left", &Self::movesLeft)
        .def("removes_left", &Self::removesLeft)
        .def("swaps_left", &Self::swapsLeft)
        .def("is_over", &Self::isOver)
        .def("has_won", &Self::hasWon)
        .def("text", [](const Self& game) { return toText(game.board().position()); })
        .def("level", [](const Self& game) { return toText(game.board()); })
        .def("replay", [](const Self& game) { return valueOrRaise(game.replay()); });

    module.def("parse_level", [](std::string_view text) { return recorded(valueOrRaise(parseLevel(text))); });
    module.def("board_at", [](const Positions& positions, std::uint64_t seed) {
        if (positions.size() != 1) throw nb::value_error("a board has one position");
        return recorded(positions.board(0, DefaultRng{seed}));
    });
    module.def("positions_of", &positionsOf);
}

}
