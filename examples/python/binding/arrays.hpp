// NumPy arrays. A step returns a dozen or more, so they come from NumPy's own C interface, which is the quickest.
#pragma once

#include <nanobind/nanobind.h>

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <utility>

namespace binding {

namespace nb = nanobind;

/// An array and its items in C order. The items may be used without the interpreter's lock.
template <class T>
class Array : public nb::object {
public:
    Array(nb::object array, std::span<T> items) : nb::object{std::move(array)}, items_{items} {}

    std::span<T> items() const { return items_; }
    T& operator[](std::size_t index) const { return items_[index]; }

private:
    std::span<T> items_;
};

/// An array that belongs to Python alone, so that no later call can change it. The caller fills it.
template <class T>
Array<T> newArray(std::initializer_list<std::size_t> shape);

/// An array of `count` objects, which has the rows of `rows` at these places and `None` at the others.
nb::object scatterRows(const Array<std::uint8_t>& rows, std::span<const std::size_t> places, std::size_t count);

/// Input comes as the widest integers, so that a wrong number is seen before it is cut down to a byte.
Array<const std::int64_t> integersOf(nb::handle array);

}
