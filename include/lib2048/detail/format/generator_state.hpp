// A generator's state as numbers. This is a file format: see docs/formats.md.
#pragma once

#include <lib2048/detail/format/fields.hpp>
#include <lib2048/detail/format/standard_engines.hpp>
#include <lib2048/random.hpp>

#include <algorithm>
#include <concepts>
#include <sstream>
#include <utility>

namespace lib2048::inline v2::detail {

inline constexpr std::size_t maxStateNumbers = std::size_t{1} << 20;

template <class Rng>
concept HasStateWords = std::unsigned_integral<typename Rng::State::value_type> && requires(const Rng& generator) {
    std::tuple_size<typename Rng::State>::value; // NOLINT(modernize-type-traits): the _v form can fail the build.
    { generator.state() } -> std::convertible_to<typename Rng::State>;
    { Rng::fromState(generator.state()) } -> std::same_as<Result<Rng>>;
};

template <class Rng>
concept HasStateText = requires(Rng& generator, std::ostream& out, std::istream& in) {
    out << std::as_const(generator);
    in >> generator;
};

inline Error tooLargeState() {
    return Error{ErrorCode::tooLarge, "a generator's state has at most ", maxStateNumbers, " words or bytes"};
}

template <class Rng>
std::string stateText(const Rng& generator) {
    std::ostringstream out;
    out.imbue(std::locale::classic());
    out << generator;
    return out.str();
}

/// The state's words, or else the bytes of its text.
template <class Rng>
Numbers stateNumbers(const Rng& generator) {
    Numbers numbers;
    if constexpr (HasStateWords<Rng>) {
        for (const auto part : generator.state()) numbers.push_back(part);
    } else {
        static_assert(HasStateText<Rng>, "saving and loading a game need a SavableGenerator");
        for (const char byte : stateText(generator)) numbers.push_back(static_cast<unsigned char>(byte));
    }
    return numbers;
}

/// False unless `generator` then has exactly this state, which tells most kinds of generator apart.
template <class Rng>
bool restoreState(Rng& generator, const Numbers& numbers) {
    if constexpr (HasStateWords<Rng>) {
        typename Rng::State state{};
        for (std::size_t index = 0; index < state.size() && index < numbers.size(); ++index)
            state[index] = static_cast<typename Rng::State::value_type>(numbers[index]);
        Result<Rng> restored = Rng::fromState(state);
        if (!restored) return false;
        generator = *std::move(restored);
    } else {
        std::string text;
        for (const std::uint64_t byte : numbers) text += static_cast<char>(byte);
        // An engine that only looks like a standard one shows that by failing the test with a state of its own.
        if (!isSoundEngineText<Rng>(text) && isSoundEngineText<Rng>(stateText(generator))) return false;
        std::istringstream in{text + ' '};
        in.imbue(std::locale::classic());
        if (!(in >> generator)) return false;
    }
    return stateNumbers(generator) == numbers;
}

template <class Rng>
void readGenerator(FieldReader& fields, Rng& generator) {
    const std::string_view text = fields.peek();
    if (std::cmp_greater_equal(std::count(text.begin(), text.end(), '-'), maxStateNumbers))
        fields.fail(tooLargeState());
    if (!restoreState(generator, fields.numbers(0, maxStateNumbers, "state", anyNumber)))
        fields.incompatible("its generator is not this game's");
}

}
