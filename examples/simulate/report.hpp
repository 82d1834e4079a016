// Statistics as a table and as JSON.
#pragma once

#include <lib2048/statistics.hpp>

#include <iomanip>
#include <ostream>
#include <vector>

/// The tiles that some game reached, from the largest that all did.
inline std::vector<lib2048::Tile> tilesOfInterest(const lib2048::Statistics& statistics) {
    std::vector<lib2048::Tile> tiles;
    for (int exponent = 1; exponent <= lib2048::Tile::maxExponent; ++exponent) {
        const auto tile = lib2048::Tile::fromExponent(exponent);
        if (statistics.reached(tile) == 0) break;
        if (statistics.reached(tile) == statistics.games()) tiles.clear();
        tiles.push_back(tile);
    }
    return tiles;
}

inline void printTable(std::ostream& out, const lib2048::Statistics& statistics) {
    out << std::fixed << std::setprecision(2);
    out << "Games      " << std::setw(14) << statistics.games() << '\n';
    out << "Wins       " << std::setw(14) << statistics.wins() << '\n';
    out << "Cut short  " << std::setw(14) << statistics.capped() << '\n';
    out << "Moves      " << std::setw(14) << statistics.moves() << '\n';
    out << "Mean score " << std::setw(14) << statistics.meanScore() << '\n';
    out << "Deviation  " << std::setw(14) << statistics.scoreDeviation() << '\n';
    out << "Best score " << std::setw(14) << statistics.bestScore() << "\n\n";
    out << "      Tile     Reached in    Share\n";
    for (const lib2048::Tile tile : tilesOfInterest(statistics)) {
        const double share = static_cast<double>(statistics.reached(tile)) / static_cast<double>(statistics.games());
        out << std::setw(10) << tile.value() << std::setw(15) << statistics.reached(tile) << std::setw(8) << 100 * share
            << "%\n";
    }
}

inline void printJson(std::ostream& out, const lib2048::Statistics& statistics) {
    out << std::setprecision(17) << R"({"games": )" << statistics.games() << R"(, "capped": )" << statistics.capped()
        << R"(, "moves": )" << statistics.moves() << R"(, "wins": )" << statistics.wins() << R"(, "meanScore": )"
        << statistics.meanScore() << R"(, "scoreDeviation": )" << statistics.scoreDeviation() << R"(, "bestScore": )"
        << statistics.bestScore() << R"(, "reached": {)";
    const char* separator = "";
    for (const lib2048::Tile tile : tilesOfInterest(statistics)) {
        out << separator << '"' << tile.value() << R"(": )" << statistics.reached(tile);
        separator = ", ";
    }
    out << "}}\n";
}
