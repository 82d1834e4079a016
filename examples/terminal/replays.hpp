// Shows a replay, or the coach's review of it.
#pragma once

#include "keyboard.hpp"

#include <cmath>

/// Shows the turns of a replay until q is pressed.
inline void watch(const lib2048::Replay& replay) {
    const Terminal terminal;
    TextRenderer renderer;
    KeyDecoder keys;
    lib2048::ReplayPlayer player{replay};
    for (bool isRunning = true;; isRunning = player.step()) {
        renderer.window = Terminal::window();
        renderer.caption = captionOf(player.board());
        renderer.note = isRunning ? "Replay: q quits." : "The replay is over: q quits.";
        renderer.render(player.view());
        if (readCommand(keys, isRunning ? 120 : idleWait) == Command::quit) return;
    }
}

inline void showReplay(const lib2048::Replay& replay) {
    if (Terminal::isAvailable()) watch(replay);
    std::cout << replay.position() << "The replay is valid: " << replay.moveCount() << " moves, score "
              << replay.score();
    const Mode* mode = modeOf(replay.variant());
    if (!replay.variant().isClassic()) std::cout << (mode ? ", mode " + std::string{mode->name} : ", in a level");
    if (!replay.isFromOpening()) std::cout << ", from a position that was set up";
    std::cout << (replay.hasEdits() ? ", with edits.\n" : ".\n");
}

inline std::string percent(double share) { return std::to_string(std::lround(100 * share)) + '%'; }

/// Prints the board before each of the three worst moves, and then the accuracy.
inline void showReview(const lib2048::Replay& replay, lib2048::Coach& coach) {
    const auto showProgress = [&](const lib2048::Review& part) {
        if (Terminal::isAvailable())
            std::cout << "Judging move " << part.moves().size() << " of " << replay.moveCount() << '\r' << std::flush;
    };
    showProgress({});
    const lib2048::Review review = coach.review(replay, {.onProgress = showProgress});
    if (Terminal::isAvailable()) std::cout << "\x1b[K";

    std::vector<lib2048::ReviewedMove> faults = review.moves();
    std::erase_if(faults, [](const auto& move) { return move.grade() < lib2048::MoveGrade::inaccuracy; });
    const auto shareLost = [](const lib2048::ReviewedMove& move) { return move.loss() / move.value(); };
    std::sort(faults.begin(), faults.end(), [&](auto a, auto b) { return shareLost(a) > shareLost(b); });

    TextRenderer renderer;
    lib2048::ReplayPlayer player{replay};
    for (const lib2048::ReviewedMove& move : std::span{faults}.first(std::min<std::size_t>(faults.size(), 3))) {
        player.seek(move.step());
        renderer.caption = captionOf(player.board());
        renderer.render(player.view());
        std::cout << "Played " << move.played() << ", but " << move.best() << " was better. That gave away "
                  << (move.isExact() ? "" : "about ") << percent(shareLost(move)) << " of the "
                  << (move.goal() == lib2048::Goal::target ? "chance to win" : "points to come") << ".\n\n";
    }
    std::cout << "Accuracy " << percent(review.accuracy()) << ". Of " << replay.moveCount() << " moves, "
              << faults.size() << " gave away more than 2%.\n";
}
