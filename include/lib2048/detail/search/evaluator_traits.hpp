// What an evaluator offers a search, however the search holds it: by value, by reference or in `std::cref`.
#pragma once

#include <lib2048/evaluator.hpp>

#include <functional>
#include <type_traits>

namespace lib2048::inline v2::detail {

template <class T>
constexpr T& unwrap(T& evaluate) {
    return evaluate; // NOLINT(bugprone-return-const-ref-from-parameter): callers pass what they hold.
}

template <class T>
constexpr T& unwrap(std::reference_wrapper<T>& evaluate) {
    return evaluate.get();
}

template <class T>
constexpr T& unwrap(const std::reference_wrapper<T>& evaluate) {
    return evaluate.get();
}

/// The evaluator itself, as a search that holds it as `Held` sees it.
template <class Held>
using Unwrapped = std::remove_reference_t<decltype(unwrap(std::declval<const Held&>()))>;

template <class Evaluate>
concept RanksMoves = std::remove_cv_t<Evaluate>::ranksMoves;

template <class Evaluate, int Side>
concept AcceptsPacked = std::remove_cv_t<Evaluate>::acceptsPacked && Evaluator<Evaluate, Position<Side, PackedStorage>>;

/// For a constructor's default argument, where a reference would be left dangling.
template <class Held>
Held defaultEvaluator() {
    static_assert(!std::is_reference_v<Held>, "a search that refers to its evaluator must be given one");
    return Held{};
}

}
