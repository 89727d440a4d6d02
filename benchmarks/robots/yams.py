"""How far yams' level 3 is from the best mean score: `python -m benchmarks.robots.yams`.

Scores swing too widely to show a gap of 2% in a few games. So each decision is also priced against
the exact solution: the mean of what a game's decisions give away is the gap itself, without the
luck of the dice. The exit status is 1 if a gap may reach 2%.
"""

from collections.abc import Callable
from math import sqrt
from statistics import mean, stdev

import typer

from games import Match
from games.dice.yams.grid import LAYOUTS, Grid
from games.dice.yams.prospects import place
from games.dice.yams.robot import keeper, outlook
from games.dice.yams.state import View
from games.kit.dice.faces import read_dice, without
from games.kit.dice.rethrows import RETHROW, THROWS
from tools.yams_values import Values, solve

TOLERANCE = 0.02


def given_away(view: View, move: str, rest: Callable[[Grid], float]) -> float:
    player = view.player
    merit, left = outlook(player.grid, rest), THROWS - player.throws
    exact = keeper(player.grid, merit, forced=view.state.forced)
    best = exact.keeping(exact.keep(player.dice, left), left)
    if move in view.offers:
        return best - merit(move, view.offers[move])
    kept = without(player.dice, read_dice(move.removeprefix(RETHROW)) or ())
    return best - exact.keeping(kept or (), left)


def play(grid: str, values: list[Values], level: int, seed: int) -> tuple[float, float]:
    """A game's score, and what its decisions gave away."""

    def rest(at: Grid) -> float:
        filled, row, upper = place(at)
        return float(values[filled][row, upper])

    match, lost = Match("yams", 1, {"grille": grid}, str(seed)), 0.0
    while not match.outcome:
        move = match.robot_move(0, level)
        lost += given_away(match.view(0).view, move, rest)
        match.play(0, move)
    return match.outcome.scores[0], lost


def main(games: int = 30, level: int = 3) -> None:
    print("| Grid | Optimum | Points given away | Mean score |\n|---|---|---|---|")
    worst = 0.0
    for grid, layout in LAYOUTS.items():
        values = solve(layout, forced=False)
        optimum = float(values[0][0, 0])
        scores, lost = zip(*(play(grid, values, level, n) for n in range(games)), strict=True)
        errors = [1.96 * stdev(sample) / sqrt(games) for sample in (scores, lost)]
        print(
            f"| {grid} | {optimum:.2f} | {mean(lost):.2f} ± {errors[1]:.2f}"
            f" ({mean(lost) / optimum:.2%}) | {mean(scores):.0f} ± {errors[0]:.0f} |",
            flush=True,
        )
        worst = max(worst, (mean(lost) + errors[1]) / optimum)
    raise typer.Exit(int(worst >= TOLERANCE))


if __name__ == "__main__":
    typer.run(main)
