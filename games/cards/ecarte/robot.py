"""The écarté robot.

Level 1 proposes and answers by whim. Level 2 counts its trumps and high cards. Level 3 plays each
choice out in imagined deals, against an opponent of level 2.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace

from games.cards.ecarte.state import ACCEPT, HAND, PLAY, REFUSE, State, View
from games.core import Chance, Seat
from games.kit.cards.pack import Cards, rank_of
from games.kit.tricks.deal import Trick
from games.kit.tricks.exchange import discard_move, swapped
from games.robots.exchange import WORLDS, timid_discard, usual_discard, weakest
from games.robots.sampling import best_on_average, worlds
from games.robots.tricks import Aims, Thumb, choose_card

_HIGH_CARDS = {"R": 1.3, "D": 0.9, "V": 0.6, "A": 0.3}
_TRUMP = 1.8
_ENOUGH_TO_PLAY = 6


def choose(view: View, level: int, chance: Chance, imagine: Callable[[Chance], State]) -> str:
    state, seat = view.state, view.state.exchanging
    if seat is None:
        return choose_card(view.deal, _aims(state), level, chance, lambda own: imagine(own).deal)
    if level == 3:
        return _tried(state, seat, worlds(imagine, chance, WORLDS))
    if level == 1:
        content = chance.below("whim", 3) == 0
        cards = timid_discard(view.deal, seat, state.limits, chance)
    else:
        content, cards = _is_content(state, seat), _usual(state, seat)
    if state.step == "answer":
        return REFUSE if content else ACCEPT
    return PLAY if state.step == "propose" and content else discard_move(cards)


def _usual(state: State, seat: Seat) -> Cards:
    return usual_discard(state.deal, seat, len(state.stock.cards))


def _is_content(state: State, seat: Seat) -> bool:
    rules = state.deal.rules
    strength = sum(
        _HIGH_CARDS.get(rank_of(card), 0) + _TRUMP * (rules.suits[card] == rules.trump)
        for card in state.deal.hands[seat]
    )
    return strength >= _ENOUGH_TO_PLAY or not _usual(state, seat)


def _aims(state: State) -> Aims:
    def payoff(tricks: Sequence[Trick], seat: Seat) -> float:
        won = sum(trick.winner == seat for trick in tricks)
        return state.points(seat, won) if won > 2 else -state.points(1 - seat, HAND - won)

    return Aims((0, 1), payoff=payoff)


def _tried(state: State, seat: Seat, imagined: list[State]) -> str:
    thumb, other = Thumb(state.deal.rules, _aims(state)), 1 - seat

    def played(at: State, decider: Seat | None = None) -> float:
        at = replace(at, at_risk=decider if at.untouched else None)
        king = (at.king in at.deal.hands[seat]) - (at.king in at.deal.hands[other])
        return king + _aims(at).value(thumb.play_out(at.deal), seat)

    def exchanged(at: State, cards: Cards) -> float:
        if state.step == "propose":
            if _is_content(at, other):
                return played(at, other)
            at = swapped(at, seat, cards)
            return played(swapped(at, other, _usual(at, other)))
        if state.step == "answer":
            at = swapped(at, other, _usual(at, other))
        return played(swapped(at, seat, cards[: len(at.stock.cards)]))

    if state.step == "answer":
        imagined = [at for at in imagined if not _is_content(at, other)] or imagined
    counts = range(HAND + 1) if state.step == "answer" else state.limits
    candidates = [weakest(state.deal, seat, count) for count in counts]
    cards, value = best_on_average(candidates, imagined, exchanged)
    if state.step == "follow":
        return discard_move(cards)
    content = sum(played(at, seat) for at in imagined) / len(imagined) >= value
    if state.step == "answer":
        return REFUSE if content else ACCEPT
    return PLAY if content else discard_move(cards)
