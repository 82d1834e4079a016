#pragma once

#include <support/catch.hpp>

#include <csignal>
#include <cstdlib>
#include <string>
#include <string_view>

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

namespace terminal_test {

/// Runs a shell command with a terminal of its own.
class PseudoTerminal {
public:
    explicit PseudoTerminal(const std::string& command) : master_{posix_openpt(O_RDWR | O_NOCTTY)} {
        REQUIRE(master_ >= 0);
        REQUIRE(grantpt(master_) == 0);
        REQUIRE(unlockpt(master_) == 0);
        const std::string name = ptsname(master_);
        slave_ = open(name.c_str(), O_RDWR | O_NOCTTY); // Held open, so that its settings outlast the child.
        resize(80, 24);
        child_ = fork();
        REQUIRE(child_ >= 0);
        if (child_ != 0) return;
        setsid();
        ioctl(slave_, TIOCSCTTY, 0);
        for (const int stream : {0, 1, 2}) dup2(slave_, stream);
        close(master_);
        execl("/bin/sh", "sh", "-c", command.c_str(), static_cast<char*>(nullptr));
        _exit(127);
    }
    PseudoTerminal(const PseudoTerminal&) = delete;
    PseudoTerminal& operator=(const PseudoTerminal&) = delete;
    ~PseudoTerminal() {
        if (child_ > 0 && kill(child_, SIGKILL) == 0) waitpid(child_, nullptr, 0);
        close(master_);
        close(slave_);
    }

    void type(std::string_view keys) const {
        REQUIRE(write(master_, keys.data(), keys.size()) == static_cast<ssize_t>(keys.size()));
    }
    void signal(int number) const { kill(child_, number); }
    void resize(unsigned short width, unsigned short height) const {
        const winsize size{height, width, 0, 0};
        ioctl(master_, TIOCSWINSZ, &size);
    }

    bool echoesLines() const {
        termios settings{};
        return tcgetattr(slave_, &settings) == 0 && (settings.c_lflag & (ICANON | ECHO)) == (ICANON | ECHO);
    }

    /// Waits for `text` to appear after what was found last.
    bool shows(std::string_view text) {
        for (int tries = 0; tries < patience && output_.find(text, seen_) == std::string::npos; ++tries) receive();
        const std::size_t found = output_.find(text, seen_);
        if (found == std::string::npos)
            UNSCOPED_INFO(output_.substr(seen_, 2000));
        else
            seen_ = found + text.size();
        return found != std::string::npos;
    }

    /// Waits for the end, and gives the status as a shell would.
    int finish() {
        int status = 0;
        for (int tries = 0; waitpid(child_, &status, WNOHANG) == 0; receive())
            if (++tries == patience) return -1;
        child_ = 0;
        while (receive()) {
        }
        return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
    }

    const std::string& output() const { return output_; }

private:
    static constexpr int patience = 30'000; // Tries of up to 10 ms.

    bool receive() {
        pollfd ready{master_, POLLIN, 0};
        char bytes[4096];
        const ssize_t count = poll(&ready, 1, 10) > 0 ? read(master_, bytes, sizeof bytes) : 0;
        if (count > 0) output_.append(bytes, static_cast<std::size_t>(count));
        return count > 0;
    }

    int master_;
    int slave_ = -1;
    pid_t child_ = 0;
    std::string output_;
    std::size_t seen_ = 0;
};

}
