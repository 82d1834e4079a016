// The library's coach, which gives the hints, the moves of autoplay and the reviews.
#pragma once

#include "arguments.hpp"

#include <lib2048/coach.hpp>
#include <lib2048/pretrained.hpp>

class Adviser {
public:
    lib2048::Result<void> loadNetwork(const std::string& path) {
        lib2048::Result<lib2048::TupleNetwork> loaded = lib2048::TupleNetwork::load(path);
        if (!loaded) return refusal(path, ": ", loaded.error().message());
        network_ = std::make_unique<lib2048::TupleNetwork>(*std::move(loaded));
        return {};
    }

    bool hasNetworkFor(const lib2048::GameVariant& variant) const { return network_ && network_->suits(variant); }

    /// Whoever names a network should not get other advice without being told.
    lib2048::Result<void> checkNetworkFits(const lib2048::GameVariant& variant) const {
        if (!network_ || hasNetworkFor(variant)) return {};
        for (const Mode& mode : modes)
            if (network_->suits(mode.variant(network_->rows(), network_->columns())))
                return refusal("the network is for another game: try --size ", network_->rows(), 'x',
                               network_->columns(), " --mode ", mode.name);
        return refusal("the network is for other rules, which are none of this program's modes");
    }

    /// It uses its network only in the games that this suits: classic 4x4, unless the player has named another.
    lib2048::Coach& coach() {
        if (!coach_)
            coach_.emplace(lib2048::CoachOptions{.network = network_ ? &*network_ : &lib2048::pretrainedNetwork()});
        return *coach_;
    }

private:
    std::unique_ptr<lib2048::TupleNetwork> network_;
    std::optional<lib2048::Coach> coach_;
};

inline std::string hintText(std::optional<lib2048::Direction> move) {
    return move ? "Hint: " + toText(*move) : "No move is left.";
}
