// Replaces the global allocation functions with ones that count. The array forms call these.
#include "support/allocations.hpp"

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstdlib>
#include <map>
#include <new>
#include <utility>

#ifdef _WIN32
#include <malloc.h>
#endif

namespace test::allocations {

std::atomic<std::size_t> count;
std::atomic<std::size_t> bytes;

/// The sizes are kept apart from the blocks, where they would hide an underrun from ASan.
struct Ledger {
    std::map<void*, std::size_t> sizes;
    std::size_t inUse = 0;
    std::size_t peak = 0;
};

Ledger* openLedger = nullptr;

/// A block that is freed has the size 0.
void record(void* memory, std::size_t size) {
    if (openLedger == nullptr) return;
    Ledger* const ledger = std::exchange(openLedger, nullptr); // Its own allocations do not count.
    ledger->inUse += size - std::exchange(ledger->sizes[memory], size);
    ledger->peak = std::max(ledger->peak, ledger->inUse);
    openLedger = ledger;
}

// Exactly the bytes asked for, so that ASan sees an overrun of one.
void* allocate(std::size_t size, std::size_t alignment) {
    ++count;
    bytes += size;
#ifdef _WIN32
    void* const memory = _aligned_malloc(size, alignment);
    if (memory == nullptr) std::abort();
#else
    void* memory = nullptr;
    if (posix_memalign(&memory, std::max(alignment, sizeof(void*)), size) != 0) std::abort();
#endif
    record(memory, size);
    return memory;
}

[[gnu::noinline]] void release(void* memory) {
    record(memory, 0);
#ifdef _WIN32
    _aligned_free(memory);
#else
    std::free(memory);
#endif
}

}

std::size_t test::allocationCount() { return allocations::count; }
std::size_t test::allocatedBytes() { return allocations::bytes; }

std::size_t test::peakBytesOf(const std::function<void()>& work) {
    allocations::Ledger ledger;
    struct Closer {
        ~Closer() { allocations::openLedger = nullptr; }
    } const closer;
    allocations::openLedger = &ledger;
    work();
    return ledger.peak;
}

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
