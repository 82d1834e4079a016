// Saves, best scores and replays are fields joined by dots. This is a file format: see docs/formats.md.
#pragma once

#include <lib2048/detail/core/bits.hpp>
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

namespace lib2048::inline v2::detail {

using Numbers = std::vector<std::uint64_t>;

/// A kind of text: its first field, what messages call it, and the newest of its versions.
struct Format {
    std::string_view tag;
    std::string_view name;
    std::uint64_t newestVersion;
};

inline Error tooManyBytes(Format format) {
    return Error{ErrorCode::tooLarge, "a ", format.name, " has at most ", maxStoredBytes >> 20, " MiB"};
}

inline constexpr std::uint64_t largestInt = 0x7fffffff;

/// Past the range of an int, a number stays invalid for the checks that follow.
constexpr int toInt(std::uint64_t number) { return number > largestInt ? -1 : static_cast<int>(number); }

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

/// Letters stand for 0 to 51. Unlike punctuation, they mean nothing to chat programs or in a URL.
inline constexpr int letterCount = 52;

constexpr char letterFor(int value) { return static_cast<char>(value < 26 ? 'a' + value : 'A' + value - 26); }

/// `letterCount` for anything but a letter.
constexpr int letterValue(char letter) {
    if (letter >= 'a' && letter <= 'z') return letter - 'a';
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 26 : letterCount;
}

inline constexpr std::string_view hexDigits = "0123456789abcdef";

/// The lowest `digits` hex digits.
inline std::string hexText(std::uint64_t number, int digits) {
    std::string text;
    while (digits-- > 0) text += hexDigits[number >> 4 * digits & 15];
    return text;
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
    FieldWriter(Format format, std::uint64_t version) : text_{format.tag} { number(version); }

    void field(std::string_view text) { (text_ += '.') += text; }
    void number(std::uint64_t value) { field(std::to_string(value)); }
    void numbers(const Numbers& values) { field(joinNumbers(values)); }
    void bytes(std::string_view data) {
        text_ += '.';
        for (const char byte : data) text_ += hexText(static_cast<unsigned char>(byte), 2);
    }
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
        version_ = number("version");
        require(version_ != 0, "version");
        if (version_ > format.newestVersion)
            fail(Error{ErrorCode::newerVersion, "the ", format.name, " has format ", version_,
                       ", from a newer version; this one reads up to format ", format.newestVersion});
    }

    std::uint64_t version() const { return version_; }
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

    /// Takes the next field only if it is this word.
    bool accept(std::string_view keyword) {
        if (error_ || isAtEnd_ || rest_.substr(0, rest_.find('.')) != keyword) return false;
        field(keyword);
        return true;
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

    /// Numbers, none above `largest`. More than `maxCount` are damage.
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

    /// How many numbers the next field would have.
    std::size_t countNumbers() const {
        const std::string_view text = rest_.substr(0, rest_.find('.'));
        return text.empty() ? 0 : 1 + static_cast<std::size_t>(std::count(text.begin(), text.end(), '-'));
    }

    Numbers exactly(std::size_t count, std::string_view what, std::uint64_t largest, char separator = '-') {
        Numbers values = numbers(count, what, largest, separator);
        require(values.size() == count, what);
        values.resize(count);
        return values;
    }

    Numbers pairs(std::size_t maxPairs, std::string_view what, std::uint64_t largest) {
        Numbers values = numbers(2 * maxPairs, what, largest);
        return require(values.size() % 2 == 0, what) ? values : Numbers{};
    }

    /// Any bytes, as two hex digits each.
    std::string bytes(std::string_view what) {
        const std::string_view text = field(what);
        std::string data;
        if (!require(text.size() % 2 == 0 && text.find_first_not_of(hexDigits) == std::string_view::npos, what))
            return data;
        for (std::size_t index = 0; index < text.size(); index += 2)
            data += static_cast<char>(hexDigits.find(text[index]) * 16 + hexDigits.find(text[index + 1]));
        return data;
    }

    void requireEnd() {
        if (!isAtEnd_) damaged("it goes on after its last field");
    }

private:
    Format format_;
    std::string_view rest_;
    std::uint64_t version_ = 0;
    bool isAtEnd_ = false;
    std::optional<Error> error_;
};

}
