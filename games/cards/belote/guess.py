"""What the others probably hold: what their bids promise."""

from collections.abc import Callable
from dataclasses import replace

from games.cards.belote import habits
from games.cards.belote.state import State, View, clues, imagined
from games.core import Chance, Seat
from games.kit.cards.pack import Suit
from games.robots.tricks.bidders import Bidder


def guesser(view: View) -> Callable[[Chance], State]:
    known, promises = clues(view), habits.promises(view.state).items()
    bidders = [_bidder(view, seat, suit, n) for (seat, suit), n in promises if seat != view.seat]
    barred = [set(cards) for cards in view.deal.barred]
    for clue in known:
        barred[clue.seat].update(clue.among)

    def guess(chance: Chance) -> State:
        world = imagined(view, chance, known)
        for bidder in bidders:
            world = replace(world, deal=bidder.served(world.deal, view.deal, barred, chance))
        return world

    return guess


def _bidder(view: View, seat: Seat, trump: Suit, least: int) -> Bidder:
    played = view.deal.played_by(seat)
    return Bidder(
        seat, habits.assets(trump), lambda hand: habits.strength(hand + played, trump) >= least
    )
