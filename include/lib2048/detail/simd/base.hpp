// The vector layer that the compiler's flags guarantee, in the namespace `base`, and the specification of all layers.
//
// A Vector has `width` bytes: 16 here, 32 in avx2.hpp and 64 in avx512.hpp. It is read as bytes, as 32-bit words or as
// 64-bit longs, in memory order. These are unsigned and wrap. A Mask acts as a vector whose bytes are 0 or -1.
//
// Every layer has:
//   load(p), store(p, v)           at any alignment
//   storeParts(p, stride, v)       each 16 bytes, `stride` bytes after the last
//   a & b, a | b, a ^ b            bit by bit; a mask may be the first operand of &
//   andNot(mask, v)                v where the mask is 0, else 0
//   select(mask, yes, no)          byte by byte
//   fill(mask, yes, no)            the same, where the mask picks only bytes in which `no` is 0
//   accumulate(any, mask, v)       not 0 where `any` is not, and where the mask picks a byte of v that is not
//   bitsOf(mask)                   an integer whose bit i is set where byte i is
//
//   splat(byte)                    that byte everywhere
//   a + b, a - b, larger(a, b)     of bytes; a mask may be the second operand of + and -
//   equal(a, b), less(a, b)        masks; `less` reads the bytes as signed
//   lookup(table, indices)         the table's byte for each index; unspecified for an index past 15
//
//   splatWord(word)                that word everywhere
//   addWords(a, b), addLongs(a, b)
//   shiftWordsLeft<Bits>(v), rotateWordsLeft<Bits>(v)
//   multiplyLow(a, b)              the low words of the 64-bit products
//   multiplyHigh(a, b)             their high words
//   isWordAbove(a, b)              all ones where the word of a is above that of b, else 0
//   selectWordsByZero(test, x, y)  the word of x where that of `test` is 0, else that of y
//
//   widenBytes<Quarter>(v)         one quarter of the bytes, as words
//   narrowWords(quarters)          the reverse, for four vectors of words below 256
//   widenWords<Half>(v)            one half of the words, as longs
//   zip<Size, IsHigh>(a, b)        interleaves the low or the high halves of each 16 bytes, in units of `Size` bytes:
//                                  a0 b0 a1 b1... The wide layers have it only for single bytes.
//
// Every `base` layer also has `layerName`.
//
// The kernels for single boards need the rest. portable.hpp lacks it, as the scalar kernel is faster there.
//   shiftDown<Bytes>(v)            moves the bytes towards index 0, and fills with zeros
//   shiftUp<Bytes>(v)              moves them away from it
//   reverseWords(v)
//   evenBytes(a, b)                bytes 0, 2, 4 and so on of a, then those of b
//   firstLong(v)                   as an integer
//   fromLong(first)                a vector whose second long is 0
//   sumBytes(v)                    each long becomes the sum of its bytes
//   excess(a, b)                   how far each byte of a is above that of b, or 0
//   multiplyFirstWords(a, b)       the first long is their 64-bit product
//   shuffle(v, indices)            byte i is byte indices[i] of v, or 0 for `zeroByte`; only if LIB2048_SIMD_SHUFFLE
//   pickWords<...>(a, b)           words in another order; only where there is no `shuffle`
#pragma once

#include <lib2048/detail/core/config.hpp>

#if defined(LIB2048_SIMD_X86)
#include <lib2048/detail/simd/sse2.hpp>
#elif defined(LIB2048_SIMD)
#include <lib2048/detail/simd/builtin.hpp>
#else
#include <lib2048/detail/simd/portable.hpp>
#endif

namespace lib2048::inline v2::detail::inline LIB2048_ISA::base {

template <int Size>
LIB2048_INLINE Vector zipLow(Vector a, Vector b) {
    return zip<Size, false>(a, b);
}
template <int Size>
LIB2048_INLINE Vector zipHigh(Vector a, Vector b) {
    return zip<Size, true>(a, b);
}

#ifdef LIB2048_SIMD // These layers are all little-endian, so zipping with zeros widens.
template <int Quarter>
LIB2048_INLINE Vector widenBytes(Vector v) {
    return zip<2, (Quarter % 2 == 1)>(zip<1, (Quarter / 2 == 1)>(v, splat(0)), splat(0));
}
template <int Half>
LIB2048_INLINE Vector widenWords(Vector v) {
    return zip<4, (Half == 1)>(v, splat(0));
}
#endif

LIB2048_INLINE void storeParts(std::uint8_t* to, std::size_t, Vector v) { store(to, v); }

#include <lib2048/detail/kernel/lanes.inl>
#include <lib2048/detail/kernel/transpose.inl>

}
