// The parts of the module. Each is a unit of its own, so that they compile side by side.
#pragma once

#include <nanobind/nanobind.h>

namespace binding {

void importNumpy();
void bindAdvice(nanobind::module_& module);
void bindBatch(nanobind::module_& module);
void bindBoard(nanobind::module_& module);
void bindNetwork(nanobind::module_& module);
void bindRules(nanobind::module_& module);

}
