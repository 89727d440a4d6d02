"""Does each level beat the one below? `python -m benchmarks.robots.ladder [GAME...]`.

Prints the ladder of docs/robots.md. Games are kept in the journal, so a second run with more
`--seconds` only adds to them: delete it once a robot has changed.
"""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from benchmarks.robots.choices import chosen
from benchmarks.robots.contest import CONTESTS, JOURNAL, at_random, contest, robot
from games import CATALOG, Match

RUNGS = {
    "1 v random": (robot(1), at_random),
    "2 v 1": (robot(2), robot(1)),
    "3 v 2": (robot(3), robot(2)),
    "2 v random": (robot(2), at_random),
}

# Short formats, where they leave the decisions as they are: more games for the same time.
_SHORT = ("ecarte", "mistigri", "piquet", "piquet-voleur", "rami", "trictrac", "whist")
_FORMATS = {
    **{game: {"donnes": "1"} for game in ("aluette", "manille", "nain-jaune", "polignac")},
    **{game: CATALOG[game].presets["court"] for game in _SHORT},
    "cinq-croix": {"but": "premier"},
}


def start(game: str, effort: float, seed: str) -> Match:
    players = min(count for count in CATALOG[game].players if count > 1)
    match = Match(game, players, _FORMATS.get(game), seed)
    match.effort = effort
    return match


def main(
    games: Annotated[list[str] | None, typer.Argument()] = None,
    seconds: Annotated[float, typer.Option(help="Of CPU, for level 3 against level 2.")] = 400,
    lower: Annotated[float, typer.Option(help="Of CPU, for each of the other rungs.")] = 60,
    pairs: Annotated[int, typer.Option(help="The most pairs of games on a rung.")] = 1000,
    rung: Annotated[list[str] | None, typer.Option(help='Only these, such as "3 v 2".')] = None,
    effort: float = 0.05,
    journal: Path = JOURNAL,
) -> None:
    rungs = chosen("rung", rung, RUNGS)
    print("| Game |", *(f"{name} |" for name in rungs))
    print("|---" * (1 + len(rungs)) + "|")
    for game in games or CONTESTS:
        cells = []
        for name in rungs:
            if name == "2 v random" and CATALOG[game].nature != "skill":
                cells.append("")
                continue
            key, allowed = f"{game}, {name}, {effort}", seconds if name == "3 v 2" else lower
            score = contest(key, partial(start, game, effort), RUNGS[name], allowed, pairs, journal)
            cells.append(f"{score}{' ?' * (score.interval[0] <= 0.5)}")
        print(f"| {game} |", *(f"{cell} |" for cell in cells), flush=True)


if __name__ == "__main__":
    typer.run(main)
