"""Many games, on the batch kernels."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, SupportsIndex

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._arguments import MAX_UINT64, checked_options, checked_seed, integer, integer_array
from ._board import Board
from ._games import MAX_ILLEGAL_ACTIONS, METADATA, Games, OverGames, unchosen_seed
from ._planning import Afterstates
from ._positions import Observation
from ._rules import Rules
from ._variant import Variant

Infos = dict[str, Any]

# An enum's members are slow to look up, and these are needed in every step.
SAME_STEP, DISABLED = AutoresetMode.SAME_STEP, AutoresetMode.DISABLED


class Episodes(NamedTuple):
    """The games that a step has ended. Each array has an entry for each of them."""

    games: NDArray[np.int64]
    """Their places in the environment, from the lowest."""
    scores: NDArray[np.int64]
    steps: NDArray[np.int64]
    """Illegal actions count."""
    max_tiles: NDArray[np.int64]


class VectorEnv(OverGames, gymnasium.vector.VectorEnv[NDArray[np.uint8], Any, NDArray[Any]]):
    """Games that all take a turn at once. The results are those of Gymnasium's SyncVectorEnv over `Env`."""

    metadata = {**METADATA, "autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        num_envs: int = 1,
        rows: int | None = None,
        columns: int | None = None,
        *,
        rules: Rules | None = None,
        variant: Variant | None = None,
        end_at_target: bool = False,
        observation: Observation = "exponents",
        planes: int | None = None,
        render_mode: str | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        max_episode_steps: int | None = None,
        max_illegal_actions: int | None = MAX_ILLEGAL_ACTIONS,
    ) -> None:
        """It takes the arguments of `Env`. A game is truncated after `max_episode_steps`, illegal actions included."""
        self.num_envs = integer("num_envs", num_envs, 1)
        self._mode = AutoresetMode(autoreset_mode)
        # As for gymnasium.make, -1 is no limit.
        if max_episode_steps is None or max_episode_steps == -1:
            max_steps = 0
        else:
            max_steps = integer("max_episode_steps", max_episode_steps, 1, MAX_UINT64)
        self._games = Games(
            self.num_envs,
            self._choose_game(rows, columns, rules, variant, render_mode),
            end_at_target,
            observation,
            planes,
            max_illegal_actions,
            restarts_on_next_step=self.autoreset_mode is not DISABLED,
            max_steps=max_steps,
        )
        self._all_games = np.ones(self.num_envs, np.bool_)
        self._needs_reset = np.zeros(self.num_envs, np.bool_)
        self.metadata = {**METADATA, "autoreset_mode": self.autoreset_mode}
        self.single_observation_space = self._games.observation_space()
        self.single_action_space = gymnasium.spaces.Discrete(4)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    def reset(
        self, *, seed: SupportsIndex | Iterable[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.uint8], Infos]:
        """Starts new games. Game i has the seed `seed + i`, or entry i of a list; with None its generator runs on.

        So the seeds 1 and 2 share all their games but one, while the lists of `game_seeds` share none.

        The option "reset_mask" chooses the games, and "position" gives one start for all, or one for each.
        """
        options = checked_options(options)
        chosen = self._checked_mask(options.pop("reset_mask", self._all_games))
        if not chosen.all():
            self._games.started()
        first_seed = None if seed is None or isinstance(seed, Iterable) else checked_seed(seed)
        seeds = self._seeds(seed if isinstance(seed, Iterable) else self._seeds_from(first_seed))
        self._games.restart(np.flatnonzero(chosen).tolist(), seeds, options)
        super().reset(seed=first_seed)
        self._needs_reset[chosen] = False
        entries = self._games.batch.infos()
        for array in entries:
            array[~chosen] = 0
        return self._games.observations(), infos_of(entries, chosen.copy())

    def step(
        self, actions: ArrayLike
    ) -> tuple[NDArray[np.uint8], NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_], Infos]:
        """Plays a turn in each game. One wrong action changes no game. A game that is over also takes a hint's -1."""
        games, mode = self._games, self._mode
        actions = integer_array("actions", actions)
        if actions.shape != (self.num_envs,):
            raise ValueError(f"actions must have the shape ({self.num_envs},), not {actions.shape}")
        if mode is DISABLED and self._needs_reset.any():
            game = self._needs_reset.argmax()
            raise gymnasium.error.ResetNeeded(f"game {game} has ended: call reset(options={{'reset_mask': ...}})")

        observations, rewards, terminated, truncated, entries, stuck, last_sights = games.started().step(
            actions, games.encoding, games.planes, mode is SAME_STEP
        )
        infos = infos_of(entries, self._all_games.copy())
        if mode is DISABLED:
            self._needs_reset = terminated | truncated
        if last_sights is not None:
            ended, infos["final_obs"], final_entries = last_sights
            infos["final_info"] = infos_of(final_entries, ended)
            infos["_final_obs"] = infos["_final_info"] = ended
        if stuck:
            flags = np.zeros(self.num_envs, np.bool_)
            flags[stuck] = True
            infos.get("final_info", infos).update(stuck=flags, _stuck=flags.copy())
        return observations, rewards, terminated, truncated, infos

    def render(self) -> tuple[Any, ...]:
        """A frame of each game."""
        return tuple(self._games.frame(game, self.render_mode) for game in range(self.num_envs))

    @property
    def autoreset_mode(self) -> AutoresetMode:
        return self._mode

    @property
    def positions(self) -> NDArray[np.uint8]:
        """The exponents, whatever the observations are."""
        return self._games.positions()

    @property
    def scores(self) -> NDArray[np.int64]:
        return self._games.scores()

    def episodes(self) -> Episodes:
        """The games that the last step ended, with their true totals in every autoreset mode."""
        return Episodes(*self._games.started().endings().T[: len(Episodes._fields)])

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal, as (num_envs, 4) booleans. All are true where the game is over."""
        return self._games.action_masks()

    def afterstates(self) -> Afterstates:
        """The result of every move in every game."""
        return Afterstates(*self._games.started().afterstates())

    def board(self, game: SupportsIndex) -> Board:
        """A copy of one game, which unlike its position knows the variant and the moves left."""
        return self._games.board(integer("game", game, 0, self.num_envs - 1))

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        if "_mode" not in state:  # Release 1.1 had it by its public name.
            self._mode = vars(self).pop("autoreset_mode")

    def _checked_mask(self, mask: ArrayLike) -> NDArray[np.bool_]:
        mask = np.asarray(mask)
        if mask.dtype != np.bool_:
            raise TypeError(f"reset_mask must be booleans, not {mask.dtype}")
        if mask.shape != (self.num_envs,):
            raise ValueError(f"reset_mask must have the shape ({self.num_envs},), not {mask.shape}")
        if not mask.any():
            raise ValueError("reset_mask chooses no game")
        return mask

    def _seeds_from(self, first: int | None) -> Sequence[int | None]:
        return [None] * self.num_envs if first is None else range(first, first + self.num_envs)

    def _seeds(self, given: Iterable[int | None]) -> Sequence[int | None]:
        """A game that has never been seeded has no generator that could run on."""
        seeds = list(given)
        if len(seeds) != self.num_envs:
            raise ValueError(f"there are {len(seeds)} seeds for {self.num_envs} games")
        if self._games.has_started:
            return seeds
        first = unchosen_seed(self)
        return [first + game if seed is None else seed for game, seed in enumerate(seeds)]


def infos_of(entries: "_native._Infos", present: NDArray[np.bool_]) -> Infos:
    """Gymnasium's form, where "_name" marks the games that have the entry. The others' entries are zero."""
    masks, scores, max_tiles, moved = entries
    return {
        "action_mask": masks,
        "_action_mask": present,
        "score": scores,
        "_score": present,
        "max_tile": max_tiles,
        "_max_tile": present,
        "moved": moved,
        "_moved": present,
    }
