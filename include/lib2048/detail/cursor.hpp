#pragma once

#include <lib2048/detail/config.hpp>

#include <cstddef>
#include <span> // Declares the iterator tags, at a fraction of the compile time of <iterator>.

namespace lib2048::inline v1::detail {

/// An iterator over values that are computed as it goes. `State` has `front()`, `popFront()` and `==`.
template <class State>
struct Cursor {
    using value_type = decltype(State{}.front());
    using reference = value_type;
    using pointer = void;
    using difference_type = std::ptrdiff_t;
    using iterator_category = std::input_iterator_tag;
    using iterator_concept = std::forward_iterator_tag;

    LIB2048_PER_ISA constexpr value_type operator*() const { return state.front(); }
    LIB2048_PER_ISA constexpr Cursor& operator++() {
        state.popFront();
        return *this;
    }
    LIB2048_PER_ISA constexpr Cursor operator++(int) {
        const Cursor before = *this;
        state.popFront();
        return before;
    }
    LIB2048_PER_ISA constexpr bool operator==(const Cursor& other) const { return state == other.state; }

    State state;
};

}
