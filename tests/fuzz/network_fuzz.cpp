#include "../network/plain_network.hpp"
#include "require.hpp"

#include <lib2048/network.hpp>

#include <cmath>
#include <sstream>
#include <string>

using namespace lib2048;

namespace {

constexpr std::uint64_t maxWeights = 16'384;

void checkReading(const std::string& bytes) {
    std::istringstream in{bytes};
    const Result<TupleNetwork> network = TupleNetwork::load(in, 12 * maxWeights);
    if (!network) {
        fuzz::require(!std::string_view{network.error().message()}.empty(), "a refusal has a cause");
        return;
    }
    std::stringstream saved;
    std::ostringstream savedAgain;
    fuzz::require(static_cast<bool>(network->save(saved)), "what is read can be written");
    const Result<TupleNetwork> again = TupleNetwork::load(saved);
    fuzz::require(again && again->save(savedAgain) && saved.str() == savedAgain.str(), "what is written is read whole");

    VariantBoard<> board{network->variant(), 1};
    for (int moves = 0; moves < 10 && !board.isOver(); ++moves) {
        const double value = (*network)(board.position());
        fuzz::require(std::isfinite(value) && value >= 0, "a value is a number from 0 up");
        const std::optional<Direction> move = network->bestMove(board.position());
        fuzz::require(move && board.legalMoves().contains(*move), "the best move is legal");
        board.play(*move);
    }
}

/// A file of the right length and with right checksums, which a fuzzer would never find by itself. A first line that
/// has an x is the variant. Each other byte of `plan` is a number of the header, and what is left becomes the last
/// weights.
std::string fileFrom(std::string_view plan) {
    std::string_view variant = plan.substr(0, plan.find('\n'));
    if (variant.size() == plan.size() || variant.find('x') == std::string_view::npos) variant = {};
    plan.remove_prefix(variant.empty() ? 0 : variant.size() + 1);
    const auto next = [&]() -> std::uint32_t {
        if (plan.empty()) return 1;
        const auto number = static_cast<unsigned char>(plan.front());
        plan.remove_prefix(1);
        return number;
    };
    test::PlainNetwork plain{.rows = next() % 18, .columns = next() % 18, .firstRanked = next() % 17};
    if (!variant.empty()) {
        plain.version = 2;
        plain.variantText = variant;
        plain.codes = next() % 26;
    }
    plain.tuples.resize(next() % 12);
    for (auto& tuple : plain.tuples) {
        tuple.resize(next() % 10);
        for (std::uint32_t& cell : tuple) cell = next();
    }
    const std::uint64_t count = plain.tableStart(plain.tuples.size());
    std::string bytes = plain.header();
    if (count > maxWeights) return bytes;
    plan = plan.substr(0, 4 * count);
    bytes.append(4 * count - plan.size(), '\0').append(plan);
    test::PlainNetwork::append(bytes, detail::crc32(bytes));
    return bytes;
}

}

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string input{fuzz::asText(data, size)};
    checkReading(input);
    checkReading("lib2048 network\n" + input);
    checkReading(fileFrom(input));
    return 0;
}
