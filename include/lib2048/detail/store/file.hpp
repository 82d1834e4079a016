// The few calls on files that differ between POSIX and Windows. Each sets `errno` when it fails.
#pragma once

#include <lib2048/detail/core/config.hpp>

#include <cerrno>
#include <cstddef>
#include <cstdint>
#include <ctime>
#include <filesystem>
#include <string_view>
#include <system_error>
#include <utility>

#include <fcntl.h>
#include <sys/stat.h>
#ifdef _WIN32
#include <io.h> // The C runtime is enough, which spares users the macros of windows.h.
#include <share.h>
#include <thread>
#else
#include <sys/file.h>
#include <unistd.h>
#endif

namespace lib2048::inline v2::detail {

using Path = std::filesystem::path;

inline std::error_code lastCause() { return {errno, std::generic_category()}; }

template <class Outcome>
std::error_code causeUnless(const Outcome& success) {
    return success ? std::error_code{} : lastCause();
}

inline void discard(const Path& path) {
    std::error_code ignored;
    std::filesystem::remove(path, ignored);
}

/// An open file, or false.
class File {
public:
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
    static void wait(int milliseconds) { std::this_thread::sleep_for(std::chrono::milliseconds{milliseconds}); }

    /// The C runtime cannot open a folder, and whatever is new takes its permissions from the folder that it is in.
    static bool flushFolder(const Path&) { return true; }
    static void adoptFolder(const Path&) {}

    static File openToRead(const Path& path) { return open(path, _O_RDONLY, _SH_DENYNO); }
    static File tryLock(const Path& path) { return open(path, _O_RDWR | _O_CREAT, _SH_DENYRW); }
    static File createDraft(const Path& path, const Path&) {
        discard(path); // This fails while a writer or a virus scanner has it open.
        return open(path, _O_WRONLY | _O_CREAT | _O_EXCL, _SH_DENYNO);
    }

    std::int64_t size() const { return _filelengthi64(descriptor_); }
    std::ptrdiff_t read(char* bytes, unsigned count) const { return _read(descriptor_, bytes, count); }
    bool flush() const { return _commit(descriptor_) == 0; }
    bool endWriting() { return close(); }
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

    /// Below a second. This spares users the compile time of <thread>.
    static void wait(int milliseconds) {
        timespec left{};
        left.tv_nsec = milliseconds * 1'000'000L;
        while (::nanosleep(&left, &left) != 0 && errno == EINTR) {
        }
    }

    /// Puts the folder's list of names on the disk, where the file system and the folder's permissions allow that.
    LIB2048_COLD static bool flushFolder(const Path& path) {
        const File folder{::open(path.c_str(), O_RDONLY | O_CLOEXEC)};
        if (folder && folder.flush()) return true;
        return errno == EACCES || errno == EINVAL || errno == EBADF || isUnsupported(lastCause());
    }

    /// Gives a new folder to the owner of the one above it.
    LIB2048_COLD static void adoptFolder(const Path& path) {
        if (const File folder = open(path, O_RDONLY | O_DIRECTORY)) folder.takeAfter(statusOf(path / ".."));
    }

    static File openToRead(const Path& path) { return open(path, O_RDONLY); }

    LIB2048_COLD static File tryLock(const Path& path) {
        File file = createNew(path, path.parent_path() / ".");
        if (!file && errno == EEXIST) file = openToLock(path);
        return file && file.lock() ? std::move(file) : File{};
    }

    /// Fails with EEXIST while another writer has the name. A writer locks its draft, so one with no lock is a dead
    /// process's, and goes. Where there are no locks, that is taken of one that has not changed for an hour.
    LIB2048_COLD static File createDraft(const Path& path, const Path& model) {
        const auto isStale = [&] {
            return meansNoLocks(lastCause()) && statusOf(path).st_mtime + 3600 < std::time(nullptr);
        };
        if (const File old = openToLock(path); old && (old.lock() || isStale()) && old.isAt(path)) discard(path);
        File file = createNew(path, model);
        if (!file || ((file.lock() || !isBusy(lastCause())) && file.isAt(path))) return file;
        errno = EEXIST; // Another writer came before the lock, and took it for dead.
        return {};
    }

    std::int64_t size() const { return status().st_size; }
    std::ptrdiff_t read(char* bytes, unsigned count) const { return ::read(descriptor_, bytes, count); }
    bool flush() const {
#ifdef F_FULLFSYNC // On Apple's systems, fsync leaves the data in the drive's cache. Not every file system has this.
        if (::fcntl(descriptor_, F_FULLFSYNC) != -1) return true;
#endif
        return ::fsync(descriptor_) == 0;
    }
    /// Network drives report a failed write only at a close. Closing a copy, where one can be had, keeps the lock.
    bool endWriting() const { return File{::fcntl(descriptor_, F_DUPFD_CLOEXEC, 0)}.close() || errno == EBADF; }
    bool close() { return ::close(std::exchange(descriptor_, -1)) == 0; }

private:
    using FileStatus = struct stat;

    /// All zeros if there is no such file.
    static FileStatus statusOf(const Path& path) {
        FileStatus status{};
        return ::lstat(path.c_str(), &status) == 0 ? status : FileStatus{};
    }
    FileStatus status() const {
        FileStatus status{};
        return ::fstat(descriptor_, &status) == 0 ? status : FileStatus{};
    }

    bool isAt(const Path& path) const { return status().st_ino == statusOf(path).st_ino; }
    bool lock() const { return ::flock(descriptor_, LOCK_EX | LOCK_NB) == 0; }

    /// Takes the owner and mode of a file, as far as this user may. Of a folder, only root takes the owner.
    void takeAfter(const FileStatus& model) const {
        const auto giveTo = [&](uid_t owner) { return ::fchown(descriptor_, owner, model.st_gid) == 0; };
        if (S_ISDIR(model.st_mode) && ::geteuid() == 0) giveTo(model.st_uid);
        if (!S_ISREG(model.st_mode)) return;
        const bool hasGroup = giveTo(model.st_uid) || giveTo(static_cast<uid_t>(-1));
        ::fchmod(descriptor_, model.st_mode & (hasGroup ? 0777 : 0707));
    }

    LIB2048_COLD static File createNew(const Path& path, const Path& model) {
        const FileStatus status = statusOf(model);
        File file = open(path, O_WRONLY | O_CREAT | O_EXCL, S_ISREG(status.st_mode) ? 0600 : 0666);
        if (file) file.takeAfter(status);
        return file;
    }

    /// Only network drives need more than the right to read it.
    static File openToLock(const Path& path) {
        File file = open(path, O_RDWR);
        return file || errno != EACCES ? std::move(file) : openToRead(path);
    }

    static bool isUnsupported(const std::error_code& cause) {
        return cause == std::errc::function_not_supported || cause == std::errc::not_supported ||
               cause == std::errc::operation_not_supported;
    }

    /// A link must not lead out of the folder, and a named pipe must not hang the game.
    static File open(const Path& path, int flags, int mode = 0) {
        return File{::open(path.c_str(), flags | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK, mode)};
    }

    std::ptrdiff_t write(std::string_view bytes) const { return ::write(descriptor_, bytes.data(), bytes.size()); }
#endif

    explicit File(int descriptor) : descriptor_{descriptor} {}

    int descriptor_ = -1;
};

}
