#pragma once

#include <cstddef>

namespace test {

/// How many times this program has called `operator new`. Needs allocations.cpp.
std::size_t allocationCount();

/// The bytes that those calls asked for.
std::size_t allocatedBytes();

}
