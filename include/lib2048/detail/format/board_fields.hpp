// A board, as saves and replays hold it. This is a file format: see docs/formats.md.
#pragma once

#include <lib2048/detail/format/variant_fields.hpp>
#include <lib2048/detail/game/any_board.hpp>
#include <lib2048/turn.hpp>

#include <optional>
#include <string>
#include <utility>

namespace lib2048::inline v2::detail {

inline bool isClassic(const Rules&) { return true; }
inline bool isClassic(const GameVariant& variant) { return variant.isClassic(); }

inline std::string sizeText(int rows, int columns) { return joinNumbers({toSize(rows), toSize(columns)}, 'x'); }

inline std::string rulesText(const Rules& rules) {
    const Ratio chance = rules.chanceOfFour();
    return joinNumbers(
        {toSize(chance.numerator), toSize(chance.denominator), toSize(rules.openingTiles()), rules.target().value()});
}

inline std::string rulesText(const GameVariant& variant) {
    return variant.isClassic() ? rulesText(VariantAccess::data(variant).nearestRules) : variantText(variant);
}

/// A letter for each tile, from `a` for the smallest, and a number for each run of empty cells.
inline std::string tilesText(const DynamicPosition<>& position) {
    std::string text;
    int gap = 0;
    for (int index = 0; index < cellCount(position); ++index) {
        const Tile tile = position.at(cellAt(index, position.columns()));
        if (tile.empty()) ++gap;
        if (gap != 0 && (!tile.empty() || index + 1 == cellCount(position)))
            text += std::to_string(std::exchange(gap, 0));
        if (!tile.empty()) text += letterFor(tile.exponent() - 1);
    }
    return text;
}

inline DynamicPosition<> readTiles(FieldReader& fields, DynamicShape shape) {
    DynamicPosition<> position{shape};
    const int cells = cellCount(shape);
    int index = 0;
    std::string_view text = fields.field("tiles");
    while (!text.empty() && index < cells) {
        if (const int exponent = letterValue(text.front()) + 1; exponent <= Tile::maxExponent) {
            position.set(cellAt(index++, shape.columns()), Tile::fromExponent(exponent));
            text.remove_prefix(1);
        } else {
            const std::uint64_t gap = takeNumber(text).value_or(0);
            index += gap == 0 || gap > maxCells ? cells + 1 : static_cast<int>(gap);
        }
    }
    fields.require(text.empty() && index == cells, "tiles");
    return position;
}

/// A board without its generator.
struct StoredBoard {
    DynamicPosition<> ranks;
    Rules rules;
    std::optional<GameVariant> variant; ///< In place of the rules, unless the game is classic.
    std::uint64_t score;

    GameVariant asVariant() const { return variant ? *variant : classicVariant(ranks.rows(), ranks.columns(), rules); }

    Result<VariantPosition> positionUnder(const GameVariant& under) const {
        VariantPosition position{under};
        Result<void> placed;
        forEachCell(ranks, [&](Cell cell) {
            if (placed && !ranks.at(cell).empty()) placed = place(position, cell, ranks.at(cell));
        });
        if (!placed) return placed.error();
        return position;
    }

    /// Fails if that kind of board cannot play this game.
    template <class Board, class Rng>
    Result<Board> restore(Rng generator) const {
        if constexpr (OnVariant<Board>) {
            return Board{*positionUnder(asVariant()), std::move(generator), score};
        } else {
            if (variant) return Error{ErrorCode::incompatible, "it is of a variant, which needs a VariantBoard"};
            const auto position = Board::PositionType::from(ranks);
            if (!position) return position.error();
            return Board{*position, std::move(generator), rules, score};
        }
    }
};

template <class Board>
void writeBoard(FieldWriter& fields, const Board& board) {
    fields.field(sizeText(board.rows(), board.columns()));
    fields.field(rulesText(rulesOf(board)));
    fields.field(tilesText(dynamicRanksOf(board.position())));
    fields.number(board.score());
}

inline DynamicShape readShape(FieldReader& fields) {
    const Numbers size = fields.exactly(2, "size", largestInt, 'x');
    const Result<DynamicShape> shape = DynamicShape::create(toInt(size[0]), toInt(size[1]));
    if (!shape) fields.damaged(shape.error().message());
    return shape ? *shape : *DynamicShape::create(minSide, minSide);
}

inline Rules readRules(FieldReader& fields) {
    const Numbers terms = fields.exactly(4, "rules", twoToThe(Tile::maxExponent));
    const Result<Rules> rules = Rules::create({{toInt(terms[0]), toInt(terms[1])}, toInt(terms[2]), terms[3]});
    if (!rules) fields.damaged(rules.error().message());
    return rules ? *rules : Rules{};
}

inline StoredBoard readBoard(FieldReader& fields) {
    const DynamicShape shape = readShape(fields);
    const bool isVariant = fields.version() >= 2 && fields.accept(variantKeyword);
    const std::optional<GameVariant> variant = isVariant ? readVariant(fields, shape) : std::nullopt;
    const Rules rules = isVariant ? Rules{} : readRules(fields);
    StoredBoard board{readTiles(fields, shape), rules, variant, fields.number("score")};
    if (variant)
        if (const Result<VariantPosition> position = board.positionUnder(*variant); !position)
            fields.damaged(position.error().message());
    return board;
}

}
