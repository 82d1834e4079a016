"""Gymnasium environments and baseline players for 2048. Importing this registers "lib2048/2048-v0"."""

import gymnasium

from . import _native
from ._env import Env
from ._network import TupleNetwork
from ._players import Afterstates, afterstates, hint, move_values
from ._rules import Direction, Rules, game_seed
from ._vector_env import VectorEnv

__all__ = [
    "Afterstates",
    "Direction",
    "Env",
    "Rules",
    "TupleNetwork",
    "VectorEnv",
    "afterstates",
    "game_seed",
    "hint",
    "move_values",
]
__version__ = _native.VERSION

gymnasium.register("lib2048/2048-v0", entry_point="lib2048:Env", vector_entry_point="lib2048:VectorEnv")
