// Lets tests see what the library asserts. Every unit of this suite includes it first, as they must all agree.
#pragma once

#include <stdexcept>
#include <string>

#define LIB2048_ASSERT(condition, message) ((condition) ? void() : throw std::logic_error{message})

namespace test {

template <class Mistake>
std::string complaintOf(Mistake mistake) {
    try {
        static_cast<void>(mistake());
    } catch (const std::logic_error& error) {
        return error.what();
    }
    return "none";
}

}
