"""What the taker probably holds: a hand worth the bid, and the usual écart."""

from collections.abc import Callable
from dataclasses import replace

from games.cards.tarot import habits
from games.cards.tarot.pack import in_order, trumps_in
from games.cards.tarot.state import State, View, barred_cards, imaginer
from games.core import Chance
from games.kit.cards.pack import Cards, without
from games.kit.seats import put
from games.kit.tricks.deal import Deal
from games.robots.tricks.bidders import Bidder


def fitting_the_bid(view: View) -> Callable[[Chance], State]:
    state, taker, imagine = view.state, view.state.taker, imaginer(view)
    if not state.times or view.seat == taker:
        return imagine
    played, least = view.deal.played_by(taker), habits.promise(state)
    chien = state.chien if state.is_chien_shown else ()
    barred = barred_cards(view)

    def fitting(chance: Chance) -> State:
        world = imagine(chance)

        def is_enough(hand: Cards) -> bool:
            return habits.strength(without(hand + world.ecart + played, chien)) >= least

        bidder = Bidder(taker, habits.ASSETS, is_enough)
        return replace(world, deal=bidder.served(world.deal, view.deal, barred, chance))

    return fitting


def guesser(view: View) -> Callable[[Chance], Deal]:
    """Imagines the hands during the play."""
    taker, imagine = view.state.taker, fitting_the_bid(view)
    played, lacked = view.deal.played_by(taker), view.deal.barred[taker]

    def guess(chance: Chance) -> Deal:
        world = imagine(chance)
        if view.seat == taker or not world.ecart or trumps_in(world.ecart):
            return world.deal
        held = world.deal.hands[taker] + world.ecart
        spare = (card for card in habits.to_discard(held + played, world.called) if card in held)
        ecart = sorted(spare, key=lambda card: card not in lacked)[: len(world.ecart)]
        hands = put(world.deal.hands, taker, in_order(without(held, ecart)))
        return replace(world.deal, hands=hands)

    return guess
