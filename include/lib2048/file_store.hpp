// The store that keeps a game on disk.
#pragma once

#include <lib2048/detail/format/fields.hpp>
#include <lib2048/detail/store/file.hpp>
#include <lib2048/store.hpp>

#include <chrono>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <thread>
#include <utility>

namespace lib2048::inline v1 {

/// How a `FileStore` writes.
struct FileStoreOptions {
    bool flushToDisk = true; ///< Waits for the disk before replacing a file, so that a power cut cannot damage it.
};

/// Keeps each value in a file of one folder, which it creates at the first write. Programs and threads can share the
/// folder. A key is 1 to 128 letters, digits, `-`, `_` and inner dots, and is the file's name.
class FileStore {
public:
    /// Holds a lock until it is destroyed or the process ends.
    class Guard {
        friend FileStore;

        explicit Guard(detail::File file) : file_{std::move(file)} {}

        detail::File file_;
    };

    explicit FileStore(std::filesystem::path folder, const FileStoreOptions& options = {})
        : folder_{folder.empty() ? "." : std::move(folder)}, options_{options} {}

    const std::filesystem::path& folder() const { return folder_; }

    Result<std::optional<std::string>> read(std::string_view key) const {
        if (const Result<void> valid = checkKey(key); !valid) return valid.error();
        const Path path = folder_ / key;
        std::string value;
        const std::error_code cause = whileBusy([&] { return readFile(path, value); });
        if (cause == std::errc::no_such_file_or_directory) return std::optional<std::string>{};
        if (cause == std::errc::file_too_large) return detail::tooManyBytes(valueFormat);
        if (cause) return failure("read", path, cause);
        return std::optional{std::move(value)};
    }

    /// Whenever the process dies, the file holds the old value or the new one.
    Result<void> write(std::string_view key, std::string_view value) const {
        if (const Result<void> valid = checkKey(key); !valid) return valid;
        if (value.size() > maxStoredBytes) return detail::tooManyBytes(valueFormat);
        // With one writer at a time there is one draft, so killed processes leave no growing litter.
        const Result<Guard> guard = lockFile(".write-lock");
        if (!guard) return guard.error();
        const Path draft = folder_ / ".draft";
        const Path path = folder_ / key;
        std::error_code ignored;
        std::filesystem::remove(draft, ignored);
        std::error_code cause = writeFile(draft, value);
        if (!cause) cause = whileBusy([&] { return replace(draft, path); });
        if (!cause) return {};
        std::filesystem::remove(draft, ignored);
        return failure("write", path, cause);
    }

    /// Keeps other callers of `lock()` on this folder waiting. They give up after about two seconds.
    Result<Guard> lock() const { return lockFile(".lock"); }

private:
    using Path = std::filesystem::path;

    static constexpr detail::Format valueFormat{{}, "stored file"};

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

    static std::error_code lastCause() { return {errno, std::generic_category()}; }

    /// The cause comes first, because a long path is cut short.
    static Error failure(std::string_view action, const Path& path, const std::error_code& cause) {
        const auto name = path.u8string();
        return Error{ErrorCode::storeFailed,
                     "the store cannot ",
                     action,
                     " (",
                     cause.message(),
                     detail::File::isBusy(cause) ? "; another program may be using it" : "",
                     "): ",
                     std::string(name.begin(), name.end())};
    }

    /// A program that was suspended while it held a file must not freeze this one.
    template <class Attempt>
    static std::error_code whileBusy(Attempt attempt) {
        std::error_code cause = attempt();
        for (int tries = 0; tries < 200 && detail::File::isBusy(cause); ++tries) {
            std::this_thread::sleep_for(std::chrono::milliseconds{1 + tries / 10});
            cause = attempt();
        }
        return cause;
    }

    static std::error_code readFile(const Path& path, std::string& value) {
        const detail::File file = detail::File::openToRead(path);
        if (!file) return lastCause();
        value.clear();
        char buffer[16384];
        while (value.size() <= maxStoredBytes) {
            const std::ptrdiff_t count = file.read(buffer, sizeof buffer);
            if (count == 0) return {};
            if (count > 0)
                value.append(buffer, static_cast<std::size_t>(count));
            else if (errno != EINTR)
                return lastCause();
        }
        return std::make_error_code(std::errc::file_too_large);
    }

    std::error_code writeFile(const Path& path, std::string_view value) const {
        detail::File file = detail::File::createNew(path);
        const bool written = file && file.writeAll(value) && (!options_.flushToDisk || file.flush()) && file.close();
        return written ? std::error_code{} : lastCause();
    }

    static std::error_code replace(const Path& from, const Path& to) {
        std::error_code cause;
        std::filesystem::rename(from, to, cause);
        return cause;
    }

    Result<Guard> lockFile(std::string_view name) const {
        std::error_code cause;
        std::filesystem::create_directories(folder_, cause);
        if (cause) return failure("create its folder", folder_, cause);
        std::optional<Guard> guard;
        cause = whileBusy([&] {
            detail::File file = detail::File::tryLock(folder_ / name);
            if (!file) return lastCause();
            guard = Guard{std::move(file)};
            return std::error_code{};
        });
        if (cause) return failure("write", folder_, cause);
        return *std::move(guard);
    }

    Path folder_;
    FileStoreOptions options_;
};

}
