"""What a clearly bad move is, game by game. Nothing here may read a coach."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import TypeAlias

from benchmarks.review import guessing
from benchmarks.review.exhaustive import by_every_jump, by_every_tray, by_the_ending
from benchmarks.robots.yams import given_away
from games import Match
from games.core import Chance, Seat
from games.dice.bidou.scale import PLACES
from games.dice.yams.grid import LAYOUTS, Grid
from games.dice.yams.prospects import place
from games.robots import Effort, Unit
from games.robots.alphabeta import WIN
from tools.yams_values import Values, solve

Measure: TypeAlias = Callable[[Match, Seat, Sequence[str]], Mapping[str, float]]
"""What each of some moves gives away. Those that it cannot tell are left out."""

LARGER = 3  # times the review's longest search


def _searched(match: Match, seat: Seat, moves: Sequence[str]) -> Mapping[str, float]:
    effort = Effort(3, LARGER * match.effort, frozenset(moves))
    chance = Chance(f"standard/{len(match.lines)}".encode())
    values = match.game.robot(match.view(seat).view, effort, chance).spelt()
    return {} if values.unit in (Unit.NONE, Unit.RANK) else values.by_move


def _losses(values: Mapping[str, float], moves: Sequence[str]) -> dict[str, float]:
    return {move: max(values.values()) - values[move] for move in moves if move in values}


def by_search(match: Match, seat: Seat, moves: Sequence[str]) -> dict[str, float]:
    return _losses(_searched(match, seat, moves), moves)


def by_defeat(match: Match, seat: Seat, moves: Sequence[str]) -> dict[str, float]:
    """1 for a move that loses by force within five moves a side, where another holds."""
    values = _searched(match, seat, moves)
    holds = max(values.values(), default=0) > -WIN // 2
    return {move: holds and values[move] <= 10 - WIN for move in moves if move in values}


def within(lead: int) -> Measure:
    """By a search whose values stop at a lead: past it, the game is no longer open."""

    def measure(match: Match, seat: Seat, moves: Sequence[str]) -> dict[str, float]:
        values = {m: max(-lead, min(lead, v)) for m, v in _searched(match, seat, moves).items()}
        return _losses(values, moves)

    return measure


@dataclass(frozen=True)
class Standard:
    """A move is clearly bad if it gives away `loss` or more, which is `said` so."""

    loss: float
    said: str
    measure: Measure = by_search
    options: Mapping[str, str] = field(default_factory=dict)
    players: int | None = None  # the fewest that can meet, unless given


@cache
def _solved_yams() -> list[Values]:
    return solve(LAYOUTS["livret"], forced=False)


def by_the_solved_yams(match: Match, seat: Seat, moves: Sequence[str]) -> dict[str, float]:
    """Solved anew, without the rounding of the tables that the robot reads."""

    def rest(grid: Grid) -> float:
        filled, row, upper = place(grid)
        return float(_solved_yams()[filled][row, upper])

    return {move: given_away(match.view(seat).view, move, rest) for move in moves}


def by_the_hand(match: Match, seat: Seat, moves: Sequence[str]) -> dict[str, float]:
    """At bidou: giving up a brelan or better; standing on, or staking 6 on, one of the 14 worst."""
    view = match.view(seat).view
    if not view.hand.dice:
        return {}
    place, betting = PLACES[view.hand.dice], view.state.betting
    bad = set()
    if place <= 9:
        bad = {"relance", "passe"} if not betting or betting.bid > 1 else set()
    elif place > 42:
        bad = {"stop", *(f"mise {stake}" for stake in range(6, 10))}
    return {move: move in bad for move in moves}


STANDARDS = {
    # Boards
    "echecs": Standard(300, "3 pawns, of a lead of 4 at most", within(400), {"limite": "30"}),
    "dames": Standard(200, "2 pions, of a lead of 3 at most", within(300), {"rangs": "2"}),
    "qui-perd-gagne": Standard(1, "a forced loss within 5 moves", by_defeat, {"rangs": "2"}),
    "un-contre-tous": Standard(600, "6 pions", options={"manches": "1"}),
    "loup-et-agneaux": Standard(1, "a forced loss within 5 moves", by_defeat),
    "marelle": Standard(150, "1.5 pions, of a lead of 3 at most", within(300)),
    "cinq-croix": Standard(550, "0.55 lines, of a lead of 2 at most", within(2000)),
    "quatre-en-ligne": Standard(1, "a forced loss within 5 moves", by_defeat),
    "halma": Standard(220, "6 steps", within(1000), {"pions": "6"}),
    "carres": Standard(3, "3 squares of the ending, and no win after it", by_the_ending),
    "pendu": Standard(0.6, "60% of being right", guessing.by_the_listed_words, players=1),
    "bataille-navale": Standard(0.35, "35% of hitting", guessing.by_imagined_fleets),
    # Races
    "jacquet": Standard(16, "16 pips", options={"dames": "9"}),
    "matador": Standard(16, "16 pips", options={"dames": "9"}),
    "trictrac": Standard(4, "4 points", options={"trous": "2"}),
    "backgammon": Standard(0.1, "10% of the game"),
    "dada": Standard(0.1, "10% of the game", options={"escalier": "libre"}),
    # Tricks
    "whist": Standard(0.8, "0.8 tricks", options={"cible": "1"}),
    "manille": Standard(5, "5 of the 68 points", options={"donnes": "2", "forme": "muette"}),
    "belote": Standard(20, "20 points", options={"donnes": "2"}),
    "tarot": Standard(15, "15 points, at a prise", options={"donnes": "1"}),
    "aluette": Standard(0.7, "half a point", options={"donnes": "1", "signes": "non"}),
    "polignac": Standard(1, "a penalty point", options={"donnes": "1"}, players=4),
    "piquet": Standard(8, "8 points", options={"donnes": "1"}),
    "piquet-voleur": Standard(8, "8 points", options={"donnes": "1"}),
    "ecarte": Standard(1, "a point", options={"cible": "1"}),
    "mistigri": Standard(0.8, "0.8 stakes", options={"donnes": "1"}),
    # Other cards
    "rami": Standard(10, "10 points", guessing.by_playing_rami_on, {"donnes": "1"}),
    "sept-familles": Standard(1, "a family", options={"familles": "4"}, players=3),
    "menteur": Standard(6, "6 cards", options={"poses": "50"}, players=3),
    "nain-jaune": Standard(20, "20 jetons", options={"donnes": "2"}, players=4),
    "huit-americain": Standard(20, "20 points", options={"manches": "1"}),
    "president": Standard(0.7, "0.7 places", options={"manches": "1"}),
    "ane": Standard(0.1, "a card or 10% of winning"),
    # Dice
    "yams": Standard(8, "8 points of the final score", by_the_solved_yams, players=1),
    "421": Standard(1, "a jeton"),
    "zanzi": Standard(0.2, "20% of the manche"),
    "mille": Standard(50, "50 points"),
    "bidou": Standard(1, "a plain misreading of the hand", by_the_hand, {"manches": "1"}),
    "osselets": Standard(0.1, "10% of the game"),
    "puce": Standard(0.3, "30% of a jeton's chance of the bowl"),
    # Casino and puzzles
    "blackjack": Standard(0.1, "10% of the stake", options={"coups": "5"}, players=1),
    "solitaire": Standard(1, "the last solution", by_every_jump, {"plateau": "anglais"}),
    "taquin": Standard(2, "2 moves of the shortest route", by_every_tray, {"taille": "3"}),
}
