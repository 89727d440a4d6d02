"""Level 3 against other people's engines: `python -m benchmarks.robots.rivals [NAME...]`.

Each engine is allowed the time that the robot's budget is sized to. What both really spent is
printed, for the games played in this run.
"""

import os
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from time import process_time
from typing import Annotated

import typer

from benchmarks.robots import engines
from benchmarks.robots.choices import chosen
from benchmarks.robots.contest import JOURNAL, Player, contest, robot
from games import Match
from games.core import Seat

FULL_SECONDS = 2


@dataclass(frozen=True)
class Rival:
    game: str
    engine: Callable[[float], AbstractContextManager[Player]]
    options: Mapping[str, str] = field(default_factory=dict)
    seconds: float = FULL_SECONDS


RIVALS = {
    "dames-simple": Rival("dames", partial(engines.py_draughts, "SimpleEngine")),
    "dames-turbo": Rival("dames", partial(engines.py_draughts, "TurboEngine")),
    "marelle-mcts": Rival("marelle", engines.mcts, {"protection": "oui"}),
    "carres-mcts": Rival("carres", engines.mcts),
    "quatre-en-ligne-mcts": Rival("quatre-en-ligne", engines.mcts, seconds=0.5),
    "echecs-stockfish": Rival("echecs", partial(engines.stockfish, 1350)),
}


@dataclass
class Timed:
    player: Player
    seconds: float = 0
    moves: int = 0

    def __call__(self, match: Match, seat: Seat) -> str:
        began = process_time()
        move = self.player(match, seat)
        self.seconds += process_time() - began
        self.moves += 1
        return move


def main(
    names: Annotated[list[str] | None, typer.Argument()] = None,
    seconds: Annotated[float, typer.Option(help="Of this process's CPU, for each rival.")] = 600,
    pairs: int = 100,
    effort: float = 0.05,
    journal: Path = JOURNAL,
) -> None:
    names = chosen("rival", names, RIVALS)
    Match.effort = effort
    print("| Rival | Level 3's score | Its seconds a move | The rival's |\n|---|---|---|---|")
    for name in names:
        rival, children = RIVALS[name], _childrens_seconds()
        start = partial(Match, rival.game, 2, rival.options)
        with rival.engine(rival.seconds * effort) as engine:
            ours, theirs = Timed(robot(3)), Timed(engine)
            score = contest(f"{name}, {effort}", start, (ours, theirs), seconds, pairs, journal)
        theirs.seconds += _childrens_seconds() - children
        times = (f"{p.seconds / p.moves:.3f} |" if p.moves else "|" for p in (ours, theirs))
        print(f"| {name} | {score} |", *times, flush=True)


def _childrens_seconds() -> float:
    return os.times().children_user + os.times().children_system


if __name__ == "__main__":
    typer.run(main)
