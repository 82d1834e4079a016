// Opens the game that the arguments ask for, and carries out commands on it.
#pragma once

#include "adviser.hpp"
#include "files.hpp"
#include "state_store.hpp"

#include <map>
#include <set>

using SavedGame = lib2048::Game<AnyBoard, StateStore>;

/// Names a save, such as "4x4" or "custom-walls".
struct Slot {
    /// The size of an everyday game. Others are "custom" if they come from a seed, or else "loaded" or "level".
    std::string group = "4x4";
    const Mode* mode = classic;

    bool isEveryday() const { return static_cast<bool>(parseSize(group)); }
    std::string name() const { return mode == classic ? group : group + '-' + std::string{mode->name}; }

    /// The default slot, if that is no slot's name.
    static Slot named(const std::string& name) {
        const std::size_t dash = name.find('-');
        const Slot slot{name.substr(0, dash), dash == std::string::npos ? classic : modeNamed(name.substr(dash + 1))};
        const bool isOther = slot.group == "custom" || slot.group == "loaded" || slot.group == "level";
        return slot.mode && (slot.isEveryday() || isOther) ? slot : Slot{};
    }
};

class Session {
public:
    /// Trouble with the store, which never stops play, and the part of it that the player has not seen yet.
    std::set<std::string> warnings;
    std::string freshWarnings;

    /// At a keyboard, every move is saved. A script's moves wait for `save()`.
    explicit Session(bool isAtKeyboard) : isAtKeyboard_{isAtKeyboard} {}

    /// Comes before any other call. After an error, no save has been replaced.
    lib2048::Result<void> open(const Arguments& arguments, const Adviser& adviser) {
        const auto opened = arguments.startsGame() ? openNew(arguments, adviser) : openSaved(arguments, adviser);
        if (opened) rememberSlot();
        return opened;
    }

    SavedGame& game() { return games_.at(slot_.mode); }
    const Mode& mode() const { return *slot_.mode; }
    bool isLevel() const { return slot_.group == "level"; }

    /// The caller sees to charges, hints, autoplay and modes.
    void apply(Command command) {
        if (command <= Command::left) game().play(static_cast<lib2048::Direction>(command));
        if (command == Command::undo) game().undo();
        if (command == Command::redo) game().redo();
        if (command == Command::keepPlaying) game().keepPlaying();
        if (command == Command::restart && !(isLevel() && game().retry())) game().restart();
    }

    /// Turns to the next mode's game of the same size. The one that is left stays as it is.
    void nextMode() {
        const lib2048::DynamicShape size = game().board().position().shape();
        if (++slot_.mode == std::end(modes)) slot_.mode = modes;
        if (!games_.contains(slot_.mode)) resume(size.rows(), size.columns());
        rememberSlot();
    }

    void save() {
        game().store().postpones = false;
        warnIf(game().save());
        collectWarnings();
    }

    /// A postponed write is no trouble, nor is news that is `expected`.
    void collectWarnings(std::optional<lib2048::ErrorCode> expected = {}) {
        while (const auto error = game().takeStoreError())
            if (error->code() != lib2048::ErrorCode::cancelled && error->code() != expected)
                warnIf(lib2048::Result<void>{*error});
    }

private:
    lib2048::Result<void> openNew(const Arguments& arguments, const Adviser& adviser) {
        const auto started = startGame(arguments);
        const lib2048::Result<std::string> text = started ? started->toSave() : started.error();
        if (!text) return text.error();
        const lib2048::GameVariant& variant = started->board().variant();
        if (const auto fits = adviser.checkNetworkFits(variant); !fits) return fits;

        const Mode* mode = arguments.levelFile ? nullptr : modeOf(variant);
        slot_ = mode ? Slot{arguments.loadFile ? "loaded" : "custom", mode} : Slot{"level"};
        addGame(variant);
        // The slot's last game is about to be set aside. Those before it go, or a script's runs would pile up.
        if (const auto kept = game().keptSaves())
            for (const std::string& key : *kept) warnIf(game().discard(key));
        const lib2048::Result<void> loaded = game().load(*text);
        if (loaded) warnIf(game().save());
        collectWarnings(lib2048::ErrorCode::incompatible);
        return loaded;
    }

    /// A script goes on with the game that it started, so that its next run does not play the everyday one.
    lib2048::Result<void> openSaved(const Arguments& arguments, const Adviser& adviser) {
        slot_ = isAtKeyboard_ && !arguments.wantsLast ? everyday_ : last_;
        if (arguments.size || arguments.mode)
            slot_ = {std::to_string(arguments.rows()) + 'x' + std::to_string(arguments.columns()),
                     arguments.mode ? arguments.mode : classic};
        const lib2048::DynamicShape size = *parseSize(slot_.isEveryday() ? slot_.group : "4");
        resume(size.rows(), size.columns());
        return adviser.checkNetworkFits(game().board().variant());
    }

    /// Opens the slot's save, or else a new game of that size.
    void resume(int rows, int columns) {
        addGame(slot_.mode->variant(rows, columns));
        const lib2048::ResumeResult result = game().resume();
        warnIf(result);
        if (!result.resumed()) save();
        collectWarnings();
    }

    void addGame(const lib2048::GameVariant& variant) {
        lib2048::GameOptions options = gameOptions;
        options.autosave = isAtKeyboard_;
        options.saveKey = "game-" + slot_.name();
        if (slot_.group == "loaded") options.bestKey = "best-loaded"; // A file can hold any score.
        games_.try_emplace(slot_.mode, AnyBoard{variant, randomSeed()}, store_, options);
    }

    std::optional<std::string> stored(const char* key) const {
        const auto value = store_.read(key);
        return value ? *value : std::nullopt;
    }

    void rememberSlot() {
        if (slot_.isEveryday() || !everyday_.isEveryday()) everyday_ = slot_.isEveryday() ? slot_ : Slot{};
        if (stored("everyday") != everyday_.name()) warnIf(store_.write("everyday", everyday_.name()));
        if (stored("last") != slot_.name()) warnIf(store_.write("last", slot_.name()));
    }

    template <class T>
    void warnIf(const lib2048::Result<T>& result) {
        if (!result && warnings.insert(toText(result.error())).second)
            freshWarnings += "Warning: " + toText(result.error()) + ". ";
    }

    bool isAtKeyboard_;
    StateStore store_;
    Slot last_ = Slot::named(stored("last").value_or(""));
    Slot everyday_ = Slot::named(stored("everyday").value_or(last_.name())); // Releases 1.0 and 1.1 kept only "last".
    Slot slot_;
    std::map<const Mode*, SavedGame> games_; // They stay open, so that none is lost even if the store fails.
};
