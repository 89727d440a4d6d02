"""A manille robot. It values a trump suit by playing imagined deals out. It never talks."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from statistics import mean

from games.cards.manille import contract, talk
from games.cards.manille.state import (
    COINCHE,
    HALF,
    NO_TRUMP,
    POINTS,
    RANKS,
    TRUMP,
    Phase,
    Rules,
    View,
    sides,
    worth,
)
from games.core import Chance, Seat
from games.kit.cards.pack import PACK_32, SUITS, Cards, Suit, of_suit
from games.kit.tricks.auction import PASS
from games.kit.tricks.deal import Trick
from games.robots import Effort, Robot, Unit, Values, unweighed
from games.robots.sampling import worlds
from games.robots.tricks.cardplay import weigh_cards
from games.robots.tricks.thumb import Aims, Thumb

WORLDS = {2: 30, 3: 1000}
CARDS_PLAYED = 1_450_000
_EDGE = 4  # points over half that make it worth naming trumps oneself, or coinching
_CAUTION = 2  # the best of four suits in a few deals flatters the hand


class ManilleRobot(Robot[View]):
    def weigh(self, view: View, effort: Effort, chance: Chance) -> Values[str]:
        state, level = view.state, effort.level
        if state.phase is Phase.PLAYING:
            aims = card_aims(state.demandeur)
            if state.demandeur is not None:
                payoff = partial(_contract_payoff, state.demandeur, state.bid)
                aims = replace(aims, payoff=payoff, unit=Unit.ESTIMATE)
            imagine = partial(talk.imagined, view)
            return weigh_cards(view.deal, aims, effort, chance, imagine, cards_played=CARDS_PLAYED)
        if state.phase is Phase.COINCHING:
            if level == 1:
                return unweighed(PASS)
            (hopes,) = _prospects(view, [view.deal.rules.trump], effort, chance).values()
            return Values({COINCHE: mean(hopes), PASS: HALF + _EDGE}, Unit.ESTIMATE)
        bare = [None] * (level > 1 and NO_TRUMP in contract.trump_moves(state))
        prospects = _prospects(view, [*SUITS, *bare], effort, chance)
        if state.phase is Phase.BIDDING:
            return _bids(state.auction.open_levels, max(prospects.values(), key=mean))
        trumps = {
            f"{TRUMP} {suit}" if suit else NO_TRUMP: mean(hopes)
            for suit, hopes in prospects.items()
        }
        if state.may_pass_trumps and level > 1:
            trumps[PASS] = HALF + _EDGE
        return Values(trumps, Unit.ESTIMATE)


def _bids(bids: Sequence[int], hopes: Sequence[float]) -> Values[str]:
    """A contract scores its bid and no more, so the best bid is made at once."""

    def gain(bid: int) -> float:
        return mean(bid if points - _CAUTION >= bid else -bid for points in hopes)

    return Values({PASS: 0, **{str(bid): gain(bid) for bid in bids}}, Unit.POINTS)


def _prospects(
    view: View, trumps: Sequence[Suit | None], effort: Effort, chance: Chance
) -> dict[Suit | None, list[float]]:
    """For each choice of trumps, the points that the robot's side might take."""
    if effort.level == 1:
        return {trump: [_at_a_glance(view.hand, trump)] for trump in trumps}
    seat, alone = view.seat or 0, view.state.form == "encheres"
    deals = worlds(lambda own: view.deal.imagined(own)[0], WORLDS[effort.level], effort, chance)
    prospects = {}
    for trump in trumps:
        rules = Rules(PACK_32, RANKS, trump, demandeur=seat if alone else None)
        aims, leader = card_aims(rules.demandeur), seat if alone else view.deal.leader
        thumb = Thumb(rules, aims)
        worth = thumb.appraiser(replace(view.deal, leader=leader), seat)
        prospects[trump] = [worth(thumb.masks(world), None) for world in deals]
    return prospects


def _at_a_glance(hand: Cards, trump: Suit | None) -> float:
    return sum(POINTS[card] for card in hand) + 4 * len(of_suit(hand, trump or ""))


def card_aims(demandeur: Seat | None) -> Aims:
    return Aims(sides(demandeur), points=POINTS)


def _contract_payoff(demandeur: Seat, bid: int, tricks: Sequence[Trick], seat: Seat) -> float:
    points = sum(worth(trick.cards) for trick in tricks if trick.winner == demandeur)
    merit = points + 30 * (points >= bid)
    return merit if seat == demandeur else -merit
