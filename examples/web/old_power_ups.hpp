// The page of release 1.1 stored a game with power-ups as a classic one, with edits, and its charges as user data.
#pragma once

#include <lib2048/game.hpp>

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

inline lib2048::GameVariant withCharges(const lib2048::GameVariant& variant, int charges) {
    lib2048::VariantOptions options = variant.options();
    options.removes = options.swaps = charges;
    return lib2048::GameVariant::create(options).value();
}

/// Takes such a game back as far as undo goes, and plays it again with the library's charges. Other games stay.
void upgradePowerUps(auto& game) {
    using namespace lib2048;
    constexpr int charges = 3;
    const std::string data = game.userData(); // Such as "remove=3&swap=2".
    if (!data.starts_with("remove=")) return;
    int removes = data[data.find('=') + 1] - '0';
    int swaps = data.back() - '0';
    const bool isPaused = game.isPausedAtWin();

    std::vector<View> undone;
    while (game.undo()) {
        undone.push_back(game.view());
        if (const AppliedEdit& edit = game.view().undoneEdit()) ++(edit.removed().empty() ? swaps : removes);
    }
    const VariantBoard<> first = game.board();
    game.restart({VariantPosition::from(first.position(), withCharges(first.variant(), charges)).value(),
                  first.generator(),
                  first.score(),
                  {.removes = std::clamp(removes, 0, charges), .swaps = std::clamp(swaps, 0, charges)}});
    game.setUserData("").value();

    for (; !undone.empty(); undone.pop_back()) {
        const AppliedEdit& edit = undone.back().undoneEdit();
        game.keepPlaying();
        if (!edit)
            game.play(undone.back().undoneTurn().direction());
        else if (!edit.removed().empty())
            static_cast<void>(game.useRemove(edit.removed().front().from()));
        else if (!edit.moved().empty())
            static_cast<void>(game.useSwap(edit.moved().front().from(), edit.moved().front().to()));
    }
    if (!isPaused) game.keepPlaying();
}

/// The best score that such games made, at this game's size and odds.
template <class Game>
std::uint64_t oldBestScore(Game& game) {
    return Game{{withCharges(game.board().variant(), 0), 0}, game.store()}.bestScore();
}
