// Numbers in as few bits as their size needs, within a binary format. The bits fill 8-byte words from the lowest up.
#pragma once

#include <lib2048/detail/core/bits.hpp>

#include <cstdint>

namespace lib2048::inline v2::detail::inline LIB2048_ISA {

/// Takes a `ByteWriter`.
template <class Out>
class BitWriter {
public:
    explicit BitWriter(Out& out) : out_{out} {}

    /// The exponential Golomb code, which suits numbers of about `order` bits. If `number + 2^order` has `order + n`
    /// bits below its highest, it is n zeros, a one, and those bits.
    void put(std::uint64_t number, int order) {
        const std::uint64_t raised = number + twoToThe(order);
        const int length = floorLog2(raised);
        putBits(twoToThe(length - order), length - order + 1);
        putBits(raised, length);
    }

    /// Fills up the last word with zeros.
    void finish() { putBits(0, (64 - used_) % 64); }

private:
    void putBits(std::uint64_t bits, int count) {
        for (int at = 0; at < count; ++at) {
            word_ |= (bits >> at & 1) << used_;
            if (++used_ < 64) continue;
            out_.put(8, word_);
            word_ = 0;
            used_ = 0;
        }
    }

    Out& out_;
    std::uint64_t word_ = 0;
    int used_ = 0;
};

/// Takes a `ByteReader`, which keeps the errors.
template <class In>
class BitReader {
public:
    explicit BitReader(In& in) : in_{in} {}

    /// Below 2^32.
    std::uint64_t get(int order) {
        int length = order;
        while (length < 32 && getBits(1) == 0) ++length;
        if (length < 32) return (twoToThe(length) | getBits(length)) - twoToThe(order);
        in_.damaged("a number in it is too long");
        return 0;
    }

private:
    std::uint64_t getBits(int count) {
        std::uint64_t bits = word_;
        if (count > left_) {
            word_ = in_.get(8);
            bits |= word_ << left_;
            word_ >>= count - left_;
            left_ += 64;
        } else {
            word_ >>= count;
        }
        left_ -= count;
        return bits & lowBits(count);
    }

    In& in_;
    std::uint64_t word_ = 0;
    int left_ = 0;
};

}
