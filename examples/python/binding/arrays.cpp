#include "arrays.hpp"
#include "module.hpp"

#define NPY_NO_DEPRECATED_API NPY_1_23_API_VERSION
#include <numpy/arrayobject.h>

#include <algorithm>
#include <memory>
#include <type_traits>
#include <vector>

namespace binding {
namespace {

template <class T>
constexpr int numpyType() {
    if (std::is_same_v<T, bool>) return NPY_BOOL;
    if (std::is_same_v<T, double>) return NPY_FLOAT64;
    if (std::is_same_v<T, std::int64_t>) return NPY_INT64;
    return std::is_signed_v<T> ? NPY_INT8 : NPY_UINT8;
}

template <class T>
Array<T> adopt(PyObject* object) {
    if (object == nullptr) throw nb::python_error{};
    auto* const array = reinterpret_cast<PyArrayObject*>(object);
    return {nb::steal(object), {static_cast<T*>(PyArray_DATA(array)), static_cast<std::size_t>(PyArray_SIZE(array))}};
}

/// An array of memory that `owner` keeps alive.
nb::object viewOf(nb::handle owner, void* data, int dimensions, npy_intp* sides, int type) {
    nb::object view = nb::steal(PyArray_SimpleNewFromData(dimensions, sides, type, data));
    if (!view.is_valid() ||
        PyArray_SetBaseObject(reinterpret_cast<PyArrayObject*>(view.ptr()), owner.inc_ref().ptr()) < 0)
        throw nb::python_error{};
    return view;
}

/// The items of an array of objects, most of which stay `None`. NumPy would count those references one by one, which
/// takes a tenth of a step.
class MostlyNone {
public:
    explicit MostlyNone(std::size_t count) : items_(count, Py_None) { countNones(static_cast<Py_ssize_t>(count)); }
    MostlyNone(const MostlyNone&) = delete;
    MostlyNone& operator=(const MostlyNone&) = delete;

    ~MostlyNone() {
        const auto isOther = [](PyObject* item) { return item != Py_None; };
        auto nones = static_cast<Py_ssize_t>(items_.size());
        for (auto at = items_.begin(); (at = std::find_if(at, items_.end(), isOther)) != items_.end(); --nones)
            Py_XDECREF(*at++);
        countNones(-nones);
    }

    PyObject** data() { return items_.data(); }

private:
    /// From Python 3.12 on, this does nothing.
    static void countNones(Py_ssize_t more) { Py_SET_REFCNT(Py_None, Py_REFCNT(Py_None) + more); }

    std::vector<PyObject*> items_;
};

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

nb::object scatterRows(const Array<std::uint8_t>& rows, std::span<const std::size_t> places, std::size_t count) {
    auto items = std::make_unique<MostlyNone>(count);
    const nb::capsule owner{items.get(), [](void* owned) noexcept { delete static_cast<MostlyNone*>(owned); }};
    PyObject** const objects = items.release()->data();
    auto* const all = reinterpret_cast<PyArrayObject*>(rows.ptr());
    npy_intp next = 0;
    for (const std::size_t place : places) {
        nb::object row =
            viewOf(rows, PyArray_GETPTR1(all, next++), PyArray_NDIM(all) - 1, PyArray_DIMS(all) + 1, NPY_UINT8);
        nb::handle{std::exchange(objects[place], row.release().ptr())}.dec_ref();
    }
    auto length = static_cast<npy_intp>(count);
    return viewOf(owner, static_cast<void*>(objects), 1, &length, NPY_OBJECT);
}

Array<const std::int64_t> integersOf(nb::handle array) {
    return adopt<const std::int64_t>(
        PyArray_FROM_OTF(array.ptr(), NPY_INT64, NPY_ARRAY_IN_ARRAY | NPY_ARRAY_FORCECAST));
}

}
