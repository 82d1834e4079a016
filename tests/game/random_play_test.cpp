// Moves, charges, edits, chosen spawns, undo, redo and retry in any order, on classic boards, variants and levels.
#include "scene.hpp"

#include <algorithm>

namespace random_play_test {

using namespace game_support;

class RandomPlayer {
public:
    RandomPlayer(unsigned seed, bool isFair) : random_{seed}, isFair_{isFair} {}

    /// True if the tiles have an event to show.
    template <class G>
    bool act(G& game) {
        const Direction direction = directions[random_() % 4];
        const std::uint32_t choice = random_() % 20;
        switch (isFair_ && choice >= 5 && choice <= 7 ? 19 : choice) {
        case 0:
        case 1:
        case 2: return game.undo();
        case 3:
        case 4: return game.redo();
        case 5: return static_cast<bool>(game.edit(anyEdit(game)));
        case 6: return static_cast<bool>(game.edit(anyEdit(game), anyBytes()));
        case 7: return static_cast<bool>(game.playWith(direction, {anyCell(game), anyTile(game)}));
        case 8: game.setUserData(anyBytes()).value(); return false;
        case 9:
            hasRestarted = !game.keepPlaying() && game.isOver();
            if (hasRestarted) game.restart();
            return false;
        case 10: return static_cast<bool>(game.useRemove(anyCell(game)));
        case 11: return static_cast<bool>(game.useSwap(anyCell(game), anyCell(game)));
        case 12:
            if (below(4) == 0) REQUIRE(game.retry());
            return false;
        default: return static_cast<bool>(game.play(direction));
        }
    }

    bool hasRestarted = false;

private:
    int below(int limit) { return static_cast<int>(random_() % static_cast<unsigned>(limit)); }
    Cell anyCell(const View& view) { return {below(view.rows()), below(view.columns())}; }
    Tile anyTile(const View& view) { return detail::tileOfRank(view.position(), 1 + below(below(3) == 0 ? 5 : 2)); }

    std::string anyBytes() {
        std::string bytes(random_() % 4, ' ');
        for (char& byte : bytes) byte = static_cast<char>(random_());
        return bytes;
    }

    TileEdit anyEdit(const View& view) {
        TileEdit edit;
        for (int count = 1 + below(3); count > 0; --count) {
            const Cell cell = anyCell(view);
            if (below(2) == 0)
                edit.swap(cell, anyCell(view));
            else if (view.at(cell).empty())
                edit.place(cell, anyTile(view));
            else
                edit.remove(cell);
        }
        return edit;
    }

    DefaultRng random_;
    bool isFair_;
};

template <class G>
void requireResumes(G& game, G& twin) {
    twin.store() = game.store();
    REQUIRE(twin.resume().resumed());
    REQUIRE(twin.isFair() == game.isFair());
    REQUIRE(twin.board() == game.board());
    REQUIRE(isSameGame(twin, game));
    REQUIRE(twin.userData() == game.userData());
    REQUIRE(*twin.toSave() == *game.toSave());
}

Replay requireVerifies(const Result<std::string>& text, const View& end) {
    const Result<Replay> replay = Replay::read(text.value());
    REQUIRE(messageOf(replay) == "(no error)");
    REQUIRE(replay->position() == end.position());
    REQUIRE(replay->score() == end.score());
    REQUIRE(replay->moveCount() == end.moveCount());
    REQUIRE(replay->hasWon() == end.hasWon());
    return *replay;
}

void requirePlaysBothWays(const Replay& replay) {
    ReplayPlayer player{replay};
    for (Scene scene{player.view()}; player.step(); scene = Scene{player.view()}) scene.requireLeadsTo(player.view());
    REQUIRE(player.view().position() == replay.position());
    for (Scene scene{player.view()}; player.stepBack(); scene = Scene{player.view()})
        scene.requireLeadsTo(player.view());
    REQUIRE(player.view().position() == replay.start().position());
}

/// Counts what the events of a replay spend.
void requireSpendsWhatIsGone(const Replay& replay, const View& end) {
    Allowance left = replay.start().allowance();
    for (ReplayPlayer player{replay}; player.step();) {
        const AppliedEdit& edit = player.view().lastEdit();
        if (left.moves && player.view().lastTurn()) --*left.moves;
        if (edit.spendsCharge()) --(edit.removed().empty() ? left.swaps : left.removes);
    }
    REQUIRE(left.moves == end.movesLeft());
    REQUIRE(left.removes == end.removesLeft());
    REQUIRE(left.swaps == end.swapsLeft());
    REQUIRE(left.isWithin(replay.variant().allowance()));
}

template <class BoardType>
void playAtRandom(const BoardType& board, unsigned seed, int actions) {
    INFO("seed " << seed);
    const GameOptions options{
        .undoLimit = seed % 2 == 0 ? 4 : unlimitedUndo, .rerollOnUndo = seed % 3 == 0, .record = seed % 5 != 0};
    Game game{board, FaultyStore{}, options};
    Game twin{board, FaultyStore{}, options};
    game.save().value();
    RandomPlayer player{seed, seed % 4 == 2};
    BoardType first = board;
    int events = 0;
    for (int action = 0; action < actions; ++action) {
        const Scene before{game};
        if (player.act(game)) {
            before.requireLeadsTo(game);
            ++events;
        }
        if (std::exchange(player.hasRestarted, false)) first = game.board();
        requireResumes(game, twin);
        if (options.record) {
            const Result<std::string> text = twin.replay({.withSpawns = action % 2 == 0});
            const Replay replay = requireVerifies(text, game);
            if (action % 10 == 0) requireSpendsWhatIsGone(replay, game);
            if (!options.rerollOnUndo) REQUIRE(static_cast<bool>(Replay::verify(*text, first)) == game.isFair());
        }
        if (action % 7 == 0) std::swap(game, twin); // The resumed game must also go on rightly.
    }
    CHECK(events > actions / 10);
    CHECK_FALSE(game.takeStoreError());
    if (options.record) requirePlaysBothWays(requireVerifies(game.replay(), game));
    REQUIRE(game.retry());
    CHECK(game.board() == first);
}

TEST_CASE("after any step, a game resumes whole, its replay verifies, and its events give the new picture") {
    const VariantOptions variants[]{
        {.target = 16},
        {.rows = 3, .columns = 3, .tiles = TileSeries::fibonacci(), .target = 8},
        {.walls = {{1, 1}, {2, 2}}, .spawns = {{2, 6}, {4, 3}, {8, 1}}, .spawnsPerTurn = 2},
        {.rows = 2, .columns = 5, .walls = {{0, 2}}, .tiles = test::threesSeries(), .spawnsPerTurn = 4},
        {.rows = 3, .columns = 3, .walls = {{1, 1}}, .target = 16, .moveLimit = 9, .removes = 2, .swaps = 1},
        {.rows = 2, .columns = 2, .removes = 3, .swaps = 3},
    };
    for (unsigned seed = 0; seed < 6; ++seed) {
        playAtRandom(newBoard(2 + static_cast<int>(seed % 3), 1, *Rules::create({.target = 16})), seed, 60);
        for (unsigned round = 0; round < test::rounds(6); ++round)
            playAtRandom(VariantBoard<>{test::variantOf(variants[(seed + round) % 6]), seed}, seed, 60);
    }
    const VariantOptions largest{.rows = 16, .columns = 16, .walls = {{15, 15}}, .openingTiles = 200};
    playAtRandom(VariantBoard<>{test::variantOf(largest), 1}, 1, 30);
}

}
