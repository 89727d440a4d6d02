"""Do the rules agree with open_spiel's along random games? `python -m benchmarks.spiel [GAME...]`.

It stops at the first difference, and names its seed and turn.
"""

from typing import Annotated

import pyspiel
import typer

from benchmarks.robots.choices import chosen
from tests.support.games.spiel import check_backgammon, check_quatre_en_ligne

CHECKS = {"quatre-en-ligne": check_quatre_en_ligne, "backgammon": check_backgammon}


def main(names: Annotated[list[str] | None, typer.Argument()] = None, games: int = 1000) -> None:
    for name in chosen("game", names, CHECKS):
        turns = sum(CHECKS[name](pyspiel, f"benchmark/{number}") for number in range(games))
        print(f"{name:18}{games} games, {turns} turns, no difference", flush=True)


if __name__ == "__main__":
    typer.run(main)
