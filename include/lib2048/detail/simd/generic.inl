// What GCC's and Clang's own vector types can say. A layer includes this in its namespace, after its `width`.

using Bytes = std::uint8_t __attribute__((vector_size(width)));
using SignedBytes = std::int8_t __attribute__((vector_size(width)));
using WordLanes = std::uint32_t __attribute__((vector_size(width)));
using LongLanes = std::uint64_t __attribute__((vector_size(width)));

struct Vector {
    Bytes raw;
};
using Mask = Vector;

template <class Lanes>
LIB2048_INLINE Vector vectorOf(Lanes lanes) {
    return {reinterpret_cast<Bytes>(lanes)};
}
LIB2048_INLINE WordLanes words(Vector v) { return reinterpret_cast<WordLanes>(v.raw); }
LIB2048_INLINE LongLanes longs(Vector v) { return reinterpret_cast<LongLanes>(v.raw); }

LIB2048_INLINE Vector load(const void* from) {
    Vector v;
    std::memcpy(&v.raw, from, width);
    return v;
}
LIB2048_INLINE void store(void* to, Vector v) { std::memcpy(to, &v.raw, width); }

LIB2048_INLINE Vector operator&(Vector a, Vector b) { return {a.raw & b.raw}; }
LIB2048_INLINE Vector operator|(Vector a, Vector b) { return {a.raw | b.raw}; }
LIB2048_INLINE Vector operator^(Vector a, Vector b) { return {a.raw ^ b.raw}; }
LIB2048_INLINE Vector andNot(Mask a, Vector b) { return {~a.raw & b.raw}; }
LIB2048_INLINE Vector select(Mask mask, Vector yes, Vector no);
LIB2048_INLINE Vector fill(Mask mask, Vector yes, Vector no) { return select(mask, yes, no); }

LIB2048_INLINE Vector splat(int byte) { return {Bytes{} + static_cast<std::uint8_t>(byte)}; }
LIB2048_INLINE Vector operator+(Vector a, Vector b) { return {a.raw + b.raw}; }
LIB2048_INLINE Vector operator-(Vector a, Vector b) { return {a.raw - b.raw}; }
LIB2048_INLINE Vector larger(Vector a, Vector b) { return {a.raw > b.raw ? a.raw : b.raw}; }
LIB2048_INLINE Mask equal(Vector a, Vector b) { return vectorOf(a.raw == b.raw); }
LIB2048_INLINE Mask less(Vector a, Vector b) {
    return vectorOf(reinterpret_cast<SignedBytes>(a.raw) < reinterpret_cast<SignedBytes>(b.raw));
}

LIB2048_INLINE Vector splatWord(std::uint32_t word) { return vectorOf(WordLanes{} + word); }
LIB2048_INLINE Vector addWords(Vector a, Vector b) { return vectorOf(words(a) + words(b)); }
LIB2048_INLINE Vector addLongs(Vector a, Vector b) { return vectorOf(longs(a) + longs(b)); }
LIB2048_INLINE Vector multiplyLow(Vector a, Vector b) { return vectorOf(words(a) * words(b)); }
LIB2048_INLINE Vector isWordAbove(Vector a, Vector b) { return vectorOf(words(a) > words(b)); }
LIB2048_INLINE Vector selectWordsByZero(Vector test, Vector ifZero, Vector otherwise) {
    return select(vectorOf(words(test) == 0), ifZero, otherwise);
}
template <int Bits>
LIB2048_INLINE Vector shiftWordsLeft(Vector v) {
    return vectorOf(words(v) << Bits);
}
template <int Bits>
LIB2048_INLINE Vector rotateWordsLeft(Vector v) {
    return vectorOf(words(v) << Bits | words(v) >> (32 - Bits));
}
