// What the library asks of the compiler.
#pragma once

// A missing file stops GCC and Clang at once, where #error would let a thousand lines of errors follow.
#if __cplusplus <= 201703L && (!defined(_MSVC_LANG) || _MSVC_LANG <= 201703L)
#include "lib2048 needs C++20 or later: compile with -std=c++20 or /std:c++20"
#endif

#include <lib2048/detail/simd/flags.hpp>
#include <lib2048/version.hpp>

#include <cstdlib>
#include <type_traits>

#if __STDC_HOSTED__ && (defined(__unix__) || defined(__APPLE__) || defined(_WIN32))
#define LIB2048_HAS_SYSTEM true
#include <cstdio>
#else
#define LIB2048_HAS_SYSTEM false
#endif

/// Catches a programmer's error. Define it before including any header to replace it; it may throw.
#ifdef LIB2048_ASSERT
#define LIB2048_TELL_USER(message) LIB2048_ASSERT(false, message)
#else
#include <cassert>
#define LIB2048_ASSERT(condition, message) assert((condition) && (message))
#define LIB2048_TELL_USER(message)
#endif

/// For a programmer's error that would spoil data or give a wrong answer. It stops the program in every build.
#define LIB2048_REQUIRE(condition, message) LIB2048_REQUIRE_WITH_CAUSE(condition, message, nullptr)
#define LIB2048_REQUIRE_WITH_CAUSE(condition, message, cause)                                                          \
    do {                                                                                                               \
        if (condition) break;                                                                                          \
        LIB2048_TELL_USER(message);                                                                                    \
        ::lib2048::detail::stop(message, cause);                                                                       \
    } while (false)

// The linker keeps one copy of an inline function, and may take it from a unit that was built for a newer processor.
//
// So the work of positions, boards and batches is done in the inline namespace LIB2048_ISA, which is named after the
// compiler's flags. Their types stay outside it, so that they can pass between units. What their members do themselves
// is always inlined, and never reaches the linker. tests/manners/shared_symbols.py enforces this.
#ifdef __GNUC__
#define LIB2048_INLINE __attribute__((always_inline)) inline
#else
#define LIB2048_INLINE __forceinline
#endif

// Errors, files and stored texts are most of a session's code and little of its time. A COLD function is compiled for
// size, in half the time. GCC does the same to all that follows a call to one, so users must reach it only through a
// function that is APART: never inlined, and hidden from its callers.
#if defined(__clang__)
#define LIB2048_COLD __attribute__((noinline, cold))
#define LIB2048_APART __attribute__((noinline))
#elif defined(__GNUC__)
#define LIB2048_COLD __attribute__((noinline, cold))
#define LIB2048_APART __attribute__((noipa))
#else
#define LIB2048_COLD __declspec(noinline)
#define LIB2048_APART __declspec(noinline)
#endif

// Under Clang 14 with -std=c++2b, libstdc++'s std::is_constant_evaluated() is true at run time too.
#ifdef __GNUC__
#define LIB2048_IS_CONSTANT_EVALUATED() __builtin_is_constant_evaluated()
#else
#define LIB2048_IS_CONSTANT_EVALUATED() std::is_constant_evaluated()
#endif

#define LIB2048_PRAGMA(text) _Pragma(#text)

// Arrays of vectors stay in registers only if their loops are unrolled, which GCC at -O2 does not do unasked.
#if defined(__GNUC__) && !defined(__clang__) && !defined(__OPTIMIZE_SIZE__)
#define LIB2048_UNROLL_BY(count) LIB2048_PRAGMA(GCC unroll count)
#else
#define LIB2048_UNROLL_BY(count)
#endif
#define LIB2048_UNROLL LIB2048_UNROLL_BY(16)

namespace lib2048::inline v2::detail {

inline constexpr bool hasOperatingSystem = LIB2048_HAS_SYSTEM;

[[noreturn]] inline void stop([[maybe_unused]] const char* mistake, [[maybe_unused]] const char* cause) {
#if LIB2048_HAS_SYSTEM
    std::fprintf(stderr, "lib2048: %s%s%s\n", mistake, cause ? ": " : "", cause ? cause : "");
#elif defined(__GNUC__)
    __builtin_trap(); // On bare metal, newlib's abort() would link in the heap.
#endif
    std::abort();
}

}
