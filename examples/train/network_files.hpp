// The two files of a network in training: a small one to play with, and a checkpoint beside it to go on from.
#pragma once

#include <lib2048/network.hpp>

#include <filesystem>
#include <utility>

inline std::filesystem::path checkpointOf(std::filesystem::path file) { return file += ".checkpoint"; }

inline lib2048::Result<void> saveWithCheckpoint(const lib2048::TupleNetwork& network,
                                                const std::filesystem::path& file) {
    const lib2048::Result<void> saved = network.save(file);
    return saved ? network.saveCheckpoint(checkpointOf(file)) : saved;
}

/// The file is what counts. A checkpoint that is missing, older or of another network only costs the learning rates.
inline void resumeFromCheckpoint(lib2048::TupleNetwork& network, const std::filesystem::path& file) {
    lib2048::Result<lib2048::TupleNetwork> resumed = lib2048::TupleNetwork::load(checkpointOf(file));
    bool isSame = resumed && resumed->variant() == network.variant() && resumed->tuples() == network.tuples() &&
                  resumed->weightCount() == network.weightCount();
    for (std::size_t index = 0; isSame && index < network.weightCount(); ++index)
        isSame = resumed->weight(index) == network.weight(index);
    if (isSame) network = std::move(*resumed);
}
