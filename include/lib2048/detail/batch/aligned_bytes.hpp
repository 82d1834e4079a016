#pragma once

#include <lib2048/detail/core/config.hpp>

#include <cstddef>
#include <cstring>
#include <new>
#include <utility>

namespace lib2048::inline v2::detail {

/// Bytes on the heap, zero at first. They start on a cache line, so that no vector load or store straddles two.
///
/// Unlike a std::vector, it is one pointer, and copies with `memcpy`. So no compiler flag changes the code that copies,
/// moves or destroys it, which units with different flags share.
class AlignedBytes {
public:
    explicit AlignedBytes(std::size_t size) : memory_{allocate(size)} {
        std::memcpy(memory_, &size, sizeof size);
        std::memset(data(), 0, size);
    }

    AlignedBytes(const AlignedBytes& other) {
        if (other.isMovedFrom()) return;
        std::size_t size = 0;
        std::memcpy(&size, other.memory_, sizeof size);
        memory_ = static_cast<std::byte*>(std::memcpy(allocate(size), other.memory_, lineBytes + size));
    }

    AlignedBytes(AlignedBytes&& other) noexcept : memory_{std::exchange(other.memory_, nullptr)} {}
    ~AlignedBytes() { ::operator delete(memory_, std::align_val_t{lineBytes}); }

    AlignedBytes& operator=(AlignedBytes other) noexcept {
        std::swap(memory_, other.memory_);
        return *this;
    }

    void* data() const { return memory_ + lineBytes; }
    bool isMovedFrom() const { return memory_ == nullptr; }

private:
    static constexpr std::size_t lineBytes = 64; ///< The first line holds the size.

    static std::byte* allocate(std::size_t size) {
        return static_cast<std::byte*>(::operator new(lineBytes + size, std::align_val_t{lineBytes}));
    }

    std::byte* memory_ = nullptr;
};

}
