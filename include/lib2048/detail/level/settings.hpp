// Takes the remarks and the `name: value` lines out of a level's text, which leaves the grid.
#pragma once

#include <lib2048/detail/text/marks.hpp>

#include <charconv>
#include <limits>
#include <map>

namespace lib2048::inline v2::detail::reading {

/// Blanks, and what a spreadsheet puts around and between values.
inline constexpr Text padding = " \t,;\"";

inline constexpr Text settingNames[] = {"tiles",      "merges",       "spawns",     "spawns per turn", "opening tiles",
                                        "target",     "moves",        "removes",    "swaps",           "seed",
                                        "moves left", "removes left", "swaps left", "score",           "generator"};

/// The values as they were written, by the names above.
using Settings = std::map<Text, Text>;

inline std::string lettersOf(Text name) {
    std::string letters = lowerCase(name);
    std::erase_if(letters, [](char c) { return has(" _-", c); });
    return letters;
}

/// Removes a whole number, and the blanks around it.
inline std::optional<std::uint64_t> takeWholeNumber(Text& text) {
    takeAll(text, spaces);
    const Text figures = takeAll(text, digits);
    takeAll(text, spaces);
    std::uint64_t number = 0;
    const std::errc failure = std::from_chars(figures.data(), figures.data() + figures.size(), number).ec;
    return failure == std::errc{} ? std::optional{number} : std::nullopt;
}

/// Blanks the code that opens a grid, as in `b = np.array([[` or `B = \begin{matrix}`, or closes a LaTeX matrix. No
/// setting looks like that. Returns whether the line is such code.
inline bool eraseCode(Source& source, Text line) {
    const bool isLatex = line.ends_with("\\begin") || (line.starts_with("end{") && line.ends_with('}'));
    const Text lead = line.substr(0, line.find_first_of(digits));
    const Text name = lead.substr(0, lead.find_first_of("[({"));
    // A name before a single list could be a mistyped setting.
    const bool opensRows = has(lead, '[') && (name.empty() || lead == line || countOf(lead, '[') > 1);
    if (!isLatex && !opensRows) return false;
    source.overwrite(isLatex ? line : name, ' ');
    return true;
}

inline Settings takeSettings(Source& source) {
    Settings settings;
    for (const Text whole : split(source.text(), '\n')) {
        const bool isRowWithSlashes = !whole.empty() && hasOnly(whole, "0123456789/#.") && !hasOnly(whole, "/");
        if (has(whole, "//") && !isRowWithSlashes) source.overwrite(whole.substr(whole.find("//")), ' ');

        markWalls(source, whole);
        const Text line = trimmed(whole, padding);
        const Text name = trimmed(line.substr(0, line.find_first_of(":=,;\t\"+0123456789")), spaces);
        if (countIf(name, isLetter) < 2) continue;
        const auto* known = std::find_if(std::begin(settingNames), std::end(settingNames), [&](Text setting) {
            return lettersOf(setting) == lettersOf(name) && isLetter(name.front()) && isLetter(name.back());
        });
        if (known == std::end(settingNames)) {
            const Line cells = readLine(trimmed(line, "[](){}"));
            if (isRow(cells) || countsUp(cells.cells) || !nameOf(line).empty() || eraseCode(source, line)) continue;
            source.refuseQuoted(name, "is not a setting: write tiles, spawns, target, moves, removes, swaps or "
                                      "seed and then a colon, or begin a remark with //");
            break;
        }
        Text value = line.substr(name.size());
        takeAll(value, padding);
        takeOne(value, ":=");
        if (!settings.emplace(*known, trimmed(value, padding)).second) source.refuseQuoted(name, "is set twice");
    }
    return settings;
}

}
