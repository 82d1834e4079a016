"""Wrong input raises an exception that names the cause, and changes nothing."""

import pickle

import numpy as np
import pytest
from gymnasium.error import ResetNeeded

from lib2048 import (
    Board,
    Coach,
    Env,
    Rules,
    TupleNetwork,
    Variant,
    VectorEnv,
    afterstates,
    evaluate,
    game_seed,
    hint,
    move_values,
    parse_level,
    solve,
)

EMPTY = np.zeros((2, 2), int)
WALLED = Variant(2, 2, walls=[(0, 1)], tiles=[2, 4, 8], move_limit=3)


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: Env(1, 4), ValueError, "2 to 16"),
        (lambda: Env(4, 17), ValueError, "2 to 16"),
        (lambda: Env(-4, 4), ValueError, "2 to 16"),
        (lambda: Env(2**32 + 4), ValueError, "rows must be at most"),
        (lambda: Env(4, 4.0), TypeError, "columns must be an integer"),
        (lambda: Env(rules="classic"), TypeError, "rules must be a Rules"),
        (lambda: Env(observation="pixels"), ValueError, "observation must be one of"),
        (lambda: Env(planes=1), ValueError, "planes must be at least 2"),
        (lambda: Env(planes=50), ValueError, "planes must be at most 49"),
        (lambda: Env(render_mode="human"), ValueError, "render_mode must be one of"),
        (lambda: Env(end_at_target="no"), ValueError, "end_at_target must be one of"),
        (lambda: Env().step(0), ResetNeeded, "reset"),
        (lambda: Env(render_mode="ansi").render(), ResetNeeded, "reset"),
        (lambda: VectorEnv(0), ValueError, "num_envs must be at least 1"),
        (lambda: VectorEnv(2**63), ValueError, "num_envs must be at most"),
        (lambda: VectorEnv(autoreset_mode="sometimes"), ValueError, "AutoresetMode"),
        (lambda: VectorEnv(max_episode_steps=0), ValueError, "max_episode_steps must be at least 1"),
        (lambda: VectorEnv().step([0]), ResetNeeded, "reset"),
        (lambda: VectorEnv(2).reset(options={"reset_mask": [True, False]}), ResetNeeded, "all the games"),
        (lambda: Rules(1.5), ValueError, "chance_of_four must be from 0 to 1"),
        (lambda: Rules(float("nan")), ValueError, "chance_of_four must be from 0 to 1"),
        (lambda: Rules("1/10"), TypeError, "chance_of_four must be a number"),
        (lambda: Rules(opening_tiles=0), ValueError, "opening tiles"),
        (lambda: Rules(target=1000), ValueError, "power of two"),
        (lambda: Rules(target=-2), ValueError, "target must be at least"),
        (lambda: Env(max_illegal_actions=0), ValueError, "max_illegal_actions must be at least 1"),
        (lambda: Env(variant="fibonacci"), TypeError, "variant must be a Variant"),
        (lambda: Env(3, variant=WALLED), ValueError, "the variant is 2x2"),
        (lambda: Env(rules=Rules(), variant=WALLED), ValueError, "rules or a variant, not both"),
        (lambda: Env().replay(), ResetNeeded, "reset"),
        (lambda: Variant(walls=[(4, 0)]), ValueError, "off the board"),
        (lambda: Variant(walls=(1, 1)), TypeError, "walls must be a list of .row, column."),
        (lambda: Variant(tiles="primes"), ValueError, "tiles must be one of"),
        (lambda: Variant(tiles=[2, 1]), ValueError, "must rise"),
        (lambda: Variant(tiles=[1, 2], merges=[(1, 2)]), ValueError, "3 is not a tile"),
        (lambda: Variant(spawns={3: 1}), ValueError, "the spawn 3 is not a tile"),
        (lambda: Variant(spawns={2: 0.9, 4: 0.1}), TypeError, "spawns must be tiles and their whole weights"),
        (lambda: Variant(spawns_per_turn=5), ValueError, "1 to 4 spawns"),
        (lambda: Variant(move_limit=0), ValueError, "move limit is 1 or more"),
        (lambda: Board().play(4), ValueError, "action must be at most 3"),
        (lambda: Board(position=[EMPTY]), ValueError, "shape .rows, columns."),
        (lambda: Board(variant=Variant(removes=1)).use_remove((-1, 99)), ValueError, "off the board"),
        (lambda: Board(variant=Variant(swaps=1)).use_swap((0, 0), (4, 0)), ValueError, "off the board"),
        (lambda: parse_level("target: 60\n. .\n. ."), ValueError, "line 1.*60 is not a tile"),
        (lambda: parse_level("moves: z\u00e9ro\n. .\n. ."), ValueError, "line 1.*z\u00e9ro"),
        (lambda: parse_level(b". .\n. ."), TypeError, "a level must be a str"),
        (lambda: afterstates(EMPTY + 1, variant=WALLED), ValueError, "a tile on the wall .0, 1."),
        (lambda: afterstates(np.diag([4, 0]), variant=WALLED), ValueError, "exponents from 0 to 3, not 4"),
        (lambda: afterstates([Board(), Board(2, 2)]), ValueError, "all be of one variant"),
        (lambda: afterstates(Board(), variant=Variant(target=4)), ValueError, "the board has other rules"),
        (lambda: hint(np.diag([1, 0]), variant=WALLED), ValueError, "how many moves are left"),
        (lambda: hint(Board(variant=WALLED), network=TupleNetwork(2, 2)), ValueError, "network is for another"),
        (lambda: move_values(Board(), network=TupleNetwork(2, 2)), ValueError, "network is for another"),
        (lambda: TupleNetwork(variant=WALLED)(Board(2, 2)), ValueError, "network is for another"),
        (lambda: TupleNetwork(variant=WALLED).best_move(Board()), ValueError, "network is for another"),
        (lambda: Coach(goal="win"), ValueError, "goal must be one of"),
        (lambda: Coach().chance(EMPTY), TypeError, "board must be a Board"),
        (lambda: Coach().review("left up"), ValueError, "no replay in the text"),
        (lambda: solve(EMPTY), TypeError, "a Board or a Variant"),
        (lambda: solve(Variant(), max_bytes=100_000), ValueError, "too many positions"),
        (lambda: solve(WALLED).best_move(Board(2, 2)), ValueError, "cannot follow"),
        (lambda: evaluate(hint, 0), ValueError, "games must be at least 1"),
        (lambda: evaluate(lambda _: 0, 3), ValueError, r"shape \(3,\) or \(3, 4\), not \(\)"),
        (lambda: evaluate(lambda _: [0.5], 1), TypeError, "the policy's actions must be integers"),
        (lambda: evaluate(lambda _: [[np.nan] * 4], 1), ValueError, "NaN"),
        (lambda: evaluate(hint, 1, max_episode_steps=1).replay(0), ValueError, "record=True"),
        (lambda: game_seed(1, -1), ValueError, "index must be at least 0"),
        (lambda: afterstates([1, 2, 3, 4]), ValueError, "rows, columns"),
        (lambda: afterstates([[1, 2]]), ValueError, "2 to 16"),
        (lambda: afterstates(np.zeros((3, 0), int)), ValueError, "2 to 16"),
        (lambda: afterstates(EMPTY + 0.5), TypeError, "must be integers, not float64"),
        (lambda: afterstates(EMPTY + 2048), ValueError, "exponents from 0 to 48, not 2048"),
        (lambda: afterstates(EMPTY - 1), ValueError, "exponents from 0 to 48, not -1"),
        (lambda: hint(np.zeros((17, 4), int)), ValueError, "2 to 16"),
        (lambda: hint(EMPTY, depth=0), ValueError, "depth must be at least 1"),
        (lambda: hint(EMPTY, depth=65), ValueError, "depth must be at most 64"),
        (lambda: hint(EMPTY, seconds=float("nan")), ValueError, "seconds must be 0 or more"),
        (lambda: hint(EMPTY, network="network.bin"), TypeError, "network must be a TupleNetwork"),
        (lambda: hint(EMPTY, network=TupleNetwork(2, 3)), ValueError, "is 2x2, not 2x3"),
        (lambda: TupleNetwork(2, 3)(EMPTY), ValueError, "is 2x2, not 2x3"),
        (lambda: TupleNetwork(2, 3).best_move(EMPTY), ValueError, "is 2x2, not 2x3"),
        (lambda: TupleNetwork(2, 99), ValueError, "2 to 16"),
        (lambda: TupleNetwork(2, 2, [[(0, 2)]]), ValueError, "tuple"),
        (lambda: TupleNetwork(2, 2, [[]]), ValueError, "tuple"),
        (lambda: TupleNetwork(2, 2, [[0, 1]]), TypeError, "lists of .row, column."),
        (lambda: TupleNetwork(8, 8, [[(row, c) for c in range(8)] for row in range(4)]), ValueError, "bytes"),
        (lambda: TupleNetwork(2, 2).train(moves=1e6), TypeError, "moves must be an integer"),
        (lambda: TupleNetwork(2, 2, initial_value=float("nan")), ValueError, "initial value"),
        (lambda: TupleNetwork(2, 2, max_bytes=10), ValueError, "bytes"),
        (lambda: TupleNetwork(2, 2).train(rate=1.5), ValueError, "rate must be from 0 to 1"),
        (lambda: TupleNetwork(2, 2).train(lambda_=float("nan")), ValueError, "lambda_ must be from 0 to 1"),
        (lambda: TupleNetwork(variant=WALLED).train(rules=Rules()), ValueError, "rules are for a classic network"),
        (lambda: TupleNetwork(2, 2).compact(-1), ValueError, "weights must be at least 0"),
        (lambda: TupleNetwork(2, 2).train(seconds=-1), ValueError, "seconds must be 0 or more"),
        (lambda: TupleNetwork(2, 2).train(threads=-1), ValueError, "threads must be at least 0"),
    ],
)
def test_wrong_arguments(call, error, words):
    with pytest.raises(error, match=words):
        call()


def assert_refused(env, call, error, words):
    env.reset(seed=1)
    before = pickle.dumps(env)
    with pytest.raises(error, match=words):
        call(env)
    assert pickle.dumps(env) == before


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda env: env.step(4), ValueError, "action must be at most 3, not 4"),
        (lambda env: env.step(-1), ValueError, "action must be at least 0"),
        (lambda env: env.step(1.0), TypeError, "action must be an integer"),
        (lambda env: env.step(None), TypeError, "action must be an integer"),
        (lambda env: env.reset(seed=2, options={"position": Board(variant=WALLED)}), ValueError, "another variant"),
        (lambda env: setattr(env, "np_random", 1), TypeError, "np_random must be a Generator"),
        (lambda env: env.reset(seed=-1), ValueError, "seed must be at least 0"),
        (lambda env: env.reset(seed="1"), TypeError, "seed must be an integer"),
        (lambda env: env.reset(options=[EMPTY]), TypeError, "options must be a dict"),
        (lambda env: env.reset(options={"board": EMPTY}), ValueError, "no option 'board'"),
        (lambda env: env.reset(seed=2, options={"position": np.zeros((2, 3), int)}), ValueError, "is 2x3, not 2x2"),
    ],
)
def test_wrong_calls_of_one_game(call, error, words):
    assert_refused(Env(2, 2), call, error, words)


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda envs: envs.step([0, 1, 4]), ValueError, "game 2 is 4"),
        (lambda envs: envs.step([0, 256, 1]), ValueError, "game 1 is 256"),
        (lambda envs: envs.step([-1, 0, 1]), ValueError, "game 0 is -1"),
        (lambda envs: envs.step([0, 1]), ValueError, r"shape \(3,\), not \(2,\)"),
        (lambda envs: envs.step([[0], [1], [2]]), ValueError, r"shape \(3,\), not \(3, 1\)"),
        (lambda envs: envs.step([0.0, 1.0, 2.0]), TypeError, "actions must be integers"),
        (lambda envs: envs.step([True, False, True]), TypeError, "actions must be integers"),
        (lambda envs: envs.step(None), TypeError, "actions must be integers"),
        (lambda envs: envs.reset(seed=[1, 2]), ValueError, "2 seeds for 3 games"),
        (lambda envs: envs.reset(seed=[1, 2, -3]), ValueError, "seed must be at least 0"),
        (lambda envs: envs.reset(seed=0.5), TypeError, "seed must be an integer"),
        (lambda envs: envs.reset(options={"reset_mask": [0, 1, 2]}), TypeError, "reset_mask must be booleans"),
        (lambda envs: envs.reset(options={"reset_mask": [True]}), ValueError, "reset_mask must have the shape"),
        (lambda envs: envs.reset(options={"reset_mask": [False] * 3}), ValueError, "chooses no game"),
        (lambda envs: envs.reset(options={"position": [EMPTY] * 2}), ValueError, "one position or 3"),
        (lambda envs: envs.reset(options={"position": [EMPTY, EMPTY, EMPTY + 49]}), ValueError, "not 49"),
    ],
)
def test_wrong_calls_of_many_games(call, error, words):
    assert_refused(VectorEnv(3, 2, 2), call, error, words)


def test_an_ended_game_needs_its_reset():
    envs = VectorEnv(2, 2, 2, autoreset_mode="Disabled")
    envs.reset(options={"position": [[[1, 0], [0, 0]], [[1, 2], [2, 1]]]})
    envs.step([0, 0])
    with pytest.raises(ResetNeeded, match="game 1 has ended"):
        envs.step([0, 0])


def test_a_damaged_pickle():
    saved = bytearray(pickle.dumps(VectorEnv(3)))
    saved[saved.index(b"lib2048 batch") + 60] ^= 1
    with pytest.raises(ValueError, match="checkpoint"):
        pickle.loads(saved)


def test_files_that_hold_no_network(tmp_path):
    path = tmp_path / "weights.bin"
    with pytest.raises(FileNotFoundError):
        TupleNetwork.load(path)
    with pytest.raises(OSError, match="not an ordinary file"):
        TupleNetwork(2, 2).save(tmp_path)
    TupleNetwork(2, 2).save(path)
    saved = path.read_bytes()
    for damaged in [b"", b"some other file", saved[:-1], saved[:-20] + bytes([saved[-20] ^ 1]) + saved[-19:]]:
        path.write_bytes(damaged)
        with pytest.raises(ValueError, match="weights.bin.*network"):
            TupleNetwork.load(path)
