#pragma once

#include <lib2048/detail/search/budget.hpp>

#include <algorithm>
#include <cstdint>

namespace lib2048::inline v2::detail {

/// The budget of one answer, which goes round the solver and several searches.
class SharedBudget : public Budget {
public:
    using Budget::Budget;

    /// Limits for a part of the work, which may take that many quarters of what is left.
    SearchLimits remaining(unsigned quarters = 4) const {
        SearchLimits rest = limits_;
        if (rest.time) rest.time = quarters / 4.0 * (*rest.time - (Clock::now() - start_));
        if (rest.nodes) rest.nodes = (*rest.nodes - (std::min)(nodes_, *rest.nodes)) / 4 * quarters;
        if (cancelled_) rest = {.nodes = 0};
        return rest;
    }

    /// Counts what a part of the work has spent.
    void charge(std::uint64_t nodes, bool wasCancelled) {
        nodes_ += nodes;
        cancelled_ = cancelled_ || wasCancelled;
        spent_ = spent_ || wasCancelled;
        nextCheck_ = 0;
    }

    /// Of the time or of the nodes, whichever is more.
    double shareUsed() const {
        const double ofNodes = limits_.nodes ? static_cast<double>(nodes_) / static_cast<double>(*limits_.nodes) : 0;
        return limits_.time ? (std::max)(ofNodes, (Clock::now() - start_) / *limits_.time) : ofNodes;
    }
};

}
