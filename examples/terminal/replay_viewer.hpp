// Checks a replay and shows it.
#pragma once

#include "keyboard.hpp"
#include "modes.hpp"
#include "read_file.hpp"
#include "renderer.hpp"

#include <lib2048/print.hpp>
#include <lib2048/replay.hpp>

#include <iostream>
#include <string>

/// Shows the turns of a replay until q is pressed.
inline void watch(const lib2048::Replay& replay) {
    const Terminal terminal;
    TextRenderer renderer;
    KeyDecoder keys;
    lib2048::ReplayPlayer player{replay};
    for (bool isRunning = true;; isRunning = player.step()) {
        renderer.window = Terminal::window();
        renderer.note = isRunning ? "Replay: q quits." : "The replay is over: q quits.";
        renderer.render(player.view());
        if (readCommand(keys, isRunning ? 120 : idleWait) == Command::quit) return;
    }
}

inline lib2048::Result<void> showReplay(const std::string& path) {
    const lib2048::Result<std::string> text = readFile(path);
    if (!text) return text.error();
    const lib2048::Result<lib2048::Replay> replay = lib2048::Replay::read(*text);
    if (!replay) return replay.error();
    if (Terminal::isAvailable()) watch(*replay);

    std::cout << replay->position() << "The replay is valid: " << replay->moveCount() << " moves, score "
              << replay->score();
    if (!replay->variant().isClassic()) std::cout << ", mode " << modeNameOf(replay->variant());
    if (!replay->isFromOpening()) std::cout << ", from a position that was set up";
    std::cout << (replay->hasEdits() ? ", with edits.\n" : ".\n");
    return {};
}
