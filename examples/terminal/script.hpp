// Play from a pipe or a file.
#pragma once

#include "../common/output.hpp"
#include "renderer.hpp"
#include "session.hpp"
#include "words.hpp"

#include <chrono>

/// Draws the board after each line, so that another program can play.
class ScriptPlayer {
public:
    ScriptPlayer(Session& session, Adviser& adviser) : session_{session}, game_{session.game()}, adviser_{adviser} {}

    lib2048::Result<void> run() {
        const lib2048::Result<void> obeyed = obeyInput();
        const lib2048::Result<void> drawn = draw();
        save();
        return obeyed ? drawn : obeyed;
    }

private:
    using Clock = std::chrono::steady_clock;

    // Limits on depth and work, in place of the clock, give a script the same game on every run.
    static inline const lib2048::SearchLimits hintLimits{.depth = 3, .nodes = 200'000};
    static inline const lib2048::SearchLimits autoplayLimits{.depth = 2, .nodes = 10'000};

    /// A save waits for the disk, which is too slow to do at every move of a script.
    static constexpr std::chrono::seconds saveInterval{1};

    lib2048::Result<void> obeyInput() {
        WordReader words{[this] { save(); }};
        for (int line = 1; !words.isAtEnd();) {
            const auto word = words.next();
            const auto commands = word ? parseWord(*word) : word.error();
            if (!commands) return commands.error().at(line);
            for (const Command command : *commands) {
                if (command == Command::quit) return {};
                if (const lib2048::Result<void> obeyed = obey(command, words); !obeyed) return obeyed.error().at(line);
            }
            if (!words.isAtLineEnd()) continue;
            ++line;
            if (const lib2048::Result<void> drawn = draw(); !drawn) return drawn;
        }
        return {};
    }

    lib2048::Result<void> obey(Command command, WordReader& words) {
        // A win does not pause a script. The next board tells of it, if none has.
        if (change().keepPlaying() && !isDrawn_) hasUntoldWin_ = true;
        if (command == Command::remove || command == Command::swap) {
            const auto cell = words.nextCell();
            const auto other = cell && command == Command::swap ? words.nextCell() : cell;
            if (!other) return other.error();
            const auto used = command == Command::swap ? change().useSwap(*cell, *other) : change().useRemove(*cell);
            if (!used) return used;
        }
        note_ = command == Command::hint ? hintText(adviser_.coach().hint(game_.board(), hintLimits)) : "";
        if (command == Command::autoplay) autoplay();
        session_.apply(command);
        noteChange();
        return {};
    }

    /// A game on a large board could last for days. A move there takes longer too, so it gets fewer.
    void autoplay() {
        const int mostMoves = 1'000'000 / (game_.view().rows() * game_.view().columns());
        for (int moves = 0; !game_.isOver() && !game_.isPausedAtWin(); ++moves) {
            if (moves == mostMoves) {
                note_ = "Autoplay stopped after " + std::to_string(moves) + " moves: send it again to go on.";
                return;
            }
            change().play(*adviser_.coach().hint(game_.board(), autoplayLimits));
            noteChange();
        }
    }

    /// Holds back even the best score until `save()`. A game writes it whenever it rises, and that waits for the disk.
    SavedGame& change() {
        game_.store().postpones = true;
        return game_;
    }

    void noteChange() {
        hasUntoldWin_ = hasUntoldWin_ && game_.hasWon();
        isDrawn_ = isSaved_ = false;
        if (Clock::now() - lastSave_ >= saveInterval) save();
    }

    lib2048::Result<void> draw() {
        renderer_.caption = modeOf(game_.board().variant()) == classic ? "" : captionOf(game_.board());
        const bool tellsWin = std::exchange(hasUntoldWin_, false) && !game_.isOver() && !game_.isPausedAtWin();
        renderer_.note = tellsWin ? "You win!" + (note_.empty() ? "" : '\n' + note_) : note_;
        if (!std::exchange(isDrawn_, true)) renderer_.render(game_);
        return flushOutput();
    }

    void save() {
        if (!std::exchange(isSaved_, true)) session_.save();
        lastSave_ = Clock::now();
    }

    Session& session_;
    SavedGame& game_;
    Adviser& adviser_;
    TextRenderer renderer_;
    std::string note_;
    bool hasUntoldWin_ = false;
    bool isDrawn_ = false;
    bool isSaved_ = true;
    Clock::time_point lastSave_ = Clock::now();
};
