"""How good a policy is."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._arguments import flag, instance, integer, integer_array
from ._board import Board
from ._games import MAX_ILLEGAL_ACTIONS
from ._positions import Observation
from ._rules import Rules, game_seeds
from ._variant import Variant
from ._vector_env import VectorEnv


@dataclass(frozen=True, eq=False)
class Evaluation:
    """What the games of `evaluate` came to. Each array has an entry for each game."""

    variant: Variant
    scores: NDArray[np.int64]
    max_tiles: NDArray[np.int64]
    steps: NDArray[np.int64]
    truncated: NDArray[np.bool_]
    """The game got stuck on illegal actions or met the limit on steps. It counts with the score that it had."""
    _starts: list[Board] = field(repr=False)
    _turns: list[NDArray[np.int8]] = field(repr=False)

    @property
    def mean(self) -> float:
        """Of the scores."""
        return float(self.scores.mean())

    @property
    def error(self) -> float:
        """The standard error of the mean; infinity for a single game."""
        return float(self.scores.std(ddof=1)) / math.sqrt(len(self.scores)) if len(self.scores) > 1 else math.inf

    @property
    def tile_rates(self) -> dict[int, float]:
        """For every tile of the variant, the share of the games that made it or a larger one."""
        return {tile: float((self.max_tiles >= tile).mean()) for tile in self.variant.tile_values}

    def replay(self, game: int) -> str:
        """One of the games, as a text that the web page and the terminal game open."""
        if not self._starts:
            raise ValueError("a replay needs evaluate(..., record=True)")
        board = self._starts[integer("game", game, 0, len(self.scores) - 1)].copy()
        for actions in self._turns[: self.steps[game]]:
            board.play(max(actions[game], 0))
        return board.replay()

    def __str__(self) -> str:
        cut_short = f", of which {self.truncated.sum():,} were truncated" if self.truncated.any() else ""
        rates = (f"{tile}: {rate:.1%}" for tile, rate in self.tile_rates.items() if tile in self.max_tiles)
        return (
            f"{self.mean:,.0f} ± {self.error:,.0f} points in {len(self.scores):,} games{cut_short}\n{', '.join(rates)}"
        )


def evaluate(
    policy: Callable[[Any], ArrayLike],
    games: int = 1000,
    *,
    seed: int = 0,
    rows: int | None = None,
    columns: int | None = None,
    rules: Rules | None = None,
    variant: Variant | None = None,
    start: Board | None = None,
    end_at_target: bool = False,
    observation: Observation | Literal["board"] = "exponents",
    planes: int | None = None,
    max_episode_steps: int | None = 1_000_000,
    max_illegal_actions: int | None = MAX_ILLEGAL_ACTIONS,
    record: bool = False,
) -> Evaluation:
    """Plays games side by side, each to its end, so that short games count no more often than long ones.

    The policy gets the observations of the games that go on, or with `observation="board"` a list of their boards. It
    returns an action for each, or four values for each, of which the best legal action's is played.

    The games are those of a C++ simulation with this seed, so neighbouring seeds share none. With `start`, they all
    begin on that board, with spawns of their own. `record` keeps a byte a step for each game, for `replay`. The other
    arguments are those of `VectorEnv`.
    """
    if start is not None and rules is None and variant is None:
        variant = instance("start", start, Board).variant
    envs = VectorEnv(
        integer("games", games, 1),
        rows,
        columns,
        rules=rules,
        variant=variant,
        end_at_target=end_at_target,
        observation="exponents" if observation == "board" else observation,
        planes=planes,
        max_episode_steps=max_episode_steps,
        max_illegal_actions=max_illegal_actions,
    )
    observations, infos = envs.reset(seed=game_seeds(seed, games), options={"position": start})
    starts = [envs.board(game) for game in range(games)] if flag("record", record) else []
    scores, max_tiles, steps = np.zeros((3, games), np.int64)
    result = Evaluation(envs.variant, scores, max_tiles, steps, np.zeros(games, np.bool_), starts, [])

    # A place whose first game has ended starts another, which is left to itself.
    playing = np.arange(games)
    while playing.size > 0:
        seen = [envs.board(game) for game in playing] if observation == "board" else observations[playing]
        actions = np.zeros(games, np.int64)
        actions[playing] = actions_from(np.asarray(policy(seen)), infos["action_mask"][playing])
        observations, _, terminated, truncated, infos = envs.step(actions)
        if record:
            result._turns.append(actions.astype(np.int8))
        steps[playing] += 1
        has_ended = (terminated | truncated)[playing]
        ended, playing = playing[has_ended], playing[~has_ended]
        scores[ended], max_tiles[ended] = infos["score"][ended], infos["max_tile"][ended]
        result.truncated[ended] = ~terminated[ended]
    return result


def actions_from(answer: NDArray[Any], masks: NDArray[np.int8]) -> NDArray[Any]:
    if answer.shape == masks.shape:
        if np.isnan(answer[masks == 1]).any():
            raise ValueError("the policy gave a legal action the value NaN")
        # A legal action whose value is minus infinity still beats an illegal one.
        best: NDArray[Any] = np.where(masks, np.nan_to_num(answer), -np.inf).argmax(axis=1)
        return best
    if answer.shape != masks.shape[:1]:
        raise ValueError(f"the policy must return the shape {masks.shape[:1]} or {masks.shape}, not {answer.shape}")
    return integer_array("the policy's actions", answer)
