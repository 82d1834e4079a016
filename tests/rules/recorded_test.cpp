// Moves recorded from the original web game. The file's header gives the format and the credit.
#include "rules/kind.hpp"
#include "support/catch.hpp"

#include <fstream>
#include <sstream>

namespace test::recorded_test {

struct Recording {
    Grid before;
    int way = 0;
    reference::Slide slide;
    bool isOver = false;
    std::vector<int> destinations;
};

Grid gridFrom(int side, const std::string& digits) {
    Grid grid{side, side};
    for (int index = 0; index < grid.size(); ++index)
        grid.at(index) =
            static_cast<std::uint8_t>(std::stoi(digits.substr(static_cast<std::size_t>(index), 1), nullptr, 36));
    return grid;
}

Recording parse(std::string line) {
    std::replace(line.begin(), line.end(), ',', ' ');
    std::istringstream fields{line};
    Recording recording;
    int side = 0;
    char direction = 0;
    std::string before;
    std::string after;
    fields >> side >> direction >> before >> after >> recording.slide.points >> recording.isOver;
    for (int destination = 0; fields >> destination;) recording.destinations.push_back(destination);
    recording.before = gridFrom(side, before);
    recording.way = static_cast<int>(std::string_view{"URDL"}.find(direction));
    recording.slide.grid = gridFrom(side, after);
    recording.slide.moved = before != after;
    return recording;
}

std::vector<int> destinationsOf(std::vector<reference::Motion> motions) {
    std::sort(motions.begin(), motions.end(), [](const auto& a, const auto& b) { return a.from < b.from; });
    std::vector<int> destinations(motions.size());
    std::transform(motions.begin(), motions.end(), destinations.begin(), [](const auto& motion) { return motion.to; });
    return destinations;
}

TEST_CASE("the reference and every kind of board repeat the original game's moves") {
    std::ifstream file{LIB2048_RECORDED_MOVES};
    int count = 0;
    for (std::string line; std::getline(file, line);) {
        if (line.starts_with('#')) continue;
        ++count;
        INFO(line);
        const Recording recording = parse(line);
        CHECK(reference::slide(recording.before, recording.way, 48) == recording.slide);
        for (const Kind& kind : allKinds()) {
            // The original has no largest tile.
            if (!kind.holds(recording.before) || reference::largestExponent(recording.before) == kind.maxExponent)
                continue;
            INFO(describe(kind));
            Facts facts{};
            kind.inspect(recording.before, facts);
            CHECK(facts.slides[recording.way] == recording.slide);
            CHECK(facts.isOver == recording.isOver);
            if (kind.geometry == nullptr) continue;
            std::vector<reference::Motion> motions;
            kind.geometry->trace(recording.before, recording.way, motions);
            CHECK(destinationsOf(motions) == recording.destinations);
        }
    }
    CHECK(count == 570);
}

}
