// Finds the moves for hints and autoplay.
#pragma once

#include "arguments.hpp"

#include <lib2048/coach.hpp>
#include <lib2048/network.hpp>
#include <lib2048/print.hpp>

#include <optional>
#include <string>
#include <utility>

/// The library's coach, with a trained network if the player has named one.
class Adviser {
public:
    Adviser() = default;
    Adviser(const Adviser&) = delete; // The coach refers to the network.
    Adviser& operator=(const Adviser&) = delete;

    lib2048::Result<void> loadNetwork(const std::string& path) {
        lib2048::Result<lib2048::TupleNetwork> loaded = lib2048::TupleNetwork::load(path);
        if (!loaded) return refusal(path, ": ", loaded.error().message());
        network_ = *std::move(loaded);
        coach_ = lib2048::Coach{{.network = &*network_}};
        return {};
    }

    bool hasNetworkFor(const lib2048::GameVariant& variant) const { return network_ && network_->suits(variant); }

    /// Whoever names a network should not get other hints without being told.
    lib2048::Result<void> checkNetworkFits(const lib2048::GameVariant& variant) const {
        if (!network_ || hasNetworkFor(variant)) return {};
        const std::string size = sizeText(network_->rows(), network_->columns());
        for (const ModeText& mode : modes)
            if (network_->suits(variantOf(mode.mode, network_->rows(), network_->columns())))
                return refusal("the network is for ", mode.name, ", ", size, ", and this game is ", modeNameOf(variant),
                               ", ", sizeText(variant.rows(), variant.columns()), ": try --size ", size, " --mode ",
                               mode.name);
        return refusal("the network is for a variant of ", size, " that is none of this program's modes");
    }

    std::optional<lib2048::Direction> bestMove(const lib2048::VariantBoard<>& board,
                                               const lib2048::SearchLimits& limits) {
        return coach_.hint(board, limits);
    }

private:
    std::optional<lib2048::TupleNetwork> network_;
    lib2048::Coach coach_;
};

inline std::string hintText(std::optional<lib2048::Direction> move) {
    return move ? "Hint: " + toText(*move) : "No move is left.";
}
