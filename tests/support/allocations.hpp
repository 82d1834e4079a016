#pragma once

#include <cstddef>
#include <functional>

namespace test {

/// How many times this program has called `operator new`. Needs allocations.cpp.
std::size_t allocationCount();

/// The bytes that those calls asked for.
std::size_t allocatedBytes();

/// Does the work, and gives the most bytes of its own that it held at once. No other thread may allocate meanwhile.
std::size_t peakBytesOf(const std::function<void()>& work);

}
