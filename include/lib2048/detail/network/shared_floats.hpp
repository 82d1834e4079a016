// Large tables that are read at random, and that threads change without locks.
#pragma once

#include <lib2048/detail/core/config.hpp>

#include <atomic>
#include <cstddef>
#include <new>
#include <vector>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace lib2048::inline v2::detail::network {

/// Of two additions at the same moment one may be lost, which learning does not notice. The behaviour stays defined.
template <class Number>
class Shared {
public:
    Shared(Number value = 0) : value_{value} {}
    Shared(const Shared& other) : value_{other.get()} {}
    Shared& operator=(const Shared& other) {
        set(other.get());
        return *this;
    }

    Number get() const { return value_.load(std::memory_order_relaxed); }
    void set(Number value) { value_.store(value, std::memory_order_relaxed); }

private:
    std::atomic<Number> value_;
};

LIB2048_INLINE void prefetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

/// Asks Linux for huge pages, without which most look-ups would miss the TLB as well as the cache.
template <class T>
struct HugePageAllocator {
    using value_type = T;

    HugePageAllocator() = default;
    template <class Other>
    HugePageAllocator(const HugePageAllocator<Other>&) {}

    T* allocate(std::size_t count) {
        void* const memory = ::operator new(count * sizeof(T), alignment);
#ifdef MADV_HUGEPAGE
        madvise(memory, count * sizeof(T), MADV_HUGEPAGE);
#endif
        return static_cast<T*>(memory);
    }

    void deallocate(T* memory, std::size_t) { ::operator delete(memory, alignment); }

    bool operator==(const HugePageAllocator&) const = default;

private:
    static constexpr std::align_val_t alignment{65536}; // The largest ordinary page: `madvise` takes whole ones.
};

template <class T>
using LargeTable = std::vector<T, HugePageAllocator<T>>;

}
