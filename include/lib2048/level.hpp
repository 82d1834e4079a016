// Level files: optional settings, then a grid. docs/levels.md describes them.
#pragma once

#include <lib2048/detail/level/level_reader.hpp>
#include <lib2048/detail/level/level_writer.hpp>
#include <lib2048/text.hpp>

#include <string>
#include <string_view>

namespace lib2048::inline v2 {

/// Reads a level of up to `maxPositionTextBytes`, in UTF-8. If its grid has no tile, its seed deals the opening.
inline Result<VariantBoard<>> parseLevel(std::string_view text) { return detail::reading::LevelReader{text}.read(); }

/// The level file of a board, also in mid-game. `parseLevel` reads back an equal board or, from a classic board, one
/// that plays the same game.
template <class Layout, class Storage>
std::string toText(const BasicBoard<Layout, DefaultRng, Storage>& board) {
    const VariantPosition position = *VariantPosition::from(board.position(), detail::variantOf(board));
    return detail::LevelWriter{}.write({position, board.generator(), board.score(), board.allowance()});
}

}
