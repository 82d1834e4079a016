#pragma once

#include <support/catch.hpp>

#include <atomic>
#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/syscall.h>

// These take the place of the C library's flock and fsync in this program, to watch them and to make them fail.
namespace system_calls {

inline std::atomic<int> lockError = 0;
inline std::atomic<int> lockCount = 0;
inline std::atomic<int> folderFlushError = 0;
inline std::vector<std::filesystem::path> flushed;

int lock(int descriptor, int operation) __asm__("flock");
int flush(int descriptor) __asm__("fsync");

[[gnu::used]] inline int lock(int descriptor, int operation) {
    ++lockCount;
    errno = lockError;
    return errno != 0 ? -1 : static_cast<int>(syscall(SYS_flock, descriptor, operation));
}

[[gnu::used]] inline int flush(int descriptor) {
    flushed.push_back(std::filesystem::read_symlink("/proc/self/fd/" + std::to_string(descriptor)));
    errno = std::filesystem::is_directory(flushed.back()) ? folderFlushError.load() : 0;
    return errno != 0 ? -1 : 0;
}

}
#endif

namespace game_support {

inline pid_t inChild(const std::function<bool()>& work) {
    const pid_t child = fork();
    if (child == 0) _exit(work() ? 0 : 1);
    REQUIRE(child > 0);
    return child;
}

inline int statusOf(pid_t child) {
    int status = -1;
    waitpid(child, &status, 0);
    return status;
}

inline constexpr uid_t nobody = 65534;

/// Permissions do not bind root.
inline bool leaveRoot() { return geteuid() != 0 || (setgid(nobody) == 0 && setuid(nobody) == 0); }

}
