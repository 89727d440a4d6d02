"""Measures for games of hidden things, which owe nothing to the robot's values."""

from collections.abc import Sequence
from statistics import fmean
from typing import Any

from games import Match
from games.board.pendu.lexicon import words
from games.board.pendu.state import State
from games.core import Chance, Seat
from games.kit.boards.cells import read_cells
from games.robots import Effort

FLEETS = 60
SCREENING, DEALS = 8, 40
_SUSPECT = 8  # points


def by_the_listed_words(match: Match, seat: Seat, moves: Sequence[str]) -> dict[str, float]:
    """Each letter is played by the rules against every listed word that fits the slate."""
    table = match.state.table
    fitting = list(filter(table.seeking.pattern.fullmatch, words(table.rules.revision)))

    def right(letter: str) -> float:
        after = (match.game.play(State(table, word), seat, letter, Chance(b"")) for word in fitting)
        return fmean(state.table.strokes_left == table.strokes_left for state, _ in after)

    odds = {letter: right(letter) for letter in match.legal(seat)}
    return {move: max(odds.values()) - odds[move] for move in moves}


def by_imagined_fleets(match: Match, seat: Seat, moves: Sequence[str]) -> dict[str, float]:
    """How much less often a shot hits than level 3's, among whole fleets that fit the chart."""
    if match.state.battle.placing:
        return {}
    states = _imagined(match, seat, "fleets", FLEETS)

    def hits(move: str) -> float:
        (cell,) = read_cells(move)
        return fmean(any(cell in ship for ship in at.harbours[1 - seat].fleet) for at in states)

    best = hits(match.robot_move(seat, 3))
    return {move: best - hits(move) for move in moves}


def by_playing_rami_on(match: Match, seat: Seat, moves: Sequence[str]) -> dict[str, float]:
    """Points lost to the rival, when level 2 finishes imagined deals by the real rules."""
    game, best = match.game, match.robot_move(seat, 3)

    def lead(state: object, move: str) -> float:
        chance = Chance(b"on")
        at, _ = game.play(state, seat, move, chance)
        while at.showdown is match.state.showdown:
            mover = at.deal.turn
            move = game.robot(game.view(at, mover), Effort(2), chance).move
            at, _ = game.play(at, mover, move, chance)
        return float(at.showdown.points[1 - seat] - at.showdown.points[seat])

    def losses(tried: Sequence[str], label: str, count: int) -> dict[str, float]:
        states = _imagined(match, seat, label, count if tried else 0)
        usual = [lead(state, best) for state in states]
        return {move: fmean(usual) - fmean(lead(state, move) for state in states) for move in tried}

    first = losses([move for move in moves if move != best], "screening", SCREENING)
    return losses([move for move in first if first[move] >= _SUSPECT], "deals", DEALS)


def _imagined(match: Match, seat: Seat, label: str, count: int) -> list[Any]:
    view = match.view(seat).view
    return [match.game.imagine(view, Chance(f"{label}/{n}".encode())) for n in range(count)]
