// Opens the game that the arguments ask for, and carries out commands on it.
#pragma once

#include "arguments.hpp"
#include "commands.hpp"

#include <lib2048/file_store.hpp>
#include <lib2048/game.hpp>
#include <lib2048/search.hpp>
#include <lib2048/text.hpp>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <random>
#include <set>
#include <string>

using SavedGame = lib2048::Game<lib2048::DynamicBoard<>, lib2048::FileStore>;

/// Trouble with the store, which never stops play.
struct Warnings {
    std::set<std::string> all;
    std::string fresh; ///< Those that the player has not seen yet.

    void add(const lib2048::Error& error) {
        if (all.insert(toText(error)).second) fresh += "Warning: " + toText(error) + ". ";
    }

    template <class T>
    void check(const lib2048::Result<T>& result) {
        if (!result) add(result.error());
    }

    void collect(SavedGame& game) {
        while (const auto error = game.takeStoreError()) add(*error);
    }
};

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

inline std::filesystem::path stateFolder() {
    const char* state = std::getenv("XDG_STATE_HOME");
    if (state && *state == '/') return std::filesystem::path{state} / "lib2048";
    const char* home = std::getenv("HOME");
    return std::filesystem::path{home ? home : "."} / ".local/state/lib2048";
}

/// Takes a save or a board.
inline lib2048::Result<void> loadText(SavedGame& game, const std::string& text, lib2048::Notation notation,
                                      std::uint64_t seed) {
    std::string narrowed = text;
    std::erase(narrowed, '\0'); // It may be UTF-16.
    if (narrowed.find("2048save.") != std::string::npos) return game.load(text);
    const auto position = lib2048::parsePosition(text, {notation});
    if (!position) return position.error();
    game.restart({*position, seed});
    return {};
}

/// Each size has its own save, and games from a seed or a file share another, so that they replace no ordinary game.
inline std::string chooseSlot(const Arguments& arguments, const std::string& lastSlot) {
    if (arguments.seed || arguments.loadFile) return "custom";
    if (arguments.size) return std::to_string(arguments.size->rows()) + 'x' + std::to_string(arguments.size->columns());
    return lastSlot == "custom" || parseSize(lastSlot) ? lastSlot : "4x4";
}

inline lib2048::Result<SavedGame> openGame(const Arguments& arguments, bool autosave, Warnings& warnings) {
    const lib2048::FileStore store{stateFolder()};
    const auto last = store.read("last");
    const std::string lastSlot = last ? last->value_or("") : "";
    const std::string slot = chooseSlot(arguments, lastSlot);
    const lib2048::DynamicShape size = arguments.size.value_or(*parseSize(slot == "custom" ? "4" : slot));

    std::random_device entropy;
    const std::uint64_t seed = arguments.seed.value_or((std::uint64_t{entropy()} << 32) + entropy());
    SavedGame game{*lib2048::DynamicBoard<>::create(size.rows(), size.columns(), seed),
                   store,
                   {.undoLimit = 1000, .record = true, .autosave = autosave, .saveKey = "game-" + slot}};
    if (arguments.loadFile) {
        const auto text = readFile(*arguments.loadFile);
        if (!text) return text.error();
        const auto loaded = loadText(game, *text, arguments.notation, seed);
        if (!loaded) return refusal(*arguments.loadFile, ": ", toText(loaded.error()));
    }
    const lib2048::Result<bool> resumed = arguments.seed || arguments.loadFile ? false : game.resume();
    warnings.check(resumed);
    if (!resumed || !*resumed) warnings.check(game.save());
    if (slot != lastSlot) warnings.check(store.write("last", slot));
    return game;
}

/// Hints and autoplay take time, so they are left to the caller.
inline void apply(SavedGame& game, Command command) {
    if (command <= Command::left) game.play(static_cast<lib2048::Direction>(command));
    if (command == Command::undo) game.undo();
    if (command == Command::redo) game.redo();
    if (command == Command::restart) game.restart();
    if (command == Command::keepPlaying) game.keepPlaying();
}

using Adviser = lib2048::Expectimax<lib2048::DynamicPosition<>>;

inline std::string hintText(std::optional<lib2048::Direction> move) {
    return move ? "Hint: " + std::string{bindings[static_cast<int>(*move)].name} : "No move is left.";
}
