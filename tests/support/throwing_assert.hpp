// What would stop the program throws instead, so that tests can see it. The units of a program must all agree on that,
// so this comes before any header of the library.
#pragma once

#include <stdexcept>
#include <string>

#define LIB2048_ASSERT(condition, message) ((condition) ? void() : ::test::complain(#condition, message))

namespace test {

/// `what()` is the condition and the message. A check that every build makes has the condition `false`.
struct Complaint : std::logic_error {
    Complaint(const std::string& condition, const char* text)
        : std::logic_error{condition + ": " + text}, message{text} {}

    const char* message;
};

[[noreturn]] inline void complain(const char* condition, const char* message) { throw Complaint{condition, message}; }

template <class Mistake>
std::string complaintOf(Mistake mistake) {
    try {
        static_cast<void>(mistake());
    } catch (const Complaint& complaint) {
        return complaint.message;
    }
    return "none";
}

}
