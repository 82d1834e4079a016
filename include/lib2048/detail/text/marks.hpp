// Takes away the labels, marks and brackets around the cells, and cuts the text into lines.
#pragma once

#include <lib2048/detail/text/line.hpp>

#include <utility>

namespace lib2048::inline v2::detail::reading {

/// Whether the labels run A B C, 0 1 2, 1 2 3, or so after a common word: col1 col2 col3.
inline bool countsUp(const Texts& labels) {
    constexpr Text endings = ":).]";
    const Text first = labels.size() < 2 ? Text{} : trimmed(labels.front(), endings);
    if (first.empty() || !has("01aA", first.back())) return false;
    const std::string stem{first.substr(0, first.size() - 1)};
    for (std::size_t i = 1; i < labels.size(); ++i) {
        const int next = first.back() + static_cast<int>(i);
        const std::string count =
            isDigit(first.back()) ? std::to_string(next - '0') : std::string{static_cast<char>(next)};
        if (trimmed(labels[i], endings) != stem + count) return false;
    }
    return !hasAny(stem, digits);
}

/// "Row 1:", "A:", "1)", "[1]" or "1." at the start of a line, or nothing.
inline Text nameOf(Text line) {
    line = trimmed(line);
    const Text name = line.substr(0, has(line, ':') ? line.find(':') + 1 : line.find_first_of(spaces));
    const Text rest = line.substr(name.size());
    if (name.size() < 2 || !has(":).]", name.back()) || (name.size() > 2 && !isDigit(name[name.size() - 2]))) return {};
    const auto isFloat = [](Text word) { return isDigit(word.front()) && has(word, '.'); };
    const bool isLikeTheCells =
        name.ends_with('.') ? anyOf(words(rest), isFloat) : hasAny(name, "[(") && has(rest, name[0]);
    return !isLikeTheCells && holdsCells(rest) ? name : Text{};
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

/// A line's cells, without a blank or a word in the corner.
inline Texts labelsOf(const Line& line) {
    const bool hasCorner = !line.cells.empty() && !countsUp(line.cells) &&
                           (line.cells.front().empty() || countIf(line.cells.front(), isLetter) > 2);
    return {line.cells.begin() + (hasCorner ? 1 : 0), line.cells.end()};
}

/// Removes column labels, and row labels under them, as spreadsheets and data frames print them.
inline void eraseLabels(Source& source, Lines& lines) {
    const auto header = findIf(lines, [](const Line& line) { return countsUp(labelsOf(line)) || isRow(line); });
    if (header == lines.end() || !countsUp(labelsOf(*header))) return;
    const Expected& expected = source.expected();
    const std::size_t width = labelsOf(*header).size();
    const bool areTiles = allOf(header->cells, [&](Text cell) { return isTile(cell, expected); });
    if (areTiles && expected.hasSize() && expected.fits(countIf(lines, isRow), header->width())) return;

    const auto hasLabel = [&](const Line& line) { return line.width() == width + 1 && line.filled() > 0; };
    Texts rowLabels;
    for (auto line = header + 1; line != lines.end(); ++line)
        if (hasLabel(*line)) rowLabels.push_back(line->cells.front());
    if (!countsUp(rowLabels)) {
        const bool cornerMayBeCell =
            width < header->width() && (!header->cells.front().empty() || !allOf(rowLabels, isEmpty));
        // 0 1 2 could be a row of exponents, so it takes a whole board of values below to make it a header.
        const bool topsBoard = width > 2 && expected.fits(countIf(lines, isRow) - 1, width);
        if (!cornerMayBeCell && !areTiles && (header->hasWords || topsBoard)) *header = {header->text, {}};
        return;
    }
    if (areTiles && expected.series && !expected.hasSize())
        source.refuse(header->text, "these could be labels or tiles: write 0 in every empty cell");
    *header = {header->text, {}};
    for (auto line = header + 1; line != lines.end(); ++line) {
        if (!hasLabel(*line)) continue;
        line->cells.erase(line->cells.begin());
        line->hasWords = !allOf(line->cells, isCell);
    }
}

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

inline constexpr Text howToWrite = "write rows of tiles, such as \"2 4 0 0\", one to a line";

/// The lists that are rows: each opens a list of lists, starts a line and holds cells, or follows another row.
inline Texts listedRows(const Source& source, const Texts& lists) {
    Texts rows;
    Text previous = source.text().substr(0, 0);
    for (const Text list : lists) {
        const Text gap = source.between(previous, list);
        const Text lead = trimmed(gap, " \t");

        const bool followsRow = !rows.empty() && rows.back().data() == previous.data() && hasOnly(gap, " \t\n,;");

        const bool startsLine = lead.ends_with('\n') || (lead.empty() && previous.empty());
        if (followsRow || endsWithAny(gap, "[({") || (startsLine && holdsCells(list))) rows.push_back(list);
        previous = list;
    }
    return rows;
}

/// What surrounds a list of rows is a name, a type or other data, and is left aside.
inline Lines readListOfRows(Source& source, const Texts& rows) {
    const Text text = source.text();
    for (const Text pair : {"[]", "()", "{}"})
        if (countOf(text, pair[0]) != countOf(text, pair[1]))
            source.refuse(text.substr(text.find_last_of(pair)), "a bracket has no partner: is the text cut short?");
    const Text after = source.after(rows.back());
    const Text rest =
        after.substr(0, after.find_first_of(endsWithAny(source.before(rows.front()), "[({") ? "])}" : "\n])}"));
    Lines lines;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const Text stray = trimmed(i + 1 < rows.size() ? source.between(rows[i], rows[i + 1]) : rest, " \t\n,;");
        if (!stray.empty()) source.refuseQuoted(stray, "follows a row: give one list of rows");
        const Text cells = trimmed(rows[i], " \t\n[](){}");
        lines.push_back(isRuled(cells) ? splitBest(cells) : readLine(cells));
        if (lines.back().hasWords) refuseWord(source, lines.back());
        if (!isRow(lines.back())) source.refuse(rows[i], "a row needs at least 2 cells");
    }
    for (const Text outside : {source.before(rows.front()), after})
        for (const Text line : split(outside, '\n'))
            if (const Line stray = readLine(line);
                (isRow(stray) && stray.filled() > 1) || (source.expected().isLevel && !hasOnly(line, " \t,;`[](){}")))
                source.refuse(line, "this is outside the brackets: give one list of rows");
    return lines;
}

/// The rows of a board on one line, such as 2 4/0 8 or b = 2,4;0,8. Empty if the line is not that.
inline Lines rowsWithin(const Line& line) {
    const Text text = trimmed(afterName(line.text), " \"'`");
    for (const char separator : Text{"\\|&;/\t,"}) {
        Lines rows;
        for (const Text part : words(text, {&separator, 1})) rows.push_back(readLine(part));
        if (rows.size() > 1 && anyOf(rows, isRow)) return rows;
    }
    return {};
}

inline Lines readLines(Source& source) {
    eraseMarks(source);
    const Texts lists = innermost(source.text());
    const auto isRecord = [](Text list) { return list.front() == '{' && has(list, ':'); };
    const auto holdsNumbers = [&](Text list) { return !isRecord(list) && hasAny(list, digits); };
    if (has(source.text(), '[') && anyOf(lists, isRecord) && !anyOf(lists, holdsNumbers))
        source.refuse({}, "this looks like another program's saved game, not a grid: ", howToWrite);
    if (const Texts rows = listedRows(source, lists); rows.size() > 1) return readListOfRows(source, rows);

    // One pair of brackets may hold the whole board, as in A = [2 4; 0 8].
    for (const Text list : lists)
        if (countIf(words(list, " \t\n,;[](){}"), isCell) >= 4) overwriteEnds(source, list, '\n');
    Lines lines;
    for (const Text line : split(source.text(), '\n')) lines.push_back(readLine(line));

    // Where no two lines are rows, one line may hold them all.
    const auto holdsRows = [](const Line& line) { return !rowsWithin(line).empty(); };
    if (countIf(lines, isRow) > 1 || countIf(lines, holdsRows) != 1) return lines;
    const auto board = findIf(lines, holdsRows);
    const Lines rows = rowsWithin(*board);
    for (const Line& row : rows)
        if (!row.cells.empty() && !isRow(row)) refuseWord(source, row);
    lines.insert(lines.erase(board), rows.begin(), rows.end());
    return lines;
}

}
