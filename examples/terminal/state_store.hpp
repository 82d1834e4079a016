// Where the games are kept: the user's state folder, as the XDG Base Directory Specification has it.
#pragma once

#include "../common/command_line.hpp"

#include <lib2048/file_store.hpp>

#include <cstdlib>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include <sys/stat.h>

/// A `FileStore` if the user has a state folder. If not, every call fails with the reason, and the game plays on.
class StateStore {
    template <class T>
    using Result = lib2048::Result<T>;

public:
    /// The specification wants new folders to have the mode 0700.
    StateStore() { umask(S_IRWXG | S_IRWXO); }

    /// While this is set, the lock is refused, so a game writes nothing. It catches up at its next `save()`.
    bool postpones = false;

    Result<std::optional<std::string>> read(std::string_view key) const {
        return files_ ? files_->read(key) : files_.error();
    }
    Result<void> write(std::string_view key, std::string_view value) const {
        return files_ ? files_->write(key, value) : files_.error();
    }
    Result<void> renameKey(std::string_view key, std::string_view newKey) const {
        return files_ ? files_->renameKey(key, newKey) : files_.error();
    }
    Result<lib2048::FileStore::Guard> lock() const {
        if (postpones) return lib2048::Error{lib2048::ErrorCode::cancelled, "writing is postponed"};
        return files_ ? files_->lock() : files_.error();
    }

private:
    /// The specification says to ignore a relative XDG_STATE_HOME. An empty HOME would mean the current folder.
    static Result<lib2048::FileStore> findFolder() {
        using Path = std::filesystem::path;
        if (const char* state = std::getenv("XDG_STATE_HOME"); state && *state == '/')
            return lib2048::FileStore{Path{state} / "lib2048"};
        if (const char* home = std::getenv("HOME"); home && *home != 0)
            return lib2048::FileStore{Path{home} / ".local/state/lib2048"};
        return refusal("games are not saved, as HOME is not set and XDG_STATE_HOME names no folder");
    }

    Result<lib2048::FileStore> files_ = findFolder();
};

static_assert(lib2048::Store<StateStore>);
