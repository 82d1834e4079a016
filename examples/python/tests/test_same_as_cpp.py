"""Python plays the games, and gives the advice, that the library does in C++."""

import os
import re
import subprocess
from fractions import Fraction
from importlib.metadata import version
from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_array_equal

import lib2048
from lib2048 import Rules, Variant


@pytest.fixture(scope="module")
def reference(project, tmp_path_factory):
    program = tmp_path_factory.mktemp("cpp") / "reference_game"
    source = Path(__file__).with_name("reference_game.cpp")
    command = [os.environ.get("CXX", "c++"), "-std=c++20", f"-I{project}/include", source, "-o", program]
    subprocess.run(command, check=True)

    def run(*arguments, given=""):
        lines = subprocess.check_output([program, *arguments], input=given, text=True).splitlines()
        return [[int(word) for word in line.split()] for line in lines]

    return run


def grid(rows, columns):
    return "\n" + rows * (columns * ". " + "\n")


def assert_plays(turns, env, seed, player):
    """The environment, a vector environment and a board all do."""
    envs, board = lib2048.VectorEnv(2, variant=env.variant), lib2048.Board(variant=env.variant, seed=seed)
    for opening in [env.reset(seed=seed)[0], envs.reset(seed=[0, seed])[0][1], board.position]:
        assert_array_equal(opening.flat, turns[0][2:])
    assert len(turns) > 5
    for action, points, *ranks in turns[1:]:
        assert player(env) == action
        one, many = env.step(action), envs.step([0, action])
        assert one[1] == many[1][1] == board.play(action).points == points
        for position in [one[0], many[0][1], board.position]:
            assert_array_equal(position.flat, ranks)
    assert env.score == board.score == sum(points for _, points, *_ in turns)


@pytest.mark.parametrize(
    ("rows", "columns", "seed", "rules", "settings"),
    [
        (4, 4, 42, Rules(), ""),
        (4, 4, 2**64 - 1, Rules(0.5), "spawns: 2, 4"),
        (3, 3, 0, Rules(Fraction(1, 3), opening_tiles=5), "spawns: 2 x2, 4 x1\nopening tiles: 5"),
        (2, 5, 7, Rules(1, opening_tiles=1), "spawns: 4\nopening tiles: 1"),
        (5, 3, 2**40, Rules(0), "spawns: 2"),
    ],
)
def test_a_classic_game_and_its_hints(reference, rows, columns, seed, rules, settings):
    turns = reference(f"seed: {seed}\n{settings}{grid(rows, columns)}")
    env = lib2048.Env(rows, columns, rules=rules)
    assert_plays(turns, env, seed, lambda env: lib2048.hint(env.position, depth=2, rules=rules))


@pytest.mark.parametrize(
    ("variant", "level"),
    [
        (Variant(3, 4, [(1, 1)], "fibonacci", spawns={1: 9, 2: 1}), "tiles: fibonacci\n. . . .\n. # . .\n. . . ."),
        (Variant(spawns={2: 6, 8: 1}, spawns_per_turn=2), "spawns: 2 x6, 8 x1\nspawns per turn: 2" + grid(4, 4)),
        (Variant(3, 3, target=64, move_limit=20, swaps=1), "target: 64\nmoves: 20\nswaps: 1" + grid(3, 3)),
        (
            Variant(3, 3, tiles=[1, 2, 3, 6, 12], merges=[(2, 1), (3, 3), (6, 6)], spawns={1: 1, 2: 1}),
            "tiles: 1, 2, 3, 6, 12\nmerges: 1+2, 3+3, 6+6\nspawns: 1, 2" + grid(3, 3),
        ),
    ],
)
def test_a_variant_its_hints_and_its_replay(reference, variant, level):
    level = "seed: 9\n" + level
    assert lib2048.parse_level(level).variant == variant
    env = lib2048.Env(variant=variant)
    assert_plays(reference(level), env, 9, lambda env: lib2048.hint(env.board(), depth=2))
    assert reference(level, "verify", given=env.replay()) == [[env.score]]


def test_the_games_of_an_evaluation(reference):
    random = np.random.default_rng(1)
    result = lib2048.evaluate(lambda seen: random.integers(4, size=len(seen)), 3, seed=5, rows=2, record=True)
    for game, score in enumerate(result.scores):
        level = f"seed: {lib2048.game_seed(5, game)}{grid(2, 4)}"
        assert reference(level, "verify", given=result.replay(game)) == [[score]]


def test_a_saved_network(reference, tmp_path):
    variant = Variant(2, 3, walls=[(0, 0)])
    network = lib2048.TupleNetwork(variant=variant).train(moves=20_000)
    network.save(tmp_path / "network")
    turns = reference("seed: 5\n# . .\n. . .", tmp_path / "network")
    assert_plays(turns, lib2048.Env(variant=variant), 5, lambda env: network.best_move(env.position))


def test_game_seeds():
    expected = [0x57E1FABA65107204, 0xF4ABD143FEB24055]
    assert [lib2048.game_seed(42, index) for index in range(2)] == lib2048.game_seeds(42, 2) == expected


def test_the_version(project):
    header = (project / "include/lib2048/version.hpp").read_text("utf-8")
    assert version("lib2048") == lib2048.__version__ == ".".join(re.findall(r"_VERSION_[A-Z]+ (\d+)", header))
