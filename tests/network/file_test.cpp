#include "network_support.hpp"
#include "plain_network.hpp"

#include <files/temporary_folder.hpp>
#include <support/allocations.hpp>

#include <cstddef>
#include <fstream>
#include <limits>
#include <sstream>
#include <string>

using namespace network_support;
using test::PlainNetwork;

TEST_CASE("Format 1 opens whole, and is written as format 2 with the same bytes on every platform") {
    PlainNetwork plain{.rows = 2, .columns = 3, .movesTrained = 0x0102030405060708, .tuples = {{0, 1, 5}, {4}}};
    const std::string file = plain.fill().file();
    // The size and the checksum, from Python's struct and zlib.
    REQUIRE(file.size() == 34924);
    REQUIRE(file.substr(file.size() - 4) == "\xc5\xaa\xbd\x30");

    const TupleNetwork network = loadBytes(file).value();
    CHECK(network.movesTrained() == 0x0102030405060708);
    CHECK(network.tuples() == std::vector<std::vector<Cell>>{{{0, 0}, {0, 1}, {1, 2}}, {{1, 1}}});
    CHECK(network.variant() == GameVariant::classic(2, 3).value());
    plain.version = 2;
    plain.variantText = "2x3.1-10-2-2048";
    plain.codes = 8;
    CHECK((bytesOf(network) == plain.file()));
}

TEST_CASE("A trained network comes back whole, and the stream goes on after it") {
    TupleNetwork network = smallNetwork(3, 4);
    train(network, {.moves = 10'000});
    std::istringstream stream{bytesOf(network) + "rest"};
    const TupleNetwork loaded = TupleNetwork::load(stream).value();
    CHECK((bytesOf(loaded) == bytesOf(network)));
    CHECK(meanScoreOf(loaded, 5) == meanScoreOf(network, 5));
    std::string rest;
    stream >> rest;
    CHECK(rest == "rest");
}

TEST_CASE("A file that is cut short says where") {
    const std::string file = PlainNetwork{}.fill().file();
    for (std::size_t size = 0; size < file.size(); ++size)
        if (size < 70 || size % 5000 == 0 || size + 10 > file.size())
            checkRefusal(loadBytes(file.substr(0, size)), ErrorCode::damaged,
                         "cut short: it ends after " + std::to_string(size) + " bytes");
}

TEST_CASE("A changed bit is noticed") {
    PlainNetwork plain;
    const std::string file = plain.fill().file();
    const auto changed = [&](std::size_t byte, int bit) {
        std::string bytes = file;
        bytes[byte] = static_cast<char>(bytes[byte] ^ 1 << bit);
        return loadBytes(bytes);
    };
    for (std::size_t byte = 0; byte < plain.header().size(); ++byte)
        for (int bit = 0; bit < 8; ++bit) REQUIRE(!changed(byte, bit));
    checkRefusal(changed(3, 0), ErrorCode::damaged, "this is not a lib2048 network");
    checkRefusal(changed(32, 0), ErrorCode::damaged, "the checksum of its header does not match");
    for (const std::size_t byte : {plain.header().size(), file.size() / 2, file.size() - 1})
        checkRefusal(changed(byte, 3), ErrorCode::damaged, "the checksum of its weights does not match");
}

TEST_CASE("A file with right checksums and wrong contents names its fault") {
    const auto check = [](const PlainNetwork& plain, const std::string& cause) {
        checkRefusal(loadBytes(plain.file()), ErrorCode::damaged, cause);
    };
    check({.version = 0}, "its format is 0");
    check({.rows = 1}, "its number of rows is 1, not 2 to 16");
    check({.columns = 0xffffffff}, "its number of columns is 4294967295");
    check({.firstRanked = 8}, "its first ranked code is 8, not 1 to 7");
    check({.version = 2, .variantText = "2x2.nonsense", .codes = 8}, "the variant is damaged");
    check({.version = 2, .variantText = "2x2.1-10-2-2048", .codes = 28}, "its number of codes is 28, not 4 to 24");
    check({.version = 2, .variantText = "2x2.1-10-2-2048", .codes = 10}, "not a multiple of 4");
    check({.version = 2, .variantText = "2x2.variant.0.doubling.2-1.1-2-8", .codes = 8}, "{0, 0} of tuple 0 is a wall");
    check({.version = 2, .variantText = "2x2.variant.3.fibonacci.3-1.1-4-8", .codes = 8}, "no opening");
    check({.tuples = {}}, "its number of tuples is 0");
    check({.tuples = {std::vector<std::uint32_t>(9)}}, "its tuple length is 9");
    check({.tuples = {{0, 4}}}, "its cell is 4, not 0 to 3");
    check({.tuples = {{3, 3}}}, "cell {1, 1} of tuple 0 is repeated");

    using Limits = std::numeric_limits<float>;
    for (const float weight : {Limits::quiet_NaN(), Limits::infinity(), Limits::lowest()}) {
        PlainNetwork plain;
        plain.fill().weights[8200] = weight;
        check(plain, "weight 8200 is not a number");
    }
}

TEST_CASE("A newer format is told from damage") {
    checkRefusal(loadBytes(PlainNetwork{.version = 3}.header().substr(0, 20)), ErrorCode::newerVersion, "has format 3");
}

TEST_CASE("A false size takes no memory") {
    const std::string claims67Megabytes = PlainNetwork{.rows = 4, .columns = 4, .tuples = {{0, 1, 2, 3, 4, 5}}}.file();
    const std::string claims17Gigabytes =
        PlainNetwork{.rows = 4, .columns = 4, .tuples = {{0, 1, 2, 3, 4, 5, 6, 7}}}.file();
    const std::size_t before = test::allocatedBytes();
    checkRefusal(loadBytes(claims67Megabytes), ErrorCode::damaged, "cut short");
    checkRefusal(loadBytes(claims67Megabytes, 1000), ErrorCode::tooLarge, "the limit is 1000");
    checkRefusal(loadBytes(claims17Gigabytes), ErrorCode::tooLarge, "bytes to train");
    CHECK(test::allocatedBytes() - before < 200'000);
}

TEST_CASE("A stream that fails is reported") {
    std::ifstream unopened{""};
    checkRefusal(TupleNetwork::load(unopened), ErrorCode::storeFailed, "could not be read");

    std::ofstream nowhere;
    const Result<void> saved = smallNetwork(2, 3).save(nowhere);
    REQUIRE(!saved);
    CHECK(saved.error().code() == ErrorCode::storeFailed);
}

TEST_CASE("A stream with exceptions on gives results too") {
    constexpr std::ios::iostate all = std::ios::eofbit | std::ios::failbit | std::ios::badbit;
    std::istringstream cutShort{PlainNetwork{}.header()};
    cutShort.exceptions(all);
    checkRefusal(TupleNetwork::load(cutShort), ErrorCode::damaged, "cut short");
    CHECK(cutShort.exceptions() == all);

    std::ofstream nowhere;
    nowhere.exceptions(all);
    CHECK(!smallNetwork(2, 3).save(nowhere));
}

TEST_CASE("A network goes to a named file and back") {
    const game_support::TemporaryFolder folder;
    const std::filesystem::path file = folder.path / "network.bin";
    checkRefusal(TupleNetwork::load(file), ErrorCode::storeFailed, "cannot open the file: No such file");
    const TupleNetwork network = loadBytes(PlainNetwork{}.fill().file()).value();
    REQUIRE(network.save(file));
    CHECK((bytesOf(TupleNetwork::load(file).value()) == bytesOf(network)));
    checkRefusal(TupleNetwork::load(file, 1000), ErrorCode::tooLarge, "the limit is 1000");
    CHECK(!network.save(folder.path));
}

TEST_CASE("Whatever training makes of the weights, a saved network loads") {
    PlainNetwork plain;
    plain.fill();
    for (std::size_t index = 0; index < plain.weights.size(); ++index)
        plain.weights[index] = index < 8192 || index % 2 == 0 ? 0x1.fffffep95F : -0x1.fffffep95F;
    TupleNetwork network = loadBytes(plain.file()).value();
    train(network, {.moves = 2000});
    CHECK(loadBytes(bytesOf(network)));
}

TEST_CASE("Loading takes little more memory than the weights do") {
    const std::string file = PlainNetwork{.rows = 4, .columns = 4, .tuples = {{0, 1, 2, 3, 4}}}.fill().file();
    std::istringstream stream{file};
    const std::size_t before = test::allocatedBytes();
    REQUIRE(TupleNetwork::load(stream));
    CHECK(test::allocatedBytes() - before < file.size() + file.size() / 5);
}

TEST_CASE("A checkpoint has its documented bytes on every platform") {
    PlainNetwork plain{.version = 2, .variantText = "2x2.1-10-2-2048", .codes = 8, .kind = 4};
    std::string file = plain.fill().file();
    const auto append = [&](std::initializer_list<std::uint32_t> numbers) {
        for (const std::uint32_t number : numbers) PlainNetwork::append(file, number);
    };
    append({7, 0, 1, 1, 2, 3, 4}); // The seed, one thread and its generator.
    file += {'\2', '\1'};
    for (int game = 0; game < 4; ++game) {
        append({5, 6, 7, 8, 20, 0, 9, 0}); // The generator, the score and the moves.
        file += {'\0', '\1'};
        append({4, 0, 0x00010002, 0x00000101, 0x00000101, 0x00000002}); // One move's points, and four positions.
    }
    file += '\1';
    for (std::size_t weight = 0; weight < plain.weights.size(); ++weight) append({0xbf800000, 0x40000000});
    append({detail::crc32(file)});

    TupleNetwork network = loadBytes(file).value();
    CHECK((checkpointOf(network) == file));
    const Statistics games = train(network, {.games = 1, .seed = 7}).games();
    CHECK(games.moves() > 9);
    CHECK(games.bestScore() >= 20);
}
