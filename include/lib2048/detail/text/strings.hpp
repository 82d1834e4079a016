// ASCII helpers that ignore the locale. What they return views their argument, so it keeps its place in the text.
#pragma once

#include <lib2048/detail/core/config.hpp>

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace lib2048::inline v2::detail::reading {

using Text = std::string_view;
using Texts = std::vector<Text>;

inline constexpr std::size_t nowhere = Text::npos;
inline constexpr Text spaces = " \t\n";
inline constexpr Text digits = "0123456789";

constexpr bool isDigit(char c) { return c >= '0' && c <= '9'; }
constexpr char lowerCase(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }
constexpr bool isLetter(char c) { return lowerCase(c) >= 'a' && lowerCase(c) <= 'z'; }

inline std::string lowerCase(Text text) {
    std::string lower{text};
    for (char& c : lower) c = lowerCase(c);
    return lower;
}

constexpr bool isEmpty(Text text) { return text.empty(); }
constexpr bool has(Text text, char c) { return text.find(c) != nowhere; }
constexpr bool has(Text text, Text part) { return text.find(part) != nowhere; }
constexpr bool hasAny(Text text, Text set) { return text.find_first_of(set) != nowhere; }
constexpr bool hasOnly(Text text, Text set) { return text.find_first_not_of(set) == nowhere; }

std::size_t countIf(const auto& range, auto test) {
    return static_cast<std::size_t>(std::count_if(range.begin(), range.end(), test));
}
std::size_t countOf(const auto& range, const auto& item) {
    return static_cast<std::size_t>(std::count(std::begin(range), std::end(range), item));
}
auto findIf(auto& range, auto test) { return std::find_if(range.begin(), range.end(), test); }
bool anyOf(const auto& range, auto test) { return findIf(range, test) != range.end(); }
bool allOf(const auto& range, auto test) { return countIf(range, test) == range.size(); }

/// Removes and returns the leading characters that are in `set`.
constexpr Text takeAll(Text& text, Text set) {
    const Text taken = text.substr(0, text.find_first_not_of(set));
    text.remove_prefix(taken.size());
    return taken;
}

/// Removes the first character if it is in `set`.
constexpr bool takeOne(Text& text, Text set) {
    const bool found = !text.empty() && has(set, text.front());
    if (found) text.remove_prefix(1);
    return found;
}

constexpr int takeSign(Text& text) { return takeOne(text, "+") || !takeOne(text, "-") ? 1 : -1; }

constexpr Text trimmed(Text text, Text set = spaces) {
    takeAll(text, set);
    return text.substr(0, text.find_last_not_of(set) + 1);
}

/// Whether the last character that is no space is in `set`.
constexpr bool endsWithAny(Text text, Text set) {
    const std::size_t last = text.find_last_not_of(spaces);
    return last != nowhere && has(set, text[last]);
}

/// The parts between separators, empty ones too. A separator between double quotes does not count if `quoting`.
inline Texts split(Text text, char separator, bool quoting = false) {
    Texts parts;
    std::size_t start = 0;
    bool quoted = false;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (quoting && text[i] == '"') quoted = !quoted;
        if (quoted || text[i] != separator) continue;
        parts.push_back(text.substr(start, i - start));
        start = i + 1;
    }
    parts.push_back(text.substr(start));
    return parts;
}

/// The runs of characters that are not in `between`.
inline Texts words(Text text, Text between = spaces) {
    Texts found;
    for (takeAll(text, between); !text.empty(); takeAll(text, between)) {
        found.push_back(text.substr(0, text.find_first_of(between)));
        text.remove_prefix(found.back().size());
    }
    return found;
}

}
