// How programs that share files take turns.
#pragma once

#include <lib2048/detail/bytes/digits.hpp>
#include <lib2048/detail/store/file.hpp>

#include <memory>
#include <mutex>
#include <string>
#include <system_error>
#include <vector>

#if !defined(_WIN32) && !defined(__EMSCRIPTEN__)
#include <pthread.h>
#define LIB2048_CAN_FORK
#endif

namespace lib2048::inline v2::detail {

/// Waits for a file that another program is using. Threads can share one. Copies share what they remember.
class Retry {
public:
    Retry() = default;
    // There is no move, which would leave a store that cannot be used.
    Retry(const Retry&) = default;
    Retry& operator=(const Retry&) = default;

    /// Repeats `attempt` for about two seconds while its file is busy. A suspended program may hold a file for hours,
    /// so after a wait in vain, the `task` of that name gets a single attempt each time, until one gets through.
    template <class Attempt>
    std::error_code whileBusy(const std::string& task, Attempt attempt) const {
        const int retries = isStuck(task) ? 0 : 200;
        std::error_code cause = attempt();
        for (int retry = 0; retry < retries && File::isBusy(cause); ++retry) {
            File::wait(1 + retry / 10);
            cause = attempt();
        }
        setStuck(task, File::isBusy(cause));
        return cause;
    }

private:
    struct Stuck {
        std::mutex mutex;
        std::string tasks; ///< Each is `listed`.
    };

    LIB2048_COLD bool isStuck(const std::string& task) const {
        const std::scoped_lock lock{stuck_->mutex};
        return stuck_->tasks.find(listed(task)) != std::string::npos;
    }

    LIB2048_COLD void setStuck(const std::string& task, bool isBusy) const {
        const std::scoped_lock lock{stuck_->mutex};
        const std::size_t place = stuck_->tasks.find(listed(task));
        if (place != std::string::npos) stuck_->tasks.erase(place, listed(task).size());
        if (isBusy) extend(stuck_->tasks, listed(task));
    }

    static std::string listed(const std::string& task) { return joined({"<", task, ">"}); }

    std::shared_ptr<Stuck> stuck_ = std::make_shared<Stuck>();
};

/// A lock between processes, which ends with the process that took it.
class FileLock {
public:
    LIB2048_COLD std::error_code tryTake(const Path& path) {
        const std::scoped_lock lock{held().mutex};
        File file = File::tryLock(path);
        if (!file) return lastCause();
        file_.reset(new File{std::move(file)});
        held().files.push_back(file_.get());
        return {};
    }

private:
    struct Held {
        std::mutex mutex;
        std::vector<File*> files;
    };

    struct Release {
        LIB2048_APART void operator()(File* file) const {
            const std::scoped_lock lock{held().mutex};
            std::erase(held().files, file);
            delete file;
        }
    };

    /// A child of `fork` shares its parent's locks for as long as it has their files open, so it closes them at once.
    static Held& held() {
        static Held* const all = [] { // Never freed, as a static game may save after the other statics have gone.
#ifdef LIB2048_CAN_FORK
            const auto inChild = [] {
                for (File* const file : held().files) *file = File{};
                held().mutex.unlock();
            };
            ::pthread_atfork([] { held().mutex.lock(); }, [] { held().mutex.unlock(); }, inChild);
#endif
            return new Held;
        }();
        return *all;
    }

    std::unique_ptr<File, Release> file_;
};

}
