// The text in plain ASCII, with a way back to what was written and where.
#pragma once

#include <lib2048/detail/text/encoding.hpp>
#include <lib2048/detail/text/strings.hpp>
#include <lib2048/tile_series.hpp>

namespace lib2048::inline v2::detail::reading {

inline constexpr std::size_t maxTextBytes = std::size_t{1} << 20;

/// What the caller knows of the board.
struct Expected {
    std::size_t rows = 0; ///< 0 if it is not known.
    std::size_t columns = 0;
    bool areExponents = false;
    const TileSeries* series = nullptr; ///< A variant's tiles. Only a variant has walls.
    bool isLevel = false;               ///< Nothing may be left aside as a title, as it could be a mistyped setting.

    bool hasSize() const { return rows > 0 || columns > 0; }

    /// Whether this is the size that was asked for or, failing that, the likeliest one: a square.
    bool fits(std::size_t height, std::size_t width) const {
        if (!hasSize()) return height == width;
        return (rows == 0 || height == rows) && (columns == 0 || width == columns);
    }
};

/// Stands for a wall in the plain text, where # has other meanings too.
inline constexpr char wallMark = '\a';

/// The ASCII character that plays the same part in a grid, or 0 for one that is invisible.
constexpr char plainForm(char32_t c, bool hasWalls) {
    const auto isAmong = [c](std::u32string_view set) { return set.find(c) != nowhere; };
    const auto isWithin = [c](char32_t first, char32_t last) { return c >= first && c <= last; };
    if (isAmong(U"\r\f\v\x85\u2028\u2029")) return '\n';
    if (isWithin(0x200b, 0x200f) || isWithin(0x202a, 0x202e) || isAmong(U"\x1a\u00ad\u2060\ufe0f\ufeff")) return 0;
    if (c < 0x80 && c != U'\a') return static_cast<char>(c);
    if (isWithin(0xff01, 0xff5e)) return static_cast<char>(c - 0xff01 + '!'); // Full-width forms.
    for (const char32_t zero : std::u32string_view{U"\u0660\u06f0\u0966"})    // Arabic, Persian and Devanagari.
        if (isWithin(zero, zero + 9)) return static_cast<char>(c - zero + '0');
    if (isWithin(0x2000, 0x200a) || isAmong(U"\u00a0\u202f\u3000")) return ' ';
    if (isAmong(U"\u00a6\u2502\u2503\u2506\u2507\u250a\u250b\u254e\u254f\u2551")) return '|';
    if (isWithin(0x239b, 0x23a6)) return '|'; // The pieces of tall brackets.
    if (isWithin(0x2500, 0x257f)) return '='; // The other lines and corners of boxes.
    if (isWithin(0x2010, 0x2015) || c == 0x2212) return '-';
    if (hasWalls && isAmong(U"\u2588\u25a0\u2b1b")) return '#'; // Black squares.
    if (isAmong(U"\u00b7\u2022\u2205\u2219\u22c5\u25a1\u2610\u2b1b\u2b1c\u30fb")) return '.';
    if (isAmong(U"\u060c\u3001")) return ',';
    if (isAmong(U"\u2018\u2019")) return '\'';
    if (isAmong(U"\u201c\u201d\u201e")) return '"';
    return 'x'; // Anything else counts as a letter.
}

class Source {
public:
    Source(Text bytes, const Expected& expected) : expected_{expected} {
        const Result<Text> utf8 =
            bytes.size() <= maxTextBytes
                ? utf8Text(bytes)
                : Error{ErrorCode::tooLarge, "the text is too long: the limit is ", maxTextBytes, " bytes"};
        if (!utf8) fail(utf8.error());
        written_ = utf8 ? *utf8 : "";
        bool isInRemark = false; // A level's remark runs to the end of its line, whatever it holds.
        for (Text rest = written_; !rest.empty();) {
            const std::size_t origin = written_.size() - rest.size();
            if (takeColourCode(rest) || (rest.starts_with("\r\n") && takeOne(rest, "\r"))) continue;
            const char plain =
                !isInRemark && takeLineBreak(rest) ? '\n' : plainForm(takeUtf8(rest), expected.series != nullptr);
            if (plain == 0) continue;
            plain_.push_back(plain);
            origins_.push_back(origin);
            isInRemark = expected.isLevel && plain != '\n' && (isInRemark || plain_.ends_with("//"));
        }
        origins_.push_back(written_.size());
    }

    const Expected& expected() const { return expected_; }

    /// Every `part` below is a view into this.
    Text text() const { return plain_; }
    std::size_t offsetOf(Text part) const { return static_cast<std::size_t>(part.data() - plain_.data()); }
    Text before(Text part) const { return text().substr(0, offsetOf(part)); }
    Text after(Text part) const { return text().substr(offsetOf(part) + part.size()); }
    Text between(Text first, Text second) const { return before(second).substr(offsetOf(first) + first.size()); }

    /// Fills `part` with one character, but for `ending` at its end. Every place in the text stays as it was.
    void overwrite(Text part, char with, Text ending = {}) {
        char* const filled = std::fill_n(plain_.data() + offsetOf(part), part.size() - ending.size(), with);
        std::copy(ending.begin(), ending.end(), filled);
    }

    /// The start of `part` as it was written.
    std::string quote(Text part) const {
        constexpr std::size_t longest = 32;
        const std::size_t start = origins_[offsetOf(part)];
        const std::size_t end = origins_[offsetOf(part) + (std::min)(part.size(), longest)];
        return std::string{trimmed(written_.substr(start, end - start), "\r")} + (part.size() > longest ? "..." : "");
    }

    /// Only the first fault is kept, with the line and column at which `part` starts.
    void fail(const Error& error, std::optional<Text> part = {}) {
        if (error_) return;
        const Text start = written_.substr(0, part ? origins_[offsetOf(*part)] : 0);
        const auto line = (std::max)(countOf(start, '\n'), countOf(start, '\r')) + 1;
        const Text lineStart = start.substr(start.find_last_of("\r\n") + 1);
        const auto column = countIf(lineStart, [](char c) { return (c & 0xc0) != 0x80; }) + 1;
        error_ = part ? error.at(static_cast<int>(line), static_cast<int>(column)) : error;
    }

    void refuse(std::optional<Text> part, const auto&... why) { fail(Error{ErrorCode::invalidText, why...}, part); }
    void refuseQuoted(Text part, Text why) { refuse(part, '"', quote(part), "\" ", why); }

    /// Adds to the fault's message, if there is one.
    void advise(Text advice) {
        if (error_) error_ = Error{error_->code(), error_->message(), advice}.at(error_->line(), error_->column());
    }

    const std::optional<Error>& error() const { return error_; }

private:
    static bool takeColourCode(Text& text) {
        const std::size_t end = text.starts_with("\x1b[") ? text.find_first_not_of("0123456789;:", 2) : nowhere;
        const bool found = end != nowhere && has("mK", text[end]);
        if (found) text.remove_prefix(end + 1);
        return found;
    }

    /// A written \n outside a level, or an edge of a LaTeX matrix: the arguments of \begin, or the backslash of \end.
    bool takeLineBreak(Text& text) const {
        const std::size_t size = text.size();
        while (plain_.ends_with("\\begin") && takeOne(text, "{")) text.remove_prefix(text.substr(0, 64).find('}') + 1);
        if (text.starts_with("\\n") && !expected_.isLevel) text.remove_prefix(2);
        if (text.starts_with("\\end{")) text.remove_prefix(1);
        return text.size() < size;
    }

    Text written_;
    Expected expected_;
    std::string plain_;
    std::vector<std::size_t> origins_;
    std::optional<Error> error_;
};

}
