// Saves, best scores and replays are fields joined by dots. This is a file format: see docs/formats.md.
#pragma once

#include <lib2048/detail/bytes/digits.hpp>
#include <lib2048/result.hpp>
#include <lib2048/stored_limits.hpp>

#include <span>
#include <string>
#include <utility>
#include <vector>

namespace lib2048::inline v2::detail {

using Numbers = std::vector<std::uint64_t>;
using NumberSpan = std::span<const std::uint64_t>;

/// A kind of text: its first field, what messages call it, and the version that is written.
struct Format {
    std::string_view tag;
    std::string_view name;
    std::uint64_t version;
};

inline Error tooManyBytes(Format format) {
    return Error{ErrorCode::tooLarge, "a ", format.name, " has at most ", maxStoredBytes >> 20, " MiB"};
}

inline constexpr std::uint64_t largestInt = 0x7fffffff;
inline constexpr std::uint64_t anyNumber = ~std::uint64_t{0};

/// Past the range of an int, a number stays invalid for the checks that follow.
constexpr int toInt(std::uint64_t number) { return number > largestInt ? -1 : static_cast<int>(number); }

/// Takes the digits off the front of `text`. Gives nothing if there are none, or too many for 64 bits.
inline std::optional<std::uint64_t> takeNumber(std::string_view& text) {
    std::optional<std::uint64_t> number;
    for (; !text.empty() && text.front() >= '0' && text.front() <= '9'; text.remove_prefix(1)) {
        const auto digit = static_cast<std::uint64_t>(text.front() - '0');
        if (number > (anyNumber - digit) / 10) return std::nullopt;
        number = number.value_or(0) * 10 + digit;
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

/// Each call adds a dot and a field.
struct FieldWriter {
    FieldWriter() = default;
    explicit FieldWriter(Format format) : text{format.tag} { number(format.version); }

    LIB2048_APART void field(std::string_view part) { extend(text += '.', part); }
    void number(std::uint64_t value) { numbers({value}); }
    void numbers(std::initializer_list<std::uint64_t> values, char separator = '-') {
        numbers(NumberSpan{values.begin(), values.size()}, separator);
    }
    LIB2048_APART void numbers(NumberSpan values, char separator = '-') {
        text += '.';
        for (const std::uint64_t& value : values) {
            if (&value != values.data()) text += separator;
            extend(text, value);
        }
    }
    void bytes(std::string_view data) { field(hexOf(data)); }
    /// Removes the fields, and gives them without the first dot.
    LIB2048_APART std::string take() { return std::exchange(text, {}).substr(1); }

    std::string text;
};

/// Remembers the first error and from then on gives harmless values, so a format is read first and checked once.
class FieldReader {
public:
    /// A format without a tag has no version field either.
    LIB2048_COLD FieldReader(Format format, std::string_view text)
        : format_{format}, rest_{text}, version_{format.version} {
        if (text.empty()) damaged("it is empty");
        if (format.tag.empty()) return;
        if (field("tag") != format.tag) damaged("it does not begin with ", format.tag);
        version_ = number("version");
        require(version_ != 0, "version");
        if (version_ > format.version)
            fail(Error{ErrorCode::newerVersion, "the ", format.name, " has format ", version_,
                       ", from a newer version; this one reads up to format ", format.version});
    }

    FieldReader(Format format, const Error& error) : format_{format}, version_{format.version}, error_{error} {}

    std::uint64_t version() const { return version_; }
    const std::optional<Error>& error() const { return error_; }

    LIB2048_COLD void fail(const Error& error) {
        if (!error_) error_ = error;
    }

    template <class... Parts>
    LIB2048_COLD void damaged(Parts... parts) {
        fail(Error{ErrorCode::damaged, "the ", format_.name, " is damaged: ", parts...});
    }

    LIB2048_COLD void incompatible(std::string_view cause) {
        fail(Error{ErrorCode::incompatible, "the ", format_.name, " is for another kind of game: ", cause});
    }

    LIB2048_COLD bool require(bool isValid, std::string_view what) {
        if (!isValid) damaged("the field \"", what, "\" is not valid");
        return !error_;
    }

    /// The value of a result. Its error is damage.
    template <class T>
    T valueOr(const Result<T>& result, const T& harmless) {
        if (!result) damaged(result.error().message());
        return result ? *result : harmless;
    }

    /// The next field, which stays to be read.
    LIB2048_COLD std::string_view peek() const { return error_ ? "" : rest_.substr(0, rest_.find('.')); }

    /// Passes over all but the last two fields.
    void skipToLastTwo() {
        const std::size_t dot = rest_.substr(0, rest_.rfind('.')).rfind('.');
        rest_.remove_prefix(dot + 1); // Without such a dot, that is 0.
    }

    /// Takes the next field only if it is this word.
    bool accept(std::string_view keyword) { return peek() == keyword && field(keyword) == keyword; }

    LIB2048_COLD std::string_view field(std::string_view what) {
        if (isAtEnd_) damaged("it is cut short before the field \"", what, "\"");
        const std::string_view text = peek();
        isAtEnd_ = text.size() == rest_.size();
        rest_.remove_prefix(isAtEnd_ ? text.size() : text.size() + 1);
        return text;
    }

    template <class Integer = std::uint64_t>
    Integer number(std::string_view what, Integer largest = anyNumber) {
        return static_cast<Integer>(numbers(1, 1, what, static_cast<std::uint64_t>(largest))[0]);
    }

    /// From `least` to `most` numbers, none above `largest`.
    LIB2048_COLD Numbers numbers(std::size_t least, std::size_t most, std::string_view what, std::uint64_t largest,
                                 char separator = '-') {
        Numbers values;
        for (std::string_view text = field(what); !text.empty() && !error_;) {
            if (!values.empty() && text.front() == separator) text.remove_prefix(1);
            const std::optional<std::uint64_t> value = takeNumber(text);
            if (require(value && *value <= largest && values.size() < most, what)) values.push_back(*value);
        }
        return require(values.size() >= least, what) ? values : Numbers(least);
    }

    Numbers pairs(std::size_t most, std::string_view what, std::uint64_t largest) {
        Numbers values = numbers(0, 2 * most, what, largest);
        return require(values.size() % 2 == 0, what) ? values : Numbers{};
    }

    /// Any bytes, as two hex digits each.
    LIB2048_COLD std::string bytes(std::string_view what) {
        const std::string_view text = field(what);
        std::string data = bytesOfHex(text);
        if (!require(2 * data.size() == text.size(), what)) data.clear();
        return data;
    }

    /// False after any error.
    bool requireEnd() {
        if (!isAtEnd_) damaged("it goes on after its last field");
        return !error_;
    }

private:
    Format format_;
    std::string_view rest_;
    std::uint64_t version_;
    bool isAtEnd_ = false;
    std::optional<Error> error_;
};

}
