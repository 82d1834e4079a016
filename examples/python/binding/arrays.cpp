#include "arrays.hpp"
#include "module.hpp"

#define NPY_NO_DEPRECATED_API NPY_1_23_API_VERSION
#include <numpy/arrayobject.h>

#include <algorithm>
#include <type_traits>

namespace binding {
namespace {

template <class T>
constexpr int numpyType() {
    if (std::is_same_v<T, bool>) return NPY_BOOL;
    if (std::is_same_v<T, double>) return NPY_FLOAT64;
    if (std::is_same_v<T, PyObject*>) return NPY_OBJECT;
    if (std::is_same_v<T, std::int64_t>) return NPY_INT64;
    return std::is_signed_v<T> ? NPY_INT8 : NPY_UINT8;
}

template <class T>
Array<T> adopt(PyObject* object) {
    if (object == nullptr) throw nb::python_error{};
    auto* const array = reinterpret_cast<PyArrayObject*>(object);
    return {nb::steal(object), {static_cast<T*>(PyArray_DATA(array)), static_cast<std::size_t>(PyArray_SIZE(array))}};
}

}

void importNumpy() {
    if (PyArray_ImportNumPyAPI() < 0) throw nb::python_error{};
}

template <class T>
Array<T> newArray(std::initializer_list<std::size_t> shape) {
    npy_intp sides[NPY_MAXDIMS];
    std::copy(shape.begin(), shape.end(), sides);
    return adopt<T>(PyArray_SimpleNew(static_cast<int>(shape.size()), sides, numpyType<T>()));
}

template Array<bool> newArray(std::initializer_list<std::size_t>);
template Array<double> newArray(std::initializer_list<std::size_t>);
template Array<std::int8_t> newArray(std::initializer_list<std::size_t>);
template Array<std::uint8_t> newArray(std::initializer_list<std::size_t>);
template Array<std::int64_t> newArray(std::initializer_list<std::size_t>);

Array<PyObject*> newObjects(std::size_t count) {
    Array<PyObject*> objects = newArray<PyObject*>({count});
    std::fill_n(objects.items().data(), count, Py_None);
    Py_SET_REFCNT(Py_None, Py_REFCNT(Py_None) + static_cast<Py_ssize_t>(count)); // From Python 3.12 it is not counted.
    return objects;
}

Array<const std::int64_t> integersOf(nb::handle array) {
    return adopt<const std::int64_t>(
        PyArray_FROM_OTF(array.ptr(), NPY_INT64, NPY_ARRAY_IN_ARRAY | NPY_ARRAY_FORCECAST));
}

}
