// A network as a stream of 32-bit numbers, the lowest byte first. This is a file format: see docs/network.md.
#pragma once

#include <lib2048/detail/bytes/crc32.hpp>
#include <lib2048/detail/network/value_model.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <istream>
#include <limits>
#include <optional>
#include <ostream>
#include <string>
#include <string_view>
#include <vector>

namespace lib2048::inline v2::detail::network {

static_assert(std::numeric_limits<float>::is_iec559, "weights are stored in the binary32 format of IEEE 754");

inline constexpr std::string_view signature = "lib2048 network\n";
inline constexpr std::uint32_t fileVersion = 1;
inline constexpr std::size_t numbersPerChunk = 16384;

class NumberWriter {
public:
    explicit NumberWriter(std::ostream& stream) : stream_{stream}, pending_{signature} {}

    template <class Integer>
    void put(Integer number) {
        for (int shift = 0; shift < 32; shift += 8) pending_ += static_cast<char>(number >> shift & 0xff);
        if (pending_.size() >= 4 * numbersPerChunk) flush();
    }

    /// Covers everything before it.
    void putChecksum() {
        flush();
        put(checksum_);
        flush();
    }

private:
    void flush() {
        checksum_ = crc32(pending_, checksum_);
        stream_.write(pending_.data(), static_cast<std::streamsize>(pending_.size()));
        pending_.clear();
    }

    std::ostream& stream_;
    std::string pending_;
    std::uint32_t checksum_ = 0;
};

inline Result<void> writeModel(std::ostream& stream, const Model& model) {
    NumberWriter out{stream};
    const Layout& layout = model.layout;
    out.put(fileVersion);
    out.put(layout.shape.rows());
    out.put(layout.shape.columns());
    out.put(layout.firstRanked);
    out.put(model.movesTrained);
    out.put(model.movesTrained >> 32);
    out.put(layout.tuples.size());
    for (const Tuple& tuple : layout.tuples) {
        out.put(tuple.size());
        for (const Cell cell : tuple) out.put(indexOf(layout.shape, cell));
    }
    out.putChecksum();
    for (const SharedFloat& weight : model.weights) {
        const float value = weight.get();
        std::uint32_t bits = 0;
        std::memcpy(&bits, &value, sizeof bits);
        out.put(bits);
    }
    out.putChecksum();
    if (!stream.flush()) return Error{ErrorCode::storeFailed, "the network could not be written"};
    return {};
}

/// Keeps the first error. After one, it reads nothing more and gives the least number allowed.
class NumberReader {
public:
    explicit NumberReader(std::istream& stream) : stream_{stream} {
        const std::string start = read(signature.size());
        if (!signature.starts_with(start)) error_ = Error{ErrorCode::damaged, "this is not a lib2048 network"};
    }

    /// Fewer bytes if the stream ends first.
    std::string read(std::size_t count) {
        if (error_) return {};
        const bool wasReadable = !stream_.fail();
        std::string bytes(count, '\0');
        stream_.read(bytes.data(), static_cast<std::streamsize>(count));
        bytes.resize(static_cast<std::size_t>(stream_.gcount()));
        checksum_ = crc32(bytes, checksum_);
        bytesRead_ += bytes.size();
        if (!wasReadable || stream_.bad())
            error_ = Error{ErrorCode::storeFailed, "the network could not be read"};
        else if (bytes.size() < count)
            error_ = Error{ErrorCode::damaged, "the network is cut short: it ends after ", bytesRead_, " bytes"};
        return bytes;
    }

    static std::uint32_t numberAt(const char* bytes) {
        std::uint32_t number = 0;
        for (int byte = 0; byte < 4; ++byte)
            number |= std::uint32_t{static_cast<unsigned char>(bytes[byte])} << 8 * byte;
        return number;
    }

    std::uint32_t get() {
        const std::string bytes = read(4);
        return error_ ? 0 : numberAt(bytes.data());
    }

    int get(const char* name, int least, int most) {
        const std::uint32_t number = get();
        if (number < toSize(least) || number > toSize(most))
            damaged("its ", name, " is ", number, ", not ", least, " to ", most);
        return error_ ? least : static_cast<int>(number);
    }

    void getChecksum(const char* part) {
        const std::uint32_t expected = checksum_;
        if (get() != expected) damaged("the checksum of its ", part, " does not match");
    }

    template <class... Parts>
    void damaged(const Parts&... parts) {
        if (!error_) error_ = Error{ErrorCode::damaged, "the network is damaged: ", parts...};
    }

    const std::optional<Error>& error() const { return error_; }

private:
    std::istream& stream_;
    std::uint32_t checksum_ = 0;
    std::uint64_t bytesRead_ = 0;
    std::optional<Error> error_;
};

inline void readTuples(NumberReader& in, Layout& layout) {
    layout.tuples.resize(toSize(in.get("number of tuples", 1, int{maxTuples})));
    for (Tuple& tuple : layout.tuples) {
        tuple.resize(toSize(in.get("tuple length", 1, int{maxTupleCells})));
        for (Cell& cell : tuple) cell = cellAt(in.get("cell", 0, cellCount(layout.shape) - 1), layout.shape.columns());
    }
    if (const Result<void> sound = checkTuples(layout); !sound) in.damaged(sound.error().message());
}

/// Takes memory only as the bytes arrive, so a header cannot claim any.
inline std::vector<std::string> readChunks(NumberReader& in, std::size_t numbers) {
    std::vector<std::string> chunks;
    for (std::size_t done = 0; done < numbers && !in.error(); done += numbersPerChunk)
        chunks.push_back(in.read(4 * (std::min)(numbersPerChunk, numbers - done)));
    return chunks;
}

inline Result<Model> readModel(std::istream& stream, std::uint64_t maxBytes) {
    NumberReader in{stream};
    const std::uint32_t version = in.get();
    if (version > fileVersion)
        return Error{ErrorCode::newerVersion, "the network has format ", version,
                     ", from a newer version; this one reads format ", fileVersion};
    if (version == 0) in.damaged("its format is 0");
    const int rows = in.get("number of rows", minSide, maxSide);
    const int columns = in.get("number of columns", minSide, maxSide);
    Layout layout{*DynamicShape::create(rows, columns), 0, {}};
    layout.firstRanked = in.get("first ranked exponent", 1, layout.codeCount() - 1);
    std::uint64_t movesTrained = in.get();
    movesTrained |= std::uint64_t{in.get()} << 32;
    readTuples(in, layout);
    in.getChecksum("header");
    if (in.error()) return *in.error();
    if (const Result<void> fits = checkMemory(layout, maxBytes); !fits) return fits.error();

    const std::vector<std::string> chunks = readChunks(in, static_cast<std::size_t>(layout.weightCount()));
    in.getChecksum("weights");
    if (in.error()) return *in.error();

    Model model{std::move(layout)};
    model.movesTrained = movesTrained;
    for (std::size_t index = 0; index < model.weights.size(); ++index) {
        const std::uint32_t bits =
            NumberReader::numberAt(&chunks[index / numbersPerChunk][index % numbersPerChunk * 4]);
        constexpr std::uint32_t twoToThe96 = 0x6f800000; // No sum of smaller weights overflows.
        if ((bits & 0x7fffffff) >= twoToThe96) {
            in.damaged("weight ", index, " is not a number below 2^96");
            return *in.error();
        }
        float value = 0;
        std::memcpy(&value, &bits, sizeof value);
        model.weights[index].set(value);
    }
    return Result<Model>{std::move(model)};
}

}
