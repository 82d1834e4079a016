#pragma once

#include "pseudo_terminal.hpp"

#include <files/temporary_folder.hpp>

#include <fstream>
#include <string>

namespace terminal_test {

using test::contains;

/// A picture without its line of scores.
inline std::string tilesOf(const std::string& output) { return output.substr(output.find('\n')); }

/// A user with an empty state folder.
struct User : game_support::TemporaryFolder {
    /// A shell command, in which `$GAME` is the program.
    std::string shell(const std::string& command) const {
        return "unset NO_COLOR COLORTERM; ulimit -c 0; export TERM=xterm GAME='" TERMINAL_GAME "' XDG_STATE_HOME='" +
               path.string() + "'; cd \"$XDG_STATE_HOME\"; " + command;
    }
    PseudoTerminal starts(const std::string& arguments) const {
        return PseudoTerminal{shell("exec \"$GAME\" " + arguments)};
    }
    std::string runs(const std::string& command, int status = 0) const {
        PseudoTerminal terminal{shell("{ " + command + "; } >output 2>&1; s=$?; cat output; exit $s")};
        CHECK(terminal.finish() == status);
        std::string output = terminal.output();
        std::erase(output, '\r');
        return output;
    }
    std::string pipes(const std::string& input, const std::string& arguments, int status = 0) const {
        writes("input", input);
        return runs("\"$GAME\" " + arguments + " <input", status);
    }
    /// The first screen at a terminal, as it would be copied from there.
    std::string copiesScreen(const std::string& arguments) const {
        PseudoTerminal game{shell("NO_COLOR=1 exec \"$GAME\" " + arguments)};
        REQUIRE(game.shows("\x1b[J"));
        game.type("q");
        REQUIRE(game.finish() == 0);
        std::string screen = game.output().substr(0, game.output().find("\x1b[J"));
        for (std::size_t code = 0; (code = screen.find('\x1b')) != std::string::npos;)
            screen.erase(code, screen.find_first_of("hlHK", code) + 1 - code);
        return screen;
    }
    void writes(const std::string& name, const std::string& text) const { std::ofstream{path / name} << text; }
};

}
