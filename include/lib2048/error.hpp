#pragma once

#include <lib2048/detail/core/message.hpp>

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
    cancelled,        ///< `shouldStop` ended the work before it had a result.
};

/// What went wrong and, for text, where. It owns its message and uses no heap.
class Error {
public:
    /// Joins strings and integers into the message. Control characters and bytes that are not UTF-8 become `?`, so that
    /// a message that quotes its input is safe to print. A very long message is cut short.
    template <class... Parts>
    LIB2048_INLINE constexpr explicit Error(ErrorCode code, const Parts&... parts) : code_{code} {
        (detail::append(message_, parts), ...);
    }

    constexpr ErrorCode code() const { return code_; }

    /// Names the cause. It lives as long as this error, and a null character follows it.
    LIB2048_INLINE constexpr std::string_view message() const {
        return {message_.text, std::size_t{message_.length}}; // Any other type makes the compiler try the iterators.
    }

    /// The place in the text that was read, counted from 1; 0 where there is none.
    constexpr int line() const { return line_; }
    constexpr int column() const { return column_; }

    /// The same error with a place.
    [[nodiscard]] LIB2048_INLINE constexpr Error at(int line, int column = 0) const {
        Error placed = *this;
        placed.line_ = line;
        placed.column_ = column;
        return placed;
    }

private:
    int line_ = 0;
    int column_ = 0;
    ErrorCode code_;
    detail::Message message_{};
};

}
