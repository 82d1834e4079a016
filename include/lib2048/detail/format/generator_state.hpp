// A generator's state as numbers. This is a file format: see docs/formats.md.
#pragma once

#include <lib2048/detail/format/fields.hpp>
#include <lib2048/random.hpp>

#include <algorithm>
#include <sstream>
#include <utility>

namespace lib2048::inline v2::detail {

inline constexpr std::size_t maxStateNumbers = std::size_t{1} << 20;
inline constexpr std::string_view otherGenerator = "its generator is not this game's";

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

// A standard engine's `>>` takes any numbers, and libstdc++ then uses some of them as indices. So a state is checked
// before the engine reads it. Engines are known by their members, which spares users the compile time of <random>.

template <class Engine>
bool areOutputsOf(NumberSpan numbers) {
    const auto isOutput = [](std::uint64_t number) { return (Engine::min)() <= number && number <= (Engine::max)(); };
    return std::all_of(numbers.begin(), numbers.end(), isOutput);
}

/// `count` outputs, and then numbers up to these limits. The last limit is for an index, which only libstdc++ writes.
template <class Engine>
bool areOutputsAndCounters(NumberSpan state, std::size_t count, const Numbers& limits) {
    if (state.size() + 1 < count + limits.size() || state.size() > count + limits.size()) return false;
    const NumberSpan counters = state.subspan(count);
    const auto isWithin = [](std::uint64_t counter, std::uint64_t limit) { return counter <= limit; };
    return areOutputsOf<Engine>(state.first(count)) &&
           std::equal(counters.begin(), counters.end(), limits.begin(), isWithin);
}

template <class Engine>
using BaseEngine = std::remove_cvref_t<decltype(std::declval<const Engine&>().base())>;

template <class Engine>
concept EngineAdaptor = RandomGenerator<BaseEngine<Engine>>;

/// An adaptor's own numbers follow those of its base.
template <class Engine>
bool isSoundEngineState([[maybe_unused]] NumberSpan state) {
    if constexpr (EngineAdaptor<Engine> && requires { std::size_t{Engine::table_size}; }) {
        const std::size_t own = Engine::table_size + 1;
        return state.size() > own && areOutputsOf<Engine>(state.last(own)) &&
               isSoundEngineState<BaseEngine<Engine>>(state.first(state.size() - own));
    } else if constexpr (EngineAdaptor<Engine> && requires { std::size_t{Engine::used_block}; }) {
        return !state.empty() && state.back() <= Engine::used_block &&
               isSoundEngineState<BaseEngine<Engine>>(state.first(state.size() - 1));
    } else if constexpr (EngineAdaptor<Engine>) {
        return isSoundEngineState<BaseEngine<Engine>>(state);
    } else if constexpr (requires { std::size_t{Engine::long_lag}; }) {
        return areOutputsAndCounters<Engine>(state, Engine::long_lag, {1, Engine::long_lag - 1});
    } else if constexpr (requires { std::size_t{Engine::state_size}; }) {
        return areOutputsAndCounters<Engine>(state, Engine::state_size, {Engine::state_size});
    } else if constexpr (requires { std::uint64_t{Engine::modulus}; }) {
        return state.size() == 1 && areOutputsOf<Engine>(state);
    } else {
        return true;
    }
}

template <class Engine>
bool isSoundEngineText(std::string_view text) {
    Numbers state;
    while (const std::optional<std::uint64_t> number = takeNumber(text)) {
        state.push_back(*number);
        if (text.starts_with(' ')) text.remove_prefix(1);
    }
    return text.empty() && isSoundEngineState<Engine>(state);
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
LIB2048_COLD void readGenerator(FieldReader& fields, Rng& generator) {
    std::size_t count = 1;
    for (const char byte : fields.peek()) count += byte == '-' ? 1 : 0;
    if (count > maxStateNumbers) fields.fail(tooLargeState());
    if (!restoreState(generator, fields.numbers(0, maxStateNumbers, "state", anyNumber)))
        fields.incompatible(otherGenerator);
}

}
