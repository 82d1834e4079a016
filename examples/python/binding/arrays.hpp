// NumPy arrays. A step returns a dozen or more, so they come from NumPy's own C interface, which is the quickest.
#pragma once

#include <nanobind/nanobind.h>

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <utility>
#include <vector>

namespace binding {

namespace nb = nanobind;

/// An array and its items in C order. The items may be used without the interpreter's lock.
template <class T>
class Array : public nb::object {
public:
    Array() = default;
    Array(nb::object array, std::span<T> items) : nb::object{std::move(array)}, items_{items} {}

    std::span<T> items() const { return items_; }
    T& operator[](std::size_t index) const { return items_[index]; }

private:
    std::span<T> items_;
};

using Sides = std::initializer_list<std::size_t>;

/// The caller fills it. An array of `PyObject*` starts with `None`.
template <class T>
Array<T> newArray(Sides shape);

/// Whether Python can no longer reach the array or its memory, and has left it with its type and this shape.
template <class T>
bool isSpare(const Array<T>& kept, Sides shape);

/// Making and freeing arrays would take a fifth of a step. So this hands out again those that Python has let go of,
/// and no call can change one that it still has.
template <class T>
class Spares {
public:
    /// A loop usually holds the last step's array while it asks for the next, so it takes two.
    Spares() : Spares{2} {}
    explicit Spares(std::size_t count) : arrays_(count) {}

    /// It holds anything.
    Array<T> take(Sides shape) {
        if (isSpare(arrays_[next_], shape)) return arrays_[next_];
        if (++next_ == arrays_.size()) next_ = 0;
        Array<T>& place = arrays_[next_];
        if (isSpare(place, shape)) return place;
        Array<T> made = newArray<T>(shape);
        const Array<T> dropped = std::exchange(place, made); // Freeing it may run any Python code.
        return made;
    }

private:
    std::vector<Array<T>> arrays_;
    std::size_t next_ = 0;
};

/// Input comes as the widest integers, so that a wrong number is seen before it is cut down to a byte.
Array<const std::int64_t> integersOf(nb::handle array);

}
