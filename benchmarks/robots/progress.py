"""Level 3 against release 1's: `python -m benchmarks.robots.progress [GAME...]`.

Both think at full effort about the same positions, for the ratio of their CPU. Then they play each
other at one reduced `--effort`.
"""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time
from typing import Annotated

import typer

from benchmarks.robots import ladder
from benchmarks.robots.choices import chosen
from benchmarks.robots.contest import CONTESTS, contest
from benchmarks.robots.release_1 import release_1
from benchmarks.robots.thinking import positions
from games import Match
from games.core import Seat

GAMES = ["echecs", "dames", "whist", "manille"]
OPENING = 4  # moves at level 2, where nothing else would tell one game from the next


class Timed:
    """A player that says how long it thought."""

    def __init__(self, think: Callable[[Match, Seat], tuple[str, float]]) -> None:
        self._think = think
        self.seconds = 0.0

    def __call__(self, match: Match, seat: Seat) -> str:
        move, seconds = self._think(match, seat)
        self.seconds += seconds
        return move


def today(match: Match, seat: Seat) -> tuple[str, float]:
    began = process_time()
    return match.robot_move(seat, 3), process_time() - began


def start(game: str, effort: float, seed: str) -> Match:
    match = ladder.start(game, effort, seed, revision=1)
    for _ in range(OPENING if match.game.nature == "skill" else 0):
        match.play(match.waiting[0], match.robot_move(match.waiting[0], 2))
        match.play_forced()
    return match


def main(
    games: Annotated[list[str] | None, typer.Argument()] = None,
    count: Annotated[int, typer.Option(help="Positions timed at full effort.")] = 12,
    effort: float = 0.05,
    pairs: Annotated[int, typer.Option(help="The most pairs of games.")] = 200,
    seconds: Annotated[float, typer.Option(help="Of today's side's CPU, for each game.")] = 60,
    journal: Annotated[Path | None, typer.Option(help="Of games, to carry on from.")] = None,
) -> None:
    print(
        "| Game | Seconds a move: release 1, today | Ratio "
        f"| Score at effort {effort} (95%), games | Ratio in those games |\n|---|---|---|---|---|"
    )
    with release_1() as earlier, TemporaryDirectory() as scratch:
        for game in chosen("game", games or GAMES, CONTESTS):
            cells, sides = [game], (Timed(today), Timed(earlier))
            if count:
                for match in positions(start(game, 1, "thinking"), count):
                    for side in sides:
                        side(match, match.waiting[0])
                new, old = (side.seconds / count for side in sides)
                cells += f"{old:.2f}, {new:.2f}", f"{new / old:.2f}"
            if pairs:
                ours, theirs = sides = Timed(today), Timed(earlier)
                kept, name = journal or Path(scratch, "games"), f"{game}, release 1, {effort}"
                score = contest(name, partial(start, game, effort), sides, seconds, pairs, kept)
                cells += (
                    str(score),
                    f"{ours.seconds / theirs.seconds:.2f}" if theirs.seconds else "",
                )
            print("|", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    typer.run(main)
