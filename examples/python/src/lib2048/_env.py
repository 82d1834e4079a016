"""One game."""

from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from numpy.typing import NDArray

from ._arguments import checked_options, checked_seed, integer
from ._games import METADATA, Games, Observation, unchosen_seed
from ._players import Afterstates
from ._rules import CLASSIC, Rules


class Env(gymnasium.Env[NDArray[np.uint8], Any]):
    """A game of 2048. The actions are up, right, down and left, and the reward is the move's points.

    An illegal action changes nothing. `info["action_mask"]` has a 1 for each legal one.
    """

    metadata = METADATA

    def __init__(
        self,
        rows: int = 4,
        columns: int = 4,
        *,
        rules: Rules = CLASSIC,
        end_at_target: bool = False,
        observation: Observation = "exponents",
        planes: int = 16,
        render_mode: str | None = None,
    ) -> None:
        self._games = Games(1, rows, columns, rules, end_at_target, observation, planes, render_mode)
        self._has_ended = False
        self.rules = rules
        self.render_mode = render_mode
        self.metadata = dict(METADATA)  # SyncVectorEnv writes into it.
        self.observation_space = self._games.observation_space()
        self.action_space = gymnasium.spaces.Discrete(4)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.uint8], dict[str, Any]]:
        """Starts the game that a C++ board with this seed plays, or with none the generator's next.

        `options={"position": exponents}` starts it with exactly those tiles.
        """
        if seed is not None:
            seed = checked_seed(seed)
        game_seed = unchosen_seed(self) if seed is None and not self._games.has_started else seed
        self._games.restart([0], [game_seed], checked_options(options))
        super().reset(seed=seed)
        self._has_ended = False
        return self._games.observations()[0], {"action_mask": self._games.batch.masks()[0]}

    def step(self, action: SupportsIndex) -> tuple[NDArray[np.uint8], float, bool, bool, dict[str, Any]]:
        """Plays a turn. A game that has ended stays as it is."""
        games = self._games
        actions = np.array([integer("an action", action, 0, 3)], np.int64)
        observations, masks, rewards, terminated, _ = games.started().step(actions, games.encoding, games.planes)
        self._has_ended |= bool(terminated[0])
        return observations[0], float(rewards[0]), self._has_ended, False, {"action_mask": masks[0]}

    def render(self) -> Any:
        """The score and the board: text for "ansi", and a (height, width, 3) array for "rgb_array"."""
        return self._games.frames(self.render_mode)[0]

    @property
    def position(self) -> NDArray[np.uint8]:
        """The exponents, whatever the observations are."""
        position: NDArray[np.uint8] = self._games.positions()[0]
        return position

    @property
    def score(self) -> int:
        return int(self._games.started().scores()[0])

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal."""
        mask: NDArray[np.bool_] = self._games.action_masks()[0]
        return mask

    def afterstates(self) -> Afterstates:
        """The result of every move."""
        return Afterstates(*(array[0] for array in self._games.started().afterstates()))
