// Cuts the text into lines, where a row in brackets is one line however it is wrapped.
#pragma once

#include <lib2048/detail/text/leads.hpp>

#include <vector>

namespace lib2048::inline v1::detail::reading {

inline constexpr std::size_t deepestNesting = 16;
inline constexpr Text openers = "[({";
inline constexpr Text closers = "])}";

/// Blanks a remark: # or //, then a space and a letter. "#REF!" and "# 2 4" stay, as they may be part of a row.
inline void eraseRemark(Source& source, Text line) {
    for (const Text mark : {Text{"# "}, Text{"// "}}) {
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
    const std::vector<Text> cells = split(line.substr(0, line.size() - 1), ']');
    const auto isBracketedCell = [](Text cell) {
        takeAll(cell, spaces);
        return takeOne(cell, "[") && !hasAny(cell, "[,") && words(cell).size() < 2;
    };
    if (cells.size() < 2 || !std::all_of(cells.begin(), cells.end(), isBracketedCell)) return;
    for (std::size_t i = 0; i < line.size(); ++i)
        if (has("[]", line[i])) source.overwrite(line.substr(i, 1), i == 0 || line[i] == ']' ? '|' : ' ');
}

struct Brackets {
    std::vector<Text> innermost; ///< Each with its two brackets.
    Text unpaired;               ///< The first bracket with no partner.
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

constexpr Text inside(Text list) { return list.substr(1, list.size() - 2); }

inline Text between(const Source& source, Text first, Text second) {
    const std::size_t start = source.offsetOf(first) + first.size();
    return source.text().substr(start, source.offsetOf(second) - start);
}

/// The lists that are rows: each opens a list of lists, starts a line and holds cells, or follows another row.
inline std::vector<Text> listedRows(const Source& source, const std::vector<Text>& lists) {
    std::vector<Text> rows;
    Text previous = source.text().substr(0, 0);
    for (const Text list : lists) {
        const Text gap = between(source, previous, list);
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
inline Result<Lines> readListOfRows(const Source& source, const std::vector<Text>& rows) {
    const Text after = source.text().substr(source.offsetOf(rows.back()) + rows.back().size());
    Lines lines;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const Text gap =
            i + 1 < rows.size() ? between(source, rows[i], rows[i + 1]) : after.substr(0, after.find_first_of("\n])}"));
        if (const Text stray = trimmed(gap, " \t\n,;"); !stray.empty())
            return source.refuse(stray, "\"", source.quote(stray), "\" follows a row: give one list of rows");
        lines.push_back(readLine(trimmed(inside(rows[i]))));
        if (lines.back().hasWords) return refuseWord(source, lines.back());
        if (!lines.back().isRow()) return source.refuse(rows[i], "this list is no row: a row has at least 2 cells");
    }
    for (const Text outside : {source.text().substr(0, source.offsetOf(rows.front())), after})
        for (const Text line : split(outside, '\n'))
            if (const Line stray = readLine(line); stray.isRow() && stray.filled() > 1)
                return source.refuse(line, "this row is outside the brackets: give one list of rows");
    return lines;
}

/// Where no two lines are rows, one line may hold them all.
inline Result<Lines> withOneLineBoardSplit(const Source& source, Lines lines) {
    if (countRows(lines) > 1) return lines;
    const auto holdsRows = [](const Line& line) { return !readRowsOnOneLine(line.text).empty(); };
    if (countIf(lines, holdsRows) != 1) return lines;
    const auto board = std::find_if(lines.begin(), lines.end(), holdsRows);
    const Lines rows = readRowsOnOneLine(board->text);
    for (const Line& row : rows)
        if (!row.cells.empty() && !row.isRow()) return refuseWord(source, row);
    lines.insert(lines.erase(board), rows.begin(), rows.end());
    return lines;
}

inline Result<Lines> readLines(Source& source) {
    const std::vector<Text> texts = split(source.text(), '\n');
    for (const Text line : texts) eraseRemark(source, line);
    eraseRowNames(source, texts);
    eraseBullets(source, texts);
    for (const Text line : texts) barBracketedCells(source, line);
    const Result<Brackets> brackets = findBrackets(source);
    if (!brackets) return brackets.error();
    eraseConstructors(source, brackets->innermost);

    if (const std::vector<Text> rows = listedRows(source, brackets->innermost); rows.size() > 1) {
        if (!brackets->unpaired.empty())
            return source.refuse(brackets->unpaired, "this bracket has no partner: is the text cut short?");
        return readListOfRows(source, rows);
    }
    // One pair of brackets may hold the whole board, as in A = [2 4; 0 8].
    for (const Text list : brackets->innermost) {
        if (countIf(words(inside(list), " \t\n,;"), isCell) < 4) continue;
        source.overwrite(list.substr(0, 1), '\n');
        source.overwrite(list.substr(list.size() - 1), '\n');
    }
    Lines lines;
    for (const Text line : split(source.text(), '\n')) lines.push_back(readLine(line));
    return withOneLineBoardSplit(source, std::move(lines));
}

}
