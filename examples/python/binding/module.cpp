// lib2048._native: what the Python package needs of the library. _native.pyi lists it.
#include "module.hpp"
#include "conversions.hpp"

#include <lib2048/random.hpp>
#include <lib2048/rules.hpp>
#include <lib2048/version.hpp>

#include <cstdint>

NB_MODULE(_native, module) {
    using namespace binding;

    // A daemon thread's objects are never freed, which is no fault of the user's or ours.
    nb::set_leak_warnings(false);

    module.attr("VERSION") =
        nb::str("{}.{}.{}").format(LIB2048_VERSION_MAJOR, LIB2048_VERSION_MINOR, LIB2048_VERSION_PATCH);
    module.attr("MAX_EXPONENT") = Tile::maxExponent;
    module.def("game_seed", [](std::uint64_t seed, std::uint64_t index) { return gameSeed(seed, index); });

    nb::class_<Rules>(module, "Rules")
        .def("__init__", [](Rules* self, int fours, int spawns, int openingTiles, std::uint64_t target) {
            new (self) Rules{valueOrRaise(Rules::create({{fours, spawns}, openingTiles, target}))};
        });

    bindBatch(module);
    bindPlayers(module);
}
