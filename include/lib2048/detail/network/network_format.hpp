// A network as bytes. This is a file format: see docs/network.md.
#pragma once

#include <lib2048/detail/format/variant_text.hpp>
#include <lib2048/detail/network/stored_training.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <istream>
#include <optional>
#include <utility>

namespace lib2048::inline v2::detail::network {

inline constexpr ByteFormat fileFormat{"network", "lib2048 network\n", 4, 2};

/// The bits of the header that tell what kind of file it is.
struct FileKind {
    static constexpr int plain = 1;
    static constexpr int compact = 2;
    static constexpr int checkpoint = 4;
    static constexpr int all = 7;
};

/// Reads from the buffer of the caller's stream, but never throws, whatever exceptions that stream has turned on.
struct StreamSource {
    std::istream own;

    std::size_t read(char* bytes, std::size_t count) {
        return static_cast<std::size_t>(own.read(bytes, static_cast<std::streamsize>(count)).gcount());
    }
    bool hasFailed() const { return own.bad(); }
};

template <class Sink>
void writeModel(Sink sink, const Model& model, bool isCheckpoint) {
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
    out.put(4, (layout.isPlain ? FileKind::plain : 0) | (model.kept ? FileKind::compact : 0) |
                   (isCheckpoint ? FileKind::checkpoint : 0));
    out.putChecksum();
    if (model.kept)
        writeCompactWeights(out, *model.kept, model.weights);
    else
        writeWholeWeights(out, model.weights);
    if (isCheckpoint) writeTraining(out, model);
}

/// Format 1 has only the size of a classic board, from which the number of codes follows.
template <class In>
Result<Layout> readGame(In& in) {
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

template <class In>
void readTuples(In& in, Layout& layout) {
    layout.tuples.resize(toSize(in.get(4, "number of tuples", 1, int{maxTuples})));
    for (Tuple& tuple : layout.tuples) {
        tuple.resize(toSize(in.get(4, "tuple length", 1, int{maxTupleCells})));
        for (Cell& cell : tuple)
            cell = cellAt(in.get(4, "cell", 0, cellCount(layout.variant) - 1), layout.variant.columns());
    }
}

template <class Source>
Result<Model> readModel(Source source, std::uint64_t maxBytes) {
    ByteReader<Source> in{fileFormat, source};
    Result<Layout> game = readGame(in);
    if (!game) return game.error();
    Layout& layout = *game;
    layout.firstRanked = in.get(4, "first ranked code", 1, layout.codeCount - 1);
    const std::uint64_t movesTrained = in.get(8);
    readTuples(in, layout);
    const int kind = in.version() == 1 ? 0 : in.get(4, "kind", 0, FileKind::all);
    layout.isPlain = (kind & FileKind::plain) != 0;
    if (const Result<void> sound = checkLayout(layout); !sound) in.damaged(sound.error().message());
    in.getChecksum("header");
    if (!in) return in.error();

    const bool isCompact = (kind & FileKind::compact) != 0;
    if (isCompact && layout.weightCount() > UINT32_MAX)
        return Error{ErrorCode::tooLarge, "the network has over 2^32 weights"};
    if (const Result<void> fits = checkMemory(layout.trainingBytes(), maxBytes); !fits && !isCompact)
        return fits.error();

    std::optional<KeptWeights> kept;
    Weights weights = isCompact ? readCompactWeights(in, layout, maxBytes, kept.emplace())
                                : readWholeWeights(in, static_cast<std::size_t>(layout.weightCount()));
    if (!in) return in.error();
    Model model{std::move(layout), std::move(weights), movesTrained, std::move(kept)};
    if ((kind & FileKind::checkpoint) != 0) readTraining(in, model);
    if (!in) return in.error();
    return model;
}

}
