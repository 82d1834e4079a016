// Reads the commands that a pipe or a file sends.
#pragma once

#include "../common/command_line.hpp"
#include "commands.hpp"
#include "terminal.hpp"

#include <algorithm>
#include <cctype>
#include <cstdio>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include <unistd.h>

inline bool needsItsName(Command command) {
    return command == Command::remove || command == Command::swap || command == Command::nextMode;
}

/// A command's name, or else a row of keys.
inline lib2048::Result<std::vector<Command>> parseWord(const std::string& word) {
    const std::string name = lowerCase(word);
    if (name == "m" || name == "mode") return refusal("in a pipe, choose the mode with the option --mode");
    for (const Binding& binding : bindings)
        if (binding.name == name) return std::vector{binding.command};
    std::vector<Command> commands;
    KeyDecoder keys;
    for (const char byte : word) {
        if (const auto command = keys.feed(byte); command && !needsItsName(*command))
            commands.push_back(*command);
        else if (!keys.isInSequence())
            return refusal("\"", word.substr(0, 40), "\" is not a command or a row of keys");
    }
    // Someone who writes "lurd" means four moves, and would lose the saved game.
    if (std::count(commands.begin(), commands.end(), Command::restart) > 0)
        return refusal("\"", word.substr(0, 40), "\" has the key r: in a pipe, write right or restart");
    return commands;
}

/// Splits the standard input into words. `std::cin` cannot say portably whether a read would wait, and this can.
class WordReader {
public:
    explicit WordReader(std::function<void()> beforeWaiting) : beforeWaiting_{std::move(beforeWaiting)} {}

    /// Reads up to and with the next separator.
    lib2048::Result<std::string> next() {
        constexpr std::size_t longest = 10'000'000;
        const bool followsReturn = end_ == '\r';
        std::string word;
        for (end_ = nextByte(); end_ != EOF && std::isspace(end_) == 0 && end_ != ','; end_ = nextByte()) {
            if (word.size() == longest) return refusal("a row of keys has at most ", longest, " of them");
            word += static_cast<char>(end_);
        }
        if (word.find('\0') != std::string::npos) return refusal("this is not UTF-8 text; send it as UTF-8");
        if (word.starts_with("\xef\xbb\xbf")) word.erase(0, 3); // A byte order mark.
        std::erase(word, '"');
        isAtLineEnd_ = end_ == '\r' || (end_ == '\n' && !(followsReturn && word.empty())); // CR LF ends one line.
        return word;
    }

    /// A row and a column, from the rest of the line.
    lib2048::Result<lib2048::Cell> nextCell() {
        std::vector<int> numbers;
        while (numbers.size() < 2 && !isAtLineEnd() && !isAtEnd()) {
            const auto word = next();
            if (!word) return word.error();
            if (const auto number = parseInteger<int>(*word))
                numbers.push_back(*number);
            else if (!word->empty())
                break;
        }
        if (numbers.size() == 2) return lib2048::Cell{numbers[0], numbers[1]};
        return refusal("a cell is its row and its column, counted from 0: write remove 0 3, or swap 0 3 2 1");
    }

    bool isAtLineEnd() const { return isAtLineEnd_; }
    bool isAtEnd() const { return end_ == EOF; }

private:
    int nextByte() {
        if (next_ == count_) {
            if (!Terminal::hasInput()) beforeWaiting_();
            next_ = 0;
            count_ = read(STDIN_FILENO, buffer_, sizeof buffer_);
        }
        return next_ < count_ ? buffer_[next_++] : EOF;
    }

    std::function<void()> beforeWaiting_;
    unsigned char buffer_[4096]{};
    ssize_t count_ = 0;
    ssize_t next_ = 0;
    int end_ = 0;
    bool isAtLineEnd_ = false;
};
