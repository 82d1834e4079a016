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

INCLUDE = Path(__file__).parents[3] / "include"


@pytest.fixture(scope="module")
def reference_game(tmp_path_factory):
    program = tmp_path_factory.mktemp("cpp") / "reference_game"
    source = Path(__file__).with_name("reference_game.cpp")
    subprocess.run([os.environ.get("CXX", "c++"), "-std=c++20", f"-I{INCLUDE}", source, "-o", program], check=True)

    def play(rows, columns, seed, rules, *network):
        arguments = [rows, columns, seed, *rules.chance_of_four.as_integer_ratio(), rules.opening_tiles, *network]
        lines = subprocess.check_output([program, *map(str, arguments)], text=True).splitlines()
        turns = [[int(word) for word in line.split()] for line in lines]
        return [(action, points, np.reshape(cells, (rows, columns))) for action, points, *cells in turns]

    return play


def assert_plays(turns, env, seed, player):
    position, _ = env.reset(seed=seed)
    assert_array_equal(position, turns[0][2])
    assert len(turns) > 5
    for action, points, expected in turns[1:]:
        assert player(position) == action
        position, reward, *_ = env.step(action)
        assert reward == points
        assert_array_equal(position, expected)
    assert env.score == sum(points for _, points, _ in turns)


@pytest.mark.parametrize(
    ("rows", "columns", "seed", "rules"),
    [
        (4, 4, 42, lib2048.Rules()),
        (4, 4, 2**64 - 1, lib2048.Rules(0.5)),
        (3, 3, 0, lib2048.Rules(Fraction(1, 3), opening_tiles=5)),
        (2, 5, 7, lib2048.Rules(1, opening_tiles=1)),
        (5, 3, 2**40, lib2048.Rules(0)),
    ],
)
def test_a_seed_and_the_hint(reference_game, rows, columns, seed, rules):
    turns = reference_game(rows, columns, seed, rules)
    env = lib2048.Env(rows, columns, rules=rules)
    assert_plays(turns, env, seed, lambda position: lib2048.hint(position, depth=2, rules=rules))


def test_a_saved_network(reference_game, tmp_path):
    network = lib2048.TupleNetwork(2, 3).train(moves=20_000)
    network.save(tmp_path / "network")
    turns = reference_game(2, 3, 5, lib2048.Rules(), tmp_path / "network")
    assert_plays(turns, lib2048.Env(2, 3), 5, network.best_move)


def test_game_seeds():
    assert [lib2048.game_seed(42, index) for index in range(2)] == [0x57E1FABA65107204, 0xF4ABD143FEB24055]


def test_the_version():
    header = (INCLUDE / "lib2048/version.hpp").read_text("utf-8")
    assert version("lib2048") == lib2048.__version__ == ".".join(re.findall(r"_VERSION_[A-Z]+ (\d+)", header))
