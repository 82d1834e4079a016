"""Afterstates, chance outcomes and symmetric images."""

import numpy as np
import pytest
from numpy.testing import assert_array_equal

import lib2048
from lib2048 import Variant

WALLED = Variant(3, 3, walls=[(0, 0)], tiles="fibonacci", spawns={1: 3, 3: 1})


def random_positions(variant, count):
    positions = np.random.default_rng(1).integers(4, size=(count, variant.rows, variant.columns))
    for row, column in variant.walls:
        positions[:, row, column] = 0
    return positions


def test_afterstates_of_one_position():
    positions, points, legal = lib2048.afterstates([[1, 1], [0, 2]])
    assert positions.tolist() == [[[1, 1], [0, 2]], [[0, 2], [0, 2]], [[0, 1], [1, 2]], [[2, 0], [2, 0]]]
    assert points.tolist() == [0, 4, 0, 4]
    assert legal.tolist() == [False, True, True, True]


@pytest.mark.parametrize("variant", [Variant(), Variant(3, 7), Variant(16, 16), WALLED])
def test_the_batch_has_the_same_afterstates(variant):
    positions = random_positions(variant, 70)
    envs = lib2048.VectorEnv(70, variant=variant)
    envs.reset(options={"position": positions})
    for ours, theirs in zip(envs.afterstates(), lib2048.afterstates(positions, variant=variant), strict=True):
        assert_array_equal(ours, theirs, strict=True)


def test_the_outcomes_of_one_afterstate():
    positions, probabilities = lib2048.chance_outcomes([[3, 0], [0, 5]])
    assert probabilities == pytest.approx([0, 0, 0.45, 0.05, 0.45, 0.05, 0, 0])
    assert positions[1:5].tolist() == [[[3, 0], [0, 5]], [[3, 1], [0, 5]], [[3, 2], [0, 5]], [[3, 0], [1, 5]]]
    assert lib2048.chance_outcomes([[3, 0], [0, 5]], rules=lib2048.Rules(1)).probabilities.tolist() == [0, 0.5, 0.5, 0]
    assert lib2048.chance_outcomes([[3, 4], [4, 5]]).probabilities.tolist() == [1, 0, 0, 0, 0, 0, 0, 0]


def test_the_outcomes_are_what_the_games_spawn():
    position = [[0, 2, 0], [0, 0, 4], [6, 1, 0]]
    outcomes = lib2048.chance_outcomes(lib2048.afterstates(position, variant=WALLED).positions, variant=WALLED)
    assert outcomes.positions.shape == (4, 18, 3, 3)
    envs = lib2048.VectorEnv(20_000, variant=WALLED)
    envs.reset(seed=1, options={"position": position})
    spawned = envs.step(np.full(envs.num_envs, 2))[0]
    shares = [(spawned == outcome).all(axis=(1, 2)).mean() for outcome in outcomes.positions[2]]
    assert shares == pytest.approx(outcomes.probabilities[2], abs=0.01)


def test_the_images_of_one_position():
    position = np.array([[1, 2], [3, 4]])
    images = lib2048.symmetries(position).positions
    expected = [np.rot90(side, turns).tolist() for side in (position, position.T) for turns in range(4)]
    assert images[0].tolist() == position.tolist()
    assert sorted(images.tolist()) == sorted(expected)


@pytest.mark.parametrize(("variant", "count"), [(Variant(), 8), (Variant(2, 5), 4), (WALLED, 2)])
def test_an_images_action_does_the_same(variant, count):
    positions = random_positions(variant, 10)
    images, actions = lib2048.symmetries(positions, variant=variant)
    assert actions.shape == (count, 4)
    slid_images = lib2048.afterstates(images, variant=variant).positions
    slid = lib2048.afterstates(positions, variant=variant).positions
    images_of_slid = lib2048.symmetries(slid, variant=variant).positions
    for image, action in np.ndindex(count, 4):
        assert_array_equal(slid_images[:, image, actions[image, action]], images_of_slid[:, action, image])
