// Between the library's values and Python's: errors become exceptions, and positions are arrays of exponents.
#pragma once

#include <lib2048/position.hpp>

#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <limits>
#include <span>
#include <stdexcept>
#include <string>
#include <utility>

namespace binding {

namespace nb = nanobind;
using namespace lib2048;

/// Raises ValueError.
[[noreturn]] inline void refuse(const Error& error) { throw std::invalid_argument{std::string{error.message()}}; }

template <class T>
T valueOrRaise(Result<T> result) {
    if (!result) refuse(result.error());
    return *std::move(result);
}

inline void valueOrRaise(const Result<void>& result) {
    if (!result) refuse(result.error());
}

template <class T>
using Array = nb::ndarray<nb::numpy, T>;

/// An array that belongs to Python alone, so that no later call can change it.
template <class T>
Array<T> newArray(std::initializer_list<std::size_t> shape) {
    std::size_t size = 1;
    for (const std::size_t side : shape) size *= side;
    T* const data = new T[size];
    return {data, shape, nb::capsule{data, [](void* owned) noexcept { delete[] static_cast<T*>(owned); }}};
}

template <class T>
std::span<T> spanOf(const Array<T>& array) {
    return {array.data(), array.size()};
}

/// Input comes as the widest integers, so that a wrong number is seen before it is cut down to a byte.
template <std::size_t Dimensions>
using Integers = nb::ndarray<const std::int64_t, nb::ndim<Dimensions>, nb::c_contig, nb::device::cpu>;

/// Exponents as [position][row][column].
using Positions = Integers<3>;

/// The library only asserts that tiles and sizes are right, so the binding checks them.
inline DynamicPosition<> positionAt(const Positions& positions, std::size_t index) {
    const auto side = [&](std::size_t axis) {
        return static_cast<int>(std::min<std::size_t>(positions.shape(axis), std::numeric_limits<int>::max()));
    };
    DynamicPosition<> position = valueOrRaise(DynamicPosition<>::create(side(1), side(2)));
    for (int row = 0; row < position.rows(); ++row)
        for (int column = 0; column < position.columns(); ++column) {
            const std::int64_t exponent = positions(index, row, column);
            if (exponent < 0 || exponent > Tile::maxExponent)
                refuse(Error{ErrorCode::invalidTile, "a position holds exponents from 0 to ", Tile::maxExponent,
                             ", not ", exponent});
            position.set({row, column}, Tile::fromExponent(static_cast<int>(exponent)));
        }
    return position;
}

template <class Sized>
void requireSizeOf(const Sized& sized, const Positions& positions) {
    if (std::cmp_not_equal(positions.shape(1), sized.rows()) || std::cmp_not_equal(positions.shape(2), sized.columns()))
        refuse(Error{ErrorCode::invalidSize, "the position is ", positions.shape(1), "x", positions.shape(2), ", not ",
                     sized.rows(), "x", sized.columns()});
}

}
