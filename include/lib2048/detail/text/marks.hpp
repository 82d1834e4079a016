// Rewrites what decorates the cells, in place, so that plain numbers are left.
#pragma once

#include <lib2048/detail/text/labels.hpp>

#include <utility>

namespace lib2048::inline v2::detail::reading {

/// The parts that run from an opener to its closer with neither kind between.
inline Texts innermost(Text text, Text openers = "[({", Text closers = "])}") {
    const std::string both = std::string{openers}.append(closers);
    Texts parts;
    for (auto open = text.find_first_of(openers); open != nowhere; open = text.find_first_of(openers, open + 1)) {
        const std::size_t close = text.find_first_of(both, open + 1);
        if (close != nowhere && text[close] == closers[openers.find(text[open])])
            parts.push_back(text.substr(open, close + 1 - open));
    }
    return parts;
}

inline Text wordBefore(const Source& source, Text part) {
    const Text before = source.before(part);
    return before.substr(before.find_last_of(" \t\n,;|&\"'[](){}<>") + 1);
}

inline void overwriteEnds(Source& source, Text part, char with) {
    source.overwrite(part.substr(0, 1), with);
    source.overwrite(part.substr(part.size() - 1), with);
}

/// Makes 01024 of 1,024, 1.024 or 1 024, which starts with `first`. The whole must be a tile and a group must be none,
/// so there is no second reading.
inline void joinGroups(Source& source, Text first) {
    Text rest = source.after(first);
    const Text mark = rest.substr(0, 1);
    std::string figures{first};
    bool areTiles = true;
    for (Text group = first; first.size() < 4 && figures.size() < 15 && hasAny(mark, ",. '_") && takeOne(rest, mark);) {
        const Text previous = std::exchange(group, takeAll(rest, digits));
        if (group.size() != 3 || hasAny(rest.substr(0, 1), "eE")) return;
        figures += group;
        areTiles = areTiles && isTile(previous, source.expected()) && isTile(group, source.expected());
        if (areTiles || !isTile(figures, source.expected())) continue;
        source.overwrite(source.before(rest).substr(source.offsetOf(first)), '0', figures);
        return;
    }
}

/// Blanks a remark: # or //, then a space and a letter. "#REF!" and "# 2 4" stay, as they may be part of a row.
inline void eraseRemark(Source& source, Text line) {
    for (const Text mark : {"# ", "// "}) {
        const std::size_t start = line.find(mark);
        if (start == nowhere || (start > 0 && !has(spaces, line[start - 1]))) continue;
        const Text remark = trimmed(line.substr(start + mark.size()));
        if (!remark.empty() && isLetter(remark.front())) source.overwrite(line.substr(start), ' ');
    }
}

inline void markWalls(Source& source, Text line) {
    const Text whole = trimmed(line);
    for (const Text word : words(line, " \t|&;/,\"'[](){}"))
        if (hasOnly(word, "#") && word != whole) source.overwrite(word, wallMark);
}

/// Blanks what wraps one cell: a box, as in [ 2][  ], a mark, as in > 2 <, or a type, as in np.int64(2).
inline void unwrapCells(Source& source) {
    for (const Text wrapped : innermost(source.text(), "[({<>", "])}><")) {
        const Text inside = trimmed(wrapped.substr(1, wrapped.size() - 2), " ");
        const Text cell = trimmed(inside, "\"'");
        const Text type = wordBefore(source, wrapped);
        const bool isType = type.empty() || (wrapped.starts_with('(') && isLetter(type.front()));
        if ((cell.empty() && !wrapped.starts_with('[')) || hasAny(inside, ", ") || !isCell(cell) || !isType) continue;
        if (endsWithAny(source.before(wrapped), wrapped.substr(0, 1)))
            continue; // A short first row, as in [[2], [0, 4]].
        source.overwrite(type, ' ');
        overwriteEnds(source, wrapped, ' ');
        if (cell.empty()) source.overwrite(wrapped, ' ', ". ");
    }
}

/// Blanks a word that opens each of the lists, as in vec![2, 4] or listOf(2, 4).
inline void eraseConstructors(Source& source) {
    Texts names;
    for (const Text list : innermost(source.text()))
        if (holdsCells(list)) names.push_back(wordBefore(source, list));
    if (names.size() < 2 || !anyOf(names.front(), isLetter) || countOf(names, names.front()) < names.size()) return;
    for (const Text name : names) source.overwrite(name, ' ');
}

inline void eraseMarks(Source& source) {
    const Texts lines = split(source.text(), '\n');
    for (const Text line : lines) {
        if (source.expected().series) markWalls(source, line);
        eraseRemark(source, line);
    }
    for (Text rest = source.text(); hasAny(rest, digits);) {
        rest.remove_prefix(rest.find_first_of(digits));
        joinGroups(source, takeAll(rest, digits));
    }
    eraseRowNames(source, lines);
    eraseBullets(source, lines);

    unwrapCells(source);
    eraseConstructors(source);
}

}
