// Several games on one key: a game writes only over what it has itself read or written.
#include "support.hpp"

#include <set>

namespace shared_store_test {

using namespace game_support;

std::size_t keptCount(AnyGame& game) { return game.keptSaves().value().size(); }

TEST_CASE("a game that writes without resuming sets the stored one aside, says so, and can get it back") {
    const std::function<void(AnyGame&)> changes[]{
        [](AnyGame& game) { playTurns(game, 1); },
        [](AnyGame& game) { game.setUserData("data").value(); },
        [](AnyGame& game) { game.restart(); },
        [](AnyGame& game) { game.save().value(); },
        [](AnyGame& game) {
            REQUIRE(game.resume().resumed());
            REQUIRE(game.load(fixture("limited.save")));
        },
    };
    for (const auto& change : changes) {
        const FaultyStore store;
        AnyGame first{newBoard(5), store};
        playTurns(first, 20);
        AnyGame second{newBoard(), store};
        change(second);
        CHECK(messageOf(second.takeStoreError()) == "the store held another game; it is kept as game.kept-1");
        REQUIRE(second.keptSaves().value() == std::vector<std::string>{"game.kept-1"});

        const std::string replaced = *second.toSave();
        CHECK(second.resume("game.kept-1").resumed());
        CHECK(isSameGame(second, first));
        CHECK(store.at("game") == *first.toSave());
        CHECK(store.at("game.kept-2") == replaced);
        CHECK(keptCount(second) == 1);
        CHECK_FALSE(second.resume("game.kept-1").value());
    }
}

TEST_CASE("loading the game that is in the store sets nothing aside") {
    AnyGame game{newBoard()};
    playTurns(game, 5);
    CHECK(game.load(*game.toSave()));
    CHECK(keptCount(game) == 0);
    CHECK_FALSE(game.takeStoreError());
}

TEST_CASE("two games that take turns pile nothing up") {
    const FaultyStore store;
    AnyGame games[]{{newBoard(5), store}, {newBoard(6), store}};
    playTurns(games[1], 1);
    for (std::size_t turn = 0; turn < 120; ++turn) {
        playTurns(games[turn % 2], 1);
        const std::vector<std::string> keys = games[0].keptSaves().value();
        REQUIRE(keys.size() == 1);
        REQUIRE(store.at(keys[0]) == *games[1 - turn % 2].toSave());
    }
    CHECK(store.at("game.kept-3") == "(none)");
}

TEST_CASE("programs with different sizes that take turns each resume their own game") {
    const FaultyStore store;
    const auto run = [](auto game) {
        static_cast<void>(game.resume());
        playTurns(game, 1);
        REQUIRE(game.keptSaves().value().size() <= 1);
        return game.moveCount();
    };
    for (std::uint64_t round = 1; round < 6; ++round) {
        REQUIRE(run(Game{Board<4>{1}, store}) == round);
        REQUIRE(run(Game{Board<3>{1}, store}) == round);
    }
}

/// Players who share a key, and a model of what must not be lost.
class SharedStore {
public:
    SharedStore(unsigned seed, std::size_t players) : random_{seed} {
        store_.refuses = [this](std::string_view) { return random_() % 6 == 0; };
        while (games_.size() < players) games_.push_back(newGame());
        owned_.resize(players);
    }

    void act() {
        const std::size_t player = random_() % games_.size();
        AnyGame& game = games_[player];
        const std::string stored = store_.at("game");
        const std::uint32_t choice = random_() % 16;
        if (choice == 0) { // The program starts again.
            game = newGame();
            owned_[player].clear();
        } else if (choice == 1) {
            if (game.resume().resumed()) owned_[player] = stored;
        } else if (choice == 2) {
            AnyGame shared{newBoard(4, nextSeed_++)};
            playTurns(shared, 5);
            game.load(*shared.toSave()).value();
            owned_[player].clear();
        } else if (choice == 3) {
            game.restart(newBoard(4, nextSeed_++));
        } else if (const auto keys = game.keptSaves().value(); choice == 4 && !keys.empty()) {
            const std::string& key = keys[random_() % keys.size()];
            owned_[player] = store_.at(key);
            REQUIRE(game.resume(key).resumed());
        } else {
            playTurns(game, 1);
        }
        // Only a player's own later save, of the same game or after a restart, gives an earlier one up.
        if (const std::string now = store_.at("game"); now == *game.toSave()) {
            needed_.erase(std::exchange(owned_[player], now));
            needed_.insert(now);
        }
    }

    void requireNothingLost() {
        AnyGame finder{newBoard(), store_, {.autosave = false}};
        std::set<std::string> found{store_.at("game")};
        for (const std::string& key : finder.keptSaves().value()) found.insert(store_.at(key));
        for (const std::string& save : needed_) REQUIRE(found.contains(save));
        REQUIRE(finder.bestScore() >= best_);
        best_ = finder.bestScore();
    }

    std::size_t gamesKept() const { return needed_.size(); }

private:
    AnyGame newGame() { return {newBoard(4, nextSeed_++), store_, {.undoLimit = 2}}; }

    DefaultRng random_;
    FaultyStore store_;
    int nextSeed_ = 0;
    std::vector<AnyGame> games_;
    std::vector<std::string> owned_; // By player: the stored save that the game goes on from.
    std::set<std::string> needed_;
    std::uint64_t best_ = 0;
};

TEST_CASE("games that share a key in any order, with failing writes, lose no game and no best score") {
    for (unsigned seed = 0; seed < 6; ++seed) {
        INFO("seed " << seed);
        SharedStore shared{seed, 2 + seed % 2};
        for (int action = 0; action < 150; ++action) {
            shared.act();
            shared.requireNothingLost();
        }
        CHECK(shared.gamesKept() > 5);
    }
}

}
