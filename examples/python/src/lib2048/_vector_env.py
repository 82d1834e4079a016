"""Many games, on the batch kernels."""

from collections.abc import Iterable, Sequence
from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from ._arguments import MAX_UINT64, checked_options, checked_seed, integer, integer_array
from ._games import METADATA, Games, Observation, unchosen_seed
from ._players import Afterstates
from ._rules import CLASSIC, Rules

Infos = dict[str, Any]


class VectorEnv(gymnasium.vector.VectorEnv[NDArray[np.uint8], Any, NDArray[Any]]):
    """Games that all take a turn at once. The results are those of Gymnasium's SyncVectorEnv over `Env`."""

    metadata = {**METADATA, "autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        num_envs: int = 1,
        rows: int = 4,
        columns: int = 4,
        *,
        rules: Rules = CLASSIC,
        end_at_target: bool = False,
        observation: Observation = "exponents",
        planes: int = 16,
        render_mode: str | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        max_episode_steps: int | None = None,
    ) -> None:
        self.num_envs = integer("num_envs", num_envs, 1)
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        # As for gymnasium.make, -1 is no limit.
        if max_episode_steps is None or max_episode_steps == -1:
            max_steps = 0
        else:
            max_steps = integer("max_episode_steps", max_episode_steps, 1, MAX_UINT64)
        self._games = Games(
            self.num_envs,
            rows,
            columns,
            rules,
            end_at_target,
            observation,
            planes,
            render_mode,
            restarts_on_next_step=self.autoreset_mode is AutoresetMode.NEXT_STEP,
            max_steps=max_steps,
        )
        self._all_games = np.ones(self.num_envs, np.bool_)
        self._needs_reset = np.zeros(self.num_envs, np.bool_)
        self.rules = rules
        self.render_mode = render_mode
        self.metadata = {**METADATA, "autoreset_mode": self.autoreset_mode}
        self.single_observation_space = self._games.observation_space()
        self.single_action_space = gymnasium.spaces.Discrete(4)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    def reset(
        self, *, seed: SupportsIndex | Iterable[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.uint8], Infos]:
        """Starts new games. Game i has the seed `seed + i`, or entry i of a list; with None its generator runs on.

        The option "reset_mask" chooses the games, and "position" gives the exponents of one start for all, or of each.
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
        return self._games.observations(), infos_of(chosen, self._games.batch.masks())

    def step(
        self, actions: ArrayLike
    ) -> tuple[NDArray[np.uint8], NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_], Infos]:
        """Plays a turn in each game. One wrong action changes no game."""
        games = self._games
        actions = integer_array("actions", actions)
        if actions.shape != (self.num_envs,):
            raise ValueError(f"actions must have the shape ({self.num_envs},), not {actions.shape}")
        if self.autoreset_mode is AutoresetMode.DISABLED and self._needs_reset.any():
            game = self._needs_reset.argmax()
            raise gymnasium.error.ResetNeeded(f"game {game} has ended: call reset(options={{'reset_mask': ...}})")

        observations, masks, rewards, terminated, truncated = games.started().step(
            actions, games.encoding, games.planes
        )
        infos: Infos = {"action_mask": masks, "_action_mask": self._all_games.copy()}
        if self.autoreset_mode is AutoresetMode.DISABLED:
            self._needs_reset = terminated | truncated
        elif self.autoreset_mode is AutoresetMode.SAME_STEP and (ended := terminated | truncated).any():
            infos |= self._restart_at_once(ended, observations, masks)
            observations = games.observations()
        return observations, rewards, terminated, truncated, infos

    def render(self) -> tuple[Any, ...]:
        """A frame of each game."""
        return tuple(self._games.frames(self.render_mode))

    @property
    def positions(self) -> NDArray[np.uint8]:
        """The exponents, whatever the observations are."""
        return self._games.positions()

    @property
    def scores(self) -> NDArray[np.uint64]:
        return self._games.started().scores()

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal, as (num_envs, 4)."""
        return self._games.action_masks()

    def afterstates(self) -> Afterstates:
        """The result of every move in every game."""
        return Afterstates(*self._games.started().afterstates())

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

    def _restart_at_once(
        self, ended: NDArray[np.bool_], observations: NDArray[np.uint8], masks: NDArray[np.int8]
    ) -> Infos:
        """Restarts the games that have ended, and returns the infos that this changes."""
        games = np.flatnonzero(ended).tolist()
        final_observations = np.empty(self.num_envs, object)
        for game, observation in zip(games, observations[ended], strict=True):
            final_observations[game] = observation
        self._games.batch.restart(games, [None] * len(games), None)
        return {
            "action_mask": self._games.batch.masks(),
            "final_obs": final_observations,
            "_final_obs": ended,
            "final_info": infos_of(ended, masks),
            "_final_info": ended.copy(),
        }


def infos_of(chosen: NDArray[np.bool_], masks: NDArray[np.int8]) -> Infos:
    """Gymnasium's form for infos that only some games have: the others' entries are zero."""
    games = np.flatnonzero(chosen)
    chosen_masks = np.zeros_like(masks)
    chosen_masks[games] = masks[games]
    return {"action_mask": chosen_masks, "_action_mask": chosen.copy()}
