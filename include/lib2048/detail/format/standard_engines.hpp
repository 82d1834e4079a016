// A standard engine's `>>` takes any numbers, and libstdc++ then uses some of them as indices. So a state is checked
// before the engine reads it. Engines are known by their members, which spares users the compile time of <random>.
#pragma once

#include <lib2048/detail/format/fields.hpp>
#include <lib2048/random.hpp>

#include <algorithm>
#include <type_traits>
#include <utility>

namespace lib2048::inline v2::detail {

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

}
