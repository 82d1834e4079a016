// The search, the coach and the solver.
#include "conversions.hpp"
#include "module.hpp"
#include "network.hpp"

#include <lib2048/coach.hpp>
#include <lib2048/search.hpp>
#include <lib2048/solver.hpp>

#include <nanobind/stl/optional.h>
#include <nanobind/stl/string_view.h>

#include <cstddef>
#include <cstdint>
#include <limits>
#include <mutex>
#include <optional>
#include <string_view>

namespace binding {
namespace {

constexpr double illegalValue = -std::numeric_limits<double>::infinity();

SearchLimits stoppedBy(ReleasedGil& released, SearchLimits limits) {
    limits.shouldStop = released.shouldStop();
    return limits;
}

/// The value of each move as [position][direction].
template <class Evaluate>
Array<double> search(const Positions& positions, const SearchLimits& given, Evaluate evaluate) {
    auto values = newArray<double>({positions.size(), 4});
    double* next = values.items().data();
    ReleasedGil released;
    // A search of its own needs no lock. A shallow one would take longer to clear a large table than to run.
    const bool isShallow = given.depth && *given.depth <= 3;
    const SearchOptions options = isShallow ? SearchOptions{.tableBytes = 1 << 16} : SearchOptions{};
    Expectimax<VariantPosition, Evaluate> searcher{options, evaluate};
    const SearchLimits limits = stoppedBy(released, given);
    for (std::size_t index = 0; index < positions.size(); ++index) {
        const VariantBoard<> board = positions.board(index);
        const Analysis analysis = board.isOver() ? Analysis{} : searcher.analyse(board.position(), limits);
        released.raiseIfInterrupted();
        for (const Direction direction : directions) *next++ = analysis.value(direction).value_or(illegalValue);
    }
    return values;
}

Array<double> searchValues(const Positions& positions, const SearchLimits& limits, const SharedNetwork* judge) {
    if (judge == nullptr) return search(positions, limits, DefaultEvaluator{});
    judge->requireSuits(positions);
    return search<const TupleNetwork&>(positions, limits, judge->network);
}

/// A coach that threads may share: its calls run one at a time.
class SharedCoach {
public:
    SharedCoach(std::optional<Goal> goal, std::uint64_t maxBytes, const SharedNetwork* judge)
        : coach_{{goal, maxBytes, judge != nullptr ? &judge->network : nullptr}}, judge_{judge} {}

    Array<std::int64_t> hints(const Positions& positions, const SearchLimits& given) {
        if (judge_ != nullptr) judge_->requireSuits(positions);
        auto actions = newArray<std::int64_t>({positions.size()});
        ReleasedGil released;
        const auto turn = released.waitFor(mutex_);
        const SearchLimits limits = stoppedBy(released, given);
        for (std::size_t index = 0; index < positions.size(); ++index) {
            actions[index] = actionOf(coach_.hint(positions.board(index), limits));
            released.raiseIfInterrupted();
        }
        return actions;
    }

    nb::tuple chance(const Positions& positions, const SearchLimits& limits) {
        if (positions.size() != 1) throw nb::value_error("a chance is of one board");
        if (judge_ != nullptr) judge_->requireSuits(positions);
        const Estimate estimate = inTurn(
            [&](ReleasedGil& released) { return coach_.chance(positions.board(0), stoppedBy(released, limits)); });
        return nb::make_tuple(estimate.value(), estimate.error(), estimate.isExact());
    }

    nb::tuple review(std::string_view text, const SearchLimits& perMove) {
        const Review review = inTurn([&](ReleasedGil& released) {
            const Replay replay = valueOrRaise(Replay::read(text));
            return coach_.review(replay, {.perMove = perMove, .shouldStop = released.shouldStop()});
        });
        nb::list moves;
        for (const ReviewedMove& move : review.moves())
            moves.append(nb::make_tuple(move.step(), actionOf(move.played()), actionOf(move.best()), move.goal(),
                                        nb::make_tuple(move.value(), move.loss(), move.luck(), move.isExact()),
                                        static_cast<int>(move.grade())));
        return nb::make_tuple(review.accuracy(), moves);
    }

private:
    template <class Work>
    std::invoke_result_t<Work, ReleasedGil&> inTurn(Work work) {
        ReleasedGil released;
        const auto turn = released.waitFor(mutex_);
        auto result = work(released);
        released.raiseIfInterrupted();
        return result;
    }

    Coach coach_;
    const SharedNetwork* judge_;
    std::timed_mutex mutex_;
};

template <class Start>
Solution solveFrom(const Start& start, Goal goal, std::uint64_t maxBytes) {
    ReleasedGil released;
    const auto solved = solve(start, {.goal = goal, .maxBytes = maxBytes, .shouldStop = released.shouldStop()});
    released.raiseIfInterrupted();
    return valueOrRaise(solved);
}

template <class T>
T known(std::optional<T> answer) {
    if (!answer) throw nb::value_error("the board cannot follow from the one that was solved");
    return *answer;
}

Array<double> solvedValues(const Solution& solution, const Positions& positions) {
    auto values = newArray<double>({positions.size()});
    positions.forEach([&](std::size_t index) { values[index] = known(solution.value(positions.board(index))); });
    return values;
}

Array<double> solvedMoveValues(const Solution& solution, const Positions& positions) {
    auto values = newArray<double>({positions.size(), 4});
    double* next = values.items().data();
    positions.forEach([&](std::size_t index) {
        const VariantBoard<> board = positions.board(index);
        for (const Direction move : directions)
            *next++ = board.legalMoves().contains(move) ? known(solution.value(board, move)) : illegalValue;
    });
    return values;
}

Array<std::int64_t> solvedMoves(const Solution& solution, const Positions& positions) {
    auto actions = newArray<std::int64_t>({positions.size()});
    positions.forEach([&](std::size_t index) {
        const VariantBoard<> board = positions.board(index);
        actions[index] = board.isOver() ? noAction : actionOf(known(solution.bestMove(board)));
    });
    return actions;
}

}

void bindAdvice(nb::module_& module) {
    const auto required = nb::arg();
    const auto optional = nb::arg().none();

    module.attr("MAX_DEPTH") = maxSearchDepth;
    nb::enum_<Goal>(module, "Goal").value("target", Goal::target).value("points", Goal::points);

    const auto createLimits = [](SearchLimits* self, std::optional<int> depth, std::optional<double> seconds,
                                 std::optional<std::uint64_t> nodes) {
        new (self) SearchLimits{.depth = depth, .time = toDuration(seconds), .nodes = nodes};
    };
    nb::class_<SearchLimits>(module, "Limits").def("__init__", createLimits, optional, optional, optional);
    module.def("move_values", &searchValues, required, required, optional);

    nb::class_<SharedCoach>(module, "Coach")
        .def(nb::init<std::optional<Goal>, std::uint64_t, const SharedNetwork*>(), optional, required, optional,
             nb::keep_alive<1, 4>())
        .def("hints", &SharedCoach::hints)
        .def("chance", &SharedCoach::chance)
        .def("review", &SharedCoach::review);

    nb::class_<Solution>(module, "Solution")
        .def("start_value", [](const Solution& solution) { return solution.value(); })
        .def("values", &solvedValues)
        .def("move_values", &solvedMoveValues)
        .def("best_moves", &solvedMoves);
    module.def("solve_variant", &solveFrom<GameVariant>);
    module.def("solve_board", [](const Positions& positions, Goal goal, std::uint64_t maxBytes) {
        if (positions.size() != 1) throw nb::value_error("a solution starts from one board");
        return solveFrom(positions.board(0), goal, maxBytes);
    });
}

}
