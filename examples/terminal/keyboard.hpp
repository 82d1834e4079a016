// Play at a terminal.
#pragma once

#include "adviser.hpp"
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
    KeyboardPlayer(Session& session, Adviser& adviser) : session_{session}, adviser_{adviser} {}

    void run() {
        const Terminal terminal;
        for (;;) {
            session_.warnings.collect(game());
            draw();
            const bool isThinking = state_ == State::hinting || state_ == State::autoplaying;
            if (isThinking && think()) continue;
            const std::optional<Command> command = readCommand(keys_, isThinking ? 0 : idleWait);
            if (command == Command::quit) return;
            if (command) obey(*command);
        }
    }

private:
    enum class State : std::uint8_t { playing, confirming, hinting, autoplaying };

    SavedGame& game() const { return session_.game(); }

    void draw() {
        renderer_.window = Terminal::window();
        const lib2048::GameVariant& variant = game().board().variant();
        renderer_.caption = "Mode: " + std::string{modeNameOf(variant)};
        if (adviser_.hasNetworkFor(variant)) renderer_.caption += ", network";
        renderer_.note = note();
        renderer_.render(game());
    }

    std::string note() const {
        if (state_ == State::confirming) return "Press r again to give up this game, or any move to keep it.";
        if (state_ == State::hinting) return "Thinking...";
        if (state_ == State::autoplaying) return "Autoplay: p stops it.";
        if (!answer_.empty()) return answer_;
        if (!session_.warnings.fresh.empty()) return session_.warnings.fresh;
        if (game().isPausedAtWin()) return "c keep playing, r restart, u undo, m mode, q quit";
        if (game().isOver()) return "r restart, u undo, m mode, q quit";
        return "Arrows/WASD move, u undo, y redo, r restart, ? hint, p autoplay, m mode, q quit";
    }

    void obey(Command command) {
        const State before = std::exchange(state_, State::playing);
        answer_.clear();
        session_.warnings.fresh.clear();
        // The key for a restart is next to those for moves, and a restart cannot be undone.
        if (command == Command::restart && isWorthKeeping() && before != State::confirming) {
            state_ = State::confirming;
        } else if (command == Command::hint) {
            state_ = State::hinting;
        } else if (command == Command::autoplay && before != State::autoplaying) {
            game().keepPlaying();
            state_ = State::autoplaying;
        } else if (command == Command::nextMode) {
            turnToNextMode();
        } else {
            session_.apply(command);
        }
    }

    bool isWorthKeeping() const {
        return game().hasWon() || (!game().isOver() && (game().moveCount() > 0 || game().canRedo()));
    }

    void turnToNextMode() {
        session_.chooseMode(modeAfter(session_.mode()));
        if (game().moveCount() == 0 && session_.warnings.fresh.empty()) answer_ = textOf(session_.mode()).rule;
    }

    /// False if a key came first, which ends the search at once.
    bool think() {
        const std::chrono::milliseconds time{state_ == State::hinting ? 300 : 30};
        const auto move =
            adviser_.bestMove(game().board(), {.time = time, .shouldStop = [] { return Terminal::hasInput(); }});
        if (Terminal::hasInput()) return false;
        if (state_ == State::hinting) answer_ = hintText(move);
        if (state_ == State::hinting || !move || !game().play(*move)) state_ = State::playing;
        return true;
    }

    Session& session_;
    Adviser& adviser_;
    TextRenderer renderer_;
    KeyDecoder keys_;
    State state_ = State::playing;
    std::string answer_; // To the last command.
};
