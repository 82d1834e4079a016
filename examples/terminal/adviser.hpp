// Finds the moves for hints and autoplay.
#pragma once

#include "arguments.hpp"
#include "commands.hpp"

#include <lib2048/network.hpp>
#include <lib2048/search.hpp>
#include <lib2048/variant.hpp>
#include <lib2048/view.hpp>

#include <cerrno>
#include <cstring>
#include <fstream>
#include <optional>
#include <string>
#include <utility>

/// Searches with a trained network where it has one for the game, and else with the library's default evaluator.
class Adviser {
public:
    Adviser() = default;
    Adviser(const Adviser&) = delete; // The search refers to the network.
    Adviser& operator=(const Adviser&) = delete;

    lib2048::Result<void> loadNetwork(const std::string& path) {
        std::ifstream file{path, std::ios::binary};
        if (!file) return refusal("cannot read ", path, ": ", std::strerror(errno));
        lib2048::Result<lib2048::TupleNetwork> loaded = lib2048::TupleNetwork::load(file);
        if (!loaded) return refusal(path, ": ", loaded.error().message());
        network_ = *std::move(loaded);
        return {};
    }

    bool hasNetworkFor(const lib2048::GameVariant& variant) const {
        return network_ && variant.isClassic() && variant.rows() == network_->rows() &&
               variant.columns() == network_->columns();
    }

    /// Whoever names a network should not get other hints without being told.
    lib2048::Result<void> checkNetworkFits(const lib2048::GameVariant& variant) const {
        if (!network_ || hasNetworkFor(variant)) return {};
        const std::string size = sizeText(network_->rows(), network_->columns());
        return refusal("the network is for classic games of ", size, ", and this game is ", modeNameOf(variant), ", ",
                       sizeText(variant.rows(), variant.columns()), ": try --size ", size);
    }

    std::optional<lib2048::Direction> bestMove(const lib2048::VariantBoard<>& board,
                                               const lib2048::SearchLimits& limits) {
        if (!hasNetworkFor(board.variant())) return search_.bestMove(board.position(), limits);
        const lib2048::View view{board}; // It has the game in classic terms, which are all that a network knows.
        if (!networkSearch_ || networkSearch_->rules() != view.rules())
            networkSearch_.emplace(view.rules(), lib2048::SearchOptions{}, *network_);
        return networkSearch_->bestMove(view.position(), limits);
    }

private:
    lib2048::Expectimax<lib2048::VariantPosition> search_;
    std::optional<lib2048::TupleNetwork> network_;
    std::optional<lib2048::Expectimax<lib2048::DynamicPosition<>, const lib2048::TupleNetwork&>> networkSearch_;
};

inline std::string hintText(std::optional<lib2048::Direction> move) {
    return move ? "Hint: " + std::string{bindings[static_cast<int>(*move)].name} : "No move is left.";
}
