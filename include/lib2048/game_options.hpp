// What the calls of `Game` take and give.
#pragma once

#include <lib2048/result.hpp>

#include <cstddef>
#include <string>

namespace lib2048::inline v2 {

/// An `undoLimit` that reaches back to the first move.
inline constexpr std::size_t unlimitedUndo = ~std::size_t{0};

/// How a `Game` behaves.
struct GameOptions {
    std::size_t undoLimit = 100;  ///< How many steps can be undone; 0 for none.
    bool rerollOnUndo = false;    ///< Undo leaves the generator running, so the same move may spawn another tile.
    bool pauseAtWin = true;       ///< A win stops play until `keepPlaying()`.
    bool record = false;          ///< Keeps every move, for `replay()`.
    bool autosave = true;         ///< Saves to the store after every change, not only on `save()`.
    std::string saveKey = "game"; ///< The save's key in the store.
    std::string bestKey = {};     ///< Names best scores of your own, for which set boards and edits count too.
};

/// The options of `Game::replay`.
struct ReplayOptions {
    bool withSpawns = false; ///< Lists the spawns even where the generator's state would do, and so hides that state.
};

/// What `Game::resume` gives: true, false if the store has no game, or an error. With three outcomes it is no
/// condition, so `if (game.resume())` does not compile.
class [[nodiscard]] ResumeResult : public Result<bool> {
public:
    using Result<bool>::Result;

    /// Whether the game now goes on from a save.
    bool resumed() const { return !!*this && **this; }

    /// Whether there is an error.
    bool operator!() const& { return !static_cast<const Result<bool>&>(*this); }
    bool operator!() const&& = delete;       // Write !game.resume().resumed().
    explicit operator bool() const = delete; // Write game.resume().resumed().
};

}
