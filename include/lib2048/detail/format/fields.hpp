// Saves, best scores and replays are fields joined by dots. This is a file format: see docs/saves.md.
#pragma once

#include <lib2048/detail/bits.hpp>
#include <lib2048/detail/text/strings.hpp>
#include <lib2048/result.hpp>
#include <lib2048/stored_limits.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lib2048::inline v1::detail {

using Numbers = std::vector<std::uint64_t>;

inline constexpr std::uint64_t formatVersion = 1;

/// A kind of text: its first field, and what messages call it.
struct Format {
    std::string_view tag;
    std::string_view name;
};

inline Error tooManyBytes(Format format) {
    return Error{ErrorCode::tooLarge, "a ", format.name, " has at most ", maxStoredBytes >> 20, " MiB"};
}

/// Takes the digits off the front of `text`. Gives nothing if there are none, or too many for 64 bits.
inline std::optional<std::uint64_t> takeNumber(std::string_view& text) {
    if (text.empty() || !reading::isDigit(text.front())) return std::nullopt;
    std::uint64_t number = 0;
    for (; !text.empty() && reading::isDigit(text.front()); text.remove_prefix(1)) {
        const auto digit = static_cast<std::uint64_t>(text.front() - '0');
        if (number > (~std::uint64_t{0} - digit) / 10) return std::nullopt;
        number = number * 10 + digit;
    }
    return number;
}

inline std::string joinNumbers(const Numbers& numbers, char separator = '-') {
    std::string text;
    for (const std::uint64_t number : numbers) {
        if (!text.empty()) text += separator;
        text += std::to_string(number);
    }
    return text;
}

class FieldWriter {
public:
    explicit FieldWriter(Format format) : text_{format.tag} { number(formatVersion); }

    void field(std::string_view text) { (text_ += '.') += text; }
    void number(std::uint64_t value) { field(std::to_string(value)); }
    void numbers(const Numbers& values) { field(joinNumbers(values)); }
    std::string& text() { return text_; }

private:
    std::string text_;
};

/// Remembers the first error and from then on gives harmless values, so a format is read first and checked once.
class FieldReader {
public:
    FieldReader(Format format, std::string_view text) : format_{format}, rest_{text} {
        if (text.empty()) damaged("it is empty");
        if (field("tag") != format.tag) damaged("it does not begin with ", format.tag);
        const std::uint64_t version = number("version");
        require(version != 0, "version");
        if (version > formatVersion)
            fail(Error{ErrorCode::newerVersion, "the ", format.name, " has format ", version,
                       ", from a newer version; this one reads format ", formatVersion});
    }

    const std::optional<Error>& error() const { return error_; }

    void fail(const Error& error) {
        if (!error_) error_ = error;
    }

    template <class... Parts>
    void damaged(const Parts&... parts) {
        fail(Error{ErrorCode::damaged, "the ", format_.name, " is damaged: ", parts...});
    }

    bool require(bool isValid, std::string_view what) {
        if (!isValid) damaged("the field \"", what, "\" is not valid");
        return !error_;
    }

    std::string_view field(std::string_view what) {
        if (isAtEnd_) damaged("it is cut short before the field \"", what, "\"");
        if (error_) return {};
        const std::string_view text = rest_.substr(0, rest_.find('.'));
        isAtEnd_ = text.size() == rest_.size();
        rest_.remove_prefix(isAtEnd_ ? text.size() : text.size() + 1);
        return text;
    }

    template <class Integer = std::uint64_t>
    Integer number(std::string_view what, Integer largest = (std::numeric_limits<Integer>::max)()) {
        return static_cast<Integer>(exactly(1, what, static_cast<std::uint64_t>(largest))[0]);
    }

    /// Up to `maxCount` numbers, none above `largest`.
    Numbers numbers(std::size_t maxCount, std::string_view what, std::uint64_t largest, char separator = '-') {
        Numbers values;
        for (std::string_view text = field(what); !text.empty();) {
            if (!values.empty() && text.front() == separator) text.remove_prefix(1);
            const std::optional<std::uint64_t> value = takeNumber(text);
            if (!require(value && *value <= largest && values.size() < maxCount, what)) return {};
            values.push_back(*value);
        }
        return values;
    }

    Numbers exactly(std::size_t count, std::string_view what, std::uint64_t largest, char separator = '-') {
        Numbers values = numbers(count, what, largest, separator);
        require(values.size() == count, what);
        values.resize(count);
        return values;
    }

    void requireEnd() {
        if (!isAtEnd_) damaged("it goes on after its last field");
    }

private:
    Format format_;
    std::string_view rest_;
    bool isAtEnd_ = false;
    std::optional<Error> error_;
};

}
