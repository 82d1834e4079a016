#pragma once

#include <lib2048/version.hpp>

#include <cstddef>
#include <new>
#include <vector>

namespace lib2048::inline v1::detail {

template <class T>
struct CacheLineAllocator {
    using value_type = T;

    CacheLineAllocator() = default;
    template <class Other>
    constexpr CacheLineAllocator(const CacheLineAllocator<Other>&) {}

    T* allocate(std::size_t count) { return static_cast<T*>(::operator new(count * sizeof(T), std::align_val_t{64})); }
    void deallocate(T* memory, std::size_t) { ::operator delete(memory, std::align_val_t{64}); }

    bool operator==(const CacheLineAllocator&) const = default;
};

/// Starts on a cache line, so that no vector load or store straddles two.
template <class T>
using AlignedVector = std::vector<T, CacheLineAllocator<T>>;

}
