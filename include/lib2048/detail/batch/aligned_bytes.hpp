#pragma once

#include <lib2048/detail/core/config.hpp>

#include <cstddef>
#include <cstring>
#include <new>

namespace lib2048::inline v2::detail {

/// Bytes on the heap, zero at first. They start on a cache line, so that no vector load or store straddles two.
///
/// Unlike a std::vector, it is one pointer, and copies with `memcpy`. So no compiler flag changes the code that copies,
/// moves or destroys it, which units with different flags share.
class AlignedBytes {
public:
    explicit AlignedBytes(std::size_t size) : memory_{allocate(size)} { std::memset(memory_ + lineBytes, 0, size); }

    AlignedBytes(const AlignedBytes& other) { *this = other; }
    AlignedBytes(AlignedBytes&& other) noexcept : memory_{other.memory_} { other.memory_ = nullptr; }
    ~AlignedBytes() { replace(nullptr); }

    AlignedBytes& operator=(const AlignedBytes& other) {
        if (this == &other) return *this;
        if (size() != other.size()) replace(other.size() == 0 ? nullptr : allocate(other.size()));
        if (size() != 0) std::memcpy(memory_ + lineBytes, other.memory_ + lineBytes, size());
        return *this;
    }

    AlignedBytes& operator=(AlignedBytes&& other) noexcept {
        std::byte* const taken = other.memory_;
        other.memory_ = nullptr;
        replace(taken);
        return *this;
    }

    void* data() const { return memory_ + lineBytes; }
    bool isMovedFrom() const { return memory_ == nullptr; }

private:
    static constexpr std::size_t lineBytes = 64;

    std::size_t size() const {
        std::size_t bytes = 0;
        if (!isMovedFrom()) std::memcpy(&bytes, memory_, sizeof bytes);
        return bytes;
    }

    /// The first cache line holds the size.
    static std::byte* allocate(std::size_t size) {
        void* const memory = ::operator new(lineBytes + size, std::align_val_t{lineBytes});
        return static_cast<std::byte*>(std::memcpy(memory, &size, sizeof size));
    }

    void replace(std::byte* memory) {
        ::operator delete(memory_, std::align_val_t{lineBytes});
        memory_ = memory;
    }

    std::byte* memory_ = nullptr;
};

}
