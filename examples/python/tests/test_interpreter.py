"""Threads, Ctrl-C, exit and lack of memory. Each script has a process of its own, since a fault would hang or abort."""

import subprocess
import sys
from textwrap import dedent

import pytest

PRELUDE = """
import pickle, signal, sys, threading, time
import numpy as np
import lib2048

network = lib2048.TupleNetwork(2, 3)
opening = lib2048.Env().reset(seed=1)[0]
"""


def output_of(script, *arguments):
    command = [sys.executable, "-c", PRELUDE + dedent(script), *arguments]
    process = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert (process.returncode, process.stderr) == (0, "")
    return process.stdout.strip()


def test_ctrl_c_stops_a_long_call_and_a_wait_for_another_threads(tmp_path):
    script = """
        signal.signal(signal.SIGINT, signal.default_int_handler)  # A shell's background jobs ignore it.

        def interrupt(call):
            try:
                threading.Timer(0.1, signal.raise_signal, [signal.SIGINT]).start()
                call()
            except KeyboardInterrupt:
                print("stopped")

        coach, board = lib2048.Coach(), lib2048.Board()
        board.play(0), board.play(2)
        interrupt(lambda: lib2048.hint(opening, depth=64))
        interrupt(lambda: network.train(moves=2**63, threads=2))
        interrupt(lambda: lib2048.solve(lib2048.Variant(3, 3), goal="points"))
        interrupt(lambda: network.compact(watched_moves=2**63))
        interrupt(lambda: coach.chance(board, seconds=1000))
        interrupt(lambda: coach.review(board.replay(), depth=64))
        before = network.moves_trained
        print(network.train(moves=10).moves_trained - before, board.play(coach.hint(board, depth=1)).moved)

        threading.Thread(target=lambda: network.train(moves=2**63), daemon=True).start()
        while network.moves_trained == before + 10:
            time.sleep(0.01)
        interrupt(lambda: network.train(moves=1))
        interrupt(lambda: pickle.dumps(network))
        interrupt(lambda: network.save(sys.argv[1]))
    """
    assert output_of(script, tmp_path / "network").split() == [*["stopped"] * 6, "10", "True", *["stopped"] * 3]


def test_python_may_exit_during_the_calls_of_daemon_threads():
    script = """
        class SlowExit:
            def __del__(self, sleep=time.sleep):
                sleep(0.2)

        sys.slow_exit = SlowExit()
        envs, actions = lib2048.VectorEnv(4096), np.zeros(4096, int)
        envs.reset()
        for call in [
            lambda: lib2048.hint(opening, depth=64),
            lambda: network.train(moves=2**63, threads=2),
            lambda: lib2048.TupleNetwork(2, 2).train(moves=2**63, on_game=lambda game: time.sleep(0.001)),
            lambda: any(not envs.step(actions) for _ in iter(int, 1)),
        ]:
            threading.Thread(target=call, daemon=True).start()
        time.sleep(0.1)
        print("done")
    """
    assert output_of(script) == "done"


def test_other_threads_run_during_long_calls():
    # With so long a switch interval, the second thread runs only when the first lets go of the lock. The functions are
    # the native ones, since NumPy lets go of it too.
    script = """
        sys.setswitchinterval(1000)
        turns = 0

        def count():
            global turns
            while True:
                turns += 1
                time.sleep(0.0001)

        envs, actions = lib2048.VectorEnv(2**17), np.zeros(2**17, np.int64)
        envs.reset()
        games, positions = envs._games, lib2048._positions.Positions(np.full((2**15, 2, 3), 2)).native
        threading.Thread(target=count, daemon=True).start()
        for call in [
            lambda: games.batch.step(actions, games.encoding, games.planes, False),
            games.batch.afterstates,
            positions.afterstates,
            lambda: network._network.best_moves(positions),
            lambda: network.train(moves=50_000),
        ]:
            before = turns
            while turns == before:
                call()
        print("done")
    """
    assert output_of(script) == "done"


def test_threads_that_share_objects_take_turns():
    script = """
        envs, alone = lib2048.VectorEnv(4096, 2, 3), lib2048.VectorEnv(4096, 2, 3)
        envs.reset(seed=1), alone.reset(seed=1)
        actions = np.arange(4096) % 4

        def work():
            for _ in range(20):
                network.best_move(envs.step(actions)[0])
                network.train(moves=1000)
                pickle.loads(pickle.dumps(envs._games))

        threads = [threading.Thread(target=work) for _ in range(3)]
        [thread.start() for thread in threads], [thread.join() for thread in threads]
        [alone.step(actions) for _ in range(60)]
        print(np.array_equal(envs.positions, alone.positions), network.moves_trained)
    """
    assert output_of(script) == "True 60000"


@pytest.mark.skipif(sys.platform != "linux", reason="other systems ignore the limit")
def test_lack_of_memory_is_an_exception():
    script = """
        import resource
        resource.setrlimit(resource.RLIMIT_AS, (2**34, 2**34))
        try:
            lib2048.VectorEnv(2**31 - 1, 16, 16)
        except MemoryError:
            print("refused")
    """
    assert output_of(script) == "refused"
