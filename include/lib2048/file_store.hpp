// Keeps games and other data on disk, so that neither a kill nor a power cut damages them.
#pragma once

#include <lib2048/detail/store/draft.hpp>
#include <lib2048/store.hpp>
#include <lib2048/stored_limits.hpp>

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

namespace lib2048::inline v2 {

/// Writes a file that the user has named. Whenever the process dies or the power fails, it holds the old bytes or the
/// new ones. A symbolic link is followed, and the file keeps its owner and mode.
inline Result<void> replaceFile(const std::filesystem::path& file, std::string_view bytes) {
    return detail::replaceNamedFile(file, [&](const auto& write) { write(bytes); });
}

/// How a `FileStore` writes.
struct FileStoreOptions {
    bool flushToDisk = true; ///< Waits for the disk once a write, so that a power cut cannot damage a file.
};

/// Keeps each value in a file of one folder, which it creates at the first write. Programs and threads can share the
/// folder. A key is 1 to 128 letters, digits, `-`, `_` and inner dots, and is the file's name.
class FileStore {
public:
    /// Holds a lock until it is destroyed or the process ends.
    using Guard = detail::FileLock;

    explicit FileStore(std::filesystem::path folder, const FileStoreOptions& options = {})
        : folder_{folder.empty() ? "." : std::move(folder)}, options_{options} {}

    const std::filesystem::path& folder() const { return folder_; }

    Result<std::optional<std::string>> read(std::string_view key) const;
    /// Whenever the process dies, the file holds the old value or the new one.
    Result<void> write(std::string_view key, std::string_view value) const;
    /// Moves a value to another key without reading it, and replaces any value there.
    Result<void> renameKey(std::string_view key, std::string_view newKey) const;

    /// Keeps other callers of `lock()` on this folder waiting. One gives up after about two seconds, and then does not
    /// wait again until it has had the lock. Where the file system has no locks, this succeeds and keeps nobody out.
    LIB2048_APART Result<Guard> lock() const { return enter(".lock"); }

private:
    using File = detail::File;
    using Path = std::filesystem::path;

    /// Only Windows needs it, where a file's name may be missing while the file is replaced.
    static constexpr std::string_view writeLock = File::replacesAtomically ? "" : ".write-lock";

    LIB2048_COLD static Result<void> checkKey(std::string_view key) {
        constexpr std::string_view allowed = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_.";
        if (key.empty() || key.size() > 128 || key.find_first_not_of(allowed) != std::string_view::npos ||
            key.front() == '.' || key.back() == '.')
            return Error{ErrorCode::invalidArgument,
                         "a key is 1 to 128 letters, digits, '-', '_' and inner dots, not \"", key.substr(0, 128),
                         "\""};
        std::string stem{key.substr(0, key.find('.'))};
        for (char& character : stem) character = static_cast<char>(character | 0x20); // Makes a letter lower case.
        if (stem.size() == 4 && stem[3] >= '0' && stem[3] <= '9') stem[3] = '0';
        for (const std::string_view device : {"con", "prn", "aux", "nul", "com0", "lpt0"})
            if (stem == device)
                return Error{ErrorCode::invalidArgument, "the key \"", key, "\" is the name of a device on Windows"};
        return {};
    }

    static bool isMissing(const std::error_code& cause) { return cause == std::errc::no_such_file_or_directory; }

    static Error tooLarge(std::string_view key) {
        return Error{ErrorCode::tooLarge,  "\"",  key, "\" is too large: a stored file has at most ",
                     maxStoredBytes >> 20, " MiB"};
    }

    /// The cause comes first, because a long path is cut short.
    LIB2048_COLD static Error failure(std::string_view action, const Path& path, const std::error_code& cause) {
        const std::string why =
            detail::joined({cause.message(), File::isBusy(cause) ? "; another program may be using it" : ""});
        return Error{ErrorCode::storeFailed, "the store cannot ", action, " (", why, "): ", detail::textOf(path)};
    }

    LIB2048_COLD static std::error_code readFile(const Path& path, std::string& value) {
        const File file = File::openToRead(path);
        if (!file) return detail::lastCause();
        value.clear();
        char buffer[16384];
        // A file can grow while it is read, and a pipe has no size.
        const bool fits = std::cmp_less_equal(file.size(), maxStoredBytes);
        while (fits && value.size() <= maxStoredBytes) {
            const std::ptrdiff_t count = file.read(buffer, sizeof buffer);
            if (count == 0) return {};
            if (count > 0)
                detail::extend(value, {buffer, static_cast<std::size_t>(count)});
            else if (errno != EINTR)
                return detail::lastCause();
        }
        return std::make_error_code(std::errc::file_too_large);
    }

    /// For Windows, where the lock's file cannot be opened during a write, nor locked while it is open.
    std::error_code readBetweenWrites(const Path& path, std::string& value) const {
        const File keepsWritersOut = File::openToRead(folder_ / writeLock);
        return keepsWritersOut ? readFile(path, value) : detail::lastCause();
    }

    /// A file's new name outlasts a power cut only once its folder is on the disk.
    LIB2048_COLD Result<void> flushFolder() const {
        if (!options_.flushToDisk || File::flushFolder(folder_)) return {};
        return failure("flush its folder", folder_, detail::lastCause());
    }

    /// So does a new folder's. The folders above are not the store's, so a failure to flush them is no error.
    LIB2048_COLD std::error_code createFolder(const Path& folder) const {
        std::error_code cause;
        if (std::filesystem::is_directory(folder, cause)) return {};
        const Path parent = std::filesystem::absolute(folder, cause).parent_path();
        if (parent.has_relative_path()) cause = createFolder(parent);
        if (cause || !std::filesystem::create_directory(folder, cause)) return cause;
        File::adoptFolder(folder);
        if (options_.flushToDisk) File::flushFolder(parent);
        return {};
    }

    /// Creates the folder, and takes the lock if it has a name.
    LIB2048_COLD Result<Guard> enter(std::string_view lockName) const {
        if (const std::error_code cause = createFolder(folder_)) return failure("create its folder", folder_, cause);
        Guard guard;
        const auto tryLock = [&] { return lockName.empty() ? std::error_code{} : guard.tryTake(folder_ / lockName); };
        const std::error_code cause = retry_.whileBusy(detail::joined({"lock ", lockName}), tryLock);
        if (cause && !File::meansNoLocks(cause)) return failure("write", folder_, cause);
        return Result<Guard>{std::move(guard)};
    }

    Path folder_;
    FileStoreOptions options_;
    detail::Retry retry_;
};

LIB2048_APART inline Result<std::optional<std::string>> FileStore::read(std::string_view key) const {
    if (const Result<void> valid = checkKey(key); !valid) return valid.error();
    const Path path = folder_ / key;
    std::string value;
    const std::error_code cause = retry_.whileBusy(detail::joined({"read ", key}), [&] {
        const std::error_code first = readFile(path, value);
        return isMissing(first) && !File::replacesAtomically ? readBetweenWrites(path, value) : first;
    });
    if (isMissing(cause)) return std::optional<std::string>{};
    if (cause == std::errc::file_too_large) return tooLarge(key);
    if (cause) return failure("read", path, cause);
    return std::optional{std::move(value)};
}

LIB2048_APART inline Result<void> FileStore::write(std::string_view key, std::string_view value) const {
    if (const Result<void> valid = checkKey(key); !valid) return valid;
    if (value.size() > maxStoredBytes) return tooLarge(key);
    const Result<Guard> guard = enter(writeLock);
    if (!guard) return guard.error();

    const Path path = folder_ / key;
    std::error_code cause;
    const bool isNew = !std::filesystem::is_regular_file(std::filesystem::symlink_status(path, cause));
    const auto fill = [&](const auto& append) { append(value); };
    cause = detail::replaceByDraft(path, isNew ? folder_ / "." : path, options_.flushToDisk, retry_, fill);
    if (cause) return failure("write", path, cause);
    // A name that was there leads to a whole value, old or new, with no second wait for the disk.
    return isNew ? flushFolder() : Result<void>{};
}

LIB2048_APART inline Result<void> FileStore::renameKey(std::string_view key, std::string_view newKey) const {
    if (const Result<void> valid = checkKey(key); !valid) return valid;
    if (const Result<void> valid = checkKey(newKey); !valid) return valid;
    const Result<Guard> guard = enter(writeLock);
    if (!guard) return guard.error();
    const std::error_code cause = detail::renameOver(folder_ / key, folder_ / newKey, retry_);
    return cause ? failure("rename", folder_ / key, cause) : flushFolder();
}

}
