"""How long robots think: `python -m benchmarks.robots.thinking [GAME...]`.

Positions are spread over one seeded game at level 2, among those that offer a choice.
"""

from statistics import median
from time import process_time
from typing import Annotated

import typer

from benchmarks.robots.choices import chosen
from benchmarks.robots.contest import CONTESTS
from games import Match
from games.showcase import robot_moves


def positions(start: Match, how_many: int) -> list[Match]:
    start.play_forced()
    steps = [start.copy(), *(step.copy() for step in robot_moves(start, [2]))]
    choices = [at for at in steps if at.waiting and len(at.legal(at.waiting[0])) > 1]
    return [choices[len(choices) * n // how_many] for n in range(how_many)]


def seconds(match: Match, level: int) -> float:
    start = process_time()
    match.robot_move(match.waiting[0], level)
    return process_time() - start


def main(
    games: Annotated[list[str] | None, typer.Argument()] = None, count: int = 5, effort: float = 1
) -> None:
    games, Match.effort = chosen("game", games, CONTESTS), effort
    print(f"Seconds of CPU a move: the median and the longest of {count} positions")
    for game in games:
        sample = positions(Match(game, seed="thinking"), count)
        times = {level: [seconds(match, level) for match in sample] for level in (2, 3)}
        cells = (f"level {n}: {median(each):5.2f} {max(each):5.2f}" for n, each in times.items())
        print(f"{game:18}", *cells, sep="   ", flush=True)


if __name__ == "__main__":
    typer.run(main)
