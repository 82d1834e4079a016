#pragma once

#include <cstddef>

namespace test {

/// The most bytes that were in use at once since the last call, beyond those in use then. One thread may allocate.
std::size_t takePeakBytes();

}
