// A board without its generator, as saves and replays hold it. This is a file format: see docs/formats.md.
#pragma once

#include <lib2048/detail/format/variant_text.hpp>
#include <lib2048/detail/game/step.hpp>

namespace lib2048::inline v2::detail {

/// A letter for each tile, from `a` for the smallest, and a number for each run of empty cells.
template <class Position>
void writeTiles(FieldWriter& fields, const Position& position) {
    fields.field("");
    int gap = 0;
    for (int index = 0; index < cellCount(position); ++index) {
        const int rank = getExponent(Access::cells(position), index);
        if (rank == 0) ++gap;
        if (gap != 0 && (rank != 0 || index + 1 == cellCount(position)))
            extend(fields.text, toSize(std::exchange(gap, 0)));
        if (rank != 0) fields.text += letterFor(rank - 1);
    }
}

template <class Position>
LIB2048_COLD Position readTiles(FieldReader& fields, const Position& like) {
    Position position{like.layout()};
    const int cells = cellCount(position);
    int index = 0;
    std::string_view text = fields.field("tiles");
    while (!text.empty() && index < cells) {
        const int rank = letterValue(text.front()) + 1;
        if (rank > Tile::maxExponent) {
            const std::uint64_t gap = takeNumber(text).value_or(0);
            index += gap == 0 || gap > toSize(cells) ? cells + 1 : static_cast<int>(gap);
            continue;
        }
        if (!Position::isVariant && rank > rankLimit(position))
            fields.incompatible("a tile is too large for this board");
        const Cell cell = cellAt(index++, position.columns());
        if (const Result<void> placed = perform(position, {Operation::Kind::place, cell, {}, rank}); !placed)
            fields.damaged(placed.error().message());
        text.remove_prefix(1);
    }
    fields.require(text.empty() && index == cells, "tiles");
    return position;
}

/// The tiles, the score and, for a level that limits them, the moves and charges that are left.
template <class Board>
void writeState(FieldWriter& fields, const Board& board) {
    writeTiles(fields, board.position());
    fields.number(board.score());
    if constexpr (Board::isVariant)
        if (board.variant().allowance() != Allowance{})
            fields.numbers(
                {toSize(board.movesLeft().value_or(0)), toSize(board.removesLeft()), toSize(board.swapsLeft())});
}

/// A board with the size, rules and generator of another.
template <class Board>
LIB2048_COLD Board readState(FieldReader& fields, const Board& like) {
    const auto position = readTiles(fields, like.position());
    const std::uint64_t score = fields.number("score");
    if constexpr (Board::isVariant) {
        Board board{position, like.generator(), score};
        if (board.allowance() == Allowance{}) return board;
        const Numbers numbers = fields.numbers(3, 3, "left", largestInt);
        Allowance left{std::nullopt, toInt(numbers[1]), toInt(numbers[2])};
        if (board.movesLeft() || numbers[0] != 0) left.moves = toInt(numbers[0]);
        if (fields.require(left.isWithin(board.allowance()), "left")) Access::allowance(board) = left;
        return board;
    } else {
        return Board{position, like.generator(), like.rules(), score};
    }
}

template <class Board>
void writeBoard(FieldWriter& fields, const Board& board) {
    writeSize(fields, board);
    writeRules(fields, board.rules());
    writeState(fields, board);
}

/// A board with the generator of `like`, which it also stands in for after an error.
template <class Board>
LIB2048_COLD Board readBoard(FieldReader& fields, const Board& like) {
    using Position = typename Board::PositionType;
    const DynamicShape shape = readSize(fields);
    if constexpr (Board::isVariant) {
        return readState(fields, Board{Position{readVariant(fields, shape)}, like.generator()});
    } else {
        const Result<Position> empty = Position::create(shape.rows(), shape.columns());
        if (fields.accept(variantKeyword)) fields.incompatible("it is of a variant, which needs a VariantBoard");
        if (!empty) fields.incompatible(empty.error().message());
        return readState(fields, Board{empty ? *empty : like.position(), like.generator(), readRules(fields)});
    }
}

}
