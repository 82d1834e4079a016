#pragma once

#include <lib2048/detail/core/config.hpp>

namespace lib2048::inline v2 {

/// A chance, and how far off it may be.
class Estimate {
public:
    constexpr Estimate(double value, double error) : value_{value}, error_{error} {}

    /// 0 to 1.
    constexpr double value() const { return value_; }
    /// Two standard errors of `value()`, and a margin for the haste of the games behind it.
    constexpr double error() const { return error_; }
    /// It is the chance under perfect play. Otherwise it is that of the coach's own play.
    constexpr bool isExact() const { return error_ == 0; }

private:
    double value_;
    double error_;
};

}
