#pragma once

#include <support/catch.hpp>

#include <lib2048/board.hpp>
#include <lib2048/network.hpp>

#include <cstdint>
#include <sstream>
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

inline Result<TupleNetwork> loadBytes(const std::string& bytes, std::uint64_t maxBytes = defaultMaxNetworkBytes) {
    std::istringstream stream{bytes};
    return TupleNetwork::load(stream, maxBytes);
}

inline double meanScoreOf(const TupleNetwork& network, int games) {
    double total = 0;
    for (int game = 0; game < games; ++game) {
        auto board = DynamicBoard<>::create(network.rows(), network.columns(), gameSeed(77, game)).value();
        while (const auto move = network.bestMove(board.position())) board.play(*move);
        total += static_cast<double>(board.score());
    }
    return total / games;
}

inline void checkRefusal(const Result<TupleNetwork>& result, ErrorCode code, const std::string& cause) {
    REQUIRE(!result);
    INFO(result.error().message());
    CHECK(result.error().code() == code);
    CHECK(test::contains(result.error().message(), cause));
}

}
