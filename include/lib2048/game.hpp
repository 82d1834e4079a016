// A player's session: undo, the best score, winning and going on, saves and replays.
#pragma once

#include <lib2048/board.hpp>
#include <lib2048/detail/format/save_format.hpp>
#include <lib2048/detail/store/persistence.hpp>
#include <lib2048/replay.hpp>
#include <lib2048/store.hpp>
#include <lib2048/view.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace lib2048::inline v1 {

/// A generator that can be saved: it has `<<` and `>>` as the standard engines do, or `State`, `state()` and
/// `fromState()` as `DefaultRng` does.
template <class T>
concept SavableGenerator = RandomGenerator<T> && (detail::HasStateWords<T> || detail::HasStateText<T>);

/// An `undoLimit` that reaches back to the first move.
inline constexpr std::size_t unlimitedUndo = ~std::size_t{0};

/// How a `Game` behaves.
struct GameOptions {
    std::size_t undoLimit = 100;  ///< How many turns can be undone; 0 for none.
    bool rerollOnUndo = false;    ///< Undo leaves the generator running, so the same move may spawn another tile.
    bool pauseAtWin = true;       ///< A win stops play until `keepPlaying()`.
    bool record = false;          ///< Keeps every move, for `replay()`.
    bool autosave = true;         ///< Saves to the store after every change, not only on `save()`.
    std::string saveKey = "game"; ///< The save's key in the store.
};

/// The options of `Game::replay`.
struct ReplayOptions {
    bool withSpawns = false; ///< Lists the spawns even where the generator's state would do, and so hides that state.
};

/// A session on any kind of board: `Game game{Board<4>{seed}, FileStore{folder}};`. A failing store never stops play.
template <std::copyable BoardType, Store StoreType = NoStore>
class Game {
    static constexpr bool isSavable = SavableGenerator<typename BoardType::GeneratorType>;

public:
    /// Plays `board` from where it stands.
    explicit Game(BoardType board, const GameOptions& options = {})
        requires std::default_initializable<StoreType>
        : Game{std::move(board), StoreType{}, options} {}

    /// The same, with the best score from `store`. The save there stays until the first change, for `resume()`.
    Game(BoardType board, StoreType store, const GameOptions& options = {})
        : options_{options}, persistence_{std::move(store), options.saveKey}, view_{board},
          session_{newSession(std::move(board), 0)} {
        showNewSession();
    }

    /// A whole turn. False, with nothing changed, if the move is illegal or the game is paused at a win.
    PlayResult play(Direction direction) {
        if (isPausedAtWin() || !board().legalMoves().contains(direction)) return {{false, 0}, {{}, {}}};
        BoardType next = board();
        const PlayResult result = next.play(direction);
        session_.keepsPlaying = hasWon();
        changed(session_.history.add(std::move(next), detail::Step::of(direction, *result.spawned())));
        return result;
    }

    /// Takes a turn back, also one that won or lost. False if there is none within the limit.
    bool undo() {
        if (!canUndo()) return false;
        session_.history.undo();
        session_.keepsPlaying = board().hasWon();
        changed({});
        return true;
    }

    /// Plays the turn that was undone last, with the same spawn. False if there is none.
    bool redo() {
        if (!canRedo()) return false;
        session_.keepsPlaying = hasWon();
        changed(session_.history.redo());
        return true;
    }

    /// Ends the pause at a win. False if there is none.
    bool keepPlaying() {
        if (!isPausedAtWin()) return false;
        session_.keepsPlaying = true;
        changed({});
        return true;
    }

    /// A new game of the same size and rules. The generator runs on.
    void restart() { restart(board().rows(), board().columns()).value(); }

    /// The same with a new size. If the board cannot have it, the game in progress stays.
    Result<void> restart(int rows, int columns) {
        Result<BoardType> next = BoardType::create(rows, columns, board().generator(), board().rules());
        if (!next) return next.error();
        restart(*std::move(next));
        return {};
    }

    /// A new game on this board, for another seed, other rules or a set position.
    void restart(BoardType next) {
        session_ = newSession(std::move(next), session_.history.lastId());
        showNewSession();
        autosave();
    }

    /// Goes on with the game in the store; false if there is none. After an error the game in progress stays, and
    /// the save is not lost.
    Result<bool> resume()
        requires isSavable
    {
        return persistence_.resume([&](std::string_view text) { return adopt(text); });
    }

    /// Writes the game to the store now.
    Result<void> save()
        requires isSavable
    {
        Result<std::string> text = toSave();
        if (!text) return text.error();
        return persistence_.save(*std::move(text), [&](std::string_view old) {
            const auto session = read(old);
            return session ? Result<void>{} : session.error();
        });
    }

    /// The save as one line of text, for `load`.
    Result<std::string> toSave() const
        requires isSavable
    {
        return detail::writeSave(session_);
    }

    /// Goes on with a saved game. After an error the game in progress stays.
    Result<void> load(std::string_view text)
        requires isSavable
    {
        const Result<void> adopted = adopt(text);
        if (adopted) autosave();
        return adopted;
    }

    /// The moves that led here, as a text for `Replay::verify`. It needs the option `record`.
    Result<std::string> replay(const ReplayOptions& options = {}) const {
        if (!options_.record) return Error{ErrorCode::invalidArgument, "a replay needs the game's option `record`"};
        return detail::writeReplay(session_.history, options.withSpawns);
    }

    /// The oldest failure of the store that no call has returned: of an autosave, or with a best score.
    std::optional<Error> takeStoreError() { return persistence_.takeError(); }

    /// What a renderer sees. It follows the game; copy it to keep a picture.
    const View& view() const { return view_; }
    operator const View&() const { return view_; }

    /// Valid until the game changes.
    const BoardType& board() const { return session_.history.now().board; }
    const GameOptions& options() const { return options_; }
    StoreType& store() { return persistence_.store(); }
    std::uint64_t score() const { return view_.score(); }
    /// The best for this size and these rules. Undo does not lower it.
    std::uint64_t bestScore() const { return view_.bestScore(); }
    std::uint64_t moveCount() const { return view_.moveCount(); }
    bool isOver() const { return view_.isOver(); }
    bool hasWon() const { return view_.hasWon(); }
    bool isPausedAtWin() const { return view_.isPausedAtWin(); }
    bool canUndo() const { return view_.canUndo(); }
    bool canRedo() const { return view_.canRedo(); }
    const Turn& lastTurn() const { return view_.lastTurn(); }

private:
    using History = detail::History<BoardType>;
    using Session = detail::Session<BoardType>;

    detail::HistoryOptions historyOptions() const {
        return {options_.undoLimit, options_.rerollOnUndo, options_.record};
    }

    /// Only a turn can win, so a board that starts with the target tile does not pause.
    Session newSession(BoardType start, TileId lastId) const {
        const bool keepsPlaying = start.hasWon();
        return {History::begin(std::move(start), lastId, historyOptions()), keepsPlaying};
    }

    Result<Session> read(std::string_view text) const {
        return detail::readSave<BoardType>(text, board().generator(), historyOptions());
    }

    Result<void> adopt(std::string_view text) {
        Result<Session> session = read(text);
        if (!session) return session.error();
        session_ = *std::move(session);
        showNewSession();
        return {};
    }

    void showNewSession() {
        persistence_.selectBest(detail::bestKey(board().rows(), board().columns(), board().rules()));
        show({});
    }

    void changed(const Turn& turn) {
        show(turn);
        autosave();
    }

    void show(const Turn& turn) {
        const History& history = session_.history;
        persistence_.offerScore(board().score());
        view_ = board();
        const bool isPaused = options_.pauseAtWin && hasWon() && !isOver() && !session_.keepsPlaying;
        const detail::Progress progress{persistence_.bestScore(), history.now().moveCount, history.undoCount(),
                                        history.redoCount(), isPaused};
        detail::ViewWriter::complete(view_, progress, history.now().ids, turn);
    }

    void autosave() {
        if constexpr (!std::same_as<StoreType, NoStore>) {
            if (!options_.autosave) return;
            if constexpr (isSavable)
                persistence_.reportIfFailed(save());
            else
                persistence_.reportIfFailed(
                    Error{ErrorCode::invalidGenerator, "this game's generator cannot be saved"});
        }
    }

    GameOptions options_;
    detail::Persistence<StoreType> persistence_;
    View view_;
    Session session_;
};

}
