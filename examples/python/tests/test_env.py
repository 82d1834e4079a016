import copy
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from numpy.testing import assert_array_equal

import lib2048
from lib2048 import Direction


def started_at(position, **options):
    env = lib2048.Env(*np.shape(position), **options)
    env.reset(seed=1, options={"position": position})
    return env


@pytest.mark.parametrize("observation", ["exponents", "one_hot", "one_hot_planes_last"])
@pytest.mark.parametrize(
    "options",
    [
        {},
        {"rows": 2, "columns": 2},
        {"rows": 16, "columns": 16},
        {"variant": lib2048.Variant(3, 4, walls=[(1, 1)], tiles="fibonacci", spawns={1: 9, 2: 1})},
        {"variant": lib2048.Variant(3, 5, tiles=[1, 2, 3, 6], spawns_per_turn=2, move_limit=3)},
    ],
)
def test_gymnasiums_checker(options, observation):
    check_env(gymnasium.make("lib2048/2048-v0", observation=observation, **options).unwrapped)


def test_a_turn_merges_scores_and_spawns():
    env = started_at([[1, 1, 2, 2], [0, 0, 0, 0]], rules=lib2048.Rules(chance_of_four=0))
    position, reward, terminated, truncated, info = env.step(Direction.LEFT)
    assert position.dtype == np.uint8
    assert position[0, :2].tolist() == [2, 3]
    assert sorted(position.flat) == [0, 0, 0, 0, 0, 1, 2, 3]
    assert (reward, env.score, terminated, truncated) == (12, 12, False, False)
    assert_array_equal(info.pop("action_mask"), env.action_masks())
    assert info == {"score": 12, "max_tile": 8, "moved": True}


def test_an_illegal_action_changes_nothing():
    env = started_at([[1, 0], [0, 0]])
    position, reward, terminated, _, info = env.step(Direction.UP)
    assert (position.tolist(), reward, terminated) == ([[1, 0], [0, 0]], 0, False)
    assert (info["action_mask"].tolist(), info["moved"]) == ([0, 1, 1, 0], False)
    assert {env.action_space.sample(info["action_mask"]) for _ in range(60)} == {Direction.RIGHT, Direction.DOWN}


def test_a_lost_game_stays_lost():
    env = started_at([[3, 4], [0, 5]])
    last, _, terminated, _, info = env.step(Direction.LEFT)
    assert terminated
    assert info["action_mask"].all()
    for _ in range(101):
        position, reward, terminated, truncated, _ = env.step(Direction.UP)
        assert (position.tolist(), reward, terminated, truncated) == (last.tolist(), 0, True, False)
    env.reset()
    assert not env.step(Direction.UP)[2]


@pytest.mark.parametrize("end_at_target", [False, True])
def test_the_target(end_at_target):
    env = started_at([[3, 3], [0, 0]], rules=lib2048.Rules(target=16), end_at_target=end_at_target)
    assert env.step(Direction.LEFT)[2] is end_at_target


def test_the_largest_tiles():
    env = started_at([[47, 47], [48, 48]])
    position, reward, *_ = env.step(Direction.LEFT)
    assert reward == 2**48
    assert position in env.observation_space
    assert started_at(np.full((16, 16), 47)).step(Direction.LEFT)[1] == 2**55


def test_one_hot_observations():
    position = [[0, 1, 2], [3, 4, 9]]
    expected = np.eye(5, dtype=np.uint8)[[[0, 1, 2], [3, 4, 4]]]
    for observation, axes in [("one_hot_planes_last", (0, 1, 2)), ("one_hot", (2, 0, 1))]:
        env = lib2048.Env(2, 3, observation=observation, planes=5)
        assert_array_equal(env.reset(options={"position": position})[0], expected.transpose(axes), strict=True)
        assert_array_equal(env.position, position)


def test_a_game_without_a_seed_can_be_played_again():
    first, second, again = lib2048.Env(16, 16), lib2048.Env(16, 16), lib2048.Env(16, 16)
    openings = [first.reset()[0] for _ in range(3)]
    assert not np.array_equal(openings, [second.reset()[0] for _ in range(3)])
    assert_array_equal(openings, [again.reset(seed=first.np_random_seed)[0], again.reset()[0], again.reset()[0]])


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_plays_on_alike_and_apart(clone):
    env = gymnasium.make("lib2048/2048-v0")
    env.reset(seed=3)
    env.step(Direction.LEFT)
    twin = clone(env)
    played, replayed = ([each.step(turn % 4)[0] for turn in range(50)] for each in (env, twin))
    assert_array_equal(played, replayed)


def test_text():
    env = started_at([[1, 0, 11], [0, 4, 0]], render_mode="ansi")
    assert env.render() == "Score 0\n   2    0 2048\n   0   16    0\n"


def test_pictures_tell_every_tile_and_score_apart():
    pictures = [started_at([[e, 0, 0], [0, 0, 0]], render_mode="rgb_array").render() for e in range(49)]
    assert {(picture.shape, picture.dtype.name) for picture in pictures} == {((288, 352, 3), "uint8")}
    assert len({picture.tobytes() for picture in pictures}) == 49

    env = started_at([[1, 1], [0, 0]], render_mode="rgb_array")
    env.step(Direction.LEFT)
    assert not np.array_equal(env.render(), started_at(env.position, render_mode="rgb_array").render())


def test_a_variant_shows_its_walls_and_numbers():
    def frame(mode, **options):
        return started_at([[1, 0, 0], [0, 0, 4]], variant=lib2048.Variant(2, 3, **options), render_mode=mode).render()

    assert frame("ansi", walls=[(0, 2)], tiles="fibonacci") == "Score 0\n1 0 #\n0 0 5\n"
    assert (
        len({frame("rgb_array", **each).tobytes() for each in [{}, {"walls": [(0, 2)]}, {"tiles": "fibonacci"}]}) == 3
    )
