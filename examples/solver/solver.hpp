// Solves a small board exactly.
//
// A state has the player to move; an afterstate follows a legal move, before the spawn. A move keeps the sum of the
// tiles and a spawn adds 2 or 4, so positions fall into layers by their sum, and a layer leads only to the next two.
// The solver finds the layers from the first up, then values them from the last down. Rotations and reflections
// have the same value, so it keeps only canonical positions.
#pragma once

#include "position_set.hpp"

#include <lib2048/position.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <utility>
#include <vector>

struct Solution {
    std::uint64_t states = 0; ///< The dead ones included.
    std::uint64_t afterstates = 0;
    std::uint64_t deadStates = 0;
    double optimalScore = 0; ///< Expected, over all two-tile openings.
};

struct Progress {
    std::uint64_t statesFound = 0;
    std::uint64_t statesValued = 0; ///< Stays 0 until all are found.
};

template <int Rows, int Columns>
class Solver {
public:
    using Position = lib2048::RectPosition<Rows, Columns, lib2048::PackedStorage>;

    /// Called after each layer that has states.
    std::function<void(Progress)> onProgress;
    /// Called once for each state, with the points that optimal play can expect from there on.
    std::function<void(const Position&, double)> onValue;

    Solution solve(const lib2048::Rules& rules = {}) {
        rules_ = rules;
        solution_ = {};
        findStates();
        valueStates();
        return solution_;
    }

private:
    struct ValuedSet {
        PositionSet<Position> set;
        std::vector<double> values;

        double valueOf(const Position& position) const { return values[set.numberOf(position.canonical())]; }
    };

    struct Layer {
        std::vector<Position> states;
        std::vector<Position> afterstates;
    };

    /// Layers are numbered by half their tile sum, so a spawned 2 goes one layer up and a 4 goes two.
    static std::size_t layersUp(const lib2048::Spawn& spawn) { return spawn.tile().value() == 2 ? 1 : 2; }

    static Position with(Position position, const lib2048::Spawn& spawn) {
        position.set(spawn.cell(), spawn.tile());
        return position;
    }

    /// Calls `visit(position, layer, probability)` for each opening.
    template <class Visit>
    void visitOpenings(Visit visit) const {
        for (const lib2048::PossibleSpawn first : Position{}.spawns(rules_))
            for (const lib2048::PossibleSpawn second : with({}, first).spawns(rules_))
                visit(with(with({}, first), second), layersUp(first) + layersUp(second),
                      first.probability() * second.probability());
    }

    void findStates() {
        std::vector<PositionSet<Position>> found(lastOpeningLayer + 1);
        visitOpenings(
            [&](const Position& opening, std::size_t layer, double) { found[layer].add(opening.canonical()); });

        for (std::size_t layer = 0; layer < found.size(); ++layer) {
            const PositionSet<Position> states = std::exchange(found[layer], {});
            layers_.push_back({states.positions(), afterstatesOf(states).positions()});
            const std::vector<Position>& afterstates = layers_.back().afterstates;
            if (!afterstates.empty()) found.resize(std::max(found.size(), layer + 3));
            for (const Position& afterstate : afterstates)
                for (const lib2048::PossibleSpawn spawn : afterstate.spawns(rules_))
                    found[layer + layersUp(spawn)].add(with(afterstate, spawn).canonical());

            solution_.states += states.positions().size();
            solution_.afterstates += afterstates.size();
            if (onProgress && !states.positions().empty()) onProgress({solution_.states, 0});
        }
    }

    PositionSet<Position> afterstatesOf(const PositionSet<Position>& states) {
        PositionSet<Position> afterstates;
        for (const Position& state : states.positions()) {
            if (state.isOver()) ++solution_.deadStates;
            for (const auto& slide : state.slideAll())
                if (slide.moved()) afterstates.add(slide.position().canonical());
        }
        return afterstates;
    }

    void valueStates() {
        std::vector<ValuedSet> valued(layers_.size() + 2);
        Progress progress{solution_.states, 0};
        for (; !layers_.empty(); layers_.pop_back()) {
            const std::size_t layer = layers_.size() - 1;

            ValuedSet afterstates{PositionSet{std::move(layers_.back().afterstates)}, {}};
            for (const Position& afterstate : afterstates.set.positions()) {
                double mean = 0;
                for (const lib2048::PossibleSpawn spawn : afterstate.spawns(rules_))
                    mean += spawn.probability() * valued[layer + layersUp(spawn)].valueOf(with(afterstate, spawn));
                afterstates.values.push_back(mean);
            }
            valued[layer] = valueByBestMove(std::move(layers_.back().states), afterstates);
            if (layer + 2 > lastOpeningLayer) valued[layer + 2] = {}; // Nothing that is left leads there.

            progress.statesValued += valued[layer].values.size();
            if (onProgress && !valued[layer].values.empty()) onProgress(progress);
        }
        visitOpenings([&](const Position& opening, std::size_t layer, double probability) {
            solution_.optimalScore += probability * valued[layer].valueOf(opening);
        });
    }

    ValuedSet valueByBestMove(std::vector<Position> positions, const ValuedSet& afterstates) const {
        ValuedSet states{PositionSet{std::move(positions)}, {}};
        for (const Position& state : states.set.positions()) {
            double best = 0;
            for (const auto& slide : state.slideAll())
                if (slide.moved())
                    best = std::max(best, static_cast<double>(slide.points()) + afterstates.valueOf(slide.position()));
            states.values.push_back(best);
            if (onValue) onValue(state, best);
        }
        return states;
    }

    static constexpr std::size_t lastOpeningLayer = 4; // Two 4s.

    lib2048::Rules rules_;
    std::vector<Layer> layers_;
    Solution solution_;
};
