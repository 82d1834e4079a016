// Output can fail, on a full disk for example, and a program that then reports success misleads its caller.
#pragma once

#include "command_line.hpp"

#include <cerrno>
#include <cstring>
#include <iostream>
#include <string_view>

/// Call it straight after writing, while `errno` still holds the cause of a failure.
inline lib2048::Result<void> flushOutput() {
    if (std::cout.flush()) return {};
    return refusal("cannot write the output: ", std::strerror(errno));
}

/// What `main` returns after its last output: 0, or 1 and a message if that was not all written.
inline int finishOutput(std::string_view program) {
    const lib2048::Result<void> flushed = flushOutput();
    if (!flushed) std::cerr << program << ": " << flushed.error().message() << '\n';
    return flushed ? 0 : 1;
}
