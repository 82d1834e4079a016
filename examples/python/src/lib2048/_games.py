"""What the two environments share: a batch of games, and how it is started, observed and shown."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, TypeAlias

import gymnasium
import numpy as np
from numpy.typing import NDArray

from . import _native
from ._arguments import Positions, integer, require_one_of, seed_bits
from ._picture import picture
from ._rules import Rules, native_rules

Observation: TypeAlias = Literal["exponents", "one_hot", "one_hot_planes_last"]
Frame: TypeAlias = str | NDArray[np.uint8]

METADATA: dict[str, Any] = {"render_modes": ["ansi", "rgb_array"], "render_fps": 8}


class Games:
    """Pickles name this class and its attributes, so the names must stay."""

    def __init__(
        self,
        count: int,
        rows: int,
        columns: int,
        rules: Rules,
        end_at_target: bool,
        observation: Observation,
        planes: int,
        render_mode: str | None,
        restarts_on_next_step: bool = False,
        max_steps: int = 0,
    ) -> None:
        require_one_of("observation", observation, list(_native.Encoding.__members__))
        require_one_of("render_mode", render_mode, [None, *METADATA["render_modes"]])
        require_one_of("end_at_target", end_at_target, [False, True])
        self.count = count
        self.encoding = _native.Encoding[observation]
        self.planes = integer("planes", planes, 2, _native.MAX_EXPONENT + 1)
        self.has_started = False
        size = integer("rows", rows), integer("columns", columns)
        self.batch = _native.Batch(
            *size, count, native_rules(rules), restarts_on_next_step, max_steps, bool(end_at_target)
        )

    def observation_space(self) -> gymnasium.spaces.Box:
        highest = _native.MAX_EXPONENT if self.encoding is _native.Encoding.exponents else 1
        return gymnasium.spaces.Box(0, highest, self.batch.observations(self.encoding, self.planes).shape[1:], np.uint8)

    def started(self) -> _native.Batch:
        if not self.has_started:
            raise gymnasium.error.ResetNeeded("call reset() first, for all the games")
        return self.batch

    def restart(self, games: Sequence[int], seeds: Sequence[int | None], options: Mapping[str, Any]) -> None:
        """`seeds` has an entry for every game of the batch. Where it is None, the generator runs on."""
        if unknown := options.keys() - {"position"}:
            raise ValueError(f"reset() has no option {unknown.pop()!r}")
        positions = None
        if options.get("position") is not None:
            given = Positions(options["position"])
            if given.outer_shape not in [(), (self.count,)]:
                raise ValueError(f"there must be one position or {self.count}, not an array of {given.outer_shape}")
            positions = given.flat[games if given.outer_shape else [0] * len(games)]
        chosen = (seeds[game] for game in games)
        self.batch.restart(games, [None if seed is None else seed_bits(seed) for seed in chosen], positions)
        self.has_started = True

    def observations(self) -> NDArray[np.uint8]:
        return self.started().observations(self.encoding, self.planes)

    def positions(self) -> NDArray[np.uint8]:
        return self.started().observations(_native.Encoding.exponents, self.planes)

    def action_masks(self) -> NDArray[np.bool_]:
        return self.started().masks().view(np.bool_)

    def frames(self, render_mode: str | None) -> Sequence[Frame | None]:
        if render_mode is None:
            return [None] * self.count
        scores = self.started().scores()
        if render_mode == "ansi":
            return [f"Score {score}\n{text}" for score, text in zip(scores, self.batch.texts(), strict=True)]
        return [picture(position, score) for position, score in zip(self.positions(), scores, strict=True)]


def unchosen_seed(env: gymnasium.Env[Any, Any] | gymnasium.vector.VectorEnv[Any, Any, Any]) -> int:
    """For a first reset without a seed. Giving `env.np_random_seed` to another environment plays the same games."""
    seed = env.np_random_seed
    # Gymnasium says -1 of a generator that the user has put in.
    return int(env.np_random.integers(2**63)) if seed is None or seed < 0 else seed
