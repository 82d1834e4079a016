// Takes over a POSIX terminal, and gives it back however the program ends.
#pragma once

#include <csignal>
#include <initializer_list>
#include <optional>
#include <string_view>

#include <poll.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

/// A size in characters.
struct Window {
    int width = 80;
    int height = 24;

    bool operator==(const Window&) const = default;
};

class Terminal {
public:
    static bool isAvailable() { return isatty(STDIN_FILENO) != 0 && isatty(STDOUT_FILENO) != 0; }

    Terminal() {
        tcgetattr(STDIN_FILENO, &original);
        for (const int number : caught) handle(number, onSignal);
        enter();
    }
    Terminal(const Terminal&) = delete;
    Terminal& operator=(const Terminal&) = delete;
    ~Terminal() {
        leave();
        for (const int number : caught) handle(number, SIG_DFL);
    }

    static Window window() {
        winsize size{};
        if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_col == 0 || size.ws_row == 0) return {};
        return {size.ws_col, size.ws_row};
    }

    /// Waits for input, but not past a change of the window.
    static bool hasInput(int milliseconds = 0) {
        pollfd input{STDIN_FILENO, POLLIN, 0};
        return poll(&input, 1, milliseconds) > 0;
    }

    /// Nothing once the terminal is gone.
    static std::optional<char> readByte() {
        char byte = 0;
        if (read(STDIN_FILENO, &byte, 1) != 1) return std::nullopt;
        return byte;
    }

private:
    static constexpr int caught[]{SIGINT, SIGTERM, SIGHUP,  SIGQUIT, SIGABRT, SIGSEGV, SIGBUS,  SIGFPE,
                                  SIGILL, SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU, SIGTSTP, SIGWINCH};
    static inline termios original{};

    static void send(std::string_view codes) {
        [[maybe_unused]] const auto written = write(STDOUT_FILENO, codes.data(), codes.size());
    }

    static void enter() {
        termios raw = original;
        raw.c_lflag &= ~tcflag_t{ICANON | ECHO};
        raw.c_cc[VMIN] = 1;
        raw.c_cc[VTIME] = 0;
        tcsetattr(STDIN_FILENO, TCSANOW, &raw);
        send("\x1b[?1049h\x1b[?25l"); // The alternate screen, with no cursor.
    }

    static void leave() {
        send("\x1b[0m\x1b[?25h\x1b[?1049l");
        tcsetattr(STDIN_FILENO, TCSANOW, &original);
    }

    static void handle(int number, void (*handler)(int)) {
        struct sigaction action{};
        action.sa_handler = handler;
        action.sa_flags = SA_NODEFER | SA_RESTART;
        sigaction(number, &action, nullptr);
    }

    /// Every turn is saved already, so the signal can take its usual course once the terminal is restored.
    static void onSignal(int number) {
        if (number == SIGWINCH) return;
        leave();
        handle(number, SIG_DFL);
        std::raise(number);
        handle(number, onSignal); // Only Ctrl-Z comes back.
        enter();
    }
};
