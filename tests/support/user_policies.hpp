// Policies as a user would write them, with nothing but what the concepts ask for.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace test {

/// Keeps its cells backwards in a wider type, so that any shortcut past `get` and `set` shows. Tiles end at 1024.
struct BackwardsStorage {
    static constexpr int maxExponent = 10;

    template <std::size_t Count>
    class Cells {
    public:
        int get(std::size_t index) const { return exponents_[Count - 1 - index]; }
        void set(std::size_t index, int exponent) { exponents_[Count - 1 - index] = static_cast<short>(exponent); }

    private:
        std::array<short, Count> exponents_;
    };
};

/// A die: its range neither starts at 0 nor is a power of two.
class Die {
public:
    using result_type = unsigned;

    explicit Die(std::uint64_t seed) : state_{seed} {}

    static constexpr result_type(min)() { return 1; }
    static constexpr result_type(max)() { return 6; }
    result_type operator()() {
        state_ = state_ * 6364136223846793005U + 1442695040888963407U;
        return static_cast<result_type>(1 + ((state_ >> 32) * 6 >> 32));
    }

    bool operator==(const Die&) const = default;

private:
    std::uint64_t state_;
};

}
