"""Times the environments against bare batches in C++, by turns, and prints the best round of each as a table."""

import argparse
import subprocess
import time
from collections.abc import Callable
from typing import Any

import numpy as np

import lib2048

# step.cpp has these by the same names.
VARIANTS = {
    "classic": lib2048.Variant(),
    "wall": lib2048.Variant(walls=[(1, 1)]),
    "fibonacci": lib2048.Variant(tiles="fibonacci"),
}
# Both sides cycle through this many turns of random actions, drawn beforehand.
TURNS = 61
ROUND_SECONDS = 0.02

Round = Callable[[], float]
"""Plays for a moment, and returns the steps a second."""


def native_round(program: str, variant: str, games: int) -> Round:
    return lambda: float(subprocess.check_output([program, variant, str(games), str(TURNS), str(ROUND_SECONDS)]))


def python_round(step: Callable[[Any], object], games: int) -> Round:
    turns = list(np.random.default_rng(1).integers(len(lib2048.Direction), size=(TURNS, games)))

    def play() -> float:
        start = time.perf_counter()
        steps = 0
        while (elapsed := time.perf_counter() - start) < ROUND_SECONDS:
            for actions in turns:
                step(actions)
            steps += TURNS * games
        return steps / elapsed

    # Until games end at their usual rate, steps are too cheap.
    for actions in 5 * turns:
        step(actions)
    return play


def comparisons(program: str, games: int) -> dict[str, tuple[Round, Round]]:
    """Each row's own round, and the one that it is held against."""

    def started(**options: Any) -> lib2048.VectorEnv:
        envs = lib2048.VectorEnv(games, **options)
        envs.reset(seed=1)
        return envs

    rows = {}
    for name, variant in VARIANTS.items():
        for mode in ["NextStep", "SameStep"]:
            ours = python_round(started(variant=variant, autoreset_mode=mode).step, games)
            rows[f"{name}, {mode}, against the C++ batch"] = ours, native_round(program, name, games)
    bytes_alone = python_round(lambda _: np.empty((games, 16, 4, 4), np.uint8).fill(1), games)
    for form in ["one_hot", "one_hot_planes_last"]:
        envs = started(observation=form)
        rows[f"{form}, the whole step, against filling its bytes"] = python_round(envs.step, games), bytes_alone
        observe = envs._games.observations
        alone = python_round(lambda _, observe=observe: observe(), games)  # type: ignore[misc]
        rows[f"{form}, the observation, against filling its bytes"] = alone, bytes_alone
    return rows


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="the path of step.cpp, compiled with -O3 -DNDEBUG")
    parser.add_argument("--games", type=int, default=4096)
    parser.add_argument("--rounds", type=int, default=20)
    arguments = parser.parse_args()

    rows = comparisons(arguments.program, arguments.games)
    rounds = [[[play() for play in row] for row in rows.values()] for _ in range(arguments.rounds)]
    print("| Million steps a second | Python | Against | Share |\n|---|--:|--:|--:|")
    for name, (ours, theirs) in zip(rows, np.max(rounds, axis=0), strict=True):
        print(f"| {name} | {ours / 1e6:.3g} | {theirs / 1e6:.3g} | {ours / theirs:.2f} |")


if __name__ == "__main__":
    main()
