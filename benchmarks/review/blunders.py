"""Does a review find a planted blunder? `python -m benchmarks.review.blunders [GAME...]`.

Level 3 plays a whole game but for one move, drawn at random among the clearly bad ones.
`standards.py` measures those apart from the review: by an oracle, or by a larger search, which
shares the robot's idea of a good position and so cannot show that idea wrong. Where a game is lost
by force, or its cards are hidden, much depends on `--effort`; a real review runs at 1.

Rewrites the rows of docs/blunders.csv that it measures. The exit status is 1 if an aim is missed.
"""

import csv
from collections.abc import Iterator, Mapping
from itertools import islice
from pathlib import Path
from random import Random
from typing import Annotated, NamedTuple

import typer

from benchmarks.review.standards import STANDARDS
from benchmarks.robots.choices import chosen
from games import CATALOG, Match
from games.core import Seat

RESULTS = Path(__file__).parents[2] / "docs" / "blunders.csv"
POSITIONS, MOVES = 12, 4  # tried in a game, and in each, in search of a blunder
LEAST_FOUND, MOST_ACCUSED = 0.8, 0.1


class Planted(NamedTuple):
    match: Match
    seat: Seat
    line: int
    loss: float


def play_on(match: Match, seat: Seat) -> list[Match]:
    """Finish the game with level 3. Returns the positions in which the seat had a choice."""
    choices = []
    while match.waiting:
        mover = match.waiting[0]
        if mover == seat and len(match.legal(seat)) > 1:
            choices.append(match.copy())
        match.play(mover, match.robot_move(mover, 3))
    return choices


def plant(game: str, number: int, effort: float) -> Planted | None:
    standard, rng = STANDARDS[game], Random(f"{game}/{number}")
    players = standard.players or min((n for n in CATALOG[game].players if n > 1), default=1)
    match, seat = Match(game, players, standard.options, f"blunder/{number}"), number % players
    match.effort, match.engine = effort, None  # the review judges as on a host without one
    choices = play_on(match, seat)
    for match in rng.sample(choices, min(POSITIONS, len(choices))):
        legal = match.legal(seat)
        losses = standard.measure(match, seat, rng.sample(legal, min(MOVES, len(legal))))
        if bad := [move for move, loss in losses.items() if loss >= standard.loss]:
            line = len(match.lines)
            match.play(seat, bad[0])
            play_on(match, seat)
            return Planted(match, seat, line, losses[bad[0]])
    return None


def planted(game: str, numbers: range, effort: float) -> Iterator[Planted]:
    """Each game once: where robots have few choices, two seeds may give the same one."""
    seen = set()
    for each in filter(None, (plant(game, number, effort) for number in numbers)):
        if (moves := tuple(line.entry.text for line in each.match.lines)) not in seen:
            seen.add(moves)
            yield each


def write_row(file: Path, row: Mapping[str, object]) -> None:
    lines = file.read_text("utf-8").splitlines() if file.exists() else []
    rows = {str(each["game"]): each for each in (*csv.DictReader(lines), row)}
    with file.open("w", encoding="utf-8") as written:
        writer = csv.DictWriter(written, list(row), lineterminator="\n")
        writer.writeheader()
        writer.writerows(rows[game] for game in sorted(rows))


def main(
    names: Annotated[list[str] | None, typer.Argument()] = None,
    games: Annotated[int, typer.Option(help="With a blunder in, of each game.")] = 20,
    effort: Annotated[float, typer.Option(help="Of the robots and of the review.")] = 0.05,
    seed: Annotated[int, typer.Option(help="Of the first game.")] = 0,
    output: Path = RESULTS,
) -> None:
    missed = False
    for game in chosen("game", names, STANDARDS):
        tries = planted(game, range(seed, seed + 5 * games), effort)
        played = found = accused = 0
        errors = []
        for match, seat, line, loss in islice(tries, games):
            listed = {mistake.line: mistake for mistake in match.reviewer(seat).run().mistakes}
            played, accused = played + 1, accused + bool(listed.keys() - {line})
            if line in listed:
                found += 1
                errors.append(abs(listed[line].loss - loss))
        row = {"game": game, "clearly_bad": STANDARDS[game].said, "effort": effort, "seed": seed}
        write_row(output, row | {"games": played, "found": found, "accused": accused})
        print(
            f"{game:18}found {found}, accused {accused}, of {played};"
            f" costs differ from the standard's by {max(errors, default=0):.2f} at most",
            flush=True,
        )
        missed |= found < LEAST_FOUND * played or accused >= MOST_ACCUSED * played
    raise typer.Exit(int(missed))


if __name__ == "__main__":
    typer.run(main)
