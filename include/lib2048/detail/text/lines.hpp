// Cuts the text into lines, where a row in brackets is one line however it is wrapped.
#pragma once

#include <lib2048/detail/text/prefixes.hpp>

namespace lib2048::inline v2::detail::reading {

inline constexpr std::size_t deepestNesting = 16;
inline constexpr Text openers = "[({";
inline constexpr Text closers = "])}";

/// Blanks a remark: # or //, then a space and a letter. "#REF!" and "# 2 4" stay, as they may be part of a row.
inline void eraseRemark(Source& source, Text line) {
    for (const Text mark : {"# ", "// "}) {
        const std::size_t start = line.find(mark);
        if (start == nowhere || (start > 0 && !has(spaces, line[start - 1]))) continue;
        const Text remark = trimmed(line.substr(start + mark.size()));
        if (!remark.empty() && isLetter(remark.front())) source.overwrite(line.substr(start), ' ');
    }
}

/// Rewrites [ 2][  ][ 4] with bars.
inline void barBracketedCells(Source& source, Text line) {
    line = trimmed(line);
    if (!line.ends_with(']')) return;
    const Texts cells = split(line.substr(0, line.size() - 1), ']');
    const auto isBracketedCell = [](Text cell) {
        takeAll(cell, spaces);
        return takeOne(cell, "[") && !hasAny(cell, "[,") && words(cell).size() < 2;
    };
    if (cells.size() < 2 || !allOf(cells, isBracketedCell)) return;
    for (std::size_t i = 0; i < line.size(); ++i)
        if (has("[]", line[i])) source.overwrite(line.substr(i, 1), i == 0 || line[i] == ']' ? '|' : ' ');
}

struct Brackets {
    Texts innermost; ///< Each with its two brackets.
    Text unpaired;   ///< The first bracket with no partner.
};

inline Result<Brackets> findBrackets(const Source& source) {
    const Text text = source.text();
    Brackets found;
    std::vector<std::size_t> open;
    bool isInnermost = false;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (has(openers, text[i])) {
            if (open.size() == deepestNesting)
                return source.place(Error{ErrorCode::tooLarge, "brackets nest more than ", deepestNesting, " deep"},
                                    text.substr(i));
            open.push_back(i);
            isInnermost = true;
        } else if (const std::size_t kind = closers.find(text[i]); kind != nowhere) {
            if (!open.empty() && text[open.back()] == openers[kind]) {
                if (isInnermost) found.innermost.push_back(text.substr(open.back(), i + 1 - open.back()));
                open.pop_back();
            } else if (found.unpaired.empty()) {
                found.unpaired = text.substr(i, 1);
            }
            isInnermost = false;
        }
    }
    if (found.unpaired.empty() && !open.empty()) found.unpaired = text.substr(open.back(), 1);
    return found;
}

/// The lists that are rows: each opens a list of lists, starts a line and holds cells, or follows another row.
inline Texts listedRows(const Source& source, const Texts& lists) {
    Texts rows;
    Text previous = source.text().substr(0, 0);
    for (const Text list : lists) {
        const Text gap = source.between(previous, list);
        const Text lead = trimmed(gap, " \t");
        const Text lastMark = gap.substr(0, gap.find_last_not_of(spaces) + 1);
        const bool followsRow = !rows.empty() && rows.back().data() == previous.data() && hasOnly(gap, " \t\n,;");
        const bool opensList = !lastMark.empty() && has(openers, lastMark.back());
        const bool startsLine = lead.ends_with('\n') || (lead.empty() && previous.empty());
        if (followsRow || opensList || (startsLine && holdsCells(list))) rows.push_back(list);
        previous = list;
    }
    return rows;
}

/// What surrounds a list of rows is a name, a type or other data, and is left aside.
inline Result<Lines> readListOfRows(const Source& source, const Texts& rows) {
    const Text after = source.after(rows.back());
    Lines lines;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const Text gap =
            i + 1 < rows.size() ? source.between(rows[i], rows[i + 1]) : after.substr(0, after.find_first_of("\n])}"));
        const Text stray = trimmed(gap, " \t\n,;");
        if (!stray.empty()) return source.refuseQuoted(stray, "follows a row: give one list of rows");
        const Text cells = trimmed(rows[i], " \t\n[](){}");
        lines.push_back(isRuled(cells) ? splitBest(cells) : readLine(cells));
        if (lines.back().hasWords) return refuseWord(source, lines.back());
        if (!isRow(lines.back())) return source.refuse(rows[i], "a row needs at least 2 cells");
    }
    for (const Text outside : {source.before(rows.front()), after})
        for (const Text line : split(outside, '\n'))
            if (const Line stray = readLine(line); isRow(stray) && stray.filled() > 1)
                return source.refuse(line, "this row is outside the brackets: give one list of rows");
    return lines;
}

/// Where no two lines are rows, one line may hold them all.
inline Result<Lines> withOneLineBoardSplit(const Source& source, Lines lines) {
    const auto holdsRows = [](const Line& line) { return !readRowsOnOneLine(line.text).empty(); };
    if (countIf(lines, isRow) > 1 || countIf(lines, holdsRows) != 1) return lines;
    const auto board = findIf(lines, holdsRows);
    const Lines rows = readRowsOnOneLine(board->text);
    for (const Line& row : rows)
        if (!row.cells.empty() && !isRow(row)) return refuseWord(source, row);
    lines.insert(lines.erase(board), rows.begin(), rows.end());
    return lines;
}

/// Whether all listed numbers are in records, such as [{"x": 0, "value": 2}].
inline bool listsRecords(Text text, const Texts& lists) {
    const auto isRecord = [](Text list) { return list.front() == '{' && has(list, ':'); };
    const auto holdsNumbers = [&](Text list) { return !isRecord(list) && hasAny(list, digits); };
    return has(text, '[') && anyOf(lists, isRecord) && !anyOf(lists, holdsNumbers);
}

inline Result<Lines> readLines(Source& source) {
    const Texts texts = split(source.text(), '\n');
    for (const Text line : texts) eraseRemark(source, line);
    eraseRowNames(source, texts);
    eraseBullets(source, texts);
    for (const Text line : texts) barBracketedCells(source, line);
    const Result<Brackets> brackets = findBrackets(source);
    if (!brackets) return brackets.error();
    if (listsRecords(source.text(), brackets->innermost))
        return Error{ErrorCode::invalidText, "this looks like another program's saved game, not a grid: ", howToWrite};
    eraseConstructors(source, brackets->innermost);

    if (const Texts rows = listedRows(source, brackets->innermost); rows.size() > 1) {
        if (!brackets->unpaired.empty())
            return source.refuse(brackets->unpaired, "this bracket has no partner: is the text cut short?");
        return readListOfRows(source, rows);
    }
    // One pair of brackets may hold the whole board, as in A = [2 4; 0 8].
    for (const Text list : brackets->innermost) {
        if (countIf(words(list, " \t\n,;[](){}"), isCell) < 4) continue;
        source.overwrite(list.substr(0, 1), '\n');
        source.overwrite(list.substr(list.size() - 1), '\n');
    }
    Lines lines;
    for (const Text line : split(source.text(), '\n')) lines.push_back(readLine(line));
    return withOneLineBoardSplit(source, std::move(lines));
}

}
