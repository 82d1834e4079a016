// What SSSE3 adds to sse2.hpp, which includes it at its end.
#pragma once

#include <tmmintrin.h>

#define LIB2048_SIMD_SHUFFLE

namespace lib2048::inline v2::detail::inline LIB2048_ISA::base {

inline constexpr const char* layerName = "SSSE3";

LIB2048_INLINE Vector shuffle(Vector v, Vector indices) { return {_mm_shuffle_epi8(v.raw, indices.raw)}; }
LIB2048_INLINE Vector lookup(const Table& table, Vector indices) { return shuffle(load(&table), indices); }

}
