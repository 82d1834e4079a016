import numpy as np
import pytest

import lib2048
from lib2048 import Direction, TupleNetwork

LOST = [[1, 2], [2, 1]]


@pytest.fixture(scope="module")
def network():
    return TupleNetwork(2, 3).train(moves=200_000, seed=1)


@pytest.mark.parametrize("outer", [(), (0,), (5,), (2, 3)])
def test_results_are_arranged_as_the_positions_are(network, outer):
    positions = np.random.default_rng(1).integers(1, 5, size=(*outer, 2, 3))
    assert lib2048.afterstates(positions).positions.shape == (*outer, 4, 2, 3)
    assert lib2048.move_values(positions).shape == (*outer, 4)
    for player in [lib2048.hint, network.best_move, network]:
        results = player(positions)
        assert results.shape == outer
        for index in np.ndindex(outer):
            assert results[index] == player(positions[index])


def test_illegal_moves_are_worth_minus_infinity():
    assert np.isneginf(lib2048.move_values([[1, 0], [0, 0]])).tolist() == [True, False, False, True]
    assert np.isneginf(lib2048.move_values(LOST)).all()


def test_the_limits_of_a_search():
    position = [[1, 2, 3, 4], [0, 1, 0, 2], [0, 0, 0, 1], [0, 0, 0, 0]]
    by_depth = {depth: lib2048.move_values(position, depth=depth).tolist() for depth in (1, 2, 3)}
    assert by_depth[1] != by_depth[2] != by_depth[3]
    assert lib2048.move_values(position).tolist() == by_depth[3]
    assert lib2048.move_values(position, depth=2, seconds=float("inf")).tolist() == by_depth[2]
    assert lib2048.move_values(position, depth=2, rules=lib2048.Rules(1)).tolist() != by_depth[2]
    assert np.isfinite(lib2048.move_values(position, seconds=0)[Direction.LEFT])


def test_the_players_beat_random_play(network):
    random = np.random.default_rng(1)
    baseline = lib2048.evaluate(lambda seen: random.random((len(seen), 4)), 100, rows=2, columns=3).mean
    for player in [lib2048.hint, network.best_move, lambda seen: lib2048.hint(seen, depth=2, network=network)]:
        assert lib2048.evaluate(player, 100, rows=2, columns=3).mean > 2 * baseline


def test_a_search_asks_its_network(network):
    position = [[1, 1, 3], [0, 2, 4]]
    after = lib2048.afterstates(position)
    expected = np.where(after.legal, after.points + network(after.positions), -np.inf)
    assert lib2048.move_values(position, depth=1, network=network) == pytest.approx(expected)


def test_saving_replaces_a_file_and_leaves_no_other(network, tmp_path):
    path = tmp_path / "r\u00e9seau 2x3.bin"
    path.write_text("old")
    network.save(path)
    assert list(tmp_path.iterdir()) == [path]
    saved = path.read_bytes()
    TupleNetwork.load(str(path)).save(path)
    assert path.read_bytes() == saved


def test_saving_follows_a_link_and_keeps_the_mode(network, tmp_path):
    path, link = tmp_path / "network", tmp_path / "latest"
    path.write_text("old")
    path.chmod(0o600)
    link.symlink_to(path)
    network.save(link)
    assert (link.is_symlink(), path.stat().st_mode & 0o777) == (True, 0o600)
    assert TupleNetwork.load(path).moves_trained == network.moves_trained


def test_a_failed_save_keeps_the_old_file(network, tmp_path):
    resource = pytest.importorskip("resource")
    path = tmp_path / "network"
    path.write_text("old")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1000, limits[1]))
    try:
        with pytest.raises(OSError, match="too large"):
            network.save(path)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


def test_the_pretrained_player():
    network = lib2048.pretrained_network()
    assert network.variant == lib2048.Variant()
    assert lib2048.evaluate(network.best_move, 5).mean > 10_000  # Random play makes about 1,000.
    moves = network.moves_trained
    assert network.train(moves=10).moves_trained == lib2048.pretrained_network().moves_trained + 10 == moves + 10
