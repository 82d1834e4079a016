"""The obvious line is right, or fails with a message."""

import copy
import pickle
from fractions import Fraction

import gymnasium
import numpy as np
import pytest
from gymnasium.envs.registration import EnvSpec
from gymnasium.vector import AutoresetMode
from numpy.testing import assert_array_equal

import lib2048

ID = "lib2048/2048-v0"
LOST = [[1, 2], [2, 1]]
POSITION = [[1, 2, 3, 4], [0, 1, 0, 2], [0, 0, 0, 1], [0, 0, 0, 0]]


def test_an_agent_that_repeats_an_illegal_action_is_stopped():
    env, patient = gymnasium.make(ID), gymnasium.make(ID, max_illegal_actions=None)
    corner = {"position": np.diag([1, 0, 0, 0])}
    for _ in range(2):
        env.reset(options=corner)
        endings = [(truncated, info.get("stuck")) for *_, truncated, info in map(env.step, [0] * 100)]
        assert endings == [(False, None)] * 99 + [(True, True)]
    patient.reset(options=corner)
    assert not any(patient.step(0)[3] for _ in range(300))


def test_only_illegal_actions_in_a_row_count():
    env = lib2048.Env(max_illegal_actions=3)
    env.reset(seed=1)
    for _ in range(10):
        mask = env.action_masks()
        assert not any(env.step(action)[3] for action in [*np.flatnonzero(~mask)[:1].repeat(2), mask.argmax()])


def test_an_evaluation_ends_for_such_an_agent():
    result = lib2048.evaluate(lambda seen: np.zeros(len(seen), int), 20)
    assert result.truncated.all()
    assert 100 <= result.steps.min() <= result.steps.max() < 200
    assert "20 were truncated" in str(result)


@pytest.mark.parametrize(
    ("make", "action"),
    [(lambda: gymnasium.make(ID), lambda turn: turn % 4), (lambda: lib2048.VectorEnv(3), lambda turn: [turn % 4] * 3)],
)
def test_reseeding_a_copy_changes_its_spawns_and_keeps_its_board(make, action):
    env = make()
    env.reset(seed=1)
    for turn in range(10):
        env.step(action(turn))

    def rollout(game):
        return np.array([game.step(action(turn))[0] for turn in range(10)]).tobytes()

    def reseeded(seed):
        twin = copy.deepcopy(env)
        twin.np_random = np.random.default_rng(seed)
        for ours, theirs in zip(twin.unwrapped.afterstates(), env.unwrapped.afterstates(), strict=True):
            assert_array_equal(ours, theirs)
        return twin

    futures = [rollout(copy.deepcopy(env)), *(rollout(reseeded(seed)) for seed in [1, 2, 3])]
    assert len(set(futures)) == 4
    assert rollout(reseeded(1)) == futures[1]
    assert rollout(env) == futures[0]


def test_reseeding_keeps_the_score_the_steps_and_the_moves_left():
    envs = lib2048.VectorEnv(1, variant=lib2048.Variant(2, 3, move_limit=9), max_episode_steps=2)
    envs.reset(options={"position": [[1, 1, 0], [0, 0, 0]]})
    envs.step([3])
    envs.np_random = np.random.default_rng(1)
    assert (envs.board(0).score, envs.board(0).moves_left) == (4, 8)
    assert envs.step([2])[3].tolist() == [True]


def test_the_replay_of_a_reseeded_game_starts_there():
    env = lib2048.Env()
    env.reset(seed=1, options={"position": POSITION})
    env.step(2)
    env.np_random = np.random.default_rng(1)
    board = env.board()
    for action in [3, 0, 1, 2]:
        env.step(action), board.play(action)
    assert env.replay() == board.replay()


@pytest.mark.parametrize("make", [lib2048.Env, lambda **options: lib2048.VectorEnv(5, **options)])
@pytest.mark.parametrize("observation", ["one_hot", "one_hot_planes_last"])
def test_a_one_hot_observation_is_read_or_refused(make, observation):
    exponents, planes, too_few = (
        make(**options).reset(options={"position": POSITION})[0]
        for options in [{}, {"observation": observation}, {"observation": observation, "planes": 4}]
    )
    network = lib2048.TupleNetwork(4, 4, [[(0, 0), (0, 1)]]).train(moves=100)
    for call in [lib2048.hint, lib2048.move_values, lib2048.tile_values, network, network.best_move]:
        assert_array_equal(call(planes, observation=observation), call(exponents))
        # With no size to go by, planes that come last could be the columns of boards that hold only 2s.
        if observation == "one_hot" or call in (network, network.best_move):
            assert_array_equal(call(planes), call(exponents))
        else:
            with pytest.raises(ValueError, match="pass observation='one_hot_planes_last' or observation='exponents'"):
                call(planes)
        for name in [None, observation]:
            with pytest.raises(ValueError, match="several ways|use more planes"):
                call(too_few, observation=name)
        with pytest.raises(ValueError, match="is no one_hot"):
            call(exponents, observation=observation)


def test_exponents_that_look_one_hot_must_be_named():
    openings = [[[1, 1], [0, 0]], [[0, 0], [1, 1]]]
    with pytest.raises(ValueError, match="several ways"):
        lib2048.afterstates(openings)
    assert lib2048.afterstates(openings, observation="exponents").points.sum() == 16


def test_a_game_that_is_over_has_no_hint():
    solution = lib2048.solve(lib2048.Variant(2, 2), goal="points")
    for player in [lib2048.hint, lib2048.Coach().hint, lib2048.TupleNetwork(2, 2).best_move, solution.best_move]:
        with pytest.raises(ValueError, match="the game is over"):
            player(LOST)
        assert player([LOST, [[1, 2], [0, 0]]]).tolist() == [-1, 2]


def test_hints_can_drive_a_vector_environment_past_its_endings():
    envs = lib2048.VectorEnv(4, 2, 2)
    envs.reset(seed=1)
    actions = []
    for _ in range(40):
        actions.append(lib2048.hint(envs.positions, depth=1, observation="exponents"))
        envs.step(actions[-1])
    assert (np.array(actions) == -1).any(axis=0).all()


def test_neighbouring_seeds_share_no_game():
    def of_game_seeds(seed):
        return lib2048.VectorEnv(50, 16, 16).reset(seed=lib2048.game_seeds(seed, 50))[0]

    def of_an_evaluation(seed):
        seen = []
        policy = lambda boards: seen.append(boards) or np.zeros(50, int)  # noqa: E731
        lib2048.evaluate(policy, 50, seed=seed, rows=16, columns=16, max_episode_steps=1)
        return seen[0]

    def of_a_reseed(seed):
        envs = lib2048.VectorEnv(50, 16, 16)
        envs.reset(seed=0)
        envs.np_random = np.random.default_rng(seed)
        return envs.reset()[0]

    for openings in [of_game_seeds, of_an_evaluation, of_a_reseed]:
        assert len({board.tobytes() for seed in (1, 2) for board in openings(seed)}) == 100


def test_a_seed_of_reset_keeps_gymnasiums_convention():
    first, second = (lib2048.VectorEnv(5).reset(seed=seed)[0] for seed in (1, 2))
    assert_array_equal(first[1:], second[:-1])


@pytest.mark.parametrize(
    ("make", "names"),
    [
        (lib2048.Env, ["rules", "variant"]),
        (lib2048.VectorEnv, ["rules", "variant", "autoreset_mode"]),
        (lib2048.Board, ["rules", "variant", "position", "score"]),
        (lambda: lib2048.TupleNetwork(2, 2), ["rules", "variant"]),
        (lib2048.Variant, ["rows", "spawns"]),
    ],
)
def test_an_assignment_that_would_have_no_effect_fails(make, names):
    for name in names:
        with pytest.raises(AttributeError, match=name):
            setattr(make(), name, None)


@pytest.mark.parametrize("make", [gymnasium.make, gymnasium.make_vec])
@pytest.mark.parametrize(
    "options",
    [
        {"rows": np.int64(3), "rules": lib2048.Rules(Fraction(1, 3), np.int32(5))},
        {"variant": lib2048.Variant(3, 4, [(1, 1)], [1, 2, 3, 6], [(1, 2), (3, 3)], {1: 2, 2: 1}, move_limit=5)},
    ],
)
def test_a_spec_goes_through_json(make, options):
    env = make(ID, **options)
    again = make(EnvSpec.from_json(env.spec.to_json()))
    assert (again.unwrapped.rules, again.unwrapped.variant) == (env.unwrapped.rules, env.unwrapped.variant)
    assert_array_equal(again.reset(seed=1)[0], env.reset(seed=1)[0])
    assert pickle.loads(pickle.dumps(env)).spec == env.spec


def test_a_spec_keeps_its_autoreset_mode_in_json():
    saved = gymnasium.make_vec(ID, 2, autoreset_mode=AutoresetMode.SAME_STEP).spec.to_json()
    assert gymnasium.make_vec(EnvSpec.from_json(saved)).autoreset_mode is AutoresetMode.SAME_STEP


def test_a_masked_softmax_is_never_nan():
    envs = lib2048.VectorEnv(2, 2, 2)
    envs.reset(options={"position": [LOST, [[1, 0], [0, 0]]]})
    infos = envs.step([0, 0])[4]
    assert_array_equal(infos["action_mask"], envs.action_masks())
    weights = np.ones((2, 4))
    weights[~envs.action_masks()] = 0
    assert (weights / weights.sum(axis=1, keepdims=True)).tolist() == [[0.25] * 4, [0, 0.5, 0.5, 0]]


def test_tile_values_do_not_wrap():
    assert lib2048.tile_values(np.array([[0, 1], [8, 48]], np.uint8)).tolist() == [[0, 2], [256, 2**48]]
    fibonacci = lib2048.Variant(2, 2, tiles="fibonacci")
    assert lib2048.tile_values([[0, 1], [4, 12]], variant=fibonacci).tolist() == [[0, 1], [5, 233]]


def test_what_the_manual_says_of_make_vec():
    same_step = {"autoreset_mode": AutoresetMode.SAME_STEP}
    with pytest.raises(gymnasium.error.Error, match="vector_kwargs"):
        gymnasium.make_vec(ID, 2, vector_kwargs=same_step)
    with pytest.raises(gymnasium.error.Error, match="wrappers"):
        gymnasium.make_vec(ID, 2, wrappers=[gymnasium.wrappers.FlattenObservation])
    with pytest.raises(TypeError, match="autoreset_mode"):
        gymnasium.make_vec(ID, 2, vectorization_mode="sync", **same_step)
    for envs in [
        gymnasium.make_vec(ID, 2, **same_step),
        gymnasium.make_vec(ID, 2, vectorization_mode="sync", vector_kwargs=same_step),
    ]:
        assert envs.metadata["autoreset_mode"] is AutoresetMode.SAME_STEP
