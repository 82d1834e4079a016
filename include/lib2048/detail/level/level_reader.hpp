// Makes a board of a level's settings and grid.
#pragma once

#include <lib2048/detail/level/settings.hpp>
#include <lib2048/detail/text/tiles.hpp>
#include <lib2048/variant.hpp>

#include <set>

namespace lib2048::inline v2::detail::reading {

/// The first fault is kept, and the settings after it are skipped.
class LevelReader {
public:
    explicit LevelReader(Text text) : source_{text, {.series = &options_.tiles, .isLevel = true}} {}

    Result<VariantBoard<>> read() && {
        settings_ = takeSettings(source_);
        readRules();
        readProgress();
        return source_.error() ? *source_.error() : readBoard();
    }

private:
    using Numbers = std::vector<std::uint64_t>;

    /// Calls `parse(value)` if the setting is there. Any fault that it causes is given its line.
    void setting(Text name, auto parse) {
        const auto found = settings_.find(name);
        if (source_.error() || found == settings_.end()) return;
        const Text value = found->second;
        Result<void> parsed = parse(value);
        if (VariantOptions copy = options_; parsed) parsed = normalise(copy);
        if (!parsed) source_.fail(parsed.error(), value);

        const Text before = source_.before(value);
        const Text line = source_.text().substr(before.rfind('\n') + 1);
        source_.overwrite(line.substr(0, line.find('\n')), ' ');
    }

    Error refuse(Text value, const auto&... wanted) const {
        return Error{ErrorCode::invalidText, "write ", wanted..., " here, not \"", source_.quote(value), '"'};
    }

    template <class Integer>
    Result<void> readInteger(Text value, Integer& number, Integer least = 0,
                             Integer most = (std::numeric_limits<Integer>::max)()) const {
        Text rest = value;
        const std::optional<std::uint64_t> read = takeWholeNumber(rest);
        if (!read || !rest.empty() || *read < static_cast<std::uint64_t>(least) ||
            *read > static_cast<std::uint64_t>(most))
            return refuse(value, "a whole number from ", least, " to ", most, ", in digits only,");
        number = static_cast<Integer>(*read);
        return {};
    }

    /// Empty unless all of `value` is numbers.
    static Numbers numbersIn(Text value) {
        Numbers numbers;
        for (; const auto number = takeWholeNumber(value); takeAll(value, padding)) numbers.push_back(*number);
        return value.empty() ? numbers : Numbers{};
    }

    Result<void> setTiles(const Result<TileSeries>& tiles) {
        if (!tiles) return tiles.error();
        options_.tiles = *tiles;
        return {};
    }

    Result<void> readTiles(Text value) {
        if (lowerCase(value) == "doubling") return {};
        if (lowerCase(value) == "fibonacci") return setTiles(TileSeries::fibonacci());
        const Numbers values = numbersIn(value);
        if (values.empty()) return refuse(value, "doubling, fibonacci or a list such as 1, 2, 3, 6");
        return setTiles(TileSeries::create(values, [](std::uint64_t, std::uint64_t) { return true; }));
    }

    Result<void> readMerges(Text value) {
        const TileSeries& tiles = options_.tiles;
        std::set<std::pair<std::uint64_t, std::uint64_t>> pairs;
        for (Text rest = value; lowerCase(value) != "none" && (pairs.empty() || !rest.empty());
             takeAll(rest, padding)) {
            const auto a = takeWholeNumber(rest);
            const auto b = takeOne(rest, "+") ? takeWholeNumber(rest) : std::nullopt;
            if (!a || !b || *a == 0 || *b == 0) return refuse(value, "none or pairs such as 1+2, 3+3");
            for (const std::uint64_t number : {*a, *b, *a + *b})
                if (const Result<Tile> tile = tiles.tileOf(number); !tile) return tile.error();
            pairs.emplace((std::min)(*a, *b), (std::max)(*a, *b));
        }
        const auto isListed = [&](std::uint64_t a, std::uint64_t b) { return pairs.contains({a, b}); };
        return setTiles(TileSeries::create({tiles.values().begin(), tiles.values().end()}, isListed));
    }

    Result<void> readSpawns(Text value) {
        for (Text rest = value; options_.spawns.empty() || !rest.empty(); takeAll(rest, padding)) {
            const auto tile = takeWholeNumber(rest);
            const bool hasWeight = takeOne(rest, "xX*");
            const auto weight = hasWeight ? takeWholeNumber(rest) : 1;
            const bool isEnded = hasWeight || rest.empty() || has(padding, rest.front()); // 1 8 could be 1 x8.
            if (!tile || !weight || !isEnded || *weight > (std::numeric_limits<std::int64_t>::max)())
                return refuse(value, "tiles and their whole weights, such as 2 x9, 4 x1,");
            options_.spawns.push_back({*tile, static_cast<std::int64_t>(*weight)});
        }
        return {};
    }

    Result<void> readGenerator(Text value) {
        if (settings_.contains("seed")) return Error{ErrorCode::invalidText, "give a seed or a generator, not both"};
        const Numbers numbers = numbersIn(value);
        DefaultRng::State state{};
        if (numbers.size() != state.size() || anyOf(numbers, [](std::uint64_t number) { return number >> 32 != 0; }))
            return refuse(value, "the four numbers of a generator's state");
        for (std::size_t i = 0; i < state.size(); ++i) state[i] = static_cast<std::uint32_t>(numbers[i]);
        const Result<DefaultRng> generator = DefaultRng::fromState(state);
        if (!generator) return generator.error();
        generator_ = *generator;
        return {};
    }

    void readRules() {
        setting("tiles", [&](Text value) { return readTiles(value); });
        setting("merges", [&](Text value) { return readMerges(value); });
        setting("spawns", [&](Text value) { return readSpawns(value); });
        setting("spawns per turn",
                [&](Text value) { return readInteger(value, options_.spawnsPerTurn, 1, maxSpawnsPerTurn); });
        setting("opening tiles", [&](Text value) { return readInteger(value, options_.openingTiles, 1); });
        setting("target", [&](Text value) {
            joinGroups(source_, value.substr(0, value.find_first_not_of(digits)));
            return readInteger<std::uint64_t>(value, options_.target.emplace(), 1, twoToThe(Tile::maxExponent));
        });
        setting("moves", [&](Text value) { return readInteger(value, options_.moveLimit.emplace(), 1); });
        setting("removes", [&](Text value) { return readInteger(value, options_.removes); });
        setting("swaps", [&](Text value) { return readInteger(value, options_.swaps); });
    }

    void readProgress() {
        left_ = {options_.moveLimit, options_.removes, options_.swaps};
        setting("moves left", [&](Text value) -> Result<void> {
            if (!left_.moves) return Error{ErrorCode::invalidText, "only a level with a move limit has moves left"};
            return readInteger(value, *left_.moves, 0, *options_.moveLimit);
        });
        setting("removes left", [&](Text value) { return readInteger(value, left_.removes, 0, options_.removes); });
        setting("swaps left", [&](Text value) { return readInteger(value, left_.swaps, 0, options_.swaps); });
        setting("score", [&](Text value) { return readInteger(value, score_); });
        std::uint64_t seed = 0;
        setting("seed", [&](Text value) { return readInteger(value, seed); });
        generator_ = DefaultRng{seed};
        setting("generator", [&](Text value) { return readGenerator(value); });
    }

    Result<VariantBoard<>> readBoard() {
        const Result<Lines> rows = readGrid(source_);
        if (!rows) return rows.error();
        if (allOf(*rows, [](const Line& row) { return row.filled() == 0 && !row.framed; }))
            source_.refuse(rows->front().text, "the grid is all blank: write . in every empty cell");
        if (settings_.empty() && !has(source_.text(), wallMark) && mayBeFlatBoards(source_, *rows))
            source_.refuse(rows->front().text, "each of these lines could be a whole board: give only one board, or "
                                               "write | between the cells of a wide one");
        options_.rows = static_cast<int>(rows->size());
        options_.columns = static_cast<int>(widthOf(*rows));
        for (int row = 0; row < options_.rows; ++row)
            for (int column = 0; column < options_.columns; ++column)
                if (isWall((*rows)[toSize(row)].cells[toSize(column)])) options_.walls.push_back({row, column});
        const Result<GameVariant> variant = GameVariant::create(options_);
        if (!variant) source_.fail(variant.error(), rows->front().text);
        if (source_.error()) return *source_.error();

        const Result<VariantPosition> position = withTiles(VariantPosition{*variant}, source_, *rows);
        if (!position) return position.error();
        const bool isSet = !position->maxTile().empty() || settings_.contains("generator");
        const VariantBoard<> start =
            isSet ? VariantBoard<>{*position, generator_} : VariantBoard<>{*variant, generator_};
        return VariantBoard<>{start.position(), start.generator(), score_, left_};
    }

    VariantOptions options_;
    Source source_;
    Settings settings_;
    Allowance left_;
    std::uint64_t score_ = 0;
    DefaultRng generator_;
};

}
