// The vector layer that the compiler's flags guarantee, in the namespace `base`. It is 16 bytes wide.
//
// Every layer has the same names; portable.hpp defines what each means. A Vector is read as bytes, as 32-bit words or
// as 64-bit longs, in memory order. A Mask acts as a vector whose bytes are 0 or -1.
#pragma once

#include <lib2048/detail/config.hpp>

#if defined(LIB2048_SIMD_X86)
#include <lib2048/detail/simd/sse2.hpp>
#elif defined(LIB2048_SIMD_NEON)
#include <lib2048/detail/simd/neon.hpp>
#elif defined(LIB2048_SIMD_WASM)
#include <lib2048/detail/simd/wasm.hpp>
#else
#include <lib2048/detail/simd/portable.hpp>
#endif

namespace lib2048::inline v1::detail::inline LIB2048_ISA::base {
#include <lib2048/detail/kernel/lanes.inl>
}
