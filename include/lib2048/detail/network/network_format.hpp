// A network as bytes. This is a file format: see docs/network.md.
#pragma once

#include <lib2048/detail/bytes/serialiser.hpp>
#include <lib2048/detail/format/variant_text.hpp>
#include <lib2048/detail/network/value_model.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <istream>
#include <limits>
#include <utility>

namespace lib2048::inline v2::detail::network {

static_assert(std::numeric_limits<float>::is_iec559, "weights are stored in the binary32 format of IEEE 754");

inline constexpr ByteFormat fileFormat{"network", "lib2048 network\n", 4, 2};

/// No sum of weights below 2^96 overflows. The test is on the bits, which -ffast-math leaves alone.
constexpr bool isSoundWeight(std::uint32_t bits) { return (bits & 0x7fffffff) < 0x6f800000; }

/// Reads from the buffer of the caller's stream, but never throws, whatever exceptions that stream has turned on.
struct StreamSource {
    std::istream own;

    std::size_t read(char* bytes, std::size_t count) {
        return static_cast<std::size_t>(own.read(bytes, static_cast<std::streamsize>(count)).gcount());
    }
    bool hasFailed() const { return own.bad(); }
};

using Reader = ByteReader<StreamSource>;

template <class Sink>
void writeModel(Sink sink, const Model& model) {
    ByteWriter out{fileFormat, sink};
    const Layout& layout = model.layout;
    out.putText(variantText(layout.variant));
    out.put(4, layout.codeCount);
    out.put(4, layout.firstRanked);
    out.put(8, model.movesTrained.get());
    out.put(4, layout.tuples.size());
    for (const Tuple& tuple : layout.tuples) {
        out.put(4, tuple.size());
        for (const Cell cell : tuple) out.put(4, indexOf(layout.variant, cell));
    }
    out.putChecksum();
    for (const Shared<float>& weight : model.weights) {
        const float value = weight.get();
        std::uint32_t bits = 0;
        std::memcpy(&bits, &value, sizeof bits);
        out.put(4, isSoundWeight(bits) ? bits : 0); // One that has run away is learnt anew, and the rest are kept.
    }
    out.putChecksum();
}

/// Format 1 has only the size of a classic board, from which the number of codes follows.
inline Result<Layout> readGame(Reader& in) {
    if (in.version() == 1) {
        const int rows = in.get(4, "number of rows", minSide, maxSide);
        const int columns = in.get(4, "number of columns", minSide, maxSide);
        return Layout{*GameVariant::classic(rows, columns), (std::min)((rows * columns + 5) / 4 * 4, 16)};
    }
    const Result<GameVariant> variant = variantFromText(in.getText(int{maxVariantTextBytes}));
    if (!variant) in.damaged(variant.error().message());
    const int codeCount = in.get(4, "number of codes", 4, maxCodes);
    if (codeCount % 4 != 0) in.damaged("its number of codes is not a multiple of 4");
    if (!in) return in.error();
    return Layout{*variant, codeCount};
}

inline void readTuples(Reader& in, Layout& layout) {
    layout.tuples.resize(toSize(in.get(4, "number of tuples", 1, int{maxTuples})));
    for (Tuple& tuple : layout.tuples) {
        tuple.resize(toSize(in.get(4, "tuple length", 1, int{maxTupleCells})));
        for (Cell& cell : tuple)
            cell = cellAt(in.get(4, "cell", 0, cellCount(layout.variant) - 1), layout.variant.columns());
    }
    if (const Result<void> sound = checkLayout(layout); !sound) in.damaged(sound.error().message());
}

/// The table grows eightfold as the bytes arrive, so a header cannot claim memory, and the last step copies little.
inline LargeTable<Shared<float>> readWeights(Reader& in, std::size_t count) {
    LargeTable<Shared<float>> weights;
    std::size_t firstUnsound = count;
    char chunk[8192]{};
    while (in && weights.size() < count) {
        const std::size_t first = weights.size();
        const std::size_t end = (std::min)(count, first + sizeof chunk / 4);
        std::size_t room = count;
        while (room / 8 >= end) room /= 8;
        weights.reserve(room);
        weights.resize(end);
        in.getBytes(chunk, 4 * (end - first));
        for (std::size_t index = first; index < end; ++index) {
            const auto bits = static_cast<std::uint32_t>(littleEndian(chunk + 4 * (index - first), 4));
            if (!isSoundWeight(bits)) firstUnsound = (std::min)(firstUnsound, index);
            float value = 0;
            std::memcpy(&value, &bits, sizeof value);
            weights[index].set(value);
        }
    }
    in.getChecksum("weights");
    if (firstUnsound < count) in.damaged("weight ", firstUnsound, " is not a number below 2^96");
    return weights;
}

inline Result<Model> readModel(std::istream& stream, std::uint64_t maxBytes) {
    StreamSource source{std::istream{stream ? stream.rdbuf() : nullptr}};
    Reader in{fileFormat, source};
    Result<Layout> game = readGame(in);
    if (!game) return game.error();
    Layout& layout = *game;
    layout.firstRanked = in.get(4, "first ranked code", 1, layout.codeCount - 1);
    const std::uint64_t movesTrained = in.get(8);
    readTuples(in, layout);
    in.getChecksum("header");
    if (!in) return in.error();
    if (const Result<void> fits = checkMemory(layout, maxBytes); !fits) return fits.error();

    LargeTable<Shared<float>> weights = readWeights(in, static_cast<std::size_t>(layout.weightCount()));
    if (!in) return in.error();
    return Model{std::move(layout), std::move(weights), movesTrained};
}

}
