"""Moves made for players who are away: by the rules, by their standing orders, or chosen ahead."""

from collections.abc import Collection, Mapping, Sequence

from games.core import Choice, Order, Seat
from games.match.match import Match


def on_offer(match: Match, seat: Seat) -> dict[str, Choice]:
    """What the seat may choose ahead, by id."""
    if match.outcome or seat in match.absent:
        return {}
    return {choice.id: choice for choice in match.game.premoves(match.view(seat).view)}


def standing(match: Match, seat: Seat, plan: Sequence[str]) -> list[Choice]:
    """Those of the choices made ahead that still make sense, in order."""
    offered = on_offer(match, seat) if plan else {}
    return [offered[choice_id] for choice_id in plan if choice_id in offered]


def play_ahead(
    match: Match,
    orders: Mapping[Seat, Collection[Order]],
    plans: Mapping[Seat, Sequence[str]],
    people: Collection[Seat] = (),
) -> dict[Seat, list[str]]:
    """Play on until someone has to decide. Returns what is left of each seat's plan.

    A choice that has become illegal ends its plan, and leaves no trace that others could see.
    """
    left = {seat: list(plan) for seat, plan in plans.items()}
    match.play_forced(orders, people)
    while (seat := next((seat for seat in match.waiting if left.get(seat)), None)) is not None:
        choices, left[seat] = standing(match, seat, left[seat]), []
        if choices and (move := choices[0].move) and move in match.legal(seat):
            left[seat] = [choice.id for choice in choices[1:]]
            match.play(seat, move, ahead=True)
            match.play_forced(orders, people)
    return left
