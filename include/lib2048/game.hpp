// A player's session: undo, the best score, winning and going on, power-ups, saves and replays.
#pragma once

#include <lib2048/board.hpp>
#include <lib2048/detail/store/persistence.hpp>
#include <lib2048/game_options.hpp>
#include <lib2048/replay.hpp>
#include <lib2048/store.hpp>
#include <lib2048/tile_edit.hpp>
#include <lib2048/view.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lib2048::inline v2 {

/// A generator that can be saved: it has `<<` and `>>` as the standard engines do, or `State`, `state()` and
/// `fromState()` as `DefaultRng` does.
template <class T>
concept SavableGenerator = RandomGenerator<T> && (detail::HasStateWords<T> || detail::HasStateText<T>);

/// A session on any kind of board: `Game game{Board<4>{seed}, FileStore{folder}};`. A failing store never stops play.
template <std::copyable BoardType, Store StoreType = NoStore>
class Game {
    static constexpr bool isSavable = SavableGenerator<typename BoardType::GeneratorType>;

public:
    using PlayResultType = typename BoardType::PlayResultType;

    /// Plays `board` from where it stands.
    explicit Game(const BoardType& board, const GameOptions& options = {})
        requires std::default_initializable<StoreType>
        : Game{board, StoreType{}, options} {}
    /// The same, with the best score from `store`. The save there stays until the first change, for `resume()`.
    Game(const BoardType& board, StoreType store, const GameOptions& options = {});

    // Playing

    /// A whole turn. False, with nothing changed, if the move is illegal or the game is paused at a win.
    PlayResultType play(Direction direction);
    /// Spend one of the level's charges. That is a step of undo and no move, and it can revive a stuck game.
    Result<void> useRemove(Cell cell) { return make(Step::of(Kind::charge, TileEdit{}.remove(cell))); }
    Result<void> useSwap(Cell a, Cell b) { return make(Step::of(Kind::charge, TileEdit{}.swap(a, b))); }
    /// Takes a step back, also one that won or lost. False if there is none within the limit.
    bool undo();
    /// Repeats what was undone last, with the same spawns. False if there is nothing.
    bool redo();
    /// Ends the pause at a win. False if there is none.
    bool keepPlaying();

    // The maker's tools. After one of them, the game is not a fair one.

    /// A turn with this tile in place of all its spawns, for a tutorial or an adversary. It draws no number.
    Result<PlayResult> playWith(Direction direction, Spawn spawn);
    /// Changes tiles, all or nothing. That is one step of undo and no move; it scores and spawns nothing.
    Result<void> edit(const TileEdit& changes) { return make(Step::of(Kind::edit, changes)); }
    /// The edit and `setUserData(data)`: both or neither, in one write.
    Result<void> edit(const TileEdit& changes, std::string_view data) {
        return make(Step::of(Kind::edit, changes), data);
    }

    // Starting again

    /// A new game of the same size and rules. The generator runs on.
    void restart();
    /// The same with a new size. If the board cannot have it, the game in progress stays.
    Result<void> restart(int rows, int columns);
    /// A new game on this board, for another seed, other rules or a set position.
    void restart(const BoardType& next);
    /// This game's first board again, with the same spawns. False only for a save of release 1.0 or 1.1 that lacks it.
    bool retry();

    // Saves, which need a `SavableGenerator`, and replays. After an error, the game in progress stays and no save is
    // lost.

    /// Goes on with the game in the store or, if this board cannot play that one, with one that was set aside.
    ResumeResult resume();
    /// Goes on with one of `keptSaves()`.
    ResumeResult resume(const std::string& keptKey);
    /// The keys of the saves that were set aside to make room for another game.
    LIB2048_APART Result<std::vector<std::string>> keptSaves() { return persistence_.keptKeys(options_.saveKey); }
    /// Gives up one of them for good.
    Result<void> discard(const std::string& keptKey);
    /// Writes the game to the store now.
    Result<void> save();
    /// The save as one line of text, for `load`.
    LIB2048_APART Result<std::string> toSave() const { return detail::writeSave(session_); }
    /// Goes on with a saved game. The one in the store is set aside before this one takes its place.
    Result<void> load(std::string_view text);
    /// The steps that led here, as a text for `Replay`. It needs the option `record`, or a save that had it.
    Result<std::string> replay(const ReplayOptions& options = {}) const;
    /// Keeps any bytes with the save. They outlast undo and restart.
    Result<void> setUserData(std::string_view data);
    const std::string& userData() const { return session_.userData; }
    /// The oldest news from the store that no call has returned: a failed write, or a value that was set aside.
    std::optional<Error> takeStoreError() { return persistence_.takeError(); }

    // Looking

    /// What a renderer sees. It follows the game; copy it to keep a picture.
    const View& view() const { return view_; }
    operator const View&() const { return view_; }
    /// Valid until the game changes.
    const BoardType& board() const { return session_.now().board; }
    const GameOptions& options() const { return options_; }
    StoreType& store() { return persistence_.store; }
    /// No edit and no chosen spawn has led here.
    bool isFair() const { return session_.now().standing.isFair; }
    std::uint64_t score() const { return view_.score(); }
    /// The best for this size and these rules, or for this puzzle. Undo does not lower it.
    std::uint64_t bestScore() const { return view_.bestScore(); }
    std::uint64_t moveCount() const { return view_.moveCount(); }
    std::optional<int> movesLeft() const { return view_.movesLeft(); }
    int removesLeft() const { return view_.removesLeft(); }
    int swapsLeft() const { return view_.swapsLeft(); }
    bool isOver() const { return view_.isOver(); }
    bool canRevive() const { return view_.canRevive(); }
    bool hasWon() const { return view_.hasWon(); }
    bool isPausedAtWin() const { return view_.isPausedAtWin(); }
    bool canUndo() const { return view_.canUndo(); }
    bool canRedo() const { return view_.canRedo(); }
    const Turn& lastTurn() const { return view_.lastTurn(); }

private:
    using Step = detail::Step;
    using Kind = Step::Kind;

    Result<void> make(Step step, std::optional<std::string_view> data = std::nullopt);

    LIB2048_COLD void begin(const BoardType& first) {
        detail::Session<BoardType> next;
        next.snapshots.push_back(detail::Snapshot<BoardType>::opening(first, session_.lastId));
        next.lastId = next.now().lastId;
        next.rerolls = options_.rerollOnUndo;
        next.keepsPlaying =
            first.hasWon(); // Only a turn can win, so a board that starts with the target does not pause.
        // A generator that cannot be saved may not repeat itself either, so its spawns are listed.
        if (options_.record)
            next.recording = {first, next.now().standing, detail::StepLetters{next.rerolls || !isSavable}};
        next.first = first;
        next.userData = std::move(session_.userData);
        turnTo(std::move(next));
    }

    LIB2048_COLD Result<void> adopt(std::string_view text) {
        Result<detail::Session<BoardType>> saved = detail::readSave(text, board(), options_);
        if (!saved) return saved.error();
        turnTo(std::move(*saved));
        return {};
    }

    LIB2048_APART ResumeResult resumeFrom(const std::string& key) {
        const Result<bool> resumed = persistence_.resume(key, [&](std::string_view text) { return adopt(text); });
        if (!resumed) return resumed.error();
        writeToStore(false);
        return *resumed;
    }

    LIB2048_COLD void turnTo(detail::Session<BoardType>&& next) {
        session_ = std::move(next);
        const bool isSetUp = session_.first && !detail::isOpening(*session_.first);
        const detail::BestKeys keys =
            detail::bestKeysOf(isSetUp ? *session_.first : board(), isSetUp, options_.bestKey);
        if (session_.claim.key != keys.key) session_.claim = {keys.key};
        persistence_.selectBest(keys);
        show({});
    }

    /// The history has moved on, and the view has not yet. Only a turn that first makes the target pauses.
    void showStep(detail::Change change) {
        const auto& now = session_.now();
        session_.keepsPlaying = now.step.isTurn() ? view_.hasWon() : now.standing.hasWon;
        show(std::move(change));
        writeToStore();
    }

    void show(detail::Change change, bool isUndone = false) {
        detail::ViewWriter::show(view_, session_.now(), std::move(change), isUndone);
        detail::ViewWriter::showSession(view_, session_.undoCount, session_.redoCount(),
                                        options_.pauseAtWin && !session_.keepsPlaying);
        if (isFair() || !options_.bestKey.empty()) session_.claim.score = (std::max)(session_.claim.score, score());
        persistence_.offer(session_.claim);
    }

    LIB2048_APART void writeToStore(bool hasChanged = true) {
        if constexpr (!std::same_as<StoreType, NoStore>) {
            if (hasChanged && options_.autosave) {
                if constexpr (isSavable)
                    persistence_.report(persistence_.save(toSave(), session_.claim));
                else
                    persistence_.report(Error{ErrorCode::invalidGenerator, "this game's generator cannot be saved"});
            }
        }
        persistence_.writeBests();
        detail::ViewWriter::showBest(view_, persistence_.bestScore());
    }

    detail::Persistence<StoreType> persistence_;
    GameOptions options_;
    detail::Session<BoardType> session_;
    View view_;
};

template <std::copyable BoardType, Store StoreType>
LIB2048_APART Game<BoardType, StoreType>::Game(const BoardType& board, StoreType store, const GameOptions& options)
    : persistence_{std::move(store), options.saveKey}, options_{options}, view_{board} {
    begin(board);
    writeToStore(false);
}

template <std::copyable BoardType, Store StoreType>
auto Game<BoardType, StoreType>::play(Direction direction) -> PlayResultType {
    if (!board().legalMoves().contains(direction) || !make({Kind::drawnTurn, direction})) return {{false, 0}, {}};
    const std::span<const TileSpawn> spawns = lastTurn().spawns();
    PlayResultType result{{true, lastTurn().points()}, spawns.empty() ? Spawn{} : Spawn{spawns.front()}};
    for (std::size_t index = 1; index < spawns.size(); ++index) detail::Access::addSpawn(result, spawns[index]);
    return result;
}

template <std::copyable BoardType, Store StoreType>
Result<PlayResult> Game<BoardType, StoreType>::playWith(Direction direction, Spawn spawn) {
    const Result<void> made = make(Step::of(Kind::chosenTurn, TileEdit{}.place(spawn.cell(), spawn.tile()), direction));
    if (!made) return made.error();
    return PlayResult{{true, lastTurn().points()}, lastTurn().spawns().front()};
}

template <std::copyable BoardType, Store StoreType>
bool Game<BoardType, StoreType>::undo() {
    if (!canUndo()) return false;
    const auto& undone = session_.now();
    session_.goTo(session_.undoCount - 1);
    session_.keepsPlaying = session_.now().standing.hasWon;
    show(session_.now().changeTo(undone), true);
    writeToStore();
    return true;
}

template <std::copyable BoardType, Store StoreType>
bool Game<BoardType, StoreType>::redo() {
    if (!canRedo()) return false;
    const auto& before = session_.now();
    session_.goTo(session_.undoCount + 1);
    showStep(before.changeTo(session_.now()));
    return true;
}

template <std::copyable BoardType, Store StoreType>
bool Game<BoardType, StoreType>::keepPlaying() {
    if (!isPausedAtWin()) return false;
    session_.keepsPlaying = true;
    show({});
    writeToStore();
    return true;
}

template <std::copyable BoardType, Store StoreType>
void Game<BoardType, StoreType>::restart() {
    BoardType next = board();
    next.restart();
    restart(next);
}

template <std::copyable BoardType, Store StoreType>
Result<void> Game<BoardType, StoreType>::restart(int rows, int columns) {
    if constexpr (BoardType::isVariant) {
        VariantOptions options = board().variant().options();
        options.rows = rows;
        options.columns = columns;
        const bool isSame = options == board().variant().options();
        const Result<GameVariant> variant = isSame ? board().variant() : GameVariant::create(std::move(options));
        if (!variant) return variant.error();
        restart(BoardType{*variant, board().generator()});
    } else {
        const Result<BoardType> next = BoardType::create(rows, columns, board().generator(), board().rules());
        if (!next) return next.error();
        restart(*next);
    }
    return {};
}

template <std::copyable BoardType, Store StoreType>
LIB2048_APART void Game<BoardType, StoreType>::restart(const BoardType& next) {
    begin(next);
    writeToStore();
}

template <std::copyable BoardType, Store StoreType>
bool Game<BoardType, StoreType>::retry() {
    if (session_.first) restart(*session_.first);
    return session_.first.has_value();
}

template <std::copyable BoardType, Store StoreType>
ResumeResult Game<BoardType, StoreType>::resume() {
    const ResumeResult result = resumeFrom(options_.saveKey);
    if (!result && result.error().code() == ErrorCode::incompatible)
        if (const Result<std::vector<std::string>> keys = keptSaves())
            for (std::size_t left = keys->size(); left > 0; --left)
                if (resumeFrom((*keys)[left - 1]).resumed()) return true;
    return result;
}

template <std::copyable BoardType, Store StoreType>
ResumeResult Game<BoardType, StoreType>::resume(const std::string& keptKey) {
    const ResumeResult result = resumeFrom(keptKey);
    if (result.resumed()) writeToStore();
    return result;
}

template <std::copyable BoardType, Store StoreType>
Result<void> Game<BoardType, StoreType>::discard(const std::string& keptKey) {
    if (!keptKey.starts_with(detail::joined({options_.saveKey, ".kept-"})))
        return Error{ErrorCode::invalidArgument, "\"", keptKey, "\" is not the key of a save that was set aside"};
    return persistence_.locked([&] { return store().write(keptKey, ""); });
}

template <std::copyable BoardType, Store StoreType>
Result<void> Game<BoardType, StoreType>::save() {
    const Result<void> saved = persistence_.save(toSave(), session_.claim);
    writeToStore(false);
    return saved;
}

template <std::copyable BoardType, Store StoreType>
LIB2048_APART Result<void> Game<BoardType, StoreType>::load(std::string_view text) {
    const Result<void> adopted = adopt(text);
    if (!adopted) return adopted;
    persistence_.forgetSave();
    writeToStore();
    return {};
}

template <std::copyable BoardType, Store StoreType>
Result<std::string> Game<BoardType, StoreType>::replay(const ReplayOptions& options) const {
    if (!session_.recording) return Error{ErrorCode::invalidArgument, "a replay needs the game's option `record`"};
    return detail::writeReplay(session_, options.withSpawns);
}

template <std::copyable BoardType, Store StoreType>
Result<void> Game<BoardType, StoreType>::setUserData(std::string_view data) {
    if (data.size() > maxUserDataBytes) return detail::tooMuchUserData();
    session_.userData = std::string{data};
    writeToStore();
    return {};
}

template <std::copyable BoardType, Store StoreType>
Result<void> Game<BoardType, StoreType>::make(Step step, std::optional<std::string_view> data) {
    if (isPausedAtWin()) return Error{ErrorCode::illegalMove, "the game is paused at a win, until keepPlaying()"};
    if (data && data->size() > maxUserDataBytes) return detail::tooMuchUserData();
    detail::Change change;
    if (const Result<void> played = session_.play(std::move(step), options_.undoLimit, change); !played) return played;
    if (data) session_.userData = std::string{*data};
    showStep(std::move(change));
    return {};
}

}
