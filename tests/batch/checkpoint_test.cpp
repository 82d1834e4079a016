// That a checkpoint goes on exactly, in every mode, is part of batch_test.cpp. Here are its bytes.
#include "support/throwing_assert.hpp"

#include "batch/model_game.hpp"

#include <string>
#include <utility>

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

std::string bytesOf(const std::string& hex) {
    std::string bytes;
    for (std::size_t k = 0; k < hex.size(); k += 2)
        bytes += static_cast<char>(std::stoi(hex.substr(k, 2), nullptr, 16));
    return bytes;
}

/// With both checksums renewed.
std::string sealed(std::string bytes, std::size_t headerSize) {
    for (const std::size_t end : {headerSize - 4, bytes.size() - 4}) {
        const std::uint32_t sum = detail::crc32(std::string_view{bytes}.substr(0, end), 0);
        for (std::size_t k = 0; k < 4; ++k) bytes[end + k] = static_cast<char>(sum >> 8 * k);
    }
    return bytes;
}

std::string messageWith(std::size_t offset, const std::string& replacement, const DynamicBatch& from = sample()) {
    std::string bytes = from.checkpoint();
    const std::size_t headerSize = bytes[24] == 0 ? 61 : 50 + static_cast<std::size_t>(bytes[24]);
    const Result<DynamicBatch> batch =
        DynamicBatch::fromCheckpoint(sealed(bytes.replace(offset, replacement.size(), replacement), headerSize));
    REQUIRE(!batch);
    return std::string{batch.error().message()};
}

/// Two lines for each game.
constexpr const char* sampleGames = "030202010100f30377ff217a08c731bc73c1a1799f2f10000000000000000500000000000000"
                                    "010400000000000000010104011000000000000000030202010100"
                                    "00000101000293ffe1b4ccf97ed2578c410388af566b00000000000000000000000000000000"
                                    "000400000000000000010102011000000000000000020301010000";

std::string firstFormat() {
    return bytesOf(
               "6c69623230343820626174636801020302000000000000000100000004000000030006010500000000000000010700000000"
               "000000") +
           bytesOf(sampleGames) + bytesOf("806bc2ea2ea75926");
}

TEST_CASE("the bytes of a checkpoint never change, and those of format 1 open") {
    const std::string header = "6c69623230343820626174636802020302000000000000000000000001000000040000"
                               "000300060105000000000000000107000000000000004a933400";
    const std::string bytes = bytesOf(header + sampleGames + "dcb6d985");
    CHECK(sample().checkpoint() == bytes);
    for (const std::string& stored : {bytes, firstFormat()}) {
        const DynamicBatch restored = DynamicBatch::fromCheckpoint(stored).value();
        CHECK(restored.checkpoint() == bytes);
        CHECK(restored.options().firstGame == 7);
        CHECK(restored.rules() == sample().rules());
    }
}

TEST_CASE("a checkpoint opens in either kind of batch, if the size suits") {
    const Batch<4> batch{3, 1};
    const DynamicBatch any = DynamicBatch::fromCheckpoint(batch.checkpoint()).value();
    CHECK(shownBy(any, 2) == shownBy(batch, 2));
    CHECK(Batch<4>::fromCheckpoint(any.checkpoint()).value().board(2) == batch.board(2));
    const Result<Batch<4>> other = Batch<4>::fromCheckpoint(sample().checkpoint());
    CHECK(other.error().code() == ErrorCode::incompatible);
    CHECK(contains(other.error().message(), "2x3, not 4x4"));
}

TEST_CASE("a checkpoint that was cut short, lengthened or changed is refused") {
    for (const std::string& bytes : {sample().checkpoint(), firstFormat()}) {
        for (std::size_t k = 0; k < bytes.size(); ++k) {
            CHECK(DynamicBatch::fromCheckpoint(bytes.substr(0, k)).error().code() == ErrorCode::damaged);
            std::string changed = bytes;
            changed[k] = static_cast<char>(changed[k] ^ 1);
            const bool seemsNewer = k == 13 && changed[k] == 3;
            CHECK(DynamicBatch::fromCheckpoint(changed).error().code() ==
                  (seemsNewer ? ErrorCode::newerVersion : ErrorCode::damaged));
        }
        CHECK(DynamicBatch::fromCheckpoint(bytes + '\n').error().code() == ErrorCode::damaged);
    }
    CHECK(DynamicBatch::fromCheckpoint("lib2048-save-1.").error().message() == "this is not a lib2048 checkpoint");
}

TEST_CASE("a sound checksum does not make impossible contents open") {
    constexpr std::size_t secondGame = 61 + 65;
    const std::pair<std::size_t, const char*> fields[] = {{14, "rows"},
                                                          {15, "columns"},
                                                          {21, "does not hold"},
                                                          {28, "chance of a 4"},
                                                          {37, "opening tiles"},
                                                          {38, "target"},
                                                          {39, "autoRestart"},
                                                          {48, "endAtTarget"},
                                                          {secondGame, "a cell"},
                                                          {secondGame + 30, "past maxSteps"},
                                                          {secondGame + 38, "waiting"},
                                                          {secondGame + 47, "finished"},
                                                          {secondGame + 48, "truncated"},
                                                          {secondGame + 49, "spawned cell"},
                                                          {secondGame + 50, "spawned tile"},
                                                          {secondGame + 64, "a cell"}};
    for (const auto& field : fields) CHECK(contains(messageWith(field.first, "1"), field.second));
    CHECK(contains(messageWith(secondGame + 6, std::string(16, '\0')), "all zeros"));
    CHECK(contains(messageWith(39, std::string(1, '\0')), "waiting")); // No game waits under sameStep.
}

TEST_CASE("the checkpoint of a level names it, and holds only what the level allows") {
    const GameVariant level = GameVariant::create({.walls = {{0, 0}}, .moveLimit = 9, .removes = 1}).value();
    const DynamicBatch batch = DynamicBatch::create(level, 1, 1).value();
    const std::string bytes = batch.checkpoint();
    const std::string name = "4x4.variant.0.doubling.2-9-4-1.1-2-2048-9-1-0";
    CHECK(bytes.substr(28, name.size()) == name);
    CHECK(DynamicBatch::fromCheckpoint(bytes).value().rules() == level);
    CHECK(Batch<4>::fromCheckpoint(bytes).error().code() == ErrorCode::incompatible);

    const std::size_t game = 50 + name.size();
    CHECK(bytes.substr(game + 40, 12) == bytesOf("090000000100000000000000"));
    CHECK(contains(messageWith(14, "\3", batch), "another size"));
    CHECK(contains(messageWith(game, "\1", batch), "a cell"));
    CHECK(contains(messageWith(game + 40, "\12", batch), "moves left is 10"));
    CHECK(contains(messageWith(game + 44, "\2", batch), "removes left is 2"));
    CHECK(contains(messageWith(game + 48, "\1", batch), "swaps left is 1"));
}

}
