// Play at a terminal.
#pragma once

#include "renderer.hpp"
#include "session.hpp"
#include "terminal.hpp"

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>

/// The next command, if a key for one comes in time.
inline std::optional<Command> readCommand(KeyDecoder& keys, int milliseconds) {
    while (Terminal::hasInput(milliseconds)) {
        const std::optional<char> byte = Terminal::readByte();
        if (!byte) return Command::quit;
        if (const std::optional<Command> command = keys.feed(*byte)) return command;
    }
    return std::nullopt;
}

/// In milliseconds. A change of the window ends a wait at once, unless it comes just before the wait begins.
inline constexpr int idleWait = 2000;

class KeyboardPlayer {
public:
    KeyboardPlayer(SavedGame& game, Warnings& warnings) : game_{game}, warnings_{warnings} {}

    void run() {
        const Terminal terminal;
        for (;;) {
            warnings_.collect(game_);
            draw();
            const bool isThinking = mode_ == Mode::hinting || mode_ == Mode::autoplaying;
            if (isThinking && think()) continue;
            const std::optional<Command> command = readCommand(keys_, isThinking ? 0 : idleWait);
            if (command == Command::quit) return;
            if (command) obey(*command);
        }
    }

private:
    enum class Mode : std::uint8_t { playing, confirming, hinting, autoplaying };

    void draw() {
        renderer_.window = Terminal::window();
        renderer_.note = note();
        renderer_.render(game_);
    }

    std::string note() const {
        if (mode_ == Mode::confirming) return "Press r again to give up this game, or any move to go on.";
        if (mode_ == Mode::hinting) return "Thinking...";
        if (mode_ == Mode::autoplaying) return "Autoplay: p stops it.";
        if (!hint_.empty()) return hint_;
        if (!warnings_.fresh.empty()) return warnings_.fresh;
        if (game_.isPausedAtWin()) return "c keep playing, r restart, u undo, q quit";
        if (game_.isOver()) return "r restart, u undo, q quit";
        return "Arrows/WASD/hjkl move, u undo, y redo, r restart, ? hint, p autoplay, q quit";
    }

    void obey(Command command) {
        const Mode before = std::exchange(mode_, Mode::playing);
        hint_.clear();
        warnings_.fresh.clear();
        // The key for a restart is next to those for moves, and a restart cannot be undone.
        const bool isAtStake = game_.moveCount() > 0 && !game_.isOver() && !game_.isPausedAtWin();
        if (command == Command::restart && isAtStake && before != Mode::confirming) {
            mode_ = Mode::confirming;
        } else if (command == Command::hint) {
            mode_ = Mode::hinting;
        } else if (command == Command::autoplay && before != Mode::autoplaying) {
            game_.keepPlaying();
            mode_ = Mode::autoplaying;
        } else {
            apply(game_, command);
        }
    }

    /// False if a key came first, which ends the search at once.
    bool think() {
        const std::chrono::milliseconds time{mode_ == Mode::hinting ? 300 : 30};
        const auto move = adviser_.bestMove(game_.board().position(),
                                            {.time = time, .shouldStop = [] { return Terminal::hasInput(); }});
        if (Terminal::hasInput()) return false;
        if (mode_ == Mode::hinting) hint_ = hintText(move);
        if (mode_ == Mode::hinting || !move || !game_.play(*move)) mode_ = Mode::playing;
        return true;
    }

    SavedGame& game_;
    Warnings& warnings_;
    Adviser adviser_{game_.board().rules()};
    TextRenderer renderer_;
    KeyDecoder keys_;
    Mode mode_ = Mode::playing;
    std::string hint_;
};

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
