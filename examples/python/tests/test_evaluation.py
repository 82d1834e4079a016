import statistics

import numpy as np
import pytest
from numpy.testing import assert_array_equal

import lib2048

VARIANT = lib2048.Variant(2, 3, tiles="fibonacci")


def first_legal(observations):
    return np.tile([4.0, 3.0, -np.inf, -np.inf], (len(observations), 1))


def test_the_figures_are_those_of_the_games():
    boards = [lib2048.Board(variant=VARIANT, seed=seed) for seed in lib2048.game_seeds(3, 30)]
    steps = [sum(1 for _ in iter(lambda board=board: any(map(board.play, range(4))), False)) for board in boards]
    scores, largest = [board.score for board in boards], lib2048.tile_values(boards).max(axis=(1, 2))

    result = lib2048.evaluate(first_legal, 30, seed=3, variant=VARIANT, record=True)
    assert (result.scores.tolist(), result.steps.tolist(), result.truncated.any()) == (scores, steps, False)
    assert_array_equal(result.max_tiles, largest)
    assert (result.mean, result.error) == pytest.approx((statistics.mean(scores), statistics.stdev(scores) / 30**0.5))
    assert [result.tile_rates[tile] for tile in (1, 34, 2584)] == [1, sum(largest >= 34) / 30, 0]
    assert f"{result.mean:.0f} ± {result.error:.0f} points in 30 games\n{largest.min()}: 100.0%" in str(result)
    assert [result.replay(game) for game in range(30)] == [board.replay() for board in boards]


def test_the_policy_sees_only_games_that_go_on():
    shapes = []
    policy = lambda seen: shapes.append(seen.shape) or first_legal(seen)  # noqa: E731
    result = lib2048.evaluate(policy, 9, variant=VARIANT, observation="one_hot")
    assert shapes == [(sum(result.steps > step), 23, 2, 3) for step in range(result.steps.max())]


def test_the_limit_on_steps():
    result = lib2048.evaluate(first_legal, 1, max_episode_steps=7)
    assert (result.steps.tolist(), result.truncated.tolist(), result.error) == ([7], [True], np.inf)
