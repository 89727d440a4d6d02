"""Each game's CPU time for a move and for a picture: `python -m benchmarks.games [id ...]`.

Beginner robots play three seeded games, and the picture after each of the first 12 moves is timed,
from the next mover's seat, encoding included. Each game starts with no sprite and no word in
memory, and only a spectator's view of the opening is drawn beforehand, timed apart: so the first
sight of each card counts. `chess.svg` with cairosvg is timed in between, on the same machine.
"""

import asyncio
import gc
import sys
from collections.abc import Iterator
from itertools import count, islice
from statistics import mean, median
from time import process_time
from typing import NamedTuple

from rich.console import Console
from rich.progress import track

from benchmarks import chess_picture
from bot.cli import heap
from games import CATALOG, Match
from games.showcase import NAMES
from render import picture
from render.core.lettering import lettering, width
from render.core.store import SPRITES

GAMES, MOVES = 3, 12
TARGET, MEDIAN_TARGET = 10, 16  # times faster: every game, and the median one
MOST_BYTES = 100_000


class Figures(NamedTuple):
    game: str
    move: float  # milliseconds
    picture: float
    baseline: float
    mean_bytes: float
    most_bytes: int
    opening: float

    @property
    def faster(self) -> float:
        return self.baseline / self.picture


def moves(game_id: str, salt: str) -> Iterator[tuple[float, Match]]:
    """The cost of each move, forced ones that follow included, and the position after it."""
    for number in count():
        match = Match(game_id, seed=f"{salt}/{number}")
        match.play_forced()
        while match.waiting:
            seat = match.waiting[0]
            move = match.robot_move(seat, level=1)
            start = process_time()
            match.play(seat, move)
            match.play_forced()
            yield (process_time() - start) * 1000, match.copy()


def draw(match: Match) -> bytes:
    return picture(match, match.waiting[0] if match.waiting else None, names=NAMES)


def first_pictures(game_id: str, salt: str, chess: list[Match]) -> Figures:
    played = list(islice(moves(game_id, salt), MOVES))
    for _, match in played:
        match.text(None, "fr")  # loads the texts, which the bot needs for the message anyway
    SPRITES.clear()
    lettering.cache_clear()
    width.cache_clear()
    start = Match(game_id, seed=f"{salt}/0")
    opening, _ = chess_picture.timed(lambda match: picture(match, names=NAMES), start)
    drawn, theirs = [], []
    for number, (_, match) in enumerate(played):
        drawn.append(chess_picture.timed(draw, match))
        if number % 6 == 2:
            theirs.append(chess_picture.timed(chess_picture.theirs, chess[number])[0])
            gc.collect()  # or the next picture would pay for cairosvg's garbage
    times, sizes = zip(*drawn, strict=True)
    move = mean(cost for cost, _ in played)
    return Figures(game_id, move, mean(times), mean(theirs), mean(sizes), max(sizes), opening)


def measure(game_id: str, chess: list[Match]) -> Figures:
    runs = [first_pictures(game_id, f"timed {number}", chess) for number in range(GAMES)]
    means = Figures(game_id, *map(mean, zip(*(run[1:] for run in runs), strict=True)))
    return means._replace(most_bytes=max(run.most_bytes for run in runs))


async def _tune_heap() -> None:
    """As in the running bot, for both sides."""
    heap.tighten()
    heap.settle()


def measure_all(game_ids: list[str]) -> list[Figures]:
    chess = list(islice(chess_picture.positions(), MOVES))
    chess_picture.theirs(chess[0])
    asyncio.run(_tune_heap())
    return [measure(each, chess) for each in track(game_ids, "Games", console=Console(stderr=True))]


def report(figures: list[Figures]) -> bool:
    print("| Game | Move, ms | Picture, ms | Times faster | Mean KB | Most KB | Opening, ms |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    for each in figures:
        sizes = f"{each.mean_bytes / 1000:.0f} | {each.most_bytes / 1000:.0f}"
        times = f"{each.move:.2f} | {each.picture:.1f} | {each.faster:.1f}"
        print(f"| {each.game} | {times} | {sizes} | {each.opening:.0f} |")
    print(f"\nchess.svg with cairosvg: {mean(each.baseline for each in figures):.0f} ms")
    short = [each.game for each in figures if each.faster < TARGET or each.most_bytes > MOST_BYTES]
    print(f"Short of {TARGET} times faster within 100 KB: {', '.join(short) or 'none'}")
    middle = median(each.faster for each in figures)
    print(f"The median is {middle:.1f} times faster; the target is {MEDIAN_TARGET}")
    return not short and middle >= MEDIAN_TARGET


if __name__ == "__main__":
    sys.exit(not report(measure_all(sys.argv[1:] or list(CATALOG))))
