// Reads the compiler's flags: which vector layer single boards use, and a name that differs whenever the flags
// would let the compiler emit other instructions. Defining LIB2048_NO_SIMD selects portable code everywhere.
#pragma once

// MSVC gets vectors only on x64. For ARM64, ARM64EC and 32-bit x86 it gets portable code.
#if defined(LIB2048_NO_SIMD)
#define LIB2048_ISA_LAYER portable
#elif defined(__SSE2__) || (defined(_M_X64) && !defined(_M_ARM64EC))
#define LIB2048_SIMD_X86
#define LIB2048_ISA_LAYER sse
#elif defined(__aarch64__) && defined(__ARM_NEON) && !defined(__AARCH64EB__)
#define LIB2048_SIMD_NEON
#define LIB2048_ISA_LAYER neon
#elif defined(__wasm_simd128__)
#define LIB2048_SIMD_WASM
#define LIB2048_ISA_LAYER wasm
#else
#define LIB2048_ISA_LAYER portable
#endif

#if defined(LIB2048_SIMD_X86) || defined(LIB2048_SIMD_NEON) || defined(LIB2048_SIMD_WASM)
#define LIB2048_SIMD
#endif

// Each of these extensions implies the ones below it.
#if defined(__AVX512VBMI2__) || defined(__AVX512VBMI__) || defined(__ARM_FEATURE_SVE2)
#define LIB2048_ISA_LEVEL a
#elif defined(__AVX512BW__) && defined(__AVX512VL__)
#define LIB2048_ISA_LEVEL 9
#elif defined(__AVX512F__) || defined(__ARM_FEATURE_SVE)
#define LIB2048_ISA_LEVEL 8
#elif defined(__AVX2__)
#define LIB2048_ISA_LEVEL 7
#elif defined(__AVX__)
#define LIB2048_ISA_LEVEL 6
#elif defined(__SSE4_2__)
#define LIB2048_ISA_LEVEL 5
#elif defined(__SSE4_1__)
#define LIB2048_ISA_LEVEL 4
#elif defined(__SSSE3__)
#define LIB2048_ISA_LEVEL 3
#elif defined(__SSE3__)
#define LIB2048_ISA_LEVEL 2
#else
#define LIB2048_ISA_LEVEL 1
#endif

// These can be switched on one by one.
#ifdef __POPCNT__
#define LIB2048_ISA_POPCNT p
#else
#define LIB2048_ISA_POPCNT
#endif
#ifdef __LZCNT__
#define LIB2048_ISA_LZCNT l
#else
#define LIB2048_ISA_LZCNT
#endif
#ifdef __BMI__
#define LIB2048_ISA_BMI b
#else
#define LIB2048_ISA_BMI
#endif
#ifdef __BMI2__
#define LIB2048_ISA_BMI2 d
#else
#define LIB2048_ISA_BMI2
#endif
#ifdef __MOVBE__
#define LIB2048_ISA_MOVBE m
#else
#define LIB2048_ISA_MOVBE
#endif

#define LIB2048_ISA_PASTE(a, b, c, d, e, f, g) a##_##b##c##d##e##f##g
#define LIB2048_ISA_JOIN(a, b, c, d, e, f, g) LIB2048_ISA_PASTE(a, b, c, d, e, f, g)
#define LIB2048_ISA                                                                                                    \
    LIB2048_ISA_JOIN(LIB2048_ISA_LAYER, LIB2048_ISA_LEVEL, LIB2048_ISA_POPCNT, LIB2048_ISA_LZCNT, LIB2048_ISA_BMI,     \
                     LIB2048_ISA_BMI2, LIB2048_ISA_MOVBE)
