// The page of release 1.1 stored a game with power-ups as a classic one, with edits and with its charges as user data.
// Such a game goes on as it began, and its best scores still count.
#pragma once

#include <lib2048/game.hpp>

#include <cstdint>
#include <optional>
#include <string>

/// The user data "remove=3&swap=2".
struct StoredCharges {
    int removes = 0;
    int swaps = 0;

    /// None for a game whose board counts the charges.
    static std::optional<StoredCharges> of(const auto& game) {
        const std::string& data = game.userData();
        if (data.size() != StoredCharges{}.text().size()) return std::nullopt;
        return StoredCharges{data[data.find('=') + 1] - '0', data.back() - '0'};
    }

    std::string text() const { return "remove=" + std::to_string(removes) + "&swap=" + std::to_string(swaps); }

    StoredCharges plus(int count, bool isRemove) const {
        return {removes + (isRemove ? count : 0), swaps + (isRemove ? 0 : count)};
    }
};

/// The best score of the same rules without the charges.
template <class Game>
std::uint64_t bestWithoutCharges(Game& game) {
    lib2048::VariantOptions options = game.board().variant().options();
    options.removes = options.swaps = 0;
    return Game{{lib2048::GameVariant::create(options).value(), 0}, game.store()}.bestScore();
}
