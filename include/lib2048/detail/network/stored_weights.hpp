// A network's weights as bytes, whole or compact. This is a file format: see docs/network.md.
#pragma once

#include <lib2048/detail/bytes/bit_codes.hpp>
#include <lib2048/detail/bytes/serialiser.hpp>
#include <lib2048/detail/network/value_model.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <limits>
#include <optional>
#include <utility>

namespace lib2048::inline v2::detail::network {

static_assert(std::numeric_limits<float>::is_iec559, "weights are stored in the binary32 format of IEEE 754");

inline std::uint32_t bitsOf(float value) {
    std::uint32_t bits = 0;
    std::memcpy(&bits, &value, sizeof bits);
    return bits;
}

/// No sum of weights below 2^96 overflows. The test is on the bits, which -ffast-math leaves alone.
inline bool isSoundWeight(float weight) { return (bitsOf(weight) & 0x7fffffff) < 0x6f800000; }

/// One that has run away is learnt anew, and the rest are kept.
template <class Out>
void writeFloat(Out& out, float value) {
    out.put(4, isSoundWeight(value) ? bitsOf(value) : 0);
}

/// Reads `count` entries of a table, each of which is made of floats alone. The table grows eightfold
/// as the bytes arrive. So a header cannot claim memory, and the last step copies little.
template <class Entry, std::size_t Floats, class In, class Make>
LargeTable<Entry> readFloats(In& in, std::size_t count, const char* noun, Make make) {
    LargeTable<Entry> table;
    std::size_t firstUnsound = count;
    char chunk[8192]{};
    while (in && table.size() < count) {
        const std::size_t first = table.size();
        const std::size_t end = (std::min)(count, first + sizeof chunk / 4 / Floats);
        std::size_t room = count;
        while (room / 8 >= end) room /= 8;
        table.reserve(room);
        table.resize(end);
        in.getBytes(chunk, 4 * Floats * (end - first));
        for (std::size_t index = first; index < end; ++index) {
            float values[Floats]{};
            for (std::size_t part = 0; part < Floats; ++part) {
                const auto bits =
                    static_cast<std::uint32_t>(littleEndian(chunk + 4 * (Floats * (index - first) + part), 4));
                std::memcpy(&values[part], &bits, sizeof bits);
                if (!isSoundWeight(values[part])) firstUnsound = (std::min)(firstUnsound, index);
            }
            table[index] = make(values);
        }
    }
    in.getChecksum("weights");
    if (firstUnsound < count) in.damaged(noun, " ", firstUnsound, " is not a number below 2^96");
    return table;
}

template <class Out>
void writeWholeWeights(Out& out, const Weights& weights) {
    for (const Shared<float>& weight : weights) writeFloat(out, weight.get());
    out.putChecksum();
}

template <class In>
Weights readWholeWeights(In& in, std::size_t count) {
    return readFloats<Shared<float>, 1>(in, count, "weight", [](const float* values) { return values[0]; });
}

// A compact network

inline constexpr int leastUnit = -64;
inline constexpr int greatestUnit = 64;
/// A float holds every whole number below this.
inline constexpr std::int64_t multipleLimit = std::int64_t{1} << 24;

/// The exponent of the largest power of two of which the weights are multiples, if those are all below the limit.
inline std::optional<int> unitOf(const Weights& weights) {
    int unit = greatestUnit;
    float largest = 0;
    for (const Shared<float>& weight : weights) {
        const std::uint32_t bits = bitsOf(std::fabs(weight.get()));
        if (!isSoundWeight(weight.get())) return std::nullopt;
        if (bits != 0) unit = (std::min)(unit, static_cast<int>(bits >> 23) - 150 + lowestBit(bits | 1U << 23));
        largest = (std::max)(largest, std::fabs(weight.get()));
    }
    return unit >= leastUnit && largest < std::ldexp(float{multipleLimit}, unit) ? std::optional{unit} : std::nullopt;
}

/// Neighbours are alike, so a multiple is coded by its difference from the last, in a code that suits the recent ones.
struct Differences {
    int order() const { return floorLog2(recent / 16 + 1); }
    void add(std::uint64_t code) { recent += code - recent / 8; }

    std::int64_t last = 0;
    std::uint64_t recent = 0;
};

template <class Out>
void writeBranches(BitWriter<Out>& out, const Branches& branches) {
    for (std::size_t branch = 0; branch < branches.size(); ++branch) {
        out.put(toSize(countBits(branches.keptBy(branch))), 0);
        int next = 0;
        for (std::uint64_t left = branches.keptBy(branch); left != 0; left = withoutLowestBit(left)) {
            out.put(toSize(lowestBit(left) - next), 0);
            next = lowestBit(left) + 1;
        }
    }
}

template <class In>
void readBranches(In& in, BitReader<In>& bits, std::uint64_t count, Branches& branches) {
    for (; in && count > 0; --count) {
        std::uint64_t kept = 0;
        for (std::uint64_t left = bits.get(0), next = 0; in && left > 0; --left, ++next) {
            next += bits.get(0);
            if (next >= Branches::width) in.damaged("it keeps more than ", Branches::width, " of a group");
            kept |= std::uint64_t{1} << next % Branches::width;
        }
        branches.add(kept);
    }
}

template <class Out>
void writeCompactWeights(Out& out, const KeptWeights& kept, const Weights& weights) {
    const std::optional<int> unit = unitOf(weights);
    out.put(4, unit ? 1 + *unit - leastUnit : 0);
    BitWriter bits{out};
    writeBranches(bits, kept.pages);
    writeBranches(bits, kept.groups);
    Differences differences;
    for (std::size_t place = 0; unit && place < weights.size(); ++place) {
        const auto multiple = static_cast<std::int64_t>(std::ldexp(weights[place].get(), -*unit));
        const std::int64_t step = multiple - std::exchange(differences.last, multiple);
        const auto code = static_cast<std::uint64_t>(step < 0 ? -2 * step - 1 : 2 * step);
        bits.put(code, differences.order());
        differences.add(code);
    }
    bits.finish();
    if (unit) return out.putChecksum();
    writeWholeWeights(out, weights);
}

/// Each group and each weight is announced by a bit that has been read, so memory is taken only as the bytes arrive.
template <class In>
Weights readCompactWeights(In& in, const Layout& layout, std::uint64_t maxBytes, KeptWeights& kept) {
    const int unitCode = in.get(4, "unit", 0, 1 + greatestUnit - leastUnit);
    BitReader bits{in};
    kept = {Branches{}, Branches{baselineCount}};
    const auto fits = [&](std::uint64_t branches, std::uint64_t weights) {
        const Result<void> memory =
            checkMemory(branches * Branches::bytesEach + weights * trainingBytesPerWeight, maxBytes);
        if (!memory) in.fail(memory.error().code(), memory.error().message());
        return static_cast<bool>(in);
    };
    const std::size_t pages = KeptWeights::pagesFor(layout.weightCount());
    if (fits(pages, 0)) readBranches(in, bits, pages, kept.pages);
    if (!fits(pages + kept.pages.end(), 0)) return {};
    kept.groups.reserve(static_cast<std::size_t>(kept.pages.end()));
    readBranches(in, bits, kept.pages.end(), kept.groups);
    if (!fits(pages + kept.pages.end(), kept.groups.end())) return {};

    const auto count = static_cast<std::size_t>(kept.groups.end());
    if (unitCode == 0) return readWholeWeights(in, count);
    const float unit = std::ldexp(1.0F, unitCode - 1 + leastUnit);
    Weights weights;
    weights.reserve(count);
    for (Differences differences; in && weights.size() < count;) {
        const std::uint64_t code = bits.get(differences.order());
        differences.add(code);
        differences.last += static_cast<std::int64_t>((code + 1) / 2) * (code % 2 == 0 ? 1 : -1);
        if ((std::abs)(differences.last) >= multipleLimit) in.damaged("weight ", weights.size(), " is too large");
        weights.emplace_back(static_cast<float>(differences.last) * unit);
    }
    in.getChecksum("weights");
    return weights;
}

}
