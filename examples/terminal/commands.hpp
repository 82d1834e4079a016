// What the player can ask for, by key or by name.
#pragma once

#include <cctype>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

/// The moves come first, in the order of `lib2048::Direction`.
// clang-format off
enum class Command : std::uint8_t {
    up, right, down, left, undo, redo, restart, keepPlaying, remove, swap, choose, hint, autoplay, nextMode, quit
};
// clang-format on

struct Binding {
    Command command;
    std::string_view name;
    std::string_view keys;
};

inline constexpr Binding bindings[]{
    {Command::up, "up", "wk"},          {Command::right, "right", "dl"},
    {Command::down, "down", "sj"},      {Command::left, "left", "ah"},
    {Command::undo, "undo", "u"},       {Command::redo, "redo", "y"},
    {Command::restart, "restart", "r"}, {Command::keepPlaying, "continue", "c"},
    {Command::remove, "remove", "x"},   {Command::swap, "swap", "e"},
    {Command::hint, "hint", "?"},       {Command::autoplay, "autoplay", "p"},
    {Command::nextMode, "mode", "m"},   {Command::quit, "quit", "q\x04"},
    {Command::choose, "\n", "\n\r "},
};

inline char lowerCase(char byte) { return static_cast<char>(std::tolower(static_cast<unsigned char>(byte))); }

inline std::string lowerCase(std::string text) {
    for (char& byte : text) byte = lowerCase(byte);
    return text;
}

/// Turns bytes into commands. An arrow is `ESC [ A` to `D`, or the same with `O`; other sequences mean nothing.
class KeyDecoder {
public:
    bool isInSequence() const { return state_ != State::plain; }

    std::optional<Command> feed(char byte) {
        const State before = state_;
        state_ = State::plain;
        if (byte == '\x1b') {
            state_ = State::escape;
        } else if (before == State::escape && (byte == '[' || byte == 'O')) {
            state_ = State::sequence;
        } else if (before == State::sequence) {
            constexpr Command arrows[]{Command::up, Command::down, Command::right, Command::left};
            if (byte >= 'A' && byte <= 'D') return arrows[byte - 'A'];
            if (byte >= ' ' && byte < '@') state_ = State::sequence; // A parameter, such as Shift.
        } else {
            for (const Binding& binding : bindings)
                if (binding.keys.find(lowerCase(byte)) != std::string_view::npos) return binding.command;
        }
        return std::nullopt;
    }

private:
    enum class State : std::uint8_t { plain, escape, sequence };

    State state_ = State::plain;
};
