// The player's saved games: opens the one that the arguments ask for, and carries out commands.
#pragma once

#include "adviser.hpp"
#include "arguments.hpp"
#include "commands.hpp"
#include "custom_game.hpp"
#include "modes.hpp"
#include "state_store.hpp"

#include <lib2048/game.hpp>
#include <lib2048/text.hpp>

#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>

using SavedGame = lib2048::Game<lib2048::VariantBoard<>, StateStore>;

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

    /// A postponed write is no trouble, nor is news that is `expected`.
    void collect(SavedGame& game, std::optional<lib2048::ErrorCode> expected = {}) {
        while (const auto error = game.takeStoreError())
            if (error->code() != lib2048::ErrorCode::cancelled && error->code() != expected) add(*error);
    }
};

/// Names a save, such as "4x4" or "custom-walls". Each size and mode has its own.
struct Slot {
    /// A size, "custom" for games from a seed, or "loaded" for those from a file. So these replace no ordinary game.
    std::string group = "4x4";
    Mode mode = Mode::classic;

    std::string name() const { return mode == Mode::classic ? group : group + '-' + std::string{textOf(mode).name}; }

    /// The default slot, if that is no slot's name.
    static Slot named(const std::string& name) {
        const std::size_t dash = name.find('-');
        const std::string group = name.substr(0, dash);
        const auto mode = dash == std::string::npos ? Mode::classic : modeNamed(name.substr(dash + 1));
        return mode && (group == "custom" || group == "loaded" || parseSize(group)) ? Slot{group, *mode} : Slot{};
    }
};

class Session {
public:
    Warnings warnings;

    /// Without `autosaves`, no move is written until `save()`.
    explicit Session(bool autosaves) : autosaves_{autosaves} {}

    /// Comes before any other call. After an error, no save has been replaced.
    lib2048::Result<void> open(const Arguments& arguments, const Adviser& adviser) {
        const auto last = store_.read("last");
        lastSlotName_ = last ? last->value_or("") : "";
        const lib2048::Result<void> opened =
            arguments.seed || arguments.loadFile ? openCustom(arguments, adviser) : openSaved(arguments, adviser);
        if (opened) rememberSlot();
        return opened;
    }

    /// Turns to another mode's game of the same size. The one that is left stays as it is.
    void chooseMode(Mode mode) {
        const lib2048::DynamicShape size = game().board().position().shape();
        slot_.mode = mode;
        if (!games_.contains(mode)) resume(size);
        rememberSlot();
    }

    /// Holds back even the best score until `save()`. A game writes it whenever it rises, and that waits for the disk.
    void postponeWrites() { game().store().postpones = true; }

    void save() {
        game().store().postpones = false;
        warnings.check(game().save());
        warnings.collect(game());
    }

    Mode mode() const { return slot_.mode; }
    SavedGame& game() { return games_.at(slot_.mode); }

    /// The caller sees to hints, autoplay and modes.
    void apply(Command command) {
        if (command <= Command::left) game().play(static_cast<lib2048::Direction>(command));
        if (command == Command::undo) game().undo();
        if (command == Command::redo) game().redo();
        if (command == Command::restart) game().restart();
        if (command == Command::keepPlaying) game().keepPlaying();
    }

private:
    lib2048::Result<void> openCustom(const Arguments& arguments, const Adviser& adviser) {
        const lib2048::Result<UnsavedGame> custom = customGame(arguments);
        if (!custom) return custom.error();
        const lib2048::GameVariant& variant = custom->board().variant();
        if (const auto fits = adviser.checkNetworkFits(variant); !fits) return fits;

        slot_ = {arguments.loadFile ? "loaded" : "custom", modeOf(variant).value_or(Mode::classic)};
        addGame(variant);
        // The slot's last game is about to be set aside. Those before it go, or a script's runs would pile up.
        if (const auto kept = game().keptSaves())
            for (const std::string& key : *kept) warnings.check(game().discard(key));
        const lib2048::Result<std::string> text = custom->toSave();
        const lib2048::Result<void> loaded = text ? game().load(*text) : text.error();
        if (loaded) warnings.check(game().save());
        warnings.collect(game(), lib2048::ErrorCode::incompatible);
        return loaded;
    }

    lib2048::Result<void> openSaved(const Arguments& arguments, const Adviser& adviser) {
        const lib2048::DynamicShape size = arguments.size.value_or(defaultSize());
        slot_ = arguments.size || arguments.mode
                    ? Slot{sizeText(size.rows(), size.columns()), arguments.mode.value_or(Mode::classic)}
                    : Slot::named(lastSlotName_);
        const lib2048::Result<lib2048::DynamicShape> slotSize = parseSize(slot_.group);
        resume(slotSize ? *slotSize : size);
        return adviser.checkNetworkFits(game().board().variant());
    }

    /// Opens the slot's save, or else a new game of that size.
    void resume(lib2048::DynamicShape size) {
        addGame(variantOf(slot_.mode, size.rows(), size.columns()));
        const lib2048::ResumeResult result = game().resume();
        warnings.check(result);
        if (!result.resumed()) save();
        warnings.collect(game());
    }

    void addGame(const lib2048::GameVariant& variant) {
        // A file can hold any score, so its game has best scores of its own.
        const lib2048::GameOptions options{.undoLimit = undoLimit,
                                           .record = true,
                                           .autosave = autosaves_,
                                           .saveKey = "game-" + slot_.name(),
                                           .bestKey = slot_.group == "loaded" ? "best-loaded" : ""};
        games_.try_emplace(slot_.mode, lib2048::VariantBoard<>{variant, randomSeed()}, store_, options);
    }

    void rememberSlot() {
        if (slot_.name() != lastSlotName_) warnings.check(store_.write("last", slot_.name()));
        lastSlotName_ = slot_.name();
    }

    bool autosaves_;
    StateStore store_;
    std::string lastSlotName_;
    Slot slot_;
    std::map<Mode, SavedGame> games_; // They stay open, so that none is lost even if the store fails.
};
