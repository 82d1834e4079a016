// A best score in a store. This is a file format: see docs/saves.md.
#pragma once

#include <lib2048/detail/format/board_fields.hpp>
#include <lib2048/detail/format/seal.hpp>

namespace lib2048::inline v1::detail {

inline constexpr Format bestFormat{"2048best", "best score"};

inline std::string bestKey(int rows, int columns, const Rules& rules) {
    return "best-" + sizeText(rows, columns) + '-' + rulesText(rules);
}

inline std::string writeBest(std::uint64_t score) {
    FieldWriter fields{bestFormat};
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
