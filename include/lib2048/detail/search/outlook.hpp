#pragma once

#include <lib2048/position.hpp>

namespace lib2048::inline v1::detail::inline LIB2048_ISA {

/// Higher where neighbours are alike.
template <class Position>
double outlook(const Position& position) {
    double roughness = 0;
    const auto compare = [&](Cell a, Cell b) {
        const double step = static_cast<double>(position.at(a).value()) - static_cast<double>(position.at(b).value());
        roughness += step < 0 ? -step : step;
    };
    for (int row = 0; row < position.rows(); ++row)
        for (int column = 0; column < position.columns(); ++column) {
            if (row > 0) compare({row, column}, {row - 1, column});
            if (column > 0) compare({row, column}, {row, column - 1});
        }
    return 1e6 / (1e3 + roughness);
}

}
