#pragma once

#include "support/catch.hpp"
#include "support/variants.hpp"

#include <lib2048/level.hpp>
#include <lib2048/print.hpp>
#include <lib2048/solver.hpp>

#include <cmath>
#include <fstream>
#include <optional>
#include <sstream>
#include <string>

namespace test {

using namespace lib2048;

inline std::string levelFile(const std::string& name) {
    std::ostringstream text;
    text << std::ifstream{LEVELS_FOLDER + name}.rdbuf();
    return text.str();
}

inline VariantBoard<> level(const std::string& text) { return parseLevel(text).value(); }

/// No value at all is far from any.
inline double distance(std::optional<double> value, double expected) {
    return std::abs(value.value_or(1e9) - expected);
}

}
