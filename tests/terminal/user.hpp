#pragma once

#include "pseudo_terminal.hpp"

#include <files/temporary_folder.hpp>

#include <fstream>
#include <string>

namespace terminal_test {

using test::contains;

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
    void writes(const std::string& name, const std::string& text) const { std::ofstream{path / name} << text; }
};

}
