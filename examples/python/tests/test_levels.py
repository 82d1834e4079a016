"""Variants, boards and levels, and what the solver and the coach say of them."""

import copy
import pickle

import numpy as np
import pytest

import lib2048
from lib2048 import Board, Coach, Direction, Variant, parse_level, solve

FIVE_MOVES = """
target: 128
moves: 5

16  2  2 16
 8  . 16  .
64 16  2  .
16  8  .  8
"""
# Of up, right, down and left, by a plain recursion that shares nothing with the library.
CHANCES = [0, 0.1920634921, 0, 0.7211217404]


def test_a_variant_holds_its_normal_form():
    variant = Variant(2, 3, walls=[[1, 2], (0, 0)], tiles="fibonacci", spawns={2: 2, 1: 18})
    assert (variant.walls, variant.spawns, variant.target) == (((0, 0), (1, 2)), ((1, 9), (2, 1)), 2584)
    assert variant.tile_values[:6] == (1, 2, 3, 5, 8, 13)
    assert {variant, Variant(2, 3, [(0, 0), (1, 2)], variant.tile_values), pickle.loads(pickle.dumps(variant))} == {
        variant
    }
    assert Variant(tiles=[1, 2, 3], merges=[(1, 1), (2, 1)]).merges is None
    assert lib2048.Env(3, rules=lib2048.Rules(0.25)).variant == Variant(3, spawns={2: 3, 4: 1})


def test_a_level_counts_its_moves_and_charges():
    board = parse_level("target: 64\nmoves: 1\nremoves: 1\nswaps: 1\n32 2 32\n. # 4")
    assert (board.variant.walls, board.position.tolist()) == (((1, 1),), [[5, 1, 5], [0, 0, 2]])
    assert not board.play(Direction.UP)
    board.use_swap((0, 1), (1, 2))
    board.use_remove((0, 1))
    assert str(board) == "Score 0\n32  0 32\n 0  #  2\n"
    with pytest.raises(ValueError, match="no remove"):
        board.use_remove((0, 0))
    assert (board.moves_left, board.removes_left, board.swaps_left, board.is_over) == (1, 0, 0, False)
    assert board.play(Direction.LEFT) == (True, 64)
    assert (board.score, board.moves_left, board.has_won, board.is_over) == (64, 0, True, True)


@pytest.mark.parametrize("clone", [copy.copy, copy.deepcopy, lambda board: pickle.loads(pickle.dumps(board))])
def test_a_copy_of_a_board_plays_on_alike_and_apart(clone):
    board = parse_level(FIVE_MOVES)
    board.play(Direction.LEFT)
    twin, read_back = clone(board), parse_level(board.to_level())
    for each in (board, twin, read_back):
        assert all(map(each.play, [Direction.DOWN, Direction.RIGHT]))
    assert (twin.variant, twin.replay()) == (board.variant, board.replay())
    assert twin.to_level() == board.to_level() == read_back.to_level()


def test_a_copy_with_a_seed_has_other_spawns():
    board = Board(seed=1, position=np.diag([1, 0, 0, 2, 0]))
    twins = [board.copy(seed=seed) for seed in range(4)]
    assert {str(twin) for twin in twins} == {str(board)}
    assert all(twin.play(action) for twin in twins for action in (1, 2, 3))
    assert len({str(twin) for twin in twins}) == 4


def test_an_environment_starts_from_a_level_in_mid_game():
    level = parse_level("moves left: 2" + FIVE_MOVES)
    env = lib2048.Env(variant=level.variant)
    assert env.reset(options={"position": level})[1]["max_tile"] == 64
    assert [env.step(action)[2] for action in (Direction.LEFT, Direction.RIGHT)] == [False, True]
    assert len(Coach().review(env.replay()).moves) == 2


def test_the_solver_on_a_level():
    level = parse_level(FIVE_MOVES)
    solution = solve(level)
    assert solution.move_values(level) == pytest.approx(CHANCES)
    assert solution.value() == solution.value(level) == pytest.approx(max(CHANCES))
    assert solution.best_move([level, level]).tolist() == [Direction.LEFT] * 2
    result = lib2048.evaluate(solution.best_move, 2000, start=level, observation="board")
    assert result.tile_rates[128] == pytest.approx(max(CHANCES), abs=0.04)


def test_the_solver_on_a_variant():
    solution = solve(Variant(2, 2), goal="points")
    assert solution.value() == pytest.approx(66.964149)
    assert np.isneginf(solution.move_values([[1, 2], [0, 0]])).tolist() == [True, True, False, True]
    result = lib2048.evaluate(solution.move_values, 2000, rows=2, columns=2)
    assert result.mean == pytest.approx(solution.value(), abs=4 * result.error)


def test_the_coach_solves_what_fits():
    level = parse_level(FIVE_MOVES)
    assert Coach().hint(level) == Direction.LEFT
    assert Coach().chance(level) == (pytest.approx(max(CHANCES)), 0, True)
    estimate = Coach(max_bytes=0).chance(level, nodes=50_000)
    assert not estimate.is_exact
    assert estimate.value == pytest.approx(max(CHANCES), abs=estimate.error)


def test_the_coach_plays_for_its_goal():
    level = parse_level("target: 64\nmoves: 1\n32 32 .\n16 8 .\n16 8 .\n8 4 .\n8 4 .")
    assert Coach().hint(level) in (Direction.LEFT, Direction.RIGHT)
    for action in [Coach(goal="points").hint(level), lib2048.hint(level)]:
        assert action in (Direction.UP, Direction.DOWN)


def test_a_review():
    level = parse_level(FIVE_MOVES)
    level.play(Direction.RIGHT)
    review = Coach().review(level.replay())
    (move,) = review.moves
    assert (move.step, move.played, move.best) == (0, Direction.RIGHT, Direction.LEFT)
    assert (move.goal, move.grade, move.is_exact) == ("target", "blunder", True)
    assert (move.value, move.loss) == pytest.approx((CHANCES[3], CHANCES[3] - CHANCES[1]))
    assert move.value - move.loss + move.luck == pytest.approx(Coach().chance(level).value)
    assert review.accuracy < 0.5
