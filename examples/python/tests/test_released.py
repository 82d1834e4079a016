"""What release 1.1 pickled opens, and plays on as it did there. The file must never be written again."""

import pickle
from pathlib import Path

import numpy as np
import pytest

import lib2048

# For each name, an environment's pickle and the results of its next steps.
STORED = pickle.loads((Path(__file__).parent / "released/environments-1.1.pickle").read_bytes())


def test_one_game():
    saved, expected = STORED["single"]
    env = pickle.loads(saved)
    assert env.rules == lib2048.Rules(1 / 3, 3)
    assert env.variant == lib2048.Variant(2, 3, spawns={2: 2, 4: 1}, opening_tiles=3)
    for turn, results in enumerate(expected):
        assert [np.asarray(result).tolist() for result in env.step(turn % 4)[:4]] == results
    assert env.replay().endswith(f".{env.score}.end")


@pytest.mark.parametrize("mode", ["NextStep", "SameStep", "Disabled"])
def test_many_games(mode):
    saved, expected = STORED[mode]
    envs = pickle.loads(saved)
    for turn, results in enumerate(expected):
        step = envs.step((np.arange(5) + turn) % 4)
        assert [result.tolist() for result in step[:4]] == results
        if mode == "Disabled" and (ended := step[2] | step[3]).any():
            envs.reset(options={"reset_mask": ended})
