// A player's session: undo, the best score, winning and going on, power-ups, saves and replays.
#pragma once

#include <lib2048/board.hpp>
#include <lib2048/detail/format/best_format.hpp>
#include <lib2048/detail/format/save_format.hpp>
#include <lib2048/detail/game/tile_edit.hpp>
#include <lib2048/detail/game/view_writer.hpp>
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

namespace lib2048::inline v2 {

/// A generator that can be saved: it has `<<` and `>>` as the standard engines do, or `State`, `state()` and
/// `fromState()` as `DefaultRng` does.
template <class T>
concept SavableGenerator = RandomGenerator<T> && (detail::HasStateWords<T> || detail::HasStateText<T>);

/// An `undoLimit` that reaches back to the first move.
inline constexpr std::size_t unlimitedUndo = ~std::size_t{0};

/// How a `Game` behaves.
struct GameOptions {
    std::size_t undoLimit = 100;  ///< How many turns and edits can be undone; 0 for none.
    bool rerollOnUndo = false;    ///< Undo leaves the generator running, so the same move may spawn another tile.
    bool pauseAtWin = true;       ///< A win stops play until `keepPlaying()`.
    bool record = false;          ///< Keeps every move, for `replay()`.
    bool autosave = true;         ///< Saves to the store after every change, not only on `save()`.
    std::string saveKey = "game"; ///< The save's key in the store.
    std::string bestKey = {};     ///< The best score's key. If empty, each size and rules or variant has its own.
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
    Game(BoardType board, StoreType store, const GameOptions& options = {});

    // Playing

    /// A whole turn. False, with nothing changed, if the move is illegal or the game is paused at a win.
    PlayResult play(Direction direction);
    /// A turn with this tile in place of all its spawns, for a tutorial or an adversary. It draws no number.
    Result<PlayResult> playWith(Direction direction, Spawn spawn);
    /// Changes tiles, all or nothing. That is one step of undo and no move; it scores and spawns nothing.
    Result<void> edit(const TileEdit& changes) { return edit(changes, session_.userData); }
    /// The edit and `setUserData(data)`: both or neither, in one write.
    Result<void> edit(const TileEdit& changes, std::string_view data);
    /// Takes a turn or an edit back, also one that won or lost. False if there is none within the limit.
    bool undo();
    /// Repeats what was undone last, with the same spawns. False if there is nothing.
    bool redo();
    /// Ends the pause at a win. False if there is none.
    bool keepPlaying();

    // Starting again

    /// A new game of the same size and rules. The generator runs on.
    void restart() { restart(board().rows(), board().columns()).value(); }
    /// The same with a new size. If the board cannot have it, the game in progress stays.
    Result<void> restart(int rows, int columns);
    /// A new game on this board, for another seed, other rules or a set position.
    void restart(BoardType next);

    // Saves and replays

    /// Keeps any bytes with the save, such as the charges of power-ups. They outlast undo and restart.
    Result<void> setUserData(std::string_view data);
    const std::string& userData() const { return session_.userData; }

    /// Goes on with the game in the store. The result holds false if there is none. After an error the game in
    /// progress stays, and the save is not lost.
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

    /// The steps that led here, as a text for `Replay`. It needs the option `record`.
    Result<std::string> replay(const ReplayOptions& options = {}) const {
        if (!options_.record) return Error{ErrorCode::invalidArgument, "a replay needs the game's option `record`"};
        return detail::writeReplay(session_.history, options.withSpawns);
    }

    /// The oldest failure of the store that no call has returned: of an autosave, or with a best score.
    std::optional<Error> takeStoreError() { return persistence_.takeError(); }

    // Looking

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
    using Step = detail::Step;

    static Error paused() { return Error{ErrorCode::illegalMove, "the game is paused at a win, until keepPlaying()"}; }

    detail::HistoryOptions historyOptions() const {
        return {options_.undoLimit, options_.rerollOnUndo, options_.record};
    }

    Result<detail::Session<BoardType>> read(std::string_view text) const {
        return detail::readSave<BoardType>(text, board().generator(), historyOptions());
    }

    Result<void> adopt(std::string_view text);
    void add(Step step, BoardType next);
    void stepped(Step::Kind kind);
    void showNewGame();
    void show();
    void autosave();

    GameOptions options_;
    detail::Persistence<StoreType> persistence_;
    View view_;
    detail::Session<BoardType> session_;
};

template <std::copyable BoardType, Store StoreType>
Game<BoardType, StoreType>::Game(BoardType board, StoreType store, const GameOptions& options)
    : options_{options}, persistence_{std::move(store), options.saveKey}, view_{board},
      // Only a turn can win, so a board that starts with the target tile does not pause.
      session_{History::begin(std::move(board), 0, historyOptions()), view_.hasWon()} {
    if (!options_.bestKey.empty() && options_.bestKey == options_.saveKey) {
        options_.bestKey.clear();
        persistence_.reportIfFailed(Error{ErrorCode::invalidArgument, "bestKey is ignored, as it is also the saveKey"});
    }
    showNewGame();
}

template <std::copyable BoardType, Store StoreType>
PlayResult Game<BoardType, StoreType>::play(Direction direction) {
    if (isPausedAtWin() || !board().legalMoves().contains(direction)) return {{false, 0}, {{}, {}}};
    BoardType next = board();
    Step turn{.kind = Step::Kind::drawnTurn, .direction = direction};
    const PlayResult result = detail::playDrawnTurn(next, turn);
    add(std::move(turn), std::move(next));
    return result;
}

template <std::copyable BoardType, Store StoreType>
Result<PlayResult> Game<BoardType, StoreType>::playWith(Direction direction, Spawn spawn) {
    if (isPausedAtWin()) return paused();
    if (!board().legalMoves().contains(direction)) return detail::blocked(direction);
    BoardType next = board();
    Step turn{
        .kind = Step::Kind::listedTurn, .direction = direction, .operations = {detail::Operation::placing(spawn)}};
    const Result<MoveResult> result = detail::playListedTurn(next, turn);
    if (!result) return result.error();
    add(std::move(turn), std::move(next));
    return PlayResult{*result, spawn};
}

template <std::copyable BoardType, Store StoreType>
Result<void> Game<BoardType, StoreType>::edit(const TileEdit& changes, std::string_view data) {
    if (isPausedAtWin()) return paused();
    if (data.size() > maxUserDataBytes) return detail::tooMuchUserData();
    BoardType next = board();
    Step step = detail::EditAccess::stepOf(changes);
    if (const Result<void> edited = detail::playEdit(next, step); !edited) return edited;
    session_.userData = std::string{data};
    add(std::move(step), std::move(next));
    return {};
}

template <std::copyable BoardType, Store StoreType>
bool Game<BoardType, StoreType>::undo() {
    if (!canUndo()) return false;
    History& history = session_.history;
    history.undo();
    session_.keepsPlaying = board().hasWon();
    detail::ViewWriter::showUndone(view_, history.now(), history.nextStep());
    show();
    autosave();
    return true;
}

template <std::copyable BoardType, Store StoreType>
bool Game<BoardType, StoreType>::redo() {
    if (!canRedo()) return false;
    History& history = session_.history;
    const Step& step = history.nextStep();
    detail::ViewWriter::showPlayed(view_, history.now(), step);
    history.redo();
    stepped(step.kind);
    return true;
}

template <std::copyable BoardType, Store StoreType>
bool Game<BoardType, StoreType>::keepPlaying() {
    if (!isPausedAtWin()) return false;
    session_.keepsPlaying = true;
    detail::ViewWriter::showNoEvent(view_);
    show();
    autosave();
    return true;
}

template <std::copyable BoardType, Store StoreType>
Result<void> Game<BoardType, StoreType>::restart(int rows, int columns) {
    Result<BoardType> next = detail::newBoardAfter(board(), rows, columns);
    if (!next) return next.error();
    restart(*std::move(next));
    return {};
}

template <std::copyable BoardType, Store StoreType>
void Game<BoardType, StoreType>::restart(BoardType next) {
    session_.history = History::begin(std::move(next), session_.history.lastId(), historyOptions());
    session_.keepsPlaying = board().hasWon();
    showNewGame();
    autosave();
}

template <std::copyable BoardType, Store StoreType>
Result<void> Game<BoardType, StoreType>::setUserData(std::string_view data) {
    if (data.size() > maxUserDataBytes) return detail::tooMuchUserData();
    session_.userData = std::string{data};
    autosave();
    return {};
}

template <std::copyable BoardType, Store StoreType>
Result<void> Game<BoardType, StoreType>::adopt(std::string_view text) {
    auto session = read(text);
    if (!session) return session.error();
    session_ = *std::move(session);
    showNewGame();
    return {};
}

template <std::copyable BoardType, Store StoreType>
void Game<BoardType, StoreType>::add(Step step, BoardType next) {
    History& history = session_.history;
    const Step::Kind kind = step.kind;
    step.firstId = detail::idAfter(history.lastId());
    detail::ViewWriter::showPlayed(view_, history.now(), step);
    history.add(std::move(step), std::move(next));
    stepped(kind);
}

/// The history has moved on, and the view's board has not yet. Only a turn that first makes the target pauses.
template <std::copyable BoardType, Store StoreType>
void Game<BoardType, StoreType>::stepped(Step::Kind kind) {
    session_.keepsPlaying = kind == Step::Kind::edit ? board().hasWon() : view_.hasWon();
    show();
    autosave();
}

template <std::copyable BoardType, Store StoreType>
void Game<BoardType, StoreType>::showNewGame() {
    persistence_.selectBest(options_.bestKey.empty() ? detail::bestKeyOf(board()) : options_.bestKey);
    detail::ViewWriter::showNoEvent(view_);
    show();
}

template <std::copyable BoardType, Store StoreType>
void Game<BoardType, StoreType>::show() {
    const History& history = session_.history;
    persistence_.offerScore(board().score());
    const bool isPaused = options_.pauseAtWin && !session_.keepsPlaying && board().hasWon() && !board().isOver();
    detail::ViewWriter::show(
        view_, history.now(),
        {persistence_.bestScore(), history.now().moveCount, history.undoCount(), history.redoCount(), isPaused});
}

template <std::copyable BoardType, Store StoreType>
void Game<BoardType, StoreType>::autosave() {
    if constexpr (!std::same_as<StoreType, NoStore>) {
        if (!options_.autosave) return;
        if constexpr (isSavable)
            persistence_.reportIfFailed(save());
        else
            persistence_.reportIfFailed(Error{ErrorCode::invalidGenerator, "this game's generator cannot be saved"});
    }
}

}
