// The games that `--seed`, `--level` and `--load` start, and the caption from which `--load` learns a screen's rules.
#pragma once

#include "arguments.hpp"

#include <lib2048/game.hpp>
#include <lib2048/level.hpp>

#include <cctype>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>
#include <random>
#include <sstream>

inline const lib2048::GameOptions gameOptions{.undoLimit = 1000, .record = true};

inline std::uint64_t randomSeed() {
    std::random_device entropy;
    return (std::uint64_t{entropy()} << 32) + entropy();
}

/// Stops a little past the largest text that the library takes, which the library then refuses.
inline lib2048::Result<std::string> readFile(const std::string& path) {
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file{std::fopen(path.c_str(), "rb"), std::fclose};
    std::string bytes;
    char buffer[4096];
    while (file && bytes.size() <= lib2048::maxStoredBytes && std::feof(file.get()) == 0 &&
           std::ferror(file.get()) == 0)
        bytes.append(buffer, std::fread(buffer, 1, sizeof buffer, file.get()));
    if (!file || std::ferror(file.get()) != 0) return refusal("cannot read ", path, ": ", std::strerror(errno));
    return bytes;
}

/// Such as "Mode: walls", or a level's settings: "Level (target: 64; moves: 3)".
inline std::string captionOf(const AnyBoard& board) {
    if (const Mode* mode = modeOf(board.variant())) return "Mode: " + std::string{mode->name};
    std::string caption = "Level (target: " + toText(board.variant().target());
    std::istringstream level{toText(AnyBoard{board.position(), 0, 0, board.allowance()})}; // With no seed or score.
    for (std::string line; std::getline(level, line) && line.find(':') != std::string::npos;)
        if (!line.starts_with("target")) caption += "; " + line;
    return caption + ')';
}

inline std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size())
        text.replace(at, from.size(), to);
    return text;
}

/// A copy of the screen is a level file, once its caption is turned back into settings.
inline lib2048::Result<AnyBoard> parseScreen(std::string screen) {
    if (const std::size_t last = screen.rfind("Score "); last != std::string::npos) screen.erase(0, last);
    std::string level;
    std::istringstream lines{replaced(screen, "XXXX", "####")}; // Release 1.1 drew walls so.
    for (std::string line; std::getline(lines, line);) {
        const bool isWords = std::isalpha(static_cast<unsigned char>(line[0])) != 0;
        if (isWords && !level.empty()) break;
        level += isWords ? "\n" : line + '\n';
    }
    if (screen.find("Mode: fibonacci") != std::string::npos) level += "tiles: fibonacci";
    if (const std::size_t start = screen.find("Level ("); start != std::string::npos)
        level +=
            replaced(replaced(screen.substr(start + 7, screen.find(')', start) - start - 7), "\n", " "), ";", "\n");
    return lib2048::parseLevel(level);
}

/// "Moves: 20" is also a common title above a board, so a limit alone does not show that a text is a level.
inline bool isPlainlyLevel(const lib2048::Result<AnyBoard>& level) {
    if (!level) return false;
    lib2048::VariantOptions options = level->variant().options();
    options.moveLimit.reset();
    return options != classic->variant(options.rows, options.columns).options();
}

inline lib2048::Result<AnyBoard> parseBoard(const std::string& text, const Arguments& arguments, std::uint64_t seed) {
    const auto withSeed = [&](const lib2048::Result<AnyBoard>& read) -> lib2048::Result<AnyBoard> {
        return read ? AnyBoard{read->position(), seed, read->score(), read->allowance()} : read;
    };
    const lib2048::Result<AnyBoard> level = lib2048::parseLevel(text);
    if (arguments.levelFile || isPlainlyLevel(level)) return arguments.seed ? withSeed(level) : level;

    const std::string screen = replaced(replaced(replaced(text, "\r\n", "\n"), "\r", "\n"), "\xc2\xa0", " ");
    const auto has = [&](const char* part) { return screen.find(part) != std::string::npos; };
    const auto& size = arguments.size;
    const auto read =
        lib2048::parsePosition(text, {arguments.notation, size ? size->rows() : 0, size ? size->columns() : 0});
    if (has("Mode: fibonacci") || has("Mode: walls") || has("Level (target") || (!read && has("   Best ")))
        return withSeed(parseScreen(screen));
    if (!read) return read.error();
    return AnyBoard{*lib2048::VariantPosition::from(*read, classic->variant(read->rows(), read->columns())), seed};
}

/// It has no store, so a file that is refused replaces no save.
inline lib2048::Result<lib2048::Game<AnyBoard>> startGame(const Arguments& arguments) {
    const std::uint64_t seed = arguments.seed.value_or(randomSeed());
    const Mode* mode = arguments.mode ? arguments.mode : classic;
    lib2048::Game game{AnyBoard{mode->variant(arguments.rows(), arguments.columns()), seed}, gameOptions};
    const std::optional<std::string>& path = arguments.levelFile ? arguments.levelFile : arguments.loadFile;
    if (!path) return game;

    const lib2048::Result<std::string> text = readFile(*path);
    if (!text) return text.error();
    if (text->find("2048save.") != std::string::npos) {
        if (const auto loaded = game.load(*text); !loaded) return refusal(*path, ": ", toText(loaded.error()));
    } else {
        const lib2048::Result<AnyBoard> board = parseBoard(*text, arguments, seed);
        if (!board) return refusal(*path, ": ", toText(board.error()));
        game.restart(*board);
    }
    if (arguments.size && game.board().position().shape() != *arguments.size)
        return refusal(*path, " has a board of another size, so leave out --size");
    return game;
}
