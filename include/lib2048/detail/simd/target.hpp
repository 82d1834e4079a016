// Lets a region of code use instructions that the compiler's flags do not allow, for choosing at run time.
#pragma once

#include <lib2048/detail/core/config.hpp>

// Left out: MSVC, clang-cl, which hides the intrinsics, and MinGW's GCC, which misaligns wide vectors on
// the stack (GCC bug 54412).
#if defined(LIB2048_SIMD_X86) && defined(__x86_64__) && defined(__GNUC__) && !defined(_WIN32) && !defined(__CYGWIN__)
#define LIB2048_SIMD_DISPATCH

#ifdef __clang__
#define LIB2048_BEGIN_TARGET(features)                                                                                 \
    LIB2048_PRAGMA(clang attribute push(__attribute__((target(features))), apply_to = function))
#define LIB2048_END_TARGET LIB2048_PRAGMA(clang attribute pop)
#else
#define LIB2048_BEGIN_TARGET(features) LIB2048_PRAGMA(GCC push_options) LIB2048_PRAGMA(GCC target(features))
#define LIB2048_END_TARGET LIB2048_PRAGMA(GCC pop_options)
#endif

#endif
