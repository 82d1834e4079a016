// A best score in a store. This is a file format: see docs/formats.md.
#pragma once

#include <lib2048/detail/format/board_fields.hpp>
#include <lib2048/detail/format/seal.hpp>

namespace lib2048::inline v2::detail {

inline constexpr Format bestFormat{"2048best", "best score", 1};

/// The 64-bit FNV-1a hash, by Fowler, Noll and Vo.
inline std::uint64_t fnv1a(std::string_view text) {
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const char byte : text) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
    return hash;
}

/// A variant's text can be longer than a key may be, so its hash stands for it.
template <class Board>
std::string bestKeyOf(const Board& board) {
    const std::string rules = rulesText(rulesOf(board));
    return "best-" + sizeText(board.rows(), board.columns()) + '-' +
           (isClassic(rulesOf(board)) ? rules : "variant-" + hexText(fnv1a(rules), 16));
}

inline std::string writeBest(std::uint64_t score) {
    FieldWriter fields{bestFormat, 1};
    fields.number(score);
    return sealed(fields);
}

inline Result<std::uint64_t> readBest(std::string_view text) {
    const Result<std::string> body = unsealed(bestFormat, text);
    if (!body) return body.error();
    FieldReader fields{bestFormat, *body};
    const std::uint64_t score = fields.number("score");
    fields.requireEnd();
    if (fields.error()) return *fields.error();
    return score;
}

}
