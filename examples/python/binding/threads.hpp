// Long calls let other Python threads run, and stop at Ctrl-C.
#pragma once

#include <nanobind/nanobind.h>

#include <chrono>
#include <cstddef>
#include <functional>
#include <mutex>
#include <thread>

namespace binding {

/// Releases the interpreter's lock for as long as it lives. Python's objects must be left alone meanwhile.
///
/// No exception of Python's goes through the library. It waits here while the library stops by `shouldStop`, so a
/// network or a coach is whole afterwards.
class ReleasedGil {
public:
    ReleasedGil() : thread_{PyEval_SaveThread()} {}
    /// Keeps the lock for work on few cells, since winning it back from a busy thread takes milliseconds.
    explicit ReleasedGil(std::size_t cells) : thread_{cells < manyCells ? nullptr : PyEval_SaveThread()} {}
    ReleasedGil(const ReleasedGil&) = delete;
    ReleasedGil& operator=(const ReleasedGil&) = delete;
    ~ReleasedGil() { takeBack(); }

    /// Calls `work` with the lock, unless something has been raised already. It may throw only what Python raises.
    template <class Work>
    void inPython(Work work) {
        if (hasRaised_) return;
        takeBack();
        try {
            work();
        } catch (nanobind::python_error& error) {
            error.restore();
            hasRaised_ = true;
        } catch (...) {
            waitForExit();
        }
        thread_ = PyEval_SaveThread();
    }

    /// For the library's option of this name.
    std::function<bool()> shouldStop() {
        return [this] { return isInterrupted(); };
    }

    void raiseIfInterrupted() {
        if (!isInterrupted()) return;
        takeBack();
        throw nanobind::python_error{};
    }

    /// Another thread may hold the mutex for hours, so Ctrl-C must end the wait.
    template <class Mutex>
    std::unique_lock<Mutex> waitFor(Mutex& mutex) {
        while (!mutex.try_lock_for(checkInterval)) raiseIfInterrupted();
        return {mutex, std::adopt_lock};
    }

private:
    using Clock = std::chrono::steady_clock;

    static constexpr std::chrono::milliseconds checkInterval{100};
    static constexpr std::size_t manyCells = 16384;

    /// Now and then, runs Python's signal handlers.
    bool isInterrupted() {
        if (Clock::now() < nextCheck_) return hasRaised_;
        inPython([this] { hasRaised_ = PyErr_CheckSignals() != 0; });
        nextCheck_ = Clock::now() + checkInterval;
        return hasRaised_;
    }

    void takeBack() {
        if (thread_ == nullptr) return;
        try {
            PyEval_RestoreThread(thread_);
            thread_ = nullptr;
        } catch (...) {
            waitForExit();
        }
    }

    /// At its exit, Python before 3.14 ends a daemon thread by unwinding it, which would abort the process at the first
    /// noexcept function. So the thread waits for the process to end, as later versions make it do.
    [[noreturn]] static void waitForExit() {
        while (true) std::this_thread::sleep_for(std::chrono::hours{1});
    }

    PyThreadState* thread_;
    Clock::time_point nextCheck_ = Clock::now() + checkInterval;
    bool hasRaised_ = false;
};

}
