// Play at a terminal.
#pragma once

#include "renderer.hpp"
#include "session.hpp"

#include <chrono>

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
            session_.collectWarnings();
            draw();
            const bool isThinking = pending_ == Command::hint || pending_ == Command::autoplay;
            if (isThinking && think()) continue;
            const std::optional<Command> command = readCommand(keys_, isThinking ? 0 : idleWait);
            if (command == Command::quit) return;
            if (command && !choosesCell(*command)) obey(*command);
        }
    }

private:
    SavedGame& game() const { return session_.game(); }

    void draw() {
        renderer_.window = Terminal::window();
        renderer_.caption = captionOf(game().board());
        if (adviser_.hasNetworkFor(game().board().variant())) renderer_.caption += ", network";
        renderer_.note = note();
        renderer_.render(game());
    }

    std::string note() const {
        if (pending_ == Command::restart) return "Press r again to give up this game, or any move to keep it.";
        if (pending_ == Command::remove) return "Remove: arrows go to a tile, Enter takes it, x cancels.";
        if (pending_ == Command::swap) return "Swap: arrows go to a cell, Enter chooses each of the two, e cancels.";
        if (pending_ == Command::hint) return "Thinking...";
        if (pending_ == Command::autoplay) return "Autoplay: p stops it.";
        if (!answer_.empty()) return answer_;
        if (!session_.freshWarnings.empty()) return session_.freshWarnings;

        const std::string ending = session_.isLevel() ? "q quit" : "m mode, q quit";
        if (game().isPausedAtWin()) return "c keep playing, r restart, u undo, " + ending;
        std::string charges = game().removesLeft() > 0 ? "x remove, " : "";
        if (game().swapsLeft() > 0) charges += "e swap, ";
        if (game().isOver()) return (game().canRevive() ? charges : "") + "r restart, u undo, " + ending;
        return "Arrows/WASD move, " + charges + "u undo, y redo, r restart, ? hint, p autoplay, " + ending;
    }

    void obey(Command command) {
        const bool isRepeated = std::exchange(pending_, std::nullopt) == command;
        renderer_.marked.clear();
        answer_.clear();
        session_.freshWarnings.clear();
        // The key for a restart is next to those for moves, and a restart cannot be undone.
        if (command == Command::hint || (command == Command::restart && isWorthKeeping() && !isRepeated)) {
            pending_ = command;
        } else if (command == Command::autoplay && !isRepeated) {
            game().keepPlaying();
            pending_ = command;
        } else if (hasChargeFor(command) && !isRepeated) {
            renderer_.marked.emplace_back();
            pending_ = command;
        } else if (command == Command::nextMode && !session_.isLevel()) {
            session_.nextMode();
            if (game().moveCount() == 0 && session_.freshWarnings.empty()) answer_ = session_.mode().rule;
        } else {
            session_.apply(command);
        }
    }

    bool isWorthKeeping() const {
        const bool hasBegun = game().moveCount() > 0 || game().canUndo() || game().canRedo();
        return game().hasWon() || (hasBegun && (!game().isOver() || game().canRevive()));
    }

    bool hasChargeFor(Command command) const {
        return !game().isPausedAtWin() && ((command == Command::remove && game().removesLeft() > 0) ||
                                           (command == Command::swap && game().swapsLeft() > 0));
    }

    /// While a charge waits for its cells, the moves steer a mark and Enter chooses. False for any other command.
    bool choosesCell(Command command) {
        std::vector<lib2048::Cell>& cells = renderer_.marked;
        if (cells.empty() || (command > Command::left && command != Command::choose)) return false;
        auto& [row, column] = cells.back();
        if (command == Command::up && row > 0) --row;
        if (command == Command::down && row + 1 < game().view().rows()) ++row;
        if (command == Command::left && column > 0) --column;
        if (command == Command::right && column + 1 < game().view().columns()) ++column;
        if (command != Command::choose) return true;

        if (pending_ == Command::swap && cells.size() == 1) {
            cells.push_back(cells[0]);
            return true;
        }
        const auto used = pending_ == Command::swap ? game().useSwap(cells[0], cells[1]) : game().useRemove(cells[0]);
        if (!used) answer_ = "No charge was spent: " + toText(used.error()) + '.';
        cells.clear();
        pending_.reset();
        return true;
    }

    /// False if a key came first, which ends the search at once.
    bool think() {
        const bool isHint = pending_ == Command::hint;
        const auto move = adviser_.coach().hint(game().board(), {.time = std::chrono::milliseconds{isHint ? 300 : 30},
                                                                 .shouldStop = [] { return Terminal::hasInput(); }});
        if (Terminal::hasInput()) return false;
        if (isHint) answer_ = hintText(move);
        if (isHint || !move || !game().play(*move)) pending_.reset();
        return true;
    }

    Session& session_;
    Adviser& adviser_;
    TextRenderer renderer_;
    KeyDecoder keys_;
    std::optional<Command> pending_; // It waits for a second press, for cells or for the coach.
    std::string answer_;             // To the last command.
};
