"""The mistigri robot.

At the exchange, level 1 changes a card or two, and level 2 keeps trumps and kings unless it is one
card from a flush. Level 3 plays each discard out in imagined deals, against players of level 2.
"""

from collections.abc import Sequence
from functools import partial
from typing import Any

from games.cards.mistigri.state import State, View
from games.core import Chance, Seat
from games.kit.cards.pack import SUITS, Cards
from games.kit.tricks.deal import Trick
from games.kit.tricks.exchange import discard_move, swapped
from games.robots import Effort, Robot, Unit, Values, unweighed
from games.robots.sampling import Worlds, means, worlds
from games.robots.tricks.cardplay import weigh_cards
from games.robots.tricks.exchange import (
    WORLDS,
    priced_discards,
    timid_discard,
    usual_discard,
    usual_discards,
    weakest,
)
from games.robots.tricks.thumb import Aims, Thumb

_A_TRICK = 0.1  # a further trick has some worth: the last pot goes to whoever took most


class MistigriRobot(Robot[View]):
    """Level 3's values are in jetons, with a little more for each trick."""

    def weigh(self, view: View, effort: Effort, chance: Chance) -> Values[Any]:
        state, seat = view.state, view.state.exchanging
        imagine = partial(self.game.imagine, view)
        if seat is None:
            return weigh_cards(
                view.deal, card_aims(state), effort, chance, lambda own: imagine(own).deal
            )
        if state.flush(seat) and not effort.priced:
            return unweighed(discard_move(()))
        if effort.level == 1:
            return unweighed(discard_move(timid_discard(view.deal, seat, state.limits, chance)))
        if effort.level == 3:
            imagined = worlds(imagine, WORLDS, effort, chance)
            tried = _tried(state, seat, imagined, priced_discards(effort))
            return Values(tried, Unit.ESTIMATE, name=discard_move)
        if _flush_draws(state, seat, 1):
            return unweighed(discard_move(_sensible(state, seat)))
        return usual_discards(view.deal, seat, state.limits, len(state.stock.cards))


def _flush_draws(state: State, seat: Seat, most: int) -> list[Cards]:
    """For each suit within so many cards of a flush, the cards that are in its way."""
    suits, hand = state.deal.rules.suits, state.deal.hands[seat]
    others = (tuple(card for card in hand if suits[card] != suit) for suit in SUITS)
    return [cards for cards in others if len(cards) <= min(most, len(state.stock.cards))]


def _sensible(state: State, seat: Seat) -> Cards:
    if state.flush(seat):
        return ()
    usual = usual_discard(state.deal, seat, len(state.stock.cards))
    return next((cards for cards in _flush_draws(state, seat, 1) if cards[0] in usual), usual)


def card_aims(state: State) -> Aims:
    def payoff(tricks: Sequence[Trick], seat: Seat) -> float:
        won = sum(trick.winner == seat for trick in tricks)
        return state.takings(won) + _A_TRICK * won * state.takings(1)

    return Aims(range(state.deal.players), payoff=payoff, unit=Unit.ESTIMATE)


def _tried(
    state: State, seat: Seat, imagined: Worlds[State], also: list[Cards]
) -> dict[Cards, float]:
    aims = card_aims(state)
    thumb = Thumb(state.deal.rules, aims)

    def value(at: State, cards: Cards) -> float:
        at = swapped(at, seat, cards)
        for other in state.after(seat):
            at = swapped(at, other, _sensible(at, other))
        if best := max(map(at.flush, range(at.deal.players))):
            return at.pot * (at.flush(seat) == best)
        return aims.value(thumb.play_out(at.deal), seat)

    candidates = [weakest(state.deal, seat, count) for count in state.limits]
    return means([*candidates, *_flush_draws(state, seat, 2), *also], imagined, value, also)
