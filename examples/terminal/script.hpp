// Play from a pipe or a file.
#pragma once

#include "renderer.hpp"
#include "session.hpp"

#include <algorithm>
#include <iostream>
#include <string>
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
    return commands;
}

/// Draws the board after each line, so that another program can play.
class ScriptPlayer {
public:
    ScriptPlayer(SavedGame& game, Warnings& warnings) : game_{game}, warnings_{warnings} {}

    lib2048::Result<void> run() {
        lib2048::Result<void> outcome;
        std::string word;
        for (int line = 1; outcome && !hasQuit_;) {
            const int byte = std::cin.get();
            // What UTF-16 and byte order marks add to ASCII.
            if (byte == 0 || byte == 0xef || byte == 0xbb || byte == 0xbf || byte >= 0xfe) continue;
            if (byte != EOF && std::isspace(byte) == 0 && byte != ',') {
                word += static_cast<char>(byte);
                if (word.size() <= longestWord) continue;
                outcome = refusal("a row of keys has at most ", longestWord, " of them").at(line);
                break;
            }
            const auto commands = parseWord(std::exchange(word, ""));
            if (!commands)
                outcome = commands.error().at(line);
            else
                for (const Command command : *commands) obey(command);
            hasQuit_ = hasQuit_ || byte == EOF;
            if (byte != '\n') continue;
            ++line;
            draw();
            if (std::cin.rdbuf()->in_avail() <= 0) save(); // Before what may be a long wait.
        }
        draw();
        save();
        return outcome;
    }

private:
    static constexpr std::size_t longestWord = 10'000'000;

    /// A fixed depth gives a script the same game on every run.
    std::optional<lib2048::Direction> bestMove() { return adviser_.bestMove(game_.board().position(), {.depth = 2}); }

    void obey(Command command) {
        hasQuit_ = hasQuit_ || command == Command::quit;
        if (hasQuit_) return;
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
        if (!std::exchange(isSaved_, true))
            if (const auto saved = game_.save(); !saved) warnings_.add(saved.error());
        while (const auto error = game_.takeStoreError()) warnings_.add(*error);
    }

    SavedGame& game_;
    Warnings& warnings_;
    Adviser adviser_{game_.board().rules()};
    TextRenderer renderer_;
    bool isDrawn_ = false;
    bool isSaved_ = true;
    bool hasQuit_ = false;
};
