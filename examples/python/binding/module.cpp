// lib2048._native: what the Python package needs of the library. _native.pyi lists it.
#include "module.hpp"

#include <lib2048/version.hpp>

NB_MODULE(_native, module) {
    // A daemon thread's objects are never freed, which is no fault of the user's or ours.
    nanobind::set_leak_warnings(false);

    module.attr("VERSION") =
        nanobind::str("{}.{}.{}").format(LIB2048_VERSION_MAJOR, LIB2048_VERSION_MINOR, LIB2048_VERSION_PATCH);

    binding::importNumpy();
    binding::bindRules(module);
    binding::bindBoard(module);
    binding::bindBatch(module);
    binding::bindNetwork(module);
    binding::bindAdvice(module);
}
