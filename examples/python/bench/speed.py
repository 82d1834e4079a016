"""Times the environments against Batch<4>::step in C++, by turns, and prints the best round of each as a table."""

import argparse
import subprocess
import time
from collections.abc import Callable
from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode

import lib2048

GAME_COUNTS = [1, 256, 4096]
# Both sides cycle through this many turns of random actions, drawn beforehand.
TURNS = 61
ROUND_SECONDS = 0.02

Round = Callable[[], float]
"""Plays for a moment, and returns the steps a second."""


def native_round(program: str, games: int) -> Round:
    return lambda: float(subprocess.check_output([program, str(games), str(TURNS), str(ROUND_SECONDS)]))


def python_round(games: int, **options: Any) -> Round:
    envs = gymnasium.make_vec("lib2048/2048-v0", games, **options)
    envs.reset(seed=1)
    turns = list(np.random.default_rng(1).integers(len(lib2048.Direction), size=(TURNS, games)))

    def play() -> float:
        start = time.perf_counter()
        steps = 0
        while (elapsed := time.perf_counter() - start) < ROUND_SECONDS:
            for actions in turns:
                envs.step(actions)
            steps += TURNS * games
        return steps / elapsed

    # Until games end at their usual rate, steps are too cheap.
    for actions in 5 * turns:
        envs.step(actions)
    return play


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="the path of step.cpp, compiled with -O3 -DNDEBUG")
    parser.add_argument("--rounds", type=int, default=20)
    arguments = parser.parse_args()

    rows = {
        "`Batch<4>::step` in C++": [native_round(arguments.program, games) for games in GAME_COUNTS],
        "`VectorEnv.step`": [python_round(games) for games in GAME_COUNTS],
        "With `SAME_STEP`": [python_round(games, autoreset_mode=AutoresetMode.SAME_STEP) for games in GAME_COUNTS],
        "With `one_hot`": [python_round(games, observation="one_hot") for games in GAME_COUNTS],
    }
    rounds = [[[play() for play in row] for row in rows.values()] for _ in range(arguments.rounds)]
    best = np.max(rounds, axis=0)

    print("| Million steps a second |", " | ".join(f"{games:,}" for games in GAME_COUNTS), "|")
    print("|---|" + "--:|" * len(GAME_COUNTS))
    for name, speeds in zip(rows, best, strict=True):
        cells = [f"{speed / 1e6:.3g} ({speed / native:.2f}×)" for speed, native in zip(speeds, best[0], strict=True)]
        print(f"| {name} |", " | ".join(cells), "|")


if __name__ == "__main__":
    main()
