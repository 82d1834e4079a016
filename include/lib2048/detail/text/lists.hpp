// Cuts the text into lines, where a row in brackets is one line however it is wrapped.
#pragma once

#include <lib2048/detail/text/marks.hpp>

namespace lib2048::inline v2::detail::reading {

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
inline Result<Lines> readListOfRows(const Source& source, const Texts& rows) {
    const Text text = source.text();
    for (const Text pair : {"[]", "()", "{}"})
        if (countOf(text, pair[0]) != countOf(text, pair[1]))
            return source.refuse(text.substr(text.find_last_of(pair)),
                                 "a bracket has no partner: is the text cut short?");
    const Text after = source.after(rows.back());
    const Text rest =
        after.substr(0, after.find_first_of(endsWithAny(source.before(rows.front()), "[({") ? "])}" : "\n])}"));
    Lines lines;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const Text stray = trimmed(i + 1 < rows.size() ? source.between(rows[i], rows[i + 1]) : rest, " \t\n,;");
        if (!stray.empty()) return source.refuseQuoted(stray, "follows a row: give one list of rows");
        const Text cells = trimmed(rows[i], " \t\n[](){}");
        lines.push_back(isRuled(cells) ? splitBest(cells) : readLine(cells));
        if (lines.back().hasWords) return refuseWord(source, lines.back());
        if (!isRow(lines.back())) return source.refuse(rows[i], "a row needs at least 2 cells");
    }
    for (const Text outside : {source.before(rows.front()), after})
        for (const Text line : split(outside, '\n'))
            if (const Line stray = readLine(line);
                (isRow(stray) && stray.filled() > 1) || (source.expected().isLevel && !hasOnly(line, " \t,;`[](){}")))
                return source.refuse(line, "this is outside the brackets: give one list of rows");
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

inline Result<Lines> readLines(Source& source) {
    eraseMarks(source);
    const Texts lists = innermost(source.text());
    const auto isRecord = [](Text list) { return list.front() == '{' && has(list, ':'); };
    const auto holdsNumbers = [&](Text list) { return !isRecord(list) && hasAny(list, digits); };
    if (has(source.text(), '[') && anyOf(lists, isRecord) && !anyOf(lists, holdsNumbers))
        return Error{ErrorCode::invalidText, "this looks like another program's saved game, not a grid: ", howToWrite};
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
        if (!row.cells.empty() && !isRow(row)) return refuseWord(source, row);
    lines.insert(lines.erase(board), rows.begin(), rows.end());
    return lines;
}

}
