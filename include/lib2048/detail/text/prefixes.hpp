// Blanks what stands before every row of a board: a name, a number or a bullet.
#pragma once

#include <lib2048/detail/text/captions.hpp>

namespace lib2048::inline v2::detail::reading {

/// Whether `text` is a row, bare or in brackets, though perhaps a mistyped one.
inline bool holdsCells(Text text) {
    const Line line = splitBest(trimmed(text, " \t\n,[](){}"));
    return isRow(line) || (line.width() > 1 && anyOf(line.cells, resemblesCell));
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
    if (name.ends_with('.') && anyOf(words(rest), isFloat)) return {}; // As in "1. 2. 0."
    return holdsCells(rest) ? name : Text{};
}

inline void eraseRowNames(Source& source, const Texts& lines) {
    Texts names;
    for (const Text line : lines)
        if (const Text name = nameOf(line); !name.empty()) names.push_back(name);
    if (!countsUp(names)) return;
    for (const Text name : names) source.overwrite(name, ' ');
}

/// Before cells that only spaces separate, a bullet may be an empty cell, so there it becomes a dash and stays.
inline void eraseBullets(Source& source, const Texts& lines) {
    Texts items;
    for (const Text line : lines) {
        Text rest = trimmed(line);
        const bool hasBullet = takeOne(rest, "-.*#") && !takeAll(rest, " ").empty() && !has(separators, rest.front());
        if (hasBullet && holdsCells(rest))
            items.push_back(trimmed(line));
        else if (isRow(readLine(trimmed(line, " ,[](){}"))))
            return;
    }
    if (items.size() < 2) return;
    for (const Text item : items) {
        const bool mayBeCell = !hasAny(item, "[({") && readLine(item.substr(1)).separator == ' ';
        source.overwrite(item.substr(0, 1), mayBeCell ? '-' : ' ');
    }
}

/// Blanks a word that opens each of the lists, as in vec![2, 4] or listOf(2, 4).
inline void eraseConstructors(Source& source, const Texts& lists) {
    Texts names;
    for (const Text list : lists) {
        if (!holdsCells(list)) continue;
        const Text before = source.before(list);
        names.push_back(before.substr(before.find_last_of(" \t\n,[](){}") + 1));
        if (names.back() != names.front() || !anyOf(names.back(), isLetter)) return;
    }
    if (names.size() < 2) return;
    for (const Text name : names) source.overwrite(name, ' ');
}

}
