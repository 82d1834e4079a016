#pragma once

#include "conversions.hpp"

#include <lib2048/network.hpp>

#include <mutex>
#include <utility>

namespace binding {

/// Any thread may play with a network at any time, even while it learns. Training and saving take turns.
struct SharedNetwork {
    explicit SharedNetwork(TupleNetwork made) : network{std::move(made)} {}

    /// The library stops the program at a position that does not suit.
    void requireSuits(const Positions& positions) const {
        if (!network.suits(positions.variant()))
            throw nb::value_error("the network is for another size, or for other walls, tiles or spawns");
    }

    TupleNetwork network;
    std::recursive_timed_mutex mutex; ///< A callback or a signal handler may save the network that is training.
    bool isTraining = false;          ///< It may not train it, though.
};

}
