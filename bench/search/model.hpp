// The default evaluator, with weights that can learn.
#pragma once

#include <lib2048/evaluator.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <numeric>
#include <vector>

namespace tuning {

using namespace lib2048::detail;

class Model {
public:
    Model() {
        std::iota(owners_.begin(), owners_.end(), 0);
        // Three passes carry the least number round all eight images of a square.
        for (int pass = 0; pass < 3; ++pass)
            for (int bits = 0; bits < 0x10000; ++bits) tieImages(bits & 15, bits >> 4 & 15, bits >> 8 & 15, bits >> 12);
    }

    double weight(int feature) const { return entries_[owner(feature)].weight; }

    template <class Position>
    double estimate(const Position& position) const {
        double sum = 0;
        visitFeatures(position.rows(), position.columns(), ranksIn(position),
                      [&](int feature) { sum += weight(feature); });
        return survival(cellCount(position), sum);
    }

    /// Moves the estimate towards `target`, and gives what it was.
    template <class Position>
    double learn(const Position& position, double target, double rate) {
        const double before = estimate(position);
        visitFeatures(position.rows(), position.columns(), ranksIn(position), [&](int feature) {
            Entry& entry = entries_[owner(feature)];
            // Rare features take longer steps, so that they keep up with the common ones.
            entry.weight += rate * (target - before) * (1 + boost / std::sqrt(entry.visits++));
        });
        return before;
    }

private:
    static constexpr double boost = 300;

    struct Entry {
        double weight = 0;
        double visits = 1000;
    };

    std::size_t owner(int feature) const { return toSize(owners_[toSize(feature)]); }

    void tie(int a, int b) {
        owners_[toSize(a)] = owners_[toSize(b)] = std::min(owners_[toSize(a)], owners_[toSize(b)]);
    }

    /// Features that are images of each other share a weight, so that turning a board keeps its estimate.
    void tieImages(int a, int b, int c, int d) {
        for (const FeatureTable table : {outerMiddlePairs, innerMiddlePairs})
            tie(pairFeature(table, a, b), pairFeature(table, b, a));
        for (const FeatureTable table : {outerRuns, innerRuns})
            tie(runFeature(table, a, b, c, d), runFeature(table, d, c, b, a));
        for (const FeatureTable table : {cornerSquares, innerSquares})
            tie(squareFeature(table, a, b, c, d), squareFeature(table, a, c, b, d));
        for (const FeatureTable table : {edgeSquares, innerSquares})
            tie(squareFeature(table, a, b, c, d), squareFeature(table, b, a, d, c));
    }

    std::vector<int> owners_ = std::vector<int>(featureCount);
    std::vector<Entry> entries_ = std::vector<Entry>(featureCount);
};

}
