// Replaces the global allocation functions with ones that count. The array forms call these.
#include "support/allocations.hpp"

#include <atomic>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <new>

namespace test::allocations {

std::atomic<std::size_t> count;
std::atomic<std::size_t> bytes;

/// Aligns by hand, as Windows has no `aligned_alloc`, and keeps the pointer to free just below the result.
void* allocate(std::size_t size, std::size_t alignment) {
    ++count;
    bytes += size;
    auto* const start = static_cast<char*>(std::malloc(size + alignment + sizeof(char*)));
    if (start == nullptr) std::abort();
    char* const aligned =
        start + sizeof start + (0 - reinterpret_cast<std::uintptr_t>(start + sizeof start)) % alignment;
    std::memcpy(aligned - sizeof start, static_cast<const void*>(&start), sizeof start);
    return aligned;
}

[[gnu::noinline]] void release(void* memory) {
    if (memory == nullptr) return;
    char* start = nullptr;
    std::memcpy(static_cast<void*>(&start), static_cast<char*>(memory) - sizeof start, sizeof start);
    std::free(start);
}

}

std::size_t test::allocationCount() { return allocations::count; }
std::size_t test::allocatedBytes() { return allocations::bytes; }

void* operator new(std::size_t size) { return test::allocations::allocate(size, alignof(std::max_align_t)); }
void* operator new(std::size_t size, const std::nothrow_t&) noexcept { return operator new(size); }
void* operator new(std::size_t size, std::align_val_t to) {
    return test::allocations::allocate(size, static_cast<std::size_t>(to));
}
void operator delete(void* memory) noexcept { test::allocations::release(memory); }
void operator delete(void* memory, std::size_t) noexcept { test::allocations::release(memory); }
void operator delete(void* memory, const std::nothrow_t&) noexcept { test::allocations::release(memory); }
void operator delete(void* memory, std::align_val_t) noexcept { test::allocations::release(memory); }
void operator delete(void* memory, std::size_t, std::align_val_t) noexcept { test::allocations::release(memory); }
