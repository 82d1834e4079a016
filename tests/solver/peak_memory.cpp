// Replaces the global allocation functions with ones that keep each block's size in front of it.
#include "solver/peak_memory.hpp"

#include <algorithm>
#include <cstdlib>
#include <new>
#include <utility>

namespace {

struct alignas(std::max_align_t) Header {
    std::size_t size;
};

std::size_t inUse = 0;
std::size_t base = 0;
std::size_t peak = 0;

}

std::size_t test::takePeakBytes() { return std::exchange(peak, inUse) - std::exchange(base, inUse); }

[[gnu::noinline]] void* operator new(std::size_t size) {
    void* const block = std::malloc(sizeof(Header) + size);
    if (block == nullptr) std::abort();
    peak = std::max(peak, inUse += size);
    return new (block) Header{size} + 1;
}

[[gnu::noinline]] void operator delete(void* memory) noexcept {
    if (memory == nullptr) return;
    Header* const header = static_cast<Header*>(memory) - 1;
    inUse -= header->size;
    std::free(header);
}

void* operator new(std::size_t size, const std::nothrow_t&) noexcept { return operator new(size); }
void operator delete(void* memory, std::size_t) noexcept { operator delete(memory); }
void operator delete(void* memory, const std::nothrow_t&) noexcept { operator delete(memory); }
