"""What the two environments share: a batch of games, and how it is started, observed and shown."""

from collections.abc import Mapping, Sequence
from enum import Enum
from typing import Any, TypeAlias, get_args

import gymnasium
import numpy as np
from gymnasium.envs.registration import EnvSpec
from numpy.typing import NDArray

from . import _native
from ._arguments import flag, instance, integer, optional_integer, require_one_of, seed_bits
from ._board import Board, board_from
from ._picture import picture
from ._positions import Observation, Positions
from ._rules import CLASSIC, Rules
from ._variant import Variant, chosen_variant, from_native, native_variant

Frame: TypeAlias = str | NDArray[np.uint8]

METADATA: dict[str, Any] = {"render_modes": ["ansi", "rgb_array"], "render_fps": 8}

# A random agent with one legal move fails so often in a row once in 3 * 10^12 times.
MAX_ILLEGAL_ACTIONS = 100

# By default, one-hot observations have a plane for no tile and for each tile up to this: 16 in the classic game.
LAST_PLANES_TILE = 32768


class Games:
    """Pickles name this class and its attributes, so the names must stay."""

    def __init__(
        self,
        count: int,
        variant: Variant,
        end_at_target: bool,
        observation: Observation,
        planes: int | None,
        max_illegal_actions: int | None,
        restarts_on_next_step: bool = False,
        max_steps: int = 0,
    ) -> None:
        require_one_of("observation", observation, list(get_args(Observation)))
        if planes is None:
            planes = max(2, 1 + sum(value <= LAST_PLANES_TILE for value in variant.tile_values))
        self.count = count
        self.variant = variant
        self.encoding = _native.Encoding[observation]
        self.planes = integer("planes", planes, 2, _native.MAX_EXPONENT + 1)
        self.has_started = False
        max_run = optional_integer("max_illegal_actions", max_illegal_actions, 1, 2**15 - 1) or 0
        self.batch = _native.Batch(
            native_variant(variant),
            count,
            restarts_on_next_step,
            max_steps,
            flag("end_at_target", end_at_target),
            max_run,
        )

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        if "variant" not in state:  # Release 1.1 had none.
            self.variant = from_native(self.batch.variant())

    def observation_space(self) -> gymnasium.spaces.Box:
        highest = len(self.variant.tile_values) if self.encoding is _native.Encoding.exponents else 1
        return gymnasium.spaces.Box(0, highest, self.batch.observations(self.encoding, self.planes).shape[1:], np.uint8)

    def started(self) -> _native.Batch:
        if not self.has_started:
            raise gymnasium.error.ResetNeeded("call reset() first, for all the games")
        return self.batch

    def restart(self, games: Sequence[int], seeds: Sequence[int | None], options: Mapping[str, Any]) -> None:
        """`seeds` has an entry for every game of the batch. Where it is None, the generator runs on."""
        if unknown := options.keys() - {"position"}:
            raise ValueError(f"reset() has no option {unknown.pop()!r}")
        starts = None
        if options.get("position") is not None:
            given = Positions(options["position"], "exponents", usual=self.variant)
            if given.outer_shape not in [(), (self.count,)]:
                raise ValueError(f"there must be one position or {self.count}, not an array of {given.outer_shape}")
            starts = given.native
        chosen = (seeds[game] for game in games)
        self.batch.restart(games, [None if seed is None else seed_bits(seed) for seed in chosen], starts)
        self.has_started = True

    def observations(self) -> NDArray[np.uint8]:
        return self.started().observations(self.encoding, self.planes)

    def positions(self) -> NDArray[np.uint8]:
        return self.started().observations(_native.Encoding.exponents, self.planes)

    def action_masks(self) -> NDArray[np.bool_]:
        return self.started().infos()[0].view(np.bool_)

    def scores(self) -> NDArray[np.int64]:
        return self.started().infos()[1]

    def board(self, game: int) -> Board:
        return board_from(self.started().board(game), self.variant)

    def frame(self, game: int, render_mode: str | None) -> Frame | None:
        if render_mode is None:
            return None
        return str(self.board(game)) if render_mode == "ansi" else picture(self.board(game))


class OverGames:
    """The attributes that both environments have. They are kept in `vars(self)` by the names that pickles have."""

    render_mode: str | None
    _games: Games
    _np_random: np.random.Generator | None
    _np_random_seed: int | None

    @property
    def variant(self) -> Variant:
        """The game that is played. It cannot change: make another environment."""
        return self._games.variant

    @property
    def rules(self) -> Rules | None:
        """Those of a classic game, and None if a variant was given. They cannot change: make another environment."""
        rules: Rules | None = vars(self)["rules"]
        return rules

    @property
    def np_random(self) -> np.random.Generator:
        """Assigning a generator reseeds the spawns that are still to come, and keeps the tiles and the scores."""
        generator: np.random.Generator = super().np_random  # type: ignore[misc]
        return generator

    @np_random.setter
    def np_random(self, generator: np.random.Generator) -> None:
        self._np_random, self._np_random_seed = instance("np_random", generator, np.random.Generator), -1
        if self._games.has_started:
            self._reseed(int(generator.integers(2**63)))

    @property
    def spec(self) -> EnvSpec | None:
        """How Gymnasium made this. Its arguments become plain values, so that `to_json` works."""
        return vars(self).get("spec")

    @spec.setter
    def spec(self, spec: EnvSpec | None) -> None:
        if spec is not None:
            spec.kwargs = {name: plain(value) for name, value in spec.kwargs.items()}
        vars(self)["spec"] = spec

    def _reseed(self, seed: int) -> None:
        self._games.batch.reseed(seed)

    def _choose_game(
        self, rows: int | None, columns: int | None, rules: Rules | None, variant: Variant | None, mode: str | None
    ) -> Variant:
        require_one_of("render_mode", mode, [None, *METADATA["render_modes"]])
        self.render_mode = mode
        # A spec that has been through JSON has them as dictionaries.
        rules = Rules(**rules) if isinstance(rules, dict) else rules
        variant = Variant(**variant) if isinstance(variant, dict) else variant
        vars(self)["rules"] = CLASSIC if rules is None and variant is None else rules
        return chosen_variant(rows, columns, rules, variant)


def plain(value: Any) -> Any:
    if isinstance(value, Enum):
        return value.value
    return value.item() if isinstance(value, np.generic) else value


def unchosen_seed(env: gymnasium.Env[Any, Any] | gymnasium.vector.VectorEnv[Any, Any, Any]) -> int:
    """For a first reset without a seed. Giving `env.np_random_seed` to another environment plays the same games."""
    seed = env.np_random_seed
    # Gymnasium says -1 of a generator that the user has put in.
    return int(env.np_random.integers(2**63)) if seed is None or seed < 0 else seed
