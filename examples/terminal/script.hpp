// Play from a pipe or a file.
#pragma once

#include "renderer.hpp"
#include "session.hpp"

#include <algorithm>
#include <cstring>
#include <iostream>
#include <string>
#include <utility>
#include <vector>

/// A command's name, or else a row of keys.
inline lib2048::Result<std::vector<Command>> parseWord(const std::string& word) {
    std::string name = word;
    std::transform(name.begin(), name.end(), name.begin(), lowerCase);
    for (const Binding& binding : bindings)
        if (binding.name == name) return std::vector{binding.command};
    std::vector<Command> commands;
    KeyDecoder keys;
    for (const char byte : word) {
        if (const auto command = keys.feed(byte))
            commands.push_back(*command);
        else if (!keys.isInSequence())
            return refusal("\"", word.substr(0, 40), "\" is not a command or a row of keys");
    }
    // Someone who writes "lurd" means four moves, and would lose the saved game.
    if (std::count(commands.begin(), commands.end(), Command::restart) > 0)
        return refusal("\"", word.substr(0, 40), "\" has the key r: in a pipe, write right or restart");
    return commands;
}

/// Reads up to and with the next separator, which it leaves in `end`.
inline lib2048::Result<std::string> readWord(int& end) {
    constexpr std::size_t longest = 10'000'000;
    std::string word;
    for (end = std::cin.get(); end != EOF && std::isspace(end) == 0 && end != ','; end = std::cin.get()) {
        if (word.size() == longest) return refusal("a row of keys has at most ", longest, " of them");
        word += static_cast<char>(end);
    }
    // Quotes, and what UTF-16 and byte order marks add to ASCII.
    std::erase_if(word, [](char byte) { return byte == 0 || std::strchr("\"\xef\xbb\xbf\xfe\xff", byte); });
    return word;
}

/// Draws the board after each line, so that another program can play.
class ScriptPlayer {
public:
    ScriptPlayer(SavedGame& game, Warnings& warnings) : game_{game}, warnings_{warnings} {}

    lib2048::Result<void> run() {
        const lib2048::Result<void> outcome = obeyInput();
        draw();
        save();
        return outcome;
    }

private:
    lib2048::Result<void> obeyInput() {
        for (int line = 1, end = 0; end != EOF;) {
            const auto word = readWord(end);
            const auto commands = word ? parseWord(*word) : word.error();
            if (!commands) return commands.error().at(line);
            for (const Command command : *commands) {
                if (command == Command::quit) return {};
                obey(command);
            }
            if (end != '\n') continue;
            ++line;
            draw();
            if (std::cin.rdbuf()->in_avail() <= 0) save(); // Before what may be a long wait.
        }
        return {};
    }

    /// A fixed depth gives a script the same game on every run.
    std::optional<lib2048::Direction> bestMove() { return adviser_.bestMove(game_.board().position(), {.depth = 2}); }

    void obey(Command command) {
        isDrawn_ = isSaved_ = false;
        game_.keepPlaying();
        renderer_.note = command == Command::hint ? hintText(bestMove()) : "";
        while (command == Command::autoplay && !game_.isOver() && !game_.isPausedAtWin()) game_.play(*bestMove());
        apply(game_, command);
    }

    void draw() {
        if (!std::exchange(isDrawn_, true)) renderer_.render(game_);
    }

    void save() {
        if (!std::exchange(isSaved_, true)) warnings_.check(game_.save());
        warnings_.collect(game_);
    }

    SavedGame& game_;
    Warnings& warnings_;
    Adviser adviser_{game_.board().rules()};
    TextRenderer renderer_;
    bool isDrawn_ = false;
    bool isSaved_ = true;
};
