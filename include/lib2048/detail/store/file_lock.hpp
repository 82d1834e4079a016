// A lock between processes, which ends with the process that took it.
#pragma once

#include <lib2048/detail/store/file.hpp>

#include <memory>
#include <mutex>
#include <set>
#include <system_error>

#if !defined(_WIN32) && !defined(__EMSCRIPTEN__)
#include <pthread.h>
#define LIB2048_CAN_FORK
#endif

namespace lib2048::inline v2::detail {

class FileLock {
public:
    std::error_code tryTake(const Path& path) {
        const std::scoped_lock lock{held().mutex};
        File file = File::tryLock(path);
        if (!file) return lastCause();
        file_.reset(new File{std::move(file)});
        held().files.insert(file_.get());
        return {};
    }

private:
    struct Held {
        std::mutex mutex;
        std::set<File*> files;
    };

    struct Release {
        void operator()(File* file) const {
            const std::scoped_lock lock{held().mutex};
            held().files.erase(file);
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
