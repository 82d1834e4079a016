// The few calls on files that differ between POSIX and Windows. Each sets `errno` when it fails.
#pragma once

#include <cerrno>
#include <cstddef>
#include <filesystem>
#include <string_view>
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

namespace lib2048::inline v1::detail {

/// An open file, or false.
class File {
public:
    using Path = std::filesystem::path;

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
    /// A file that another program has open or locked cannot be opened or replaced.
    static bool isBusy(const std::error_code& cause) { return cause == std::errc::permission_denied; }

    static File openToRead(const Path& path) { return open(path, _O_RDONLY, _SH_DENYNO); }
    static File createNew(const Path& path) { return open(path, _O_WRONLY | _O_CREAT | _O_EXCL, _SH_DENYNO); }
    static File tryLock(const Path& path) { return open(path, _O_RDWR | _O_CREAT, _SH_DENYRW); }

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
    static bool isBusy(const std::error_code& cause) { return cause == std::errc::operation_would_block; }

    static File openToRead(const Path& path) { return open(path, O_RDONLY); }
    static File createNew(const Path& path) { return open(path, O_WRONLY | O_CREAT | O_EXCL); }
    static File tryLock(const Path& path) {
        File file = open(path, O_RDWR | O_CREAT);
        return file && ::flock(file.descriptor_, LOCK_EX | LOCK_NB) == 0 ? std::move(file) : File{-1};
    }

    std::ptrdiff_t read(char* bytes, unsigned count) const { return ::read(descriptor_, bytes, count); }
    bool flush() const { return ::fsync(descriptor_) == 0; }
    bool close() { return ::close(std::exchange(descriptor_, -1)) == 0; }

private:
    /// A link must not lead out of the folder, and a named pipe must not hang the game.
    static File open(const Path& path, int flags) {
        return File{::open(path.c_str(), flags | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK, 0666)};
    }

    std::ptrdiff_t write(std::string_view bytes) const { return ::write(descriptor_, bytes.data(), bytes.size()); }
#endif

    explicit File(int descriptor) : descriptor_{descriptor} {}

    int descriptor_;
};

}
