// That a checkpoint goes on exactly, in every mode, is part of batch_test.cpp. Here are its bytes.
#include "batch/throwing_assert.hpp"

#include "batch/model_game.hpp"

#include <string>

namespace test::checkpoint_test {
using namespace lib2048;

/// A 2x3 game that has been truncated and waits, beside one that has been restarted.
DynamicBatch sample() {
    const Rules rules = *Rules::create({{1, 4}, 3, 64});
    DynamicBatch batch = DynamicBatch::create(2, 3, 2, 42, rules, {AutoRestart::nextStep, 5, true, 7}).value();
    for (std::size_t step = 0; step < 5; ++step) {
        const Direction actions[] = {directions[step % 4], directions[3 - step % 4]};
        batch.step(actions).value();
    }
    batch.restart(1);
    return batch;
}

std::string hexOf(const std::string& bytes) {
    std::string hex;
    for (const char byte : bytes)
        for (const int shift : {4, 0}) hex += "0123456789abcdef"[static_cast<unsigned char>(byte) >> shift & 15];
    return hex;
}

/// With the checksum renewed as docs/learning.md defines it.
std::string sealed(std::string bytes) {
    bytes.resize(bytes.size() - 8);
    std::uint64_t sum = 0;
    for (const char byte : bytes) {
        sum += static_cast<unsigned char>(byte) * 0x9e3779b97f4a7c15;
        sum = reference::splitMix(sum);
    }
    for (int shift = 0; shift < 64; shift += 8) bytes += static_cast<char>(sum >> shift);
    return bytes;
}

Error errorWith(std::size_t offset, const std::string& replacement) {
    const std::string bytes = sealed(sample().checkpoint().replace(offset, replacement.size(), replacement));
    const Result<DynamicBatch> batch = DynamicBatch::fromCheckpoint(bytes);
    REQUIRE(!batch);
    return batch.error();
}

TEST_CASE("the bytes of a checkpoint never change") {
    const std::string bytes = sample().checkpoint();
    // The header, two lines for each game, and the checksum.
    const std::string golden =
        "6c69623230343820626174636801020302000000000000000100000004000000030006010500000000000000010700000000000000"
        "030202010100f30377ff217a08c731bc73c1a1799f2f10000000000000000500000000000000"
        "010400000000000000010104011000000000000000030202010100"
        "00000101000293ffe1b4ccf97ed2578c410388af566b00000000000000000000000000000000"
        "000400000000000000010102011000000000000000020301010000"
        "806bc2ea2ea75926";
    CHECK(hexOf(bytes) == golden);
    CHECK(sealed(bytes) == bytes);
    const DynamicBatch restored = DynamicBatch::fromCheckpoint(bytes).value();
    CHECK(restored.checkpoint() == bytes);
    CHECK((restored.options().firstGame == 7 && restored.rules() == sample().rules()));
}

TEST_CASE("a checkpoint opens in either kind of batch, if the size suits") {
    const Batch<4> batch{3, 1};
    const DynamicBatch any = DynamicBatch::fromCheckpoint(batch.checkpoint()).value();
    CHECK(shownBy(any, 2) == shownBy(batch, 2));
    CHECK(Batch<4>::fromCheckpoint(any.checkpoint()).value().board(2) == batch.board(2));
    const Result<Batch<4>> other = Batch<4>::fromCheckpoint(sample().checkpoint());
    CHECK((other.error().code() == ErrorCode::incompatible && contains(other.error().message(), "2x3, not 4x4")));
}

TEST_CASE("a checkpoint that was cut short, lengthened or changed is refused") {
    const std::string bytes = sample().checkpoint();
    for (std::size_t k = 0; k < bytes.size(); ++k) {
        CHECK(DynamicBatch::fromCheckpoint(bytes.substr(0, k)).error().code() == ErrorCode::damaged);
        std::string changed = bytes;
        changed[k] = static_cast<char>(changed[k] ^ 1);
        CHECK(DynamicBatch::fromCheckpoint(changed).error().code() == ErrorCode::damaged);
    }
    CHECK(DynamicBatch::fromCheckpoint(bytes + '\n').error().code() == ErrorCode::damaged);
    CHECK(contains(DynamicBatch::fromCheckpoint("lib2048-save-1.").error().message(), "not the checkpoint of a batch"));
}

TEST_CASE("a sound checksum does not make impossible contents open") {
    CHECK(errorWith(13, "\2").code() == ErrorCode::newerVersion);
    CHECK(contains(errorWith(21, "\1").message(), "does not hold 1099511627778 games"));
    CHECK(contains(errorWith(15, "\4").message(), "does not hold 2 games"));
    // The rows, the columns, the chance of a 4, the opening tiles, the target, the mode and endAtTarget.
    for (const std::size_t offset : {14U, 15U, 24U, 33U, 34U, 35U, 44U})
        CHECK(contains(errorWith(offset, "1").message(), "no batch has its size, rules and options"));

    constexpr std::size_t secondGame = 53 + 65;
    // A cell, the flags waiting, finished and truncated, the spawn's cell and tile, and a final cell.
    for (const std::size_t offset : {0U, 38U, 47U, 48U, 49U, 50U, 64U})
        CHECK(contains(errorWith(secondGame + offset, "1").message(), "game 1 is in a state"));
    CHECK(contains(errorWith(secondGame + 6, std::string(16, '\0')).message(), "game 1 is in a state"));
    // It plays on, with all its steps used.
    CHECK(contains(errorWith(secondGame + 30, "\5").message(), "game 1 is in a state"));
    // No game waits under sameStep.
    CHECK(contains(errorWith(35, std::string(1, '\0')).message(), "game 0 is in a state"));
}

}
