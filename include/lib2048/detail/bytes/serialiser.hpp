// The binary formats: a signature, a version, and then unsigned numbers with the lowest byte first, texts and
// checksums.
#pragma once

#include <lib2048/detail/bytes/crc32.hpp>
#include <lib2048/result.hpp>

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>
#include <utility>

namespace lib2048::inline v2::detail::inline LIB2048_ISA {

struct ByteFormat {
    const char* noun; ///< For messages.
    std::string_view signature;
    std::size_t versionBytes;
    std::uint64_t version; ///< The one that is written. All from 1 to it are read.
};

inline std::uint64_t littleEndian(const char* bytes, std::size_t size) {
    std::uint64_t number = 0;
    for (std::size_t k = 0; k < size; ++k) number |= std::uint64_t{static_cast<unsigned char>(bytes[k])} << 8 * k;
    return number;
}

/// Hands its bytes to `sink(std::string_view)` in chunks. A format ends with a checksum, which hands over the last.
template <class Sink>
class ByteWriter {
public:
    ByteWriter(const ByteFormat& format, Sink sink) : sink_{sink} {
        putBytes(format.signature);
        put(format.versionBytes, format.version);
    }

    template <class Integer>
    void put(std::size_t size, Integer number) {
        if (used_ + size > sizeof chunk_) flush();
        char* const bytes = chunk_ + used_;
        used_ += size;
        for (std::size_t k = 0; k < size; ++k)
            bytes[k] = static_cast<char>(static_cast<std::uint64_t>(number) >> 8 * k);
    }

    void putText(std::string_view text) {
        put(4, text.size());
        putBytes(text);
    }

    /// Four bytes, which cover everything before them.
    void putChecksum() {
        flush();
        put(4, checksum_);
        flush();
    }

private:
    void putBytes(std::string_view bytes) {
        for (const char byte : bytes) put(1, byte);
    }

    void flush() {
        const std::string_view bytes{chunk_, used_};
        used_ = 0;
        checksum_ = crc32(bytes, checksum_);
        sink_(bytes);
    }

    Sink sink_;
    char chunk_[8192]{};
    std::size_t used_ = 0;
    std::uint32_t checksum_ = 0;
};

/// The source of a `ByteReader` for bytes in memory.
struct MemorySource {
    std::string_view rest;

    /// Gives fewer than `count` only at the end.
    std::size_t read(char* bytes, std::size_t count) {
        if (count > rest.size()) count = rest.size();
        if (count > 0) std::memcpy(bytes, rest.data(), count);
        rest.remove_prefix(count);
        return count;
    }

    static bool hasFailed() { return false; }
};

/// Keeps the first error, and is then false. After one, it reads nothing more and gives the least number allowed.
template <class Source>
class ByteReader {
public:
    ByteReader(const ByteFormat& format, Source& source) : noun_{format.noun}, source_{source} {
        for (const char expected : format.signature)
            if (static_cast<char>(get(1)) != expected) fail(ErrorCode::damaged, "this is not a lib2048 ", noun_);
        version_ = get(format.versionBytes);
        if (version_ == 0) damaged("its format is 0");
        if (version_ > format.version)
            fail(ErrorCode::newerVersion, "the ", noun_, " has format ", version_,
                 ", from a later release; this one reads up to format ", format.version);
    }

    std::uint64_t version() const { return version_; }
    explicit operator bool() const { return static_cast<bool>(status_); }
    const Error& error() const { return status_.error(); }

    void getBytes(char* bytes, std::size_t count) {
        if (!status_) return;
        const std::size_t got = source_.read(bytes, count);
        checksum_ = crc32({bytes, got}, checksum_);
        bytesRead_ += got;
        if (source_.hasFailed()) fail(ErrorCode::storeFailed, "the ", noun_, " could not be read");
        if (got < count) fail(ErrorCode::damaged, "the ", noun_, " is cut short: it ends after ", bytesRead_, " bytes");
    }

    std::uint64_t get(std::size_t size) {
        char bytes[8]{};
        getBytes(bytes, size);
        return status_ ? littleEndian(bytes, size) : 0;
    }

    int get(std::size_t size, const char* name, int least, int most) {
        const std::uint64_t number = get(size);
        if (std::cmp_less(number, least) || std::cmp_greater(number, most))
            damaged("its ", name, " is ", number, ", not ", least, " to ", most);
        return status_ ? static_cast<int>(number) : least;
    }

    std::string getText(int maxBytes) {
        std::string text(static_cast<std::size_t>(get(4, "text length", 0, maxBytes)), '\0');
        getBytes(text.data(), text.size());
        return text;
    }

    void getChecksum(const char* part) {
        const std::uint32_t expected = checksum_;
        if (get(4) != expected) damaged("the checksum of its ", part, " does not match");
    }

    template <class... Parts>
    void damaged(const Parts&... parts) {
        fail(ErrorCode::damaged, "the ", noun_, " is damaged: ", parts...);
    }

    template <class... Parts>
    void fail(ErrorCode code, const Parts&... parts) {
        if (status_) status_ = Error{code, parts...};
    }

private:
    const char* noun_;
    Source& source_;
    std::uint64_t version_ = 0;
    std::uint64_t bytesRead_ = 0;
    std::uint32_t checksum_ = 0;
    Result<void> status_;
};

}
