import pickle
import statistics

import pytest

import lib2048
from lib2048 import TupleNetwork

POSITIONS = [[[a, b], [c, 0]] for a in range(1, 5) for b in range(1, 5) for c in range(4)]


def values(network):
    return tuple(network(POSITIONS))


def test_training_repeats_and_every_option_counts():
    def trained(made_with, options):
        return values(TupleNetwork(2, 2, **made_with).train(moves=2000, **options))

    made = [{}, {"ranks": False}, {"initial_value": 100}, {"tuples": [[(0, 0)]]}]
    options = [
        {"seed": 1},
        {"rules": lib2048.Rules(0.5)},
        {"rate": 0.3},
        {"lambda_": 0},
        {"coherence": False},
        {"practice": False},
    ]
    results = [trained(each, {}) for each in made] + [trained({}, each) for each in options]
    assert len(set(results)) == len(results)
    assert trained({}, {}) == results[0]


def test_a_network_says_how_it_was_made():
    network = TupleNetwork(2, 3, [[(0, 0), (0, 1), (0, 2)]]).train(moves=3000, threads=2)
    assert (network.rows, network.columns, network.moves_trained) == (2, 3, 3000)
    assert network.tuples == [[(0, 0), (0, 1), (0, 2)]]
    assert network.train(seconds=0).moves_trained == 3000


def test_a_checkpoint_and_a_pickle_go_on_exactly(tmp_path):
    network = TupleNetwork(2, 2).train(moves=1500)
    network.save(tmp_path / "checkpoint", checkpoint=True)
    network.save(tmp_path / "weights")
    assert (tmp_path / "weights").stat().st_size < (tmp_path / "checkpoint").stat().st_size
    unbroken = values(TupleNetwork(2, 2).train(moves=3000))
    for resumed in [TupleNetwork.load(tmp_path / "checkpoint"), pickle.loads(pickle.dumps(network))]:
        assert values(resumed.train(moves=1500)) == unbroken


def test_the_callbacks():
    games, reports = [], []
    network = TupleNetwork(2, 2).train(games=50, on_game=games.append, on_progress=reports.append)
    assert len(games) == reports[-1].games == 50
    assert reports[-1].mean_score == pytest.approx(statistics.mean(game.score for game in games))
    assert sum(game.moves for game in games) <= reports[-1].moves == network.moves_trained
    assert {game.max_tile for game in games} <= {4, 8, 16, 32}
    assert 5000 <= network.train(should_stop=lambda: network.moves_trained // 5000).moves_trained < 7000


@pytest.mark.parametrize("callback", ["on_game", "on_progress", "should_stop"])
def test_an_exception_in_a_callback_ends_the_training(callback):
    network = TupleNetwork(2, 2)
    with pytest.raises(RuntimeError, match="already training"):
        network.train(moves=2**63, threads=2, **{callback: lambda *_: network.train(moves=1)})
    before = network.moves_trained
    assert network.train(moves=10).moves_trained == before + 10


def test_a_network_learns_a_variant_and_plays_as_well_when_compact(tmp_path):
    variant = lib2048.Variant(2, 2, tiles="fibonacci")
    network = pickle.loads(pickle.dumps(TupleNetwork(variant=variant).train(moves=100_000)))
    small = network.compact(50_000, watched_moves=5000, trained_moves=5000)
    assert network.variant == small.variant == variant
    optimum = lib2048.solve(variant, goal="points").value()
    for player in [network.best_move, small.best_move, lambda seen: lib2048.hint(seen, depth=1, network=network)]:
        assert lib2048.evaluate(player, 300, variant=variant).mean > 0.9 * optimum
    network.save(tmp_path / "whole"), small.save(tmp_path / "small")
    assert (tmp_path / "small").stat().st_size < (tmp_path / "whole").stat().st_size
