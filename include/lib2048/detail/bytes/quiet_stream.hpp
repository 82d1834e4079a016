// A standard stream as the source of a `ByteReader`, or behind the sink of a `ByteWriter`.
#pragma once

#include <lib2048/detail/core/config.hpp>

#include <cstddef>
#include <istream>
#include <string_view>

namespace lib2048::inline v2::detail {

/// Uses the buffer of the caller's stream, but never throws, whatever exceptions that stream has turned on.
class QuietStream {
public:
    explicit QuietStream(std::ios& callers) : callers_{callers}, own_{callers.rdbuf()} {
        if (callers.fail()) own_.setstate(std::ios::badbit);
    }
    QuietStream(const QuietStream&) = delete;
    QuietStream& operator=(const QuietStream&) = delete;
    ~QuietStream() {
        if (callers_.exceptions() == std::ios::goodbit) callers_.setstate(own_.rdstate());
    }

    std::size_t read(char* bytes, std::size_t count) {
        return static_cast<std::size_t>(own_.read(bytes, static_cast<std::streamsize>(count)).gcount());
    }
    void write(std::string_view bytes) { own_.write(bytes.data(), static_cast<std::streamsize>(bytes.size())); }
    void flush() { own_.flush(); }
    bool hasFailed() const { return own_.bad(); }

private:
    std::ios& callers_;
    std::iostream own_;
};

}
