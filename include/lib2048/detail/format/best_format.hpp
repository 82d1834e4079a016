// A best score in a store, and its key. This is a file format: see docs/formats.md.
#pragma once

#include <lib2048/detail/format/board_fields.hpp>
#include <lib2048/detail/format/seal.hpp>

namespace lib2048::inline v2::detail {

inline constexpr Format bestFormat{"2048best", "best score", 2};

struct BestRecord {
    std::uint64_t score = 0;
    std::string holder{};      ///< The key of a save that may claim a higher score, if any.
    std::uint64_t version = 0; ///< 0 stands for a record that was never written.
};

LIB2048_COLD inline std::string writeBest(std::uint64_t score, std::string_view holder) {
    FieldWriter fields{bestFormat};
    fields.number(score);
    fields.bytes(holder);
    return joined({fields.text, sealOf(fields.text)});
}

LIB2048_COLD inline Result<BestRecord> readBest(std::string_view text) {
    FieldReader fields = unsealed(bestFormat, text);
    BestRecord record{fields.number("score"), fields.version() >= 2 ? fields.bytes("holder") : "", fields.version()};
    if (!fields.requireEnd()) return *fields.error();
    return record;
}

/// The 64-bit FNV-1a hash, by Fowler, Noll and Vo. It stands for a text that could be longer than a key may be.
LIB2048_COLD inline std::string hashText(std::string_view text) {
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const char byte : text) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
    return digitsOf<16>(hash, 16);
}

struct BestKeys {
    std::string key;
    std::string older; ///< Where releases 1.0 and 1.1 kept the same best score, if that was elsewhere.
};

/// `isSetUp` tells a puzzle's first board from any board of an ordinary game. `name` is the option `bestKey`.
template <class Board>
LIB2048_COLD BestKeys bestKeysOf(const Board& board, bool isSetUp, const std::string& name) {
    FieldWriter fields;
    writeSize(fields, board);
    const std::string size = fields.take();
    writeRules(fields, board.rules());
    const std::string rules = fields.take();
    if (!name.empty())
        return {joined({name.substr(0, 64), "-", size, "-", hashText(joined({name, ".", rules}))}), name};
    const bool isVariant = rules.starts_with(variantKeyword);
    const std::string key = joined({"best-", size, isVariant ? "-variant-" : "-", isVariant ? hashText(rules) : rules});
    if (!isSetUp) return {key, {}};
    writeState(fields, board);
    return {joined({key, "-from-", hashText(fields.take())}), isVariant ? key : ""};
}

}
