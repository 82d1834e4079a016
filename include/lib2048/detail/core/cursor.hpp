#pragma once

#include <lib2048/detail/core/config.hpp>

#include <cstddef>
#include <span> // Declares the iterator tags, at a fraction of the compile time of <iterator>.

namespace lib2048::inline v2::detail::inline LIB2048_ISA {

/// An iterator over values that are computed as it goes. `State` has `front()`, `popFront()` and `==`.
template <class State>
struct Cursor {
    using value_type = decltype(State{}.front());
    using reference = value_type;
    using pointer = void;
    using difference_type = std::ptrdiff_t;
    using iterator_category = std::input_iterator_tag;
    using iterator_concept = std::forward_iterator_tag;

    constexpr value_type operator*() const { return state.front(); }
    constexpr Cursor& operator++() {
        state.popFront();
        return *this;
    }
    constexpr Cursor operator++(int) {
        const Cursor before = *this;
        state.popFront();
        return before;
    }
    constexpr bool operator==(const Cursor& other) const { return state == other.state; }

    State state;
};

}
