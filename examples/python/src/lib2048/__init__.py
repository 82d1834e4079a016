"""Gymnasium environments, players and advice for 2048. Importing this registers "lib2048/2048-v0"."""

import gymnasium

from . import _native
from ._board import Board, parse_level
from ._coach import Coach, Estimate, Review, ReviewedMove, hint, move_values
from ._env import Env
from ._evaluation import Evaluation, evaluate
from ._network import TrainedGame, TrainingReport, TupleNetwork, pretrained_network
from ._planning import Afterstates, ChanceOutcomes, Symmetries, afterstates, chance_outcomes, symmetries, tile_values
from ._rules import Direction, Rules, game_seed, game_seeds
from ._solver import Solution, solve
from ._variant import Variant
from ._vector_env import Episodes, VectorEnv

__all__ = [
    "Afterstates",
    "Board",
    "ChanceOutcomes",
    "Coach",
    "Direction",
    "Env",
    "Episodes",
    "Estimate",
    "Evaluation",
    "Review",
    "ReviewedMove",
    "Rules",
    "Solution",
    "Symmetries",
    "TrainedGame",
    "TrainingReport",
    "TupleNetwork",
    "Variant",
    "VectorEnv",
    "afterstates",
    "chance_outcomes",
    "evaluate",
    "game_seed",
    "game_seeds",
    "hint",
    "move_values",
    "parse_level",
    "pretrained_network",
    "solve",
    "symmetries",
    "tile_values",
]
__version__ = _native.VERSION

gymnasium.register("lib2048/2048-v0", entry_point="lib2048:Env", vector_entry_point="lib2048:VectorEnv")
