// Sorts the levels in a folder from the easiest to the hardest.
#include "../common/output.hpp"

#include <lib2048/coach.hpp>
#include <lib2048/level.hpp>
#include <lib2048/print.hpp>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <sstream>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

namespace {

using namespace lib2048;
namespace fs = std::filesystem;

constexpr const char* usage = R"(Usage: grade FOLDER

Gives the chance to win each level (*.txt) in the folder, the easiest first. An exact chance is that of perfect play.
An estimate is that of the coach's own play.
)";

struct Graded {
    std::string name;
    Estimate chance;
};

Result<VariantBoard<>> readLevel(const fs::path& path) {
    const std::ifstream file{path, std::ios::binary};
    if (!file) return refusal("cannot open the file");
    std::ostringstream text;
    text << file.rdbuf();
    return parseLevel(text.str());
}

void print(std::vector<Graded> levels) {
    std::sort(levels.begin(), levels.end(), [](const Graded& a, const Graded& b) {
        return a.chance.value() != b.chance.value() ? a.chance.value() > b.chance.value() : a.name < b.name;
    });
    std::cout << "chance  error  kind      level\n" << std::fixed << std::setprecision(3);
    for (const auto& [name, chance] : levels)
        std::cout << ' ' << chance.value() << "  " << chance.error()
                  << (chance.isExact() ? "  exact     " : "  estimate  ") << name << '\n';
}

}

int main(int argc, char** argv) {
    const std::string_view argument = argc == 2 ? argv[1] : "";
    if (argument == "--help" || argument == "-h") {
        std::cout << usage;
        return finishOutput("grade");
    }
    std::error_code failure;
    const fs::directory_iterator folder{argument, failure};
    if (failure) {
        std::cerr << "grade: " << (argc == 2 ? failure.message() : "give one folder") << "\n\n" << usage;
        return 2;
    }

    Coach coach;
    std::vector<Graded> levels;
    bool hasBadLevel = false;
    for (const fs::directory_entry& entry : folder) {
        if (entry.path().extension() != ".txt") continue;
        const std::string name = entry.path().filename().string();
        if (const Result<VariantBoard<>> level = readLevel(entry.path())) {
            levels.push_back({name, coach.chance(*level)});
        } else {
            std::cerr << "grade: " << name << ": " << level.error() << '\n';
            hasBadLevel = true;
        }
    }
    print(levels);
    return finishOutput("grade") != 0 || hasBadLevel ? 1 : 0;
}
