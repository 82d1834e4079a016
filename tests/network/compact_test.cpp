#include "network_support.hpp"
#include "plain_network.hpp"

#include <support/allocations.hpp>

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <string>

using namespace network_support;

namespace {

/// Seals the bytes again after a change, as if a faulty program had written them.
std::string resealed(std::string bytes) {
    bytes.resize(bytes.size() - 4);
    test::PlainNetwork::append(bytes, detail::crc32(bytes));
    return bytes;
}

const TupleNetwork& trainedSmallNetwork() {
    static const TupleNetwork network = [] {
        TupleNetwork made = smallNetwork(3, 3);
        train(made, {.moves = 5000});
        return made;
    }();
    return network;
}

const CompactOptions quickCut{.weights = 300, .watchedMoves = 1000, .trainedMoves = 500};

}

TEST_CASE("A compact network that drops nothing has the values of the whole one, but for rounding") {
    test::PlainNetwork plain{.rows = 3, .columns = 4, .tuples = {{0, 1, 2}, {5}, {4, 5, 6, 7}}};
    const TupleNetwork whole = loadBytes(plain.fill().file()).value();
    const TupleNetwork cut = compact(whole, {.weights = UINT64_MAX, .watchedMoves = 10, .trainedMoves = 0});
    CHECK(cut.isCompact());
    CHECK(!whole.isCompact());
    // The weights are 400 on average, so each is rounded to a multiple of 4.
    for (RectBoard<3, 4> board{1}; !board.isOver(); board.play(*whole.bestMove(board.position()))) {
        const std::vector<std::size_t> before = whole.weightsOf(board.position());
        const std::vector<std::size_t> after = cut.weightsOf(board.position());
        REQUIRE(after.size() == 12);
        for (std::size_t feature = 0; feature < after.size(); ++feature)
            REQUIRE(cut.weight(after[feature]) == std::nearbyint(whole.weight(before[feature]) / 4) * 4);
    }
}

TEST_CASE("A compact network keeps to its count, and comes back whole, also after more training") {
    TupleNetwork cut = compact(trainedSmallNetwork(), quickCut);
    CHECK(cut.weightCount() <= 8192 + 4 + 300);
    CHECK(cut.weightCount() > 8192 + 4 + 290);
    CHECK(cut.movesTrained() == 5500);
    CHECK(bytesOf(cut).size() < 2500);
    CHECK((bytesOf(cut) == bytesOf(compact(trainedSmallNetwork(), quickCut))));
    for (const bool isRounded : {true, false}) {
        CAPTURE(isRounded);
        const TupleNetwork loaded = loadBytes(bytesOf(cut)).value();
        REQUIRE(loaded.weightCount() == cut.weightCount());
        for (std::size_t index = 0; index < cut.weightCount(); ++index)
            REQUIRE(loaded.weight(index) == cut.weight(index));
        CHECK(meanScoreOf(loaded, 3) == meanScoreOf(cut, 3));
        train(cut, {.moves = 500});
    }
    CHECK((checkpointOf(loadBytes(checkpointOf(cut)).value()) == checkpointOf(cut)));
    CHECK(compact(cut, {.weights = 0, .watchedMoves = 0, .trainedMoves = 0}).weightCount() == 8192 + 4);
}

TEST_CASE("A compact network of a twentieth of the weights plays nearly as well", "[long]") {
    const NetworkOptions options{
        .tuples = {{{0, 0}, {0, 1}, {0, 2}, {1, 0}, {1, 1}}, {{1, 0}, {1, 1}, {1, 2}, {0, 1}}}};
    TupleNetwork whole = TupleNetwork::create(3, 3, options).value();
    train(whole, {.moves = 400'000});
    const TupleNetwork cut =
        compact(whole, {.weights = whole.weightCount() / 20, .watchedMoves = 100'000, .trainedMoves = 100'000});
    CHECK(meanScoreOf(cut, 300) > 0.9 * meanScoreOf(whole, 300));
}

TEST_CASE("A compact file or a checkpoint that is cut short or changed is refused") {
    for (const std::string& file :
         {bytesOf(compact(trainedSmallNetwork(), quickCut)), checkpointOf(trainedSmallNetwork())})
        for (std::size_t at = 20; at < file.size(); at += file.size() / 23) {
            CAPTURE(file.size(), at);
            checkRefusal(loadBytes(file.substr(0, at)), ErrorCode::damaged, "cut short");
            std::string changed = file;
            changed[at] = static_cast<char>(changed[at] ^ 4);
            CHECK(!loadBytes(changed));
        }
}

TEST_CASE("A checkpoint with right checksums and wrong contents names its fault") {
    const std::string file = checkpointOf(trainedSmallNetwork());
    const std::size_t threads = bytesOf(trainedSmallNetwork()).size() + 8;
    const std::size_t game = threads + 4 + 16 + 2;
    const std::size_t trail = game + 16 + 8 + 8 + 1;
    const auto checkWith = [&](std::size_t at, const std::string& bytes, const char* cause) {
        checkRefusal(loadBytes(resealed(std::string{file}.replace(at, bytes.size(), bytes))), ErrorCode::damaged,
                     cause);
    };
    checkWith(threads + 3, "\x01", "its number of threads");
    checkWith(game - 2, "\x04", "its turn is 4");
    checkWith(game, std::string(16, '\0'), "all zeros");
    checkWith(trail - 1, "\x05", "its number of losses is 5");
    checkWith(trail, "@", "its trail length is 64");
    checkWith(trail + 1 + 8 * static_cast<std::size_t>(file[trail]), "1", "its rank of a tile is 49");
    checkWith(file.size() - 12, std::string("\0\0\0\x70\0\0\0\0", 8), "is not a number");
    checkWith(file.size() - 12, std::string("\0\0\0\x40\0\0\0\0", 8), "a learning rate is above 1");
}

TEST_CASE("A compact file takes memory only as its bytes arrive, and within the limit") {
    test::PlainNetwork huge{
        .version = 2, .tuples = {{0, 1, 2, 3, 4, 5, 6}}, .variantText = "4x4.1-10-2-2048", .codes = 16};
    huge.kind = 2;
    const std::string claims1Gigabyte = huge.header() + std::string(4, '\0');
    const std::string file = bytesOf(compact(trainedSmallNetwork(), quickCut));
    const std::size_t before = test::allocatedBytes();
    checkRefusal(loadBytes(claims1Gigabyte + std::string(64, '\xff')), ErrorCode::damaged, "cut short");
    checkRefusal(loadBytes(claims1Gigabyte + std::string(64, '\0')), ErrorCode::damaged, "too long");
    checkRefusal(loadBytes(claims1Gigabyte, 1000), ErrorCode::tooLarge, "the limit is 1000");
    checkRefusal(loadBytes(file, 50'000), ErrorCode::tooLarge, "the limit is 50000");
    huge.tuples.front().push_back(7);
    checkRefusal(loadBytes(huge.header()), ErrorCode::tooLarge, "over 2^32 weights");
    CHECK(test::allocatedBytes() - before < 200'000);
}
