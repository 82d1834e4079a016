// The store that keeps a game on disk.
#pragma once

#include <lib2048/detail/store/file.hpp>
#include <lib2048/detail/store/retry.hpp>
#include <lib2048/detail/text/strings.hpp>
#include <lib2048/store.hpp>
#include <lib2048/stored_limits.hpp>

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

namespace lib2048::inline v2 {

/// How a `FileStore` writes.
struct FileStoreOptions {
    bool flushToDisk = true; ///< Waits for the disk at each write, so that a power cut cannot damage a file.
};

/// Keeps each value in a file of one folder, which it creates at the first write. Programs and threads can share the
/// folder. A key is 1 to 128 letters, digits, `-`, `_` and inner dots, and is the file's name.
class FileStore {
public:
    /// Holds a lock until it is destroyed or the process ends.
    class Guard {
        friend FileStore;

        explicit Guard(detail::File file) : file_{std::move(file)} {}

        detail::File file_; // None where the file system has no locks.
    };

    explicit FileStore(std::filesystem::path folder, const FileStoreOptions& options = {})
        : folder_{folder.empty() ? "." : std::move(folder)}, options_{options} {}

    const std::filesystem::path& folder() const { return folder_; }

    Result<std::optional<std::string>> read(std::string_view key) const {
        if (const Result<void> valid = checkKey(key); !valid) return valid.error();
        const Path path = folder_ / key;
        std::string value;
        const std::error_code cause = retry_.whileBusy("read " + std::string{key}, [&] {
            const std::error_code first = readFile(path, value);
            return isMissing(first) && !File::replacesAtomically ? readBetweenWrites(path, value) : first;
        });
        if (isMissing(cause)) return std::optional<std::string>{};
        if (cause == std::errc::file_too_large) return tooLarge(key);
        if (cause) return failure("read", path, cause);
        return std::optional{std::move(value)};
    }

    /// Whenever the process dies, the file holds the old value or the new one.
    Result<void> write(std::string_view key, std::string_view value) const {
        if (const Result<void> valid = checkKey(key); !valid) return valid;
        if (value.size() > maxStoredBytes) return tooLarge(key);
        const Result<Guard> guard = lockFile(writeLock);
        if (!guard) return guard.error();

        Draft draft;
        std::error_code cause = retry_.whileBusy("create a draft", [&] { return createDraft(*guard, draft); });
        if (cause) return failure("write", folder_ / key, cause);
        cause = fill(std::move(draft.file), value);
        if (!cause) cause = replace(draft.path, key);
        if (!cause) return flushFolder();
        discard(draft.path);
        return failure("write", folder_ / key, cause);
    }

    /// Moves a value to another key without reading it, and replaces any value there.
    Result<void> renameKey(std::string_view key, std::string_view newKey) const {
        if (const Result<void> valid = checkKey(key); !valid) return valid;
        if (const Result<void> valid = checkKey(newKey); !valid) return valid;
        const Result<Guard> guard = lockFile(writeLock);
        if (!guard) return guard.error();
        const std::error_code cause = replace(folder_ / key, newKey);
        return cause ? failure("rename", folder_ / key, cause) : flushFolder();
    }

    /// Keeps other callers of `lock()` on this folder waiting. One gives up after about two seconds, and then does not
    /// wait again until it has had the lock. Where the file system has no locks, this succeeds and keeps nobody out.
    Result<Guard> lock() const { return lockFile(".lock"); }

private:
    using File = detail::File;
    using Path = std::filesystem::path;

    /// The file that a value is written to before it gets its key.
    struct Draft {
        Path path;
        File file;
    };

    static constexpr std::string_view writeLock = ".write-lock";

    static Result<void> checkKey(std::string_view key) {
        constexpr std::string_view allowed = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_.";
        if (key.empty() || key.size() > 128 || key.find_first_not_of(allowed) != std::string_view::npos ||
            key.front() == '.' || key.back() == '.')
            return Error{ErrorCode::invalidArgument,
                         "a key is 1 to 128 letters, digits, '-', '_' and inner dots, not \"", key.substr(0, 128),
                         "\""};
        if (namesDevice(key))
            return Error{ErrorCode::invalidArgument, "the key \"", key, "\" is the name of a device on Windows"};
        return {};
    }

    static bool namesDevice(std::string_view key) {
        std::string stem{key.substr(0, key.find('.'))};
        for (char& character : stem) character = detail::reading::lowerCase(character);
        if (stem.size() == 4 && detail::reading::isDigit(stem[3]))
            return stem.starts_with("com") || stem.starts_with("lpt");
        return stem == "con" || stem == "prn" || stem == "aux" || stem == "nul";
    }

    static bool isMissing(const std::error_code& cause) { return cause == std::errc::no_such_file_or_directory; }

    static Error tooLarge(std::string_view key) {
        return Error{ErrorCode::tooLarge,  "\"",  key, "\" is too large: a stored file has at most ",
                     maxStoredBytes >> 20, " MiB"};
    }

    /// The cause comes first, because a long path is cut short.
    static Error failure(std::string_view action, const Path& path, const std::error_code& cause) {
        const auto name = path.u8string();
        return Error{ErrorCode::storeFailed,
                     "the store cannot ",
                     action,
                     " (",
                     cause.message(),
                     File::isBusy(cause) ? "; another program may be using it" : "",
                     "): ",
                     std::string(name.begin(), name.end())};
    }

    static std::error_code readFile(const Path& path, std::string& value) {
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
                value.append(buffer, static_cast<std::size_t>(count));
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

    /// Takes the first free name. Under a lock, a draft in the way is a dead process's, and goes unless a virus scanner
    /// holds it. With no lock it may be a live writer's, and stays.
    std::error_code createDraft(const Guard& guard, Draft& draft) const {
        const std::string name = guard.file_ ? ".draft" : ".unlocked-draft";
        for (int number = 0;; ++number) {
            draft.path = folder_ / (number == 0 ? name : name + '-' + std::to_string(number));
            if (guard.file_) discard(draft.path);
            draft.file = File::createNew(draft.path);
            if (draft.file) return {};
            if (errno != EEXIST) return detail::lastCause();
        }
    }

    std::error_code fill(File file, std::string_view value) const {
        const bool written = file.writeAll(value) && (!options_.flushToDisk || file.flush()) && file.close();
        return written ? std::error_code{} : detail::lastCause();
    }

    static void discard(const Path& path) {
        std::error_code ignored;
        std::filesystem::remove(path, ignored);
    }

    std::error_code replace(const Path& from, std::string_view key) const {
        return retry_.whileBusy("replace " + std::string{key}, [&] {
            std::error_code cause;
            std::filesystem::rename(from, folder_ / key, cause);
            return cause;
        });
    }

    /// A file's new name outlasts a power cut only once its folder is on the disk.
    Result<void> flushFolder() const {
        if (!options_.flushToDisk || File::flushFolder(folder_)) return {};
        return failure("flush its folder", folder_, detail::lastCause());
    }

    /// So does a new folder's. The folders above are not the store's, so a failure to flush them is no error.
    std::error_code createFolder() const {
        std::error_code cause;
        if (!std::filesystem::create_directories(folder_, cause) || !options_.flushToDisk) return cause;
        for (Path path = std::filesystem::absolute(folder_, cause); path.has_relative_path(); path = path.parent_path())
            File::flushFolder(path.parent_path());
        return cause;
    }

    Result<Guard> lockFile(std::string_view name) const {
        if (const std::error_code cause = createFolder()) return failure("create its folder", folder_, cause);
        File file;
        const std::error_code cause = retry_.whileBusy("lock " + std::string{name}, [&] {
            file = File::tryLock(folder_ / name);
            return file ? std::error_code{} : detail::lastCause();
        });
        if (cause && !File::meansNoLocks(cause)) return failure("write", folder_, cause);
        return Guard{std::move(file)};
    }

    Path folder_;
    FileStoreOptions options_;
    detail::Retry retry_;
};

}
