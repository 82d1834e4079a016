// One line that shows how far training is, and how well the latest games went.
#pragma once

#include <lib2048/network.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iostream>
#include <string>

class ProgressBar {
public:
    void draw(const lib2048::TrainingReport& report, const lib2048::TrainingOptions& limits) {
        constexpr std::size_t length = 30;
        const auto filled = static_cast<std::size_t>(shareDone(report, limits) * length);
        std::cerr << "\r[" << std::string(filled, '#') << std::string(length - filled, ' ') << "] "
                  << report.moves() / 1'000'000 << " M moves";
        if (const std::uint64_t mean = recentMean(report.games()); mean > 0) std::cerr << ", scoring " << mean << "  ";
    }

private:
    static double shareDone(const lib2048::TrainingReport& report, const lib2048::TrainingOptions& limits) {
        const auto share = [](double done, double limit) { return done < limit ? done / limit : 1; };
        const auto moves = static_cast<double>(report.moves());
        return std::max(limits.moves ? share(moves, static_cast<double>(*limits.moves)) : 0,
                        limits.time ? share(report.time().count(), limits.time->count()) : 0);
    }

    static double totalScore(const lib2048::Statistics& games) {
        return games.meanScore() * static_cast<double>(games.games());
    }

    /// The mean of all games would lag far behind a network that is getting better.
    std::uint64_t recentMean(const lib2048::Statistics& games) {
        if (const std::uint64_t added = games.games() - earlier_.games(); added >= 200) {
            mean_ = (totalScore(games) - totalScore(earlier_)) / static_cast<double>(added);
            earlier_ = games;
        }
        return static_cast<std::uint64_t>(mean_);
    }

    lib2048::Statistics earlier_;
    double mean_ = 0;
};
