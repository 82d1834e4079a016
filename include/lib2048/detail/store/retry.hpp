// Waits for a file that another program is using.
#pragma once

#include <lib2048/detail/store/file.hpp>

#include <chrono>
#include <memory>
#include <mutex>
#include <set>
#include <string>
#include <system_error>
#include <thread>

namespace lib2048::inline v2::detail {

/// Threads can share one. Copies share what they remember.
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
            std::this_thread::sleep_for(std::chrono::milliseconds{1 + retry / 10});
            cause = attempt();
        }
        setStuck(task, File::isBusy(cause));
        return cause;
    }

private:
    struct Stuck {
        std::mutex mutex;
        std::set<std::string> tasks;
    };

    bool isStuck(const std::string& task) const {
        const std::scoped_lock lock{stuck_->mutex};
        return stuck_->tasks.contains(task);
    }

    void setStuck(const std::string& task, bool stuck) const {
        const std::scoped_lock lock{stuck_->mutex};
        if (stuck)
            stuck_->tasks.insert(task);
        else
            stuck_->tasks.erase(task);
    }

    std::shared_ptr<Stuck> stuck_ = std::make_shared<Stuck>();
};

}
