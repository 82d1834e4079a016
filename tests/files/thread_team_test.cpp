#include <support/catch.hpp>

#include <lib2048/detail/threads/thread_team.hpp>

#include <set>
#include <stdexcept>

namespace thread_team_test {

using lib2048::detail::ThreadTeam;

TEST_CASE("a team of one is the calling thread") {
    ThreadTeam team{8, 1};
    std::vector<std::thread::id> members;
    team.run([&](std::size_t) { members.push_back(std::this_thread::get_id()); }, [] { FAIL("nobody to wait for"); });
    CHECK(members == std::vector{std::this_thread::get_id()});
    CHECK(ThreadTeam{8, 0}.size() == 1);
    CHECK(ThreadTeam{5000}.size() == std::size_t{ThreadTeam::maxSize});
}

#ifndef __EMSCRIPTEN__
TEST_CASE("the calling thread works first, and then watches the others", "[threads]") {
    ThreadTeam team{3};
    std::vector<std::thread::id> members(3);
    const auto work = [&](std::size_t member) {
        members[member] = std::this_thread::get_id();
        while (member > 0 && !team.isStopping()) std::this_thread::yield();
    };
    team.run(work, [&] { team.stop(); });
    CHECK(members[0] == std::this_thread::get_id());
    CHECK(std::set(members.begin(), members.end()).size() == 3);
}

TEST_CASE("an exception comes out of a team after all have stopped", "[threads]") {
    for (const std::size_t thrower : {0U, 2U}) {
        ThreadTeam team{3};
        std::atomic<int> ended = 0;
        const auto work = [&](std::size_t member) {
            if (member == thrower) throw std::runtime_error{"failed"};
            while (!team.isStopping()) std::this_thread::yield();
            ++ended;
        };
        CHECK_THROWS_AS(team.run(work), std::runtime_error);
        CHECK(ended == 2);
    }
}
#endif

#ifdef __linux__
TEST_CASE("a team has a thread for each core that the process may use") {
    cpu_set_t all;
    REQUIRE(sched_getaffinity(0, sizeof all, &all) == 0);
    CHECK(ThreadTeam{0}.size() == static_cast<std::size_t>(CPU_COUNT(&all)));
    cpu_set_t one{};
    CPU_SET(static_cast<std::size_t>(sched_getcpu()), &one);
    REQUIRE(sched_setaffinity(0, sizeof one, &one) == 0);
    CHECK(ThreadTeam{0}.size() == 1);
    sched_setaffinity(0, sizeof all, &all);
}
#endif

}
