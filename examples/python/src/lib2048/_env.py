"""One game."""

from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from numpy.typing import NDArray

from . import _native
from ._arguments import checked_options, checked_seed, integer
from ._board import Board
from ._games import MAX_ILLEGAL_ACTIONS, METADATA, Games, OverGames, unchosen_seed
from ._planning import Afterstates
from ._positions import Observation
from ._rules import Rules
from ._variant import Variant


class Env(OverGames, gymnasium.Env[NDArray[np.uint8], Any]):
    """A game of 2048. The actions are up, right, down and left, and the reward is the move's points.

    `info` has the "score", the "max_tile", whether the action "moved", and the "action_mask" as `int8`. An illegal
    action changes nothing, and `max_illegal_actions` of them in a row truncate the game with `info["stuck"]`.
    """

    metadata = METADATA

    def __init__(
        self,
        rows: int | None = None,
        columns: int | None = None,
        *,
        rules: Rules | None = None,
        variant: Variant | None = None,
        end_at_target: bool = False,
        observation: Observation = "exponents",
        planes: int | None = None,
        render_mode: str | None = None,
        max_illegal_actions: int | None = MAX_ILLEGAL_ACTIONS,
    ) -> None:
        """A variant, or else the classic game of this size and these rules, which is 4x4 by default."""
        variant = self._choose_game(rows, columns, rules, variant, render_mode)
        self._games = Games(1, variant, end_at_target, observation, planes, max_illegal_actions)
        self._has_ended = False
        self.metadata = dict(METADATA)  # SyncVectorEnv writes into it.
        self.observation_space = self._games.observation_space()
        self.action_space = gymnasium.spaces.Discrete(4)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.uint8], dict[str, Any]]:
        """Starts the game that a C++ board with this seed plays, or with none the generator's next.

        `options={"position": start}` starts it with these exponents, or with the tiles and moves left of a `Board`.
        """
        if seed is not None:
            seed = checked_seed(seed)
        game_seed = unchosen_seed(self) if seed is None and not self._games.has_started else seed
        self._games.restart([0], [game_seed], checked_options(options))
        super().reset(seed=seed)
        self._has_ended = False
        self._start_recording()
        return self._games.observations()[0], info_of(self._games.batch.infos())

    def step(self, action: SupportsIndex) -> tuple[NDArray[np.uint8], float, bool, bool, dict[str, Any]]:
        """Plays a turn. A game that has ended stays as it is."""
        games = self._games
        action = integer("an action", action, 0, 3)
        observations, rewards, terminated, _, entries, stuck, _ = games.started().step(
            (action,), games.encoding, games.planes, False
        )
        info = info_of(entries)
        self._has_ended |= terminated.item()
        if info["moved"]:
            self._moves.append(action)
        if stuck and not self._has_ended:
            info["stuck"] = True
        return observations[0], rewards.item(), self._has_ended, "stuck" in info, info

    def render(self) -> Any:
        """The score and the board: text for "ansi", and a (height, width, 3) array for "rgb_array"."""
        return self._games.frame(0, self.render_mode)

    @property
    def position(self) -> NDArray[np.uint8]:
        """The exponents, whatever the observations are."""
        position: NDArray[np.uint8] = self._games.positions()[0]
        return position

    @property
    def score(self) -> int:
        return int(self._games.scores()[0])

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal, as booleans. Once the game is over none has any effect, and all are true."""
        mask: NDArray[np.bool_] = self._games.action_masks()[0]
        return mask

    def afterstates(self) -> Afterstates:
        """The result of every move."""
        return Afterstates(*(array[0] for array in self._games.started().afterstates()))

    def board(self) -> Board:
        """A copy of the game, which unlike the position knows the variant and the moves left."""
        return self._games.board(0)

    def replay(self) -> str:
        """The game since the last reset or reseed, as a text that the web page and the terminal game open."""
        self._games.started()
        board = self._start.copy()
        for action in self._moves:
            board.play(action)
        return board.replay()

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        if self._games.has_started and "_start" not in state:  # Release 1.1 recorded nothing.
            self._start_recording()

    def _reseed(self, seed: int) -> None:
        super()._reseed(seed)
        self._start_recording()

    def _start_recording(self) -> None:
        self._start = self.board()
        self._moves = bytearray()


def info_of(entries: "_native._Infos") -> dict[str, Any]:
    masks, scores, max_tiles, moved = entries
    return {"action_mask": masks[0], "score": scores.item(), "max_tile": max_tiles.item(), "moved": moved.item()}
