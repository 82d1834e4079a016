#pragma once

#include <lib2048/error.hpp>

#include <optional>
#include <type_traits>
#include <utility>

namespace lib2048::inline v2 {
namespace detail {

/// Like `std::optional` for the core's plain values, but with constructors that are always inlined.
template <class T>
struct PlainOptional {
    LIB2048_INLINE constexpr PlainOptional() : nothing{} {}
    LIB2048_INLINE constexpr explicit PlainOptional(const T& given) : held(given), engaged{true} {}

    constexpr explicit operator bool() const { return engaged; }
    constexpr T& operator*() { return held; }
    constexpr const T& operator*() const { return held; }

    union {
        char nothing;
        T held;
    };
    bool engaged = false;
};

LIB2048_INLINE constexpr void stopOnError(const PlainOptional<Error>& error) {
    // NOLINTNEXTLINE(*-stringview-data-usage): a null character follows a message.
    LIB2048_REQUIRE_WITH_CAUSE(!error, "value() of a Result that holds an error", (*error).message().data());
}

}

/// A value, or the error that says why there is none.
template <class T>
class [[nodiscard]] Result {
public:
    LIB2048_INLINE constexpr Result(T value) : value_(std::move(value)) {}
    LIB2048_INLINE constexpr Result(const Error& error) : error_{error} {}

    // These are the implicit ones, but always inlined.
    LIB2048_INLINE Result(const Result&) = default;
    LIB2048_INLINE Result(Result&&) = default;
    LIB2048_INLINE Result& operator=(const Result&) = default;
    LIB2048_INLINE Result& operator=(Result&&) = default;

    constexpr explicit operator bool() const { return !error_; }

    /// The value, which must be there.
    constexpr T& operator*() & { return held(*this); }
    constexpr const T& operator*() const& { return held(*this); }
    LIB2048_INLINE constexpr T operator*() && { return std::move(held(*this)); }
    constexpr T* operator->() { return &held(*this); }
    constexpr const T* operator->() const { return &held(*this); }

    /// The value. On an error this stops the program, in every build.
    LIB2048_INLINE constexpr T& value() & { return checked(*this); }
    LIB2048_INLINE constexpr const T& value() const& { return checked(*this); }
    LIB2048_INLINE constexpr T value() && { return std::move(checked(*this)); }

    /// The error, which must be there.
    constexpr const Error& error() const {
        LIB2048_ASSERT(!*this, "error() of a Result that holds a value");
        return *error_;
    }

private:
    template <class Self>
    static constexpr auto& held(Self& self) {
        LIB2048_ASSERT(static_cast<bool>(self), "* or -> on a Result that holds an error");
        return *self.value_;
    }

    template <class Self>
    LIB2048_INLINE static constexpr auto& checked(Self& self) {
        detail::stopOnError(self.error_);
        return *self.value_;
    }

    std::conditional_t<std::is_trivially_copyable_v<T>, detail::PlainOptional<T>, std::optional<T>> value_;
    detail::PlainOptional<Error> error_;
};

/// Success (`return {};`), or an error.
template <>
class [[nodiscard]] Result<void> {
public:
    LIB2048_INLINE constexpr Result() = default;
    LIB2048_INLINE constexpr Result(const Error& error) : error_{error} {}

    constexpr explicit operator bool() const { return !error_; }

    /// On an error this stops the program, in every build.
    LIB2048_INLINE constexpr void value() const { detail::stopOnError(error_); }

    /// The error, which must be there.
    constexpr const Error& error() const {
        LIB2048_ASSERT(!*this, "error() of a Result that holds no error");
        return *error_;
    }

private:
    detail::PlainOptional<Error> error_;
};

}
