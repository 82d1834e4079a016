// The parts of the module. Each is a unit of its own, so that they compile side by side.
#pragma once

#include <nanobind/nanobind.h>

namespace binding {

void bindBatch(nanobind::module_& module);
void bindPlayers(nanobind::module_& module);

}
