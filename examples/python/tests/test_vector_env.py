"""The native vector environment, held to Gymnasium's SyncVectorEnv over the single one."""

import copy
import pickle
import weakref

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers import vector as wrappers
from numpy.testing import assert_array_equal

import lib2048

# More than one vector holds, and no multiple of it.
GAMES = 67

LEVEL = lib2048.Variant(3, 3, walls=[(1, 1)], tiles="fibonacci", spawns_per_turn=2, move_limit=7)

every_mode = pytest.mark.parametrize("mode", AutoresetMode)


def native(mode=AutoresetMode.NEXT_STEP, **options):
    return gymnasium.make_vec("lib2048/2048-v0", GAMES, autoreset_mode=mode, **options)


def sync(mode=AutoresetMode.NEXT_STEP, **options):
    return gymnasium.make_vec("lib2048/2048-v0", GAMES, "sync", {"autoreset_mode": mode}, **options)


def play(envs, turns):
    """Yields the results of random steps, and of the resets that are the caller's to make."""
    for actions in np.random.default_rng(1).integers(4, size=(turns, GAMES)):
        result = envs.step(actions)
        yield result
        ended = result[2] | result[3]
        if envs.metadata["autoreset_mode"] is AutoresetMode.DISABLED and ended.any():
            yield envs.reset(options={"reset_mask": ended})


def assert_same(ours, theirs):
    """Down to the types, the keys of the infos and the entries that no game filled."""
    assert data_equivalence(ours, theirs, exact=True), (ours, theirs)


def assert_play_alike(ours, theirs, turns):
    """Returns the pairs of terminated and truncated that came up."""
    endings = set()
    for our_result, their_result in zip(play(ours, turns), play(theirs, turns), strict=True):
        assert_same(our_result, their_result)
        if len(our_result) == 5:
            endings.update(zip(our_result[2].tolist(), our_result[3].tolist(), strict=True))
    return endings - {(False, False)}


def test_make_vec_picks_it():
    envs = gymnasium.make_vec("lib2048/2048-v0", num_envs=GAMES)
    assert type(envs) is lib2048.VectorEnv
    assert envs.metadata["autoreset_mode"] is AutoresetMode.NEXT_STEP
    for space in ["observation_space", "action_space", "single_observation_space", "single_action_space"]:
        assert getattr(envs, space) == getattr(sync(), space)


@every_mode
@pytest.mark.parametrize(
    ("options", "turns", "endings"),
    [
        ({}, 130, {(True, False)}),
        ({"rows": 2, "columns": 2, "max_episode_steps": 12}, 40, {(True, False), (False, True), (True, True)}),
        ({"rows": 5, "columns": 6, "max_episode_steps": 1, "observation": "one_hot"}, 5, {(False, True)}),
        ({"rows": 3, "columns": 2, "observation": "one_hot_planes_last", "planes": 4}, 50, {(True, False)}),
        ({"rules": lib2048.Rules(0.5, target=16), "end_at_target": True}, 40, {(True, False)}),
        ({"rows": 2, "columns": 2, "rules": lib2048.Rules(0.5, opening_tiles=4)}, 20, {(True, False)}),
        ({"rows": 2, "columns": 2, "max_illegal_actions": 1}, 25, {(True, False), (False, True)}),
        ({"max_illegal_actions": 2, "max_episode_steps": 5, "observation": "one_hot"}, 25, {(False, True)}),
        ({"variant": LEVEL, "max_illegal_actions": 3, "observation": "one_hot"}, 30, {(True, False), (False, True)}),
    ],
)
def test_steps_are_those_of_sync(mode, options, turns, endings):
    ours, theirs = native(mode, **options), sync(mode, **options)
    assert_same(ours.reset(seed=42), theirs.reset(seed=42))
    assert assert_play_alike(ours, theirs, turns) == endings


@every_mode
def test_resets_are_those_of_sync(mode):
    ours, theirs = (
        make(mode, rows=2, columns=2, max_episode_steps=9, max_illegal_actions=4) for make in (native, sync)
    )
    some = np.arange(GAMES) % 3 == 0
    for arguments in [
        {"seed": [lib2048.game_seed(1, game) for game in range(GAMES)]},
        {},
        {"options": {"reset_mask": some}},
        {"seed": 5, "options": {"reset_mask": ~some}},
        {"seed": [game if game % 2 else None for game in range(GAMES)]},
        {"options": {"position": [[1, 2], [3, 0]], "reset_mask": some}},
        {"seed": 2**64 - 5, "options": {"position": [[1, 2], [3, 4]]}},
    ]:
        assert_same(ours.reset(**arguments), theirs.reset(**copy.deepcopy(arguments)))
        # The last of these steps ends games, so that the next reset meets restarts that are due.
        assert assert_play_alike(ours, theirs, 9)


def test_each_game_may_start_from_its_own_position():
    envs = native()
    before, _ = envs.reset(seed=1)
    positions = np.random.default_rng(1).integers(12, size=(GAMES, 4, 4))
    some = np.arange(GAMES) % 2 == 0
    after, _ = envs.reset(options={"position": positions, "reset_mask": some})
    assert_array_equal(after, np.where(some[:, None, None], positions, before))


@pytest.mark.parametrize("render_mode", [None, "ansi", "rgb_array"])
def test_frames_and_accessors_are_those_of_sync(render_mode):
    ours, theirs = (make(rows=2, columns=3, observation="one_hot", render_mode=render_mode) for make in (native, sync))
    assert_same(ours.reset(seed=1), theirs.reset(seed=1))
    assert_play_alike(ours, theirs, 10)
    assert all(map(np.array_equal, ours.render(), theirs.render()))
    assert len(ours.render()) == GAMES
    assert_array_equal(ours.positions, theirs.get_attr("position"))
    assert_array_equal(ours.scores, theirs.get_attr("score"))
    assert_array_equal(ours.action_masks(), theirs.call("action_masks"))
    for our_arrays, their_arrays in zip(ours.afterstates(), zip(*theirs.call("afterstates"), strict=True), strict=True):
        assert_array_equal(our_arrays, their_arrays)


@pytest.mark.parametrize("mode", [AutoresetMode.NEXT_STEP, AutoresetMode.DISABLED])
def test_recorded_returns_are_the_scores(mode):
    envs = wrappers.RecordEpisodeStatistics(native(mode, rows=2, columns=3))
    envs.reset(seed=1)
    for *_, infos in play(envs, 100):
        if "episode" in infos:
            ended = infos["_episode"]
            assert_array_equal(infos["episode"]["r"][ended], envs.unwrapped.scores[ended])
    assert envs.episode_count > GAMES


@every_mode
def test_the_episodes_are_what_the_steps_add_up_to(mode):
    envs = native(mode, rows=2, columns=2, max_episode_steps=20, max_illegal_actions=4)
    envs.reset(seed=1)
    returns, lengths = np.zeros((2, GAMES), int)
    count = 0
    for result in play(envs, 60):
        if len(result) != 5:
            continue
        observations, rewards, terminated, truncated, infos = result
        returns, lengths = returns + rewards, lengths + 1
        games, scores, steps, max_tiles = envs.episodes()
        last = infos.get("final_obs", observations)
        assert_array_equal(games, np.flatnonzero(terminated | truncated))
        assert_array_equal([scores, steps], [returns[games], lengths[games]])
        assert max_tiles.tolist() == [2 ** int(last[game].max()) for game in games]
        returns[games], lengths[games] = 0, -1 if mode is AutoresetMode.NEXT_STEP else 0
        count += len(games)
    assert count > 2 * GAMES


@pytest.mark.parametrize(
    "wrap",
    [
        wrappers.FlattenObservation,
        wrappers.NormalizeObservation,
        wrappers.NormalizeReward,
        lambda envs: wrappers.DtypeObservation(envs, np.float32),
        lambda envs: wrappers.ReshapeObservation(envs, (1, 2, 2)),
        lambda envs: wrappers.TransformObservation(envs, np.flip),
    ],
)
def test_wrappers(wrap):
    ours, theirs = (wrap(make(rows=2, columns=2)) for make in (native, sync))
    assert_same(ours.reset(seed=1), theirs.reset(seed=1))
    assert assert_play_alike(ours, theirs, 20)


@every_mode
@pytest.mark.parametrize("protocol", [2, pickle.HIGHEST_PROTOCOL])
def test_a_pickle_goes_on_exactly(mode, protocol):
    limits = {"max_episode_steps": 25, "max_illegal_actions": 3}
    envs = native(mode, rows=2, columns=3, rules=lib2048.Rules(0.25), observation="one_hot", **limits)
    envs.reset(seed=1)
    list(play(envs, 25))
    twin = pickle.loads(pickle.dumps(envs, protocol))
    assert_array_equal(twin.scores, envs.scores)
    assert_array_equal(twin.episodes(), envs.episodes())
    assert len(assert_play_alike(twin, envs, 60)) > 1


@every_mode
def test_results_belong_to_the_caller(mode):
    def arrays_in(value):
        if isinstance(value, np.ndarray) and value.dtype != object:
            yield value
        elif value is not None:
            for item in value.values() if isinstance(value, dict) else value:
                yield from arrays_in(item)

    kept, scribbled = native(mode, rows=2, columns=2), native(mode, rows=2, columns=2)
    results = [kept.reset(seed=1)]
    copies = copy.deepcopy(results)
    for result in play(kept, 30):
        results.append(result)
        copies.append(copy.deepcopy(result))
    del kept
    assert_same(tuple(results), tuple(copies))

    previous = scribbled.reset(seed=1)
    for result, expected in zip(play(scribbled, 30), copies[1:], strict=True):
        for array in arrays_in(previous):
            array.fill(0)
        assert_same(result, expected)
        previous = result


@pytest.mark.parametrize(
    "convert", [np.ndarray.tolist, np.uint8, np.uint64, lambda a: a.astype(">i4"), lambda a: a.repeat(2)[::2]]
)
def test_actions_are_any_integers(convert):
    ours, theirs = native(), native()
    assert_same(ours.reset(seed=np.int32(1)), theirs.reset(seed=1))
    actions = np.arange(GAMES) % 4
    assert_same(ours.step(convert(actions)), theirs.step(actions))


def test_gymnasiums_worker_processes():
    ours = lib2048.VectorEnv(2)
    theirs = gymnasium.make_vec("lib2048/2048-v0", 2, "async", {"context": "spawn"})
    assert_same(ours.reset(seed=1), theirs.reset(seed=1))
    assert_same(ours.step([1, 2]), theirs.step(np.array([1, 2])))
    theirs.close()


def test_what_a_caller_puts_among_the_final_observations_is_released():
    envs = native(AutoresetMode.SAME_STEP, max_episode_steps=1)
    envs.reset(seed=1)
    observations = envs.step(np.zeros(GAMES, int))[4]["final_obs"]
    observations[1], observations[2] = None, np.zeros(3)
    references = [weakref.ref(observations[game]) for game in (0, 2, GAMES - 1)]
    assert all(reference() is not None for reference in references)
    del observations
    for _ in range(3):
        envs.step(np.zeros(GAMES, int))
    assert [reference() for reference in references] == [None] * 3


def arrays_in(result):
    for item in result.values() if isinstance(result, dict) else result:
        if isinstance(item, dict) or (isinstance(item, np.ndarray) and item.dtype == object):
            yield from arrays_in(item)
        elif item is not None:
            yield item


@pytest.mark.parametrize("hold", [lambda array: array, lambda array: array[::-1], memoryview])
@pytest.mark.parametrize("games", [3, 2100])  # Large arrays are views themselves.
def test_no_step_changes_what_the_caller_still_holds(hold, games):
    envs = lib2048.VectorEnv(games, 2, 2, observation="one_hot", planes=8, autoreset_mode="SameStep")
    envs.reset(seed=1)
    turns = np.random.default_rng(1).integers(4, size=(40, games))
    held = [(hold(array), hold(array.copy())) for actions in turns[:30] for array in arrays_in(envs.step(actions))]
    for actions in turns[30:]:
        envs.step(actions)
    assert all(np.array_equal(now, then) for now, then in held)


def spoil(array):
    array[...] = 1


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
@pytest.mark.parametrize(
    "change",
    [
        spoil,
        lambda array: array.setflags(write=False),
        lambda array: setattr(array, "shape", (1, -1)),
        lambda array: array.dtype == object or setattr(array, "dtype", "V" + str(array.itemsize)),
        lambda array: array.resize(0, refcheck=False),
    ],
)
def test_what_the_caller_did_to_an_earlier_result_does_not_show_in_a_later_one(change):
    ours, theirs = (make(AutoresetMode.SAME_STEP, rows=2, columns=2) for make in (native, sync))
    assert_same(ours.reset(seed=1), theirs.reset(seed=1))
    for actions in np.random.default_rng(1).integers(4, size=(60, GAMES)):
        result = ours.step(actions)
        assert_same(result, theirs.step(actions))
        for array in [*arrays_in(result), result[4].get("final_obs", np.zeros(1))]:
            change(array)
        del result, array
