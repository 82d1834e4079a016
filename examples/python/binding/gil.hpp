// Long calls let other Python threads run, and stop at Ctrl-C.
#pragma once

#include <nanobind/nanobind.h>

#include <chrono>
#include <cstddef>
#include <thread>

namespace binding {

/// Releases the interpreter's lock for as long as it lives. Python's objects must be left alone meanwhile.
class ReleasedGil {
public:
    ReleasedGil() : thread_{PyEval_SaveThread()} {}
    /// Keeps the lock for work on few cells, since winning it back from a busy thread takes milliseconds.
    explicit ReleasedGil(std::size_t cells) : thread_{cells < manyCells ? nullptr : PyEval_SaveThread()} {}
    ReleasedGil(const ReleasedGil&) = delete;
    ReleasedGil& operator=(const ReleasedGil&) = delete;
    ~ReleasedGil() { takeBack(); }

    /// Now and then, runs Python's signal handlers, and throws what they raise.
    void checkSignals() {
        if (Clock::now() < nextCheck_) return;
        takeBack();
        if (PyErr_CheckSignals() != 0) throw nanobind::python_error{};
        thread_ = PyEval_SaveThread();
        nextCheck_ = Clock::now() + checkInterval;
    }

private:
    using Clock = std::chrono::steady_clock;

    static constexpr std::chrono::milliseconds checkInterval{100};
    static constexpr std::size_t manyCells = 16384;

    void takeBack() {
        if (thread_ == nullptr) return;
        try {
            PyEval_RestoreThread(thread_);
            thread_ = nullptr;
        } catch (...) {
            // At its exit, Python before 3.14 ends a daemon thread here by unwinding it, which would abort the process
            // at the first noexcept function. So the thread waits for the process to end, as later versions make it do.
            while (true) std::this_thread::sleep_for(std::chrono::hours{1});
        }
    }

    PyThreadState* thread_;
    Clock::time_point nextCheck_ = Clock::now() + checkInterval;
};

}
