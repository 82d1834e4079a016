#include "arrays.hpp"
#include "module.hpp"

#define NPY_NO_DEPRECATED_API NPY_1_23_API_VERSION
#include <numpy/arrayobject.h>

#include <algorithm>
#include <functional>
#include <memory>
#include <numeric>
#include <type_traits>
#include <utility>

namespace binding {
namespace {

constexpr std::size_t lineBytes = 64;
constexpr std::size_t manyBytes = 16384;

template <class T>
constexpr int numpyType() {
    if (std::is_pointer_v<T>) return NPY_OBJECT;
    if (std::is_same_v<T, bool>) return NPY_BOOL;
    if (std::is_same_v<T, double>) return NPY_FLOAT64;
    if (std::is_same_v<T, std::int64_t>) return NPY_INT64;
    return std::is_signed_v<T> ? NPY_INT8 : NPY_UINT8;
}

PyArrayObject* arrayOf(nb::handle object) { return reinterpret_cast<PyArrayObject*>(object.ptr()); }

template <class T>
Array<T> adopt(PyObject* object) {
    if (object == nullptr) throw nb::python_error{};
    PyArrayObject* const array = arrayOf(object);
    return {nb::steal(object), {static_cast<T*>(PyArray_DATA(array)), static_cast<std::size_t>(PyArray_SIZE(array))}};
}

/// A view counts as a reference to the array that owns the memory.
bool isUnreachable(PyArrayObject* array) {
    PyObject* const owner = PyArray_BASE(array);
    return Py_REFCNT(array) == 1 && reinterpret_cast<PyArrayObject_fields*>(array)->weakreflist == nullptr &&
           (owner == nullptr || isUnreachable(arrayOf(owner)));
}

}

void importNumpy() {
    if (PyArray_ImportNumPyAPI() < 0) throw nb::python_error{};
}

template <class T>
Array<T> newArray(Sides shape) {
    npy_intp sides[NPY_MAXDIMS];
    std::copy(shape.begin(), shape.end(), sides);
    const auto dimensions = static_cast<int>(shape.size());
    const std::size_t bytes = std::accumulate(shape.begin(), shape.end(), sizeof(T), std::multiplies{});
    if (bytes < manyBytes || std::is_pointer_v<T>)
        return adopt<T>(PyArray_Empty(dimensions, sides, PyArray_DescrFromType(numpyType<T>()), 0));

    // NumPy aligns to 16 bytes, so every store of a wide vector would straddle two cache lines.
    std::size_t room = bytes + lineBytes;
    auto length = static_cast<npy_intp>(room);
    auto owner = adopt<std::uint8_t>(PyArray_SimpleNew(1, &length, NPY_UINT8));
    void* data = owner.items().data();
    std::align(lineBytes, bytes, data, room);
    Array<T> view = adopt<T>(PyArray_SimpleNewFromData(dimensions, sides, numpyType<T>(), data));
    if (PyArray_SetBaseObject(arrayOf(view), owner.release().ptr()) < 0) throw nb::python_error{};
    return view;
}

template <class T>
bool isSpare(const Array<T>& kept, Sides shape) {
    PyArrayObject* const array = arrayOf(kept);
    // Python can change all of these in place.
    return array != nullptr && static_cast<T*>(PyArray_DATA(array)) == kept.items().data() &&
           PyArray_TYPE(array) == numpyType<T>() && PyArray_ISCARRAY(array) && isUnreachable(array) &&
           std::equal(shape.begin(), shape.end(), PyArray_DIMS(array), PyArray_DIMS(array) + PyArray_NDIM(array),
                      [](std::size_t wanted, npy_intp side) { return std::cmp_equal(wanted, side); });
}

#define BINDING_ARRAYS_OF(T)                                                                                           \
    template Array<T> newArray(Sides);                                                                                 \
    template bool isSpare(const Array<T>&, Sides)
BINDING_ARRAYS_OF(bool);
BINDING_ARRAYS_OF(double);
BINDING_ARRAYS_OF(std::int8_t);
BINDING_ARRAYS_OF(std::uint8_t);
BINDING_ARRAYS_OF(std::int64_t);
BINDING_ARRAYS_OF(PyObject*);

Array<const std::int64_t> integersOf(nb::handle array) {
    return adopt<const std::int64_t>(
        PyArray_FROM_OTF(array.ptr(), NPY_INT64, NPY_ARRAY_IN_ARRAY | NPY_ARRAY_FORCECAST));
}

}
