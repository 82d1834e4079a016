// Games on a user's own generators and boards.
#include "scene.hpp"

#include <random>

namespace own_types_test {

using namespace game_support;

/// The text with one of its numbers, counted from the end, replaced.
std::string withNumber(std::string text, int fromEnd, const std::string& number) {
    std::size_t end = text.size();
    for (; fromEnd > 0; --fromEnd) end = text.rfind(' ', end - 1);
    const std::size_t begin = text.rfind(' ', end - 1) + 1;
    return text.replace(begin, end - begin, number);
}

detail::Numbers bytesOf(const std::string& text) { return {text.begin(), text.end()}; }

template <class Engine>
void requireSoundStatesOnly() {
    Engine engine;
    Engine restored;
    for (int round = 0; round < 30; ++round, engine.discard(23)) {
        REQUIRE(detail::restoreState(restored, detail::stateNumbers(engine)));
        REQUIRE(restored == engine);
    }

    const std::string text = detail::stateText(engine);
    const auto count = static_cast<int>(std::count(text.begin(), text.end(), ' ')) + 1;
    for (int number = 0; number < count; number += number < 16 ? 1 : 16) {
        INFO("number " << number << " from the end");
        for (const char* wrong : {"18446744073709551615", "-1"})
            REQUIRE_FALSE(detail::restoreState(restored, bytesOf(withNumber(text, number, wrong))));
    }
}

TEST_CASE("a standard engine takes every state of its own, and no number out of range") {
    requireSoundStatesOnly<std::minstd_rand>();
    requireSoundStatesOnly<std::mt19937>();
    requireSoundStatesOnly<std::ranlux24_base>();
    requireSoundStatesOnly<std::ranlux24>();
    requireSoundStatesOnly<std::ranlux48>();
    requireSoundStatesOnly<std::knuth_b>();
    requireSoundStatesOnly<std::independent_bits_engine<std::ranlux24, 32, std::uint32_t>>();
}

/// Counts its copies, and so the boards that are alive.
struct CountedEngine : std::ranlux24 {
    struct Token {
        Token() { peak = (std::max)(peak, ++alive); }
        Token(const Token& /*other*/) : Token{} {}
        Token& operator=(const Token&) = default;
        ~Token() { --alive; }
    };

    static inline int alive = 0;
    static inline int peak = 0;
    Token token;
};

using CountedGame = Game<DynamicBoard<CountedEngine>>;

TEST_CASE("a save whose generator has an index out of range is an error") {
    CountedGame game{*DynamicBoard<CountedEngine>::create(4, 4, CountedEngine{})};
    const std::string save = *game.toSave();
    const std::string state = detail::stateText(game.board().generator());
    const auto withState = [&](const detail::Numbers& numbers) {
        detail::FieldWriter fields;
        fields.numbers(numbers);
        return resealed(withField(save, 10, fields.text.substr(1)));
    };
    CHECK(game.load(withState(bytesOf(state))));
    for (const int number : {0, 1, 2})
        CHECK(failsWith(game.load(withState(bytesOf(withNumber(state, number, "99999999999")))),
                        ErrorCode::incompatible, "generator"));
    CHECK(failsWith(game.load(withState(detail::Numbers(detail::maxStateNumbers + 1))), ErrorCode::tooLarge, "state"));
}

TEST_CASE("loading keeps only the boards that stay reachable") {
    const auto board = *DynamicBoard<CountedEngine>::create(8, 8, CountedEngine{});
    CountedGame recorded{board, {.undoLimit = 2, .record = true}};
    playTurns(recorded, 300);
    CountedGame game{board, {.undoLimit = unlimitedUndo}};
    CountedEngine::peak = 0;
    REQUIRE(game.load(*recorded.toSave()));
    CHECK(game.moveCount() == 300);
    CHECK(game.view().undoCount() == 2);
    CHECK(CountedEngine::peak < 40);
}

/// Spawns as usual after a move up, an 8 after a move down, and two tiles after the others.
struct HouseRules : DynamicBoard<> {
    using DynamicBoard<>::BasicBoard;

    PlayResult play(Direction direction) {
        const MoveResult moved = move(direction);
        if (!moved) return {moved, {{}, {}}};
        if (direction != Direction::down) {
            const Spawn first = *spawn();
            if (direction != Direction::up) spawn();
            return {moved, first};
        }
        const Spawn eight{(*position().spawns().begin()).cell(), Tile::fromExponent(3)};
        spawnAt(eight.cell(), eight.tile()).value();
        return {moved, eight};
    }
};

TEST_CASE("a derived board's own spawns are reported, saved and replayed rightly") {
    const HouseRules board{boardOf({{0, 0, 0, 0}, {0, 2, 0, 0}, {0, 0, 0, 0}}).position(), 1};
    for (const bool rerolls : {false, true}) {
        Game game{board, {.rerollOnUndo = rerolls, .record = true}};
        REQUIRE(game.play(Direction::up));
        CHECK(Replay::verify(*game.replay(), board));
        for (const Direction direction : {Direction::down, Direction::right}) {
            const Scene before{game};
            const PlayResult played = game.play(direction);
            before.requireLeadsTo(game);
            CHECK(Spawn{*game.lastTurn().spawned()} == played.spawned());
            CHECK(game.lastTurn().spawns().size() == (direction == Direction::down ? 1 : 2));
        }
        Game twin{board};
        CHECK(twin.load(*game.toSave()));
        CHECK(isSameGame(twin, game));
        CHECK(failsWith(Replay::verify(*game.replay()), ErrorCode::illegalMove, "never spawn the tile 8"));
        CHECK(Replay::read(*game.replay())->position() == game.view().position());
        CHECK_FALSE(twin.isFair());
    }
}

}
