#include "support/catch.hpp"
#include "support/user_policies.hpp"

#include <lib2048/board.hpp>

#include <array>
#include <random>
#include <set>

namespace fairness_test {
using namespace lib2048;

/// Pearson's test of the 30 outcomes of a spawn beside one tile. `generatorFor` gives each trial's generator.
template <class GeneratorFor>
bool isFair(GeneratorFor generatorFor, const Rules& rules = {}, double chanceOfFour = 0.1) {
    constexpr unsigned trials = test::rounds(120'000);
    constexpr double oneInTenThousand = 66.2; // For 29 degrees of freedom.
    Position<4> position;
    position.set({0, 0}, Tile::fromExponent(5));

    std::array<std::array<double, 2>, 16> counts{};
    for (unsigned trial = 1; trial <= trials; ++trial) {
        Board<4, decltype(generatorFor(trial))> board{position, generatorFor(trial), rules};
        const Spawn spawn = board.play(Direction::right).spawned().value();
        const int index = spawn.cell().row * 4 + spawn.cell().column;
        ++counts[static_cast<std::size_t>(index)][spawn.tile().value() == 4 ? 1 : 0];
    }

    double chiSquared = 0;
    for (std::size_t index = 0; index < 16; ++index)
        for (const std::size_t isFour : {0U, 1U}) {
            const double expected = trials / 15.0 * (isFour == 1 ? chanceOfFour : 1 - chanceOfFour);
            const double excess = counts[index][isFour] - expected;
            if (index != 3) chiSquared += excess * excess / expected;
        }
    return chiSquared < oneInTenThousand;
}

template <class Rng>
bool isStreamFair(Rng generator, const Rules& rules = {}, double chanceOfFour = 0.1) {
    return isFair([&](unsigned) { return GeneratorRef{generator}; }, rules, chanceOfFour);
}

TEST_CASE("the first spawn of consecutive seeds is fair") {
    CHECK(isFair([](unsigned seed) { return DefaultRng{seed}; }));
    CHECK(isFair([](unsigned index) { return DefaultRng{gameSeed(42, index)}; }));
    CHECK(isFair([](unsigned seed) { return std::minstd_rand{seed}; }));
}

TEST_CASE("spawns are fair with generators of any range") {
    CHECK(isStreamFair(DefaultRng{1}));
    CHECK(isStreamFair(std::minstd_rand{1}));
    CHECK(isStreamFair(std::mt19937_64{1}));
    CHECK(isStreamFair(std::ranlux24_base{1}));
    CHECK(isStreamFair(test::Die{1}));
}

TEST_CASE("the rules set the chance of a 4") {
    CHECK(isStreamFair(DefaultRng{1}, Rules::evenOdds(), 0.5));
    CHECK(isStreamFair(DefaultRng{1}, Rules::create({.chanceOfFour = {1, 8}}).value(), 0.125));
    CHECK_FALSE(isStreamFair(DefaultRng{1}, Rules::create({.chanceOfFour = {1, 8}}).value(), 0.1));
}

template <std::uint32_t Word>
struct Stuck {
    static constexpr std::uint32_t(min)() { return 0; }
    static constexpr std::uint32_t(max)() { return 0xffffffff; }
    std::uint32_t operator()() const { return Word; }
};

TEST_CASE("the chances 0 and 1 are exact, even for the least and greatest word") {
    const Rules never = Rules::create({.chanceOfFour = {0, 1}, .openingTiles = 1}).value();
    const Rules always = Rules::create({.chanceOfFour = {1, 1}, .openingTiles = 1}).value();
    CHECK(Board<4, Stuck<0>>{Stuck<0>{}, never}.at({0, 0}).value() == 2);
    CHECK(Board<4, Stuck<0xffffffff>>{Stuck<0xffffffff>{}, always}.at({3, 3}).value() == 4);
}

TEST_CASE("neighbouring series share no games") {
    std::set<std::uint64_t> seeds;
    for (int series = 40; series < 44; ++series)
        for (int index = 0; index < 1000; ++index) seeds.insert(gameSeed(series, index));
    CHECK(seeds.size() == 4000);
}

}
