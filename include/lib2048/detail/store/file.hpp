// The few calls on files that differ between POSIX and Windows. Each sets `errno` when it fails.
#pragma once

#include <lib2048/detail/core/config.hpp>

#include <cerrno>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string_view>
#include <system_error>
#include <utility>

#include <fcntl.h>
#include <sys/stat.h>
#ifdef _WIN32
#include <io.h> // The C runtime is enough, which spares users the macros of windows.h.
#include <share.h>
#else
#include <sys/file.h>
#include <unistd.h>
#endif

namespace lib2048::inline v2::detail {

inline std::error_code lastCause() { return {errno, std::generic_category()}; }

/// An open file, or false.
class File {
public:
    using Path = std::filesystem::path;

    File() = default;
    File(File&& other) noexcept : descriptor_{std::exchange(other.descriptor_, -1)} {}
    File& operator=(File&& other) noexcept {
        std::swap(descriptor_, other.descriptor_);
        return *this;
    }
    ~File() {
        const int cause = errno;
        if (*this) close();
        errno = cause;
    }

    explicit operator bool() const { return descriptor_ >= 0; }

    bool writeAll(std::string_view bytes) const {
        while (!bytes.empty()) {
            const std::ptrdiff_t count = write(bytes);
            if (count < 0 && errno != EINTR) return false;
            if (count > 0) bytes.remove_prefix(static_cast<std::size_t>(count));
        }
        return true;
    }

#ifdef _WIN32
    /// While a file is being replaced, its name may be missing for a moment.
    static constexpr bool replacesAtomically = false;

    /// A file that another program has open cannot be locked, renamed or replaced. In a rename, MinGW's libstdc++
    /// reports that as an I/O error.
    static bool isBusy(const std::error_code& cause) {
        return cause == std::errc::permission_denied || cause == std::errc::io_error;
    }
    static bool meansNoLocks(const std::error_code&) { return false; }

    /// The C runtime cannot open a folder.
    static bool flushFolder(const Path&) { return true; }

    static File openToRead(const Path& path) { return open(path, _O_RDONLY, _SH_DENYNO); }
    static File createNew(const Path& path) { return open(path, _O_WRONLY | _O_CREAT | _O_EXCL, _SH_DENYNO); }
    static File tryLock(const Path& path) { return open(path, _O_RDWR | _O_CREAT, _SH_DENYRW); }

    std::int64_t size() const { return _filelengthi64(descriptor_); }
    std::ptrdiff_t read(char* bytes, unsigned count) const { return _read(descriptor_, bytes, count); }
    bool flush() const { return _commit(descriptor_) == 0; }
    bool close() { return _close(std::exchange(descriptor_, -1)) == 0; }

private:
    static File open(const Path& path, int flags, int sharing) {
        int descriptor = -1;
        _wsopen_s(&descriptor, path.c_str(), flags | _O_BINARY | _O_NOINHERIT, sharing, _S_IREAD | _S_IWRITE);
        return File{descriptor};
    }

    std::ptrdiff_t write(std::string_view bytes) const {
        return _write(descriptor_, bytes.data(), static_cast<unsigned>(bytes.size()));
    }
#else
    static constexpr bool replacesAtomically = true;

    static bool isBusy(const std::error_code& cause) { return cause == std::errc::operation_would_block; }

    /// Some network and virtual file systems have no `flock`.
    static bool meansNoLocks(const std::error_code& cause) {
        return cause == std::errc::no_lock_available || isUnsupported(cause);
    }

    /// Puts the folder's list of names on the disk, where the file system and the folder's permissions allow that.
    static bool flushFolder(const Path& path) {
        const File folder{::open(path.c_str(), O_RDONLY | O_CLOEXEC)};
        if (folder && folder.flush()) return true;
        return errno == EACCES || errno == EINVAL || errno == EBADF || isUnsupported(lastCause());
    }

    static File openToRead(const Path& path) { return open(path, O_RDONLY); }
    static File createNew(const Path& path) { return open(path, O_WRONLY | O_CREAT | O_EXCL); }
    static File tryLock(const Path& path) {
        File file = open(path, O_RDWR | O_CREAT);
        return file && ::flock(file.descriptor_, LOCK_EX | LOCK_NB) == 0 ? std::move(file) : File{};
    }

    std::int64_t size() const {
        struct stat status{};
        return ::fstat(descriptor_, &status) == 0 ? status.st_size : -1;
    }
    std::ptrdiff_t read(char* bytes, unsigned count) const { return ::read(descriptor_, bytes, count); }
    bool flush() const {
#ifdef F_FULLFSYNC // On Apple's systems, fsync leaves the data in the drive's cache. Not every file system has this.
        if (::fcntl(descriptor_, F_FULLFSYNC) != -1) return true;
#endif
        return ::fsync(descriptor_) == 0;
    }
    bool close() { return ::close(std::exchange(descriptor_, -1)) == 0; }

private:
    static bool isUnsupported(const std::error_code& cause) {
        return cause == std::errc::function_not_supported || cause == std::errc::not_supported ||
               cause == std::errc::operation_not_supported;
    }

    /// A link must not lead out of the folder, and a named pipe must not hang the game.
    static File open(const Path& path, int flags) {
        return File{::open(path.c_str(), flags | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK, 0666)};
    }

    std::ptrdiff_t write(std::string_view bytes) const { return ::write(descriptor_, bytes.data(), bytes.size()); }
#endif

    explicit File(int descriptor) : descriptor_{descriptor} {}

    int descriptor_ = -1;
};

}
