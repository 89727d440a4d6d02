"""Does each level beat the one below? `python -m benchmarks.robots.ladder [GAME...]`.

Rewrites the rows of docs/ladder.csv that it measures. Games are kept in the journal, so a second
run with more `--seconds` only adds to them: delete it once a robot has changed.
"""

import csv
from collections.abc import Mapping
from functools import partial
from itertools import product
from pathlib import Path
from statistics import mean
from typing import Annotated

import typer

from benchmarks.robots.choices import chosen
from benchmarks.robots.contest import CONTESTS, JOURNAL, Score, at_random, contest, robot
from games import CATALOG, Match

LADDER = Path(__file__).parents[2] / "docs" / "ladder.csv"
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
    "belote": {"donnes": "1"},
    "tarot": {"donnes": "1"},
    "cinq-croix": {"but": "premier"},
    **{game: {"manches": "1"} for game in ("huit-americain", "president")},
}


def start(game: str, effort: float, seed: str, revision: int | None = None) -> Match:
    players = min(count for count in CATALOG[game].players if count > 1)
    match = Match(game, players, _FORMATS.get(game), seed, revision=revision)
    match.effort = effort
    return match


def write_row(file: Path, game: str, rung: str, effort: float, score: Score) -> None:
    """Replace the row of this game and rung, or add it."""
    lines = file.read_text("utf-8").splitlines() if file.exists() else []
    rows: dict[tuple[str, str], Mapping[str, object]] = {
        (row["game"], row["rung"]): row for row in csv.DictReader(lines)
    }
    shares = zip(("score", "low", "high"), (mean(score.pairs), *score.interval), strict=True)
    row = {"game": game, "rung": rung, "effort": effort, "games": 2 * len(score.pairs)}
    rows[game, rung] = row | {name: round(100 * share) for name, share in shares}
    with file.open("w", encoding="utf-8") as written:
        writer = csv.DictWriter(written, list(rows[game, rung]), lineterminator="\n")
        writer.writeheader()
        writer.writerows(rows.values())


def main(
    games: Annotated[list[str] | None, typer.Argument()] = None,
    seconds: Annotated[float, typer.Option(help="Of CPU, for level 3 against level 2.")] = 400,
    lower: Annotated[float, typer.Option(help="Of CPU, for each of the other rungs.")] = 60,
    pairs: Annotated[int, typer.Option(help="The most pairs of games on a rung.")] = 1000,
    rung: Annotated[list[str] | None, typer.Option(help='Only these, such as "3 v 2".')] = None,
    effort: float = 0.05,
    journal: Path = JOURNAL,
    output: Path = LADDER,
) -> None:
    games, rungs = chosen("game", games, CONTESTS), chosen("rung", rung, RUNGS)
    for game, name in product(games, rungs):
        if name == "2 v random" and CATALOG[game].nature != "skill":
            continue
        key, allowed = f"{game}, {name}, {effort}", seconds if name == "3 v 2" else lower
        score = contest(key, partial(start, game, effort), RUNGS[name], allowed, pairs, journal)
        write_row(output, game, name, effort, score)
        print(f"{game:18}{name:12}{score}", flush=True)


if __name__ == "__main__":
    typer.run(main)
