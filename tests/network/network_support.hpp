#pragma once

#include <support/throwing_assert.hpp>

#include <support/catch.hpp>
#include <support/variants.hpp>

#include <lib2048/network.hpp>
#include <lib2048/print.hpp>

#include <cfloat>
#include <cstdint>
#include <sstream>
#include <stdexcept>
#include <string>

namespace network_support {

using namespace lib2048;

/// Three tuples of three cells: quick to make and to train, and fit for any board from 2x3 up.
inline TupleNetwork smallNetwork(int rows, int columns) {
    const NetworkOptions options{
        .tuples = {{{0, 0}, {0, 1}, {0, 2}}, {{1, 0}, {1, 1}, {1, 2}}, {{0, 0}, {0, 1}, {1, 0}}}};
    return TupleNetwork::create(rows, columns, options).value();
}

inline std::string bytesOf(const TupleNetwork& network) {
    std::ostringstream stream;
    REQUIRE(network.save(stream));
    return stream.str();
}

inline std::string checkpointOf(const TupleNetwork& network) {
    std::ostringstream stream;
    REQUIRE(network.saveCheckpoint(stream));
    return stream.str();
}

inline Result<TupleNetwork> loadBytes(const std::string& bytes, std::uint64_t maxBytes = defaultMaxNetworkBytes) {
    std::istringstream stream{bytes};
    return TupleNetwork::load(stream, maxBytes);
}

inline double meanScoreOf(const TupleNetwork& network, int games) {
    double total = 0;
    for (int game = 0; game < games; ++game) {
        VariantBoard<> board{network.variant(), gameSeed(77, game)};
        while (const auto move = network.bestMove(board.position())) board.play(*move);
        total += static_cast<double>(board.score());
    }
    return total / games;
}

/// The message with which a call stops the program, in every build.
template <class Call>
std::string stopOf(Call call) {
    try {
        static_cast<void>(call());
    } catch (const std::logic_error& error) {
        const std::string message = error.what();
        if (message.starts_with("false: ")) return message.substr(7);
    }
    return "none";
}

// The x87 keeps extra digits in its registers, so there a sum's last digit depends on what the compiler inlined.
inline constexpr double roundingSlack = FLT_EVAL_METHOD == 0 ? 0 : 0.01;

inline void checkRefusal(const Result<TupleNetwork>& result, ErrorCode code, const std::string& cause) {
    REQUIRE(!result);
    INFO(result.error().message());
    CHECK(result.error().code() == code);
    CHECK(test::contains(result.error().message(), cause));
}

}
