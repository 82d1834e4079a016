// What the page can ask of the coach. Each call blocks, so the page makes them in a worker.
#include <lib2048/coach.hpp>
#include <lib2048/level.hpp>

#include <emscripten/bind.h>

#include <chrono>
#include <optional>
#include <string>

using namespace lib2048;

/// The module with the trained network links strong_coach.cpp too, which replaces this.
[[gnu::weak]] CoachOptions coachOptions() { return {}; }

namespace {
using emscripten::val;
using Seconds = std::chrono::duration<double>;

Coach& coach() {
    static Coach kept{coachOptions()}; // Each answer helps the next.
    return kept;
}

val hint(const std::string& level, double seconds) {
    const std::optional<Direction> move = coach().hint(parseLevel(level).value(), {.time = Seconds{seconds}});
    return move ? val{static_cast<int>(*move)} : val::null();
}

val analyse(const std::string& level, double seconds) {
    const Estimate chance = coach().chance(parseLevel(level).value(), {.time = Seconds{0.9 * seconds}});
    val analysis = val::object();
    analysis.set("chance", chance.value());
    analysis.set("error", chance.error());
    analysis.set("best", hint(level, 0.1 * seconds));
    return analysis;
}

val valueOf(const ReviewedMove& move, const View& before) {
    val judged = val::object();
    judged.set("step", static_cast<double>(move.step()));
    judged.set("score", static_cast<double>(before.score()));
    judged.set("played", static_cast<int>(move.played()));
    judged.set("best", static_cast<int>(move.best()));
    judged.set("grade", static_cast<int>(move.grade()));
    judged.set("isChance", move.goal() == Goal::target);
    judged.set("isExact", move.isExact());
    judged.set("value", move.value());
    judged.set("loss", move.loss());
    return judged;
}

val review(const std::string& text, const val& showPercent) {
    const Replay replay = Replay::read(text).value();
    int shown = 0;
    const auto onProgress = [&](const Review& soFar) {
        const int percent = static_cast<int>(100 * soFar.moves().size() / replay.moveCount());
        if (percent != shown) showPercent(shown = percent);
    };
    // A time, unlike the default of a number of nodes, keeps the wait short on a slow phone.
    const Seconds perMove{5 / static_cast<double>(replay.moveCount() + 100)};
    const Review judged = coach().review(replay, {.perMove = {.time = perMove}, .onProgress = onProgress});

    val moves = val::array();
    ReplayPlayer player{replay};
    for (const ReviewedMove& move : judged.moves()) {
        player.seek(move.step());
        moves.call<void>("push", valueOf(move, player.view()));
    }
    val result = val::object();
    result.set("accuracy", judged.accuracy());
    result.set("moves", moves);
    return result;
}

}

EMSCRIPTEN_BINDINGS(coach) {
    emscripten::function("hint", &hint);
    emscripten::function("analyse", &analyse);
    emscripten::function("review", &review);
}
