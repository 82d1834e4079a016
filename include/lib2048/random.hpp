// What a seed produces is a file format: see docs/formats.md. No number in this file may change.
#pragma once

#include <lib2048/detail/core/bits.hpp>
#include <lib2048/result.hpp>

#include <array>
#include <concepts>
#include <cstdint>
#include <type_traits>

namespace lib2048::inline v2 {

/// Any integer type but `bool`. It is taken as a `std::uint64_t`.
template <class T>
concept Seed = std::integral<T> && !std::same_as<std::remove_cv_t<T>, bool>;

/// The same as `std::uniform_random_bit_generator`, without the cost of including <random>.
template <class T>
concept RandomGenerator = requires(T& generator) {
    { generator() } -> std::unsigned_integral;
    { (T::min)() } -> std::same_as<decltype(generator())>;
    { (T::max)() } -> std::same_as<decltype(generator())>;
    requires std::bool_constant<((T::min)() < (T::max)())>::value;
};

/// xoshiro128++ (Blackman and Vigna), seeded through SplitMix64.
class DefaultRng {
public:
    using result_type = std::uint32_t;
    using State = std::array<std::uint32_t, 4>;

    /// Seed 0.
    LIB2048_INLINE constexpr DefaultRng() : DefaultRng{detail::splitMix(0, 0), detail::splitMix(0, 1)} {}
    template <Seed Integer>
    constexpr explicit DefaultRng(Integer seed);
    /// The generator whose `state()` this is. All zeros is refused.
    static constexpr Result<DefaultRng> fromState(const State& state);

    constexpr result_type operator()();
    // The parentheses keep the macros of windows.h away.
    static constexpr result_type(min)() { return 0; }
    static constexpr result_type(max)() { return 0xffffffff; }

    LIB2048_INLINE constexpr State state() const { return {a_, b_, c_, d_}; }
    LIB2048_INLINE constexpr bool operator==(const DefaultRng&) const = default;

private:
    LIB2048_INLINE constexpr DefaultRng(std::uint64_t first, std::uint64_t second)
        : a_{static_cast<result_type>(first)}, b_{static_cast<result_type>(first >> 32)},
          c_{static_cast<result_type>(second)}, d_{static_cast<result_type>(second >> 32)} {}

    result_type a_, b_, c_, d_;
};

/// Lets boards share a generator that outlives them: `Board<4, GeneratorRef<std::mt19937>>{GeneratorRef{engine}}`.
template <RandomGenerator Rng>
class GeneratorRef {
public:
    using result_type = decltype((Rng::min)());

    constexpr explicit GeneratorRef(Rng& generator) : generator_{&generator} {}

    static constexpr result_type(min)() { return (Rng::min)(); }
    static constexpr result_type(max)() { return (Rng::max)(); }
    LIB2048_INLINE constexpr result_type operator()() { return (*generator_)(); }

private:
    Rng* generator_;
};

/// The seed of game `index` in the series `seed`. The games of one series all differ, and series are unrelated.
template <Seed SeedInteger, Seed IndexInteger>
LIB2048_INLINE constexpr std::uint64_t gameSeed(SeedInteger seed, IndexInteger index) {
    return detail::splitMix(detail::splitMix(static_cast<std::uint64_t>(seed), 0), static_cast<std::uint64_t>(index));
}

namespace detail {

/// What a board makes its generator from: one of that type, or a seed where the library knows how to use one.
template <class T, class Rng>
concept SeedOf = (Seed<T> && std::same_as<Rng, DefaultRng>) || std::convertible_to<T, Rng>;

}

template <Seed Integer>
LIB2048_INLINE constexpr DefaultRng::DefaultRng(Integer seed)
    : DefaultRng{detail::splitMix(static_cast<std::uint64_t>(seed), 0),
                 detail::splitMix(static_cast<std::uint64_t>(seed), 1)} {}

LIB2048_INLINE constexpr Result<DefaultRng> DefaultRng::fromState(const State& state) {
    if ((state[0] | state[1] | state[2] | state[3]) == 0)
        return Error{ErrorCode::invalidGenerator, "a generator's state cannot be all zeros"};
    return DefaultRng{state[0] | std::uint64_t{state[1]} << 32, state[2] | std::uint64_t{state[3]} << 32};
}

LIB2048_INLINE constexpr DefaultRng::result_type DefaultRng::operator()() {
    const result_type word = detail::rotateLeft(a_ + d_, 7) + a_;
    const result_type ac = a_ ^ c_;
    const result_type bd = b_ ^ d_;
    a_ ^= bd;
    c_ = ac ^ b_ << 9;
    b_ ^= ac;
    d_ = detail::rotateLeft(bd, 11);
    return word;
}

}
