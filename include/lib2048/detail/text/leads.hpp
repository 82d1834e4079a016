// Blanks what stands before every row of a board: a name, a number or a bullet.
#pragma once

#include <lib2048/detail/text/captions.hpp>

#include <vector>

namespace lib2048::inline v1::detail::reading {

/// Whether `text` is a row, bare or in brackets, though perhaps a mistyped one.
inline bool holdsCells(Text text) {
    const std::vector<Text> cells = readLine(trimmed(text, " \t\n,[](){}")).cells;
    return cells.size() > 1 && countIf(cells, resemblesCell) > 0;
}

/// "Row 1:", "A:", "1)" or "1." at the start of a line, or nothing.
inline Text nameOf(Text line) {
    line = trimmed(line);
    const std::size_t colon = line.find(':');
    const Text name = line.substr(0, colon == nowhere ? line.find_first_of(spaces) : colon + 1);
    if (name.size() < 2 || !has(":).", name.back())) return {};
    if (name.size() > 2 && !isDigit(name[name.size() - 2])) return {};
    const Text rest = line.substr(name.size());
    const auto isFloat = [](Text word) { return isDigit(word.front()) && has(word, '.'); };
    if (name.ends_with('.') && countIf(words(rest), isFloat) > 0) return {}; // As in "1. 2. 0."
    return holdsCells(rest) ? name : Text{};
}

inline void eraseRowNames(Source& source, const std::vector<Text>& lines) {
    std::vector<Text> names;
    for (const Text line : lines)
        if (const Text name = nameOf(line); !name.empty()) names.push_back(name);
    if (!countsUp(names)) return;
    for (const Text name : names) source.overwrite(name, ' ');
}

/// Before cells that only spaces separate, a bullet may be an empty cell, so there it becomes a dash and stays.
inline void eraseBullets(Source& source, const std::vector<Text>& lines) {
    std::vector<Text> items;
    for (const Text line : lines) {
        Text rest = trimmed(line);
        const bool hasBullet = takeOne(rest, "-.*#") && !takeAll(rest, " ").empty() && !has(separators, rest.front());
        if (hasBullet && holdsCells(rest))
            items.push_back(trimmed(line));
        else if (readLine(trimmed(line, " ,[](){}")).isRow())
            return;
    }
    if (items.size() < 2) return;
    for (const Text item : items) {
        const bool mayBeCell = !hasAny(item, "[({") && readLine(item.substr(1)).separator == ' ';
        source.overwrite(item.substr(0, 1), mayBeCell ? '-' : ' ');
    }
}

/// Blanks a word that opens each of the lists, as in vec![2, 4] or listOf(2, 4).
inline void eraseConstructors(Source& source, const std::vector<Text>& lists) {
    std::vector<Text> names;
    for (const Text list : lists) {
        if (!holdsCells(list)) continue;
        const Text before = source.text().substr(0, source.offsetOf(list));
        names.push_back(before.substr(before.find_last_of(" \t\n,[](){}") + 1));
        if (names.back() != names.front() || countIf(names.back(), isLetter) == 0) return;
    }
    if (names.size() < 2) return;
    for (const Text name : names) source.overwrite(name, ' ');
}

}
