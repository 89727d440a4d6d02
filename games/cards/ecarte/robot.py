"""The écarté robot.

Level 1 proposes and answers by whim. Level 2 counts its trumps and high cards. Level 3 plays each
choice out in imagined deals, against an opponent of level 2.
"""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import partial
from math import fsum
from typing import Any

from games.cards.ecarte.state import ACCEPT, HAND, PLAY, REFUSE, State, View
from games.core import Chance, Seat
from games.kit.cards.pack import Cards, rank_of
from games.kit.tricks.deal import Trick
from games.kit.tricks.exchange import discard_move, discarded_by, swapped
from games.robots import Effort, Robot, Unit, Values, unweighed
from games.robots.sampling import Worlds, means, worlds
from games.robots.tricks.cardplay import weigh_cards
from games.robots.tricks.exchange import (
    WORLDS,
    timid_discard,
    usual_discard,
    usual_discards,
    weakest,
)
from games.robots.tricks.thumb import Aims, Thumb

_HIGH_CARDS = {"R": 1.3, "D": 0.9, "V": 0.6, "A": 0.3}
_TRUMP = 1.8
_ENOUGH_TO_PLAY = 6


class EcarteRobot(Robot[View]):
    def weigh(self, view: View, effort: Effort, chance: Chance) -> Values[Any]:
        state, seat = view.state, view.state.exchanging
        imagine = partial(self.game.imagine, view)
        if seat is None:
            return weigh_cards(
                view.deal, card_aims(state), effort, chance, lambda own: imagine(own).deal
            )
        if effort.level == 3:
            imagined = worlds(imagine, WORLDS, effort, chance)
            return Values(_tried(state, seat, imagined, effort.priced), Unit.POINTS)
        stay = REFUSE if state.step == "answer" else PLAY
        if effort.level == 1:
            if state.step != "follow" and chance.below("whim", 3) == 0:
                return unweighed(stay)
            if state.step == "answer":
                return unweighed(ACCEPT)
            return unweighed(discard_move(timid_discard(view.deal, seat, state.limits, chance)))
        if state.step == "follow":
            return usual_discards(view.deal, seat, state.limits, len(state.stock.cards))
        if not (cards := _usual(state, seat)):
            return unweighed(stay)
        change = ACCEPT if state.step == "answer" else discard_move(cards)
        return Values({stay: _strength(state, seat), change: _ENOUGH_TO_PLAY}, Unit.RANK)


def _usual(state: State, seat: Seat) -> Cards:
    return usual_discard(state.deal, seat, len(state.stock.cards))


def _is_content(state: State, seat: Seat) -> bool:
    return _strength(state, seat) >= _ENOUGH_TO_PLAY or not _usual(state, seat)


def _strength(state: State, seat: Seat) -> float:
    rules = state.deal.rules
    return fsum(
        _HIGH_CARDS.get(rank_of(card), 0) + _TRUMP * (rules.suits[card] == rules.trump)
        for card in state.deal.hands[seat]
    )


def card_aims(state: State) -> Aims:
    def payoff(tricks: Sequence[Trick], seat: Seat) -> float:
        won = sum(trick.winner == seat for trick in tricks)
        return state.points(seat, won) if won > 2 else -state.points(1 - seat, HAND - won)

    return Aims((0, 1), payoff=payoff)


def _tried(
    state: State, seat: Seat, imagined: Worlds[State], priced: Collection[str]
) -> dict[str, float]:
    thumb, other = Thumb(state.deal.rules, card_aims(state)), 1 - seat

    def played(at: State, decider: Seat | None = None) -> float:
        at = replace(at, at_risk=decider if at.untouched else None)
        king = (at.king in at.deal.hands[seat]) - (at.king in at.deal.hands[other])
        return king + card_aims(at).value(thumb.play_out(at.deal), seat)

    def exchanged(at: State, cards: Cards) -> float:
        if state.step == "propose":
            if _is_content(at, other):
                return played(at, other)
            at = swapped(at, seat, cards)
            return played(swapped(at, other, _usual(at, other)))
        if state.step == "answer":
            at = swapped(at, other, _usual(at, other))
        return played(swapped(at, seat, cards[: len(at.stock.cards)]))

    def worth(at: State, move: str) -> float:
        return played(at, seat) if move in (PLAY, REFUSE) else exchanged(at, discarded_by(move))

    counts = range(HAND + 1) if state.step == "answer" else state.limits
    discards = [discard_move(weakest(state.deal, seat, count)) for count in counts]
    if state.step != "answer":
        stay = [PLAY] * (state.step == "propose")
        return means([*stay, *discards, *sorted(priced)], imagined, worth, priced)
    if proposed := [at for at in imagined if not _is_content(at, other)]:
        imagined = Worlds(len(proposed), proposed.__getitem__)
    tried = means([REFUSE, *discards], imagined, worth, [REFUSE])
    return {REFUSE: tried.pop(REFUSE), ACCEPT: max(tried.values())}
