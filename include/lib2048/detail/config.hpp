// What the library asks of the compiler.
#pragma once

#include <lib2048/detail/simd/flags.hpp>
#include <lib2048/version.hpp>

/// Catches a programmer's error. Define it before including any header to replace it; it may throw.
#ifndef LIB2048_ASSERT
#include <cassert>
#define LIB2048_ASSERT(condition, message) assert((condition) && (message))
#endif

// The linker keeps one copy of an inline function, and that copy may come from a unit built for a newer processor.
// So a function that does more than return a member is named after the compiler's flags: by LIB2048_PER_ISA on
// members of shared types, and by the inline namespace LIB2048_ISA for the rest. Types stay the same under all flags.
#ifdef __GNUC__
#define LIB2048_QUOTE_TOKEN(token) #token
#define LIB2048_QUOTE(macro) LIB2048_QUOTE_TOKEN(macro)
#define LIB2048_PER_ISA __attribute__((abi_tag(LIB2048_QUOTE(LIB2048_ISA))))
#define LIB2048_INLINE __attribute__((always_inline)) inline
#define LIB2048_COLD __attribute__((noinline, cold))
#else
#define LIB2048_PER_ISA __forceinline
#define LIB2048_INLINE __forceinline
#define LIB2048_COLD __declspec(noinline)
#endif

// Arrays of vectors stay in registers only if their loops are unrolled, which -O2 does not do unasked.
#if defined(__GNUC__) && !defined(__clang__) && !defined(__OPTIMIZE_SIZE__)
#define LIB2048_UNROLL _Pragma("GCC unroll 16")
#else
#define LIB2048_UNROLL
#endif

namespace lib2048::inline v1::detail {

#if __STDC_HOSTED__ && (defined(__unix__) || defined(__APPLE__) || defined(_WIN32))
inline constexpr bool hasOperatingSystem = true;
#else
inline constexpr bool hasOperatingSystem = false;
#endif

}
