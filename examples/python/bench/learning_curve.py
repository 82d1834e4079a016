"""Trains a network on the classic game, evaluates it along the way, and draws the curve as an SVG."""

import argparse
import math
from pathlib import Path

import lib2048

POINTS = 8
WIDTH, HEIGHT = 720, 335
LEFT, RIGHT, TOP, BOTTOM = 80, 690, 45, 285

Curve = dict[int, lib2048.Evaluation]
"""By the number of moves trained."""


def learning_curve(moves: int, games: int, seed: int) -> Curve:
    network = lib2048.TupleNetwork()
    curve = {}
    for point in range(POINTS + 1):
        network.train(moves=moves * point // POINTS - network.moves_trained, seed=seed)
        result = curve[network.moves_trained] = lib2048.evaluate(network.best_move, games, seed=seed + 1)
        print(f"After {network.moves_trained:,} moves: {result}")
    return curve


def plot(curve: Curve) -> str:
    """The band is two standard errors to each side."""
    highest = max(result.mean + 2 * result.error for result in curve.values())
    step = 2 * 10 ** math.floor(math.log10(highest / 2))

    def x(moves: int) -> int:
        return round(LEFT + (RIGHT - LEFT) * moves / max(curve))

    def y(score: float) -> int:
        return round(BOTTOM - (BOTTOM - TOP) * score / highest)

    def line(errors: float) -> list[str]:
        return [f"{x(moves)},{y(result.mean + errors * result.error)}" for moves, result in curve.items()]

    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT}"',
        'font-family="sans-serif" font-size="14" fill="#1c2040">',
        f'<rect width="{WIDTH}" height="{HEIGHT}" fill="#fff"/>',
        '<text x="12" y="24" font-weight="bold">Mean score on 4×4 with no look-ahead, ± two standard errors</text>',
        f'<text x="{(LEFT + RIGHT) // 2}" y="{HEIGHT - 8}" text-anchor="middle">Million moves of training</text>',
    ]
    for score in range(0, math.ceil(highest), step):
        parts.append(f'<path d="M{LEFT} {y(score)}H{RIGHT}" stroke="#dde"/>')
        parts.append(f'<text x="{LEFT - 8}" y="{y(score) + 5}" text-anchor="end">{score:,}</text>')
    for moves in curve:
        parts.append(f'<text x="{x(moves)}" y="{BOTTOM + 20}" text-anchor="middle">{moves / 1e6:g}</text>')
    parts.append(f'<polygon points="{" ".join(line(2) + line(-2)[::-1])}" fill="#2f6fb8" opacity="0.2"/>')
    parts.append(f'<polyline points="{" ".join(line(0))}" fill="none" stroke="#2f6fb8" stroke-width="3"/>')
    return "\n  ".join(parts) + "\n</svg>\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("image", type=Path, help="the SVG file to write")
    parser.add_argument("--moves", type=int, default=16_000_000, help="of training")
    parser.add_argument("--games", type=int, default=300, help="for each point")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    if arguments.moves < POINTS or arguments.games < 2:
        parser.error(f"a curve needs at least {POINTS} moves and 2 games")
    arguments.image.write_text(plot(learning_curve(arguments.moves, arguments.games, arguments.seed)), "utf-8")


if __name__ == "__main__":
    main()
