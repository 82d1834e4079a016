#pragma once

#include <lib2048/detail/core/config.hpp>
#include <lib2048/detail/core/utf8.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace lib2048::inline v2 {

/// The kind of an error. Later releases may add kinds; the numbers of these stay.
enum class ErrorCode : std::uint8_t {
    invalidSize = 1,  ///< A side is not 2 to 16, or is not the one required.
    invalidTile,      ///< A number is no tile, or is too large for the storage.
    invalidRules,     ///< See `Rules::create`.
    invalidGenerator, ///< No generator can be in this state.
    invalidCell,      ///< A cell is off the board or taken.
    invalidArgument,  ///< An option, action, key or buffer cannot be used.
    invalidText,      ///< Text cannot be read as what was asked for.
    tooLarge,         ///< Input is past a stated limit.
    illegalMove,      ///< A replay has a step that the rules forbid.
    damaged,          ///< Stored data fails its checks.
    newerVersion,     ///< Stored data comes from a later release.
    incompatible,     ///< Stored data is sound, but is for another kind of game.
    storeFailed,      ///< A store could not be read or written.
};

/// What went wrong and, for text, where. It owns its message and uses no heap.
class Error {
public:
    /// Joins strings and integers into the message. Control characters and bytes that are not UTF-8 become `?`, so that
    /// a message that quotes its input is safe to print. A very long message is cut short.
    template <class... Parts>
    LIB2048_PER_ISA constexpr explicit Error(ErrorCode code, const Parts&... parts) : code_{code} {
        (append(parts), ...);
    }

    constexpr ErrorCode code() const { return code_; }

    /// Names the cause. It lives as long as this error, and a null character follows it.
    LIB2048_PER_ISA constexpr std::string_view message() const { return {text_, length_}; }

    /// The place in the text that was read, counted from 1; 0 where there is none.
    constexpr int line() const { return line_; }
    constexpr int column() const { return column_; }

    /// The same error with a place.
    [[nodiscard]] LIB2048_PER_ISA constexpr Error at(int line, int column = 0) const {
        Error placed = *this;
        placed.line_ = line;
        placed.column_ = column;
        return placed;
    }

private:
    static constexpr std::size_t capacity = 245;
    static constexpr std::size_t longestCharacter = 4;

    /// Whether a character acts on a terminal, hides, or reorders the text around it.
    LIB2048_PER_ISA static constexpr bool isControl(char32_t character) {
        const auto isIn = [character](char32_t first, char32_t last) {
            return character >= first && character <= last;
        };
        return character < 0x20 || isIn(0x7f, 0x9f) || character == 0x61c || isIn(0x200e, 0x200f) || // Direction marks.
               isIn(0x2028, 0x202e) ||                         // Line ends, and overrides of direction.
               isIn(0x2060, 0x206f) ||                         // Invisible operators, and isolates of direction.
               character == 0x200b || character == 0xfeff ||   // Spaces of no width.
               isIn(0xfff9, 0xfffb) || isIn(0xe0000, 0xe007f); // Hidden annotations and tags.
    }

    LIB2048_PER_ISA constexpr void append(std::string_view text) {
        while (!text.empty() && length_ + longestCharacter < capacity) {
            const char* byte = text.data();
            const char32_t character = detail::takeUtf8(text);
            const bool isStrayByte = character >= 0x80 && text.data() == byte + 1;
            if (isStrayByte || isControl(character))
                text_[length_++] = '?';
            else
                while (byte != text.data()) text_[length_++] = *byte++;
        }
    }

    LIB2048_PER_ISA constexpr void append(char character) { append(std::string_view{&character, 1}); }

    template <std::integral Integer>
    LIB2048_PER_ISA constexpr void append(Integer number) {
        auto magnitude = static_cast<std::uint64_t>(number);
        if (number != 0 && !(number > 0)) {
            append('-');
            magnitude = 0 - magnitude;
        }
        if (magnitude >= 10) append(magnitude / 10);
        append(static_cast<char>('0' + magnitude % 10));
    }

    int line_ = 0;
    int column_ = 0;
    ErrorCode code_;
    std::uint8_t length_ = 0;
    char text_[capacity]{};
};

}
