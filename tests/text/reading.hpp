#pragma once

#include "support/catch.hpp"

#include <lib2048/text.hpp>

#include <initializer_list>
#include <string>
#include <string_view>

namespace test {

/// "2 4/0 8", written without `toText`.
std::string outline(const auto& position) {
    std::string text;
    for (int row = 0; row < position.rows(); ++row)
        for (int column = 0; column < position.columns(); ++column) {
            if (!text.empty()) text += column == 0 ? '/' : ' ';
            text += position.isWall({row, column}) ? "#" : std::to_string(position.at({row, column}).value());
        }
    return text;
}

/// The outline of the board, or the error.
std::string reading(std::string_view text, const auto& options) {
    const auto read = lib2048::parsePosition(text, options);
    return read ? outline(*read) : "error: " + toText(read.error());
}

inline std::string reading(std::string_view text, lib2048::Notation notation = lib2048::Notation::values) {
    return reading(text, lib2048::ParseOptions{notation});
}

inline void checkAllRead(const std::string& board, std::initializer_list<std::string_view> texts) {
    for (const std::string_view text : texts) {
        INFO(std::string{text});
        CHECK(reading(text) == board);
    }
}

inline void checkAllRefused(std::string_view cause, std::initializer_list<std::string_view> texts,
                            lib2048::Notation notation = lib2048::Notation::values) {
    for (const std::string_view text : texts) {
        const std::string result = reading(text, notation);
        INFO(std::string{text} << "\ngave " << result);
        CHECK(result.starts_with("error: "));
        CHECK(contains(result, cause));
    }
}

}
