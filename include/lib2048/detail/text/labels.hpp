// Removes what names the rows and columns: labels that count up, and bullets.
#pragma once

#include <lib2048/detail/text/line.hpp>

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
inline Result<void> eraseLabels(const Source& source, Lines& lines) {
    const auto header = findIf(lines, [](const Line& line) { return countsUp(labelsOf(line)) || isRow(line); });
    if (header == lines.end() || !countsUp(labelsOf(*header))) return {};
    const Expected& expected = source.expected();
    const std::size_t width = labelsOf(*header).size();
    const bool areTiles = allOf(header->cells, [&](Text cell) { return isTile(cell, expected); });
    if (areTiles && expected.hasSize() && expected.fits(countIf(lines, isRow), header->width())) return {};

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
        return {};
    }
    if (areTiles && expected.series && !expected.hasSize())
        return source.refuse(header->text, "these could be labels or tiles: write 0 in every empty cell");
    *header = {header->text, {}};
    for (auto line = header + 1; line != lines.end(); ++line) {
        if (!hasLabel(*line)) continue;
        line->cells.erase(line->cells.begin());
        line->hasWords = !allOf(line->cells, isCell);
    }
    return {};
}

}
