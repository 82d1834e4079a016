// A game that runs on three parts of your own: a generator, the storage of its cells, and a store for its saves.
#include <lib2048/game.hpp>
#include <lib2048/print.hpp>

#include <array>
#include <cstdint>
#include <iostream>
#include <map>
#include <optional>
#include <string>
#include <string_view>

using namespace lib2048;

/// Marsaglia's xorshift32. A board needs `min`, `max` and `()`; the rest lets a `Game` save it.
class Xorshift {
public:
    using State = std::array<std::uint32_t, 1>;

    static constexpr std::uint32_t min() { return 1; }
    static constexpr std::uint32_t max() { return 0xffffffff; }
    std::uint32_t operator()() {
        word_ ^= word_ << 13;
        word_ ^= word_ >> 17;
        return word_ ^= word_ << 5;
    }

    State state() const { return {word_}; }
    static Result<Xorshift> fromState(const State& state) {
        if (state[0] == 0) return Error{ErrorCode::invalidGenerator, "xorshift cannot start from 0"};
        return Xorshift{state[0]};
    }

private:
    explicit Xorshift(std::uint32_t state) : word_{state} {}

    std::uint32_t word_;
};

/// Sixteen bits a cell, as a display's driver might want them. Tiles end at 2^11, which is 2048.
struct WordStorage {
    static constexpr int maxExponent = 11;

    template <std::size_t Count>
    class Cells {
    public:
        int get(std::size_t index) const { return words_[index]; }
        void set(std::size_t index, std::uint8_t exponent) { words_[index] = exponent; }

    private:
        std::array<std::uint16_t, Count> words_{};
    };
};

/// Stands for the settings of a game engine, or for a table in a database.
using Settings = std::map<std::string, std::string, std::less<>>;

struct SettingsStore {
    Settings* settings;

    Result<std::optional<std::string>> read(std::string_view key) const {
        const auto found = settings->find(key);
        return found == settings->end() ? std::optional<std::string>{} : found->second;
    }

    Result<void> write(std::string_view key, std::string_view value) const {
        settings->insert_or_assign(std::string{key}, std::string{value});
        return {};
    }
};

int main() {
    Settings settings;
    const Board<4, Xorshift, WordStorage> board{Xorshift::fromState({2048}).value()};

    Game today{board, SettingsStore{&settings}};
    for (int round = 0; round < 10; ++round)
        for (const Direction direction : directions) today.play(direction); // Each turn is saved.

    Game tomorrow{board, SettingsStore{&settings}};
    if (!tomorrow.resume().resumed()) return 1;
    std::cout << "Resumed after " << tomorrow.moveCount() << " moves, with " << tomorrow.score() << " points:\n"
              << tomorrow.board().position() << '\n';
    return tomorrow.board().position() == today.board().position() ? 0 : 1;
}
