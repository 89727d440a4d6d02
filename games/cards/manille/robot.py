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
    PASS,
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
from games.kit.tricks.deal import Trick
from games.robots.sampling import worlds
from games.robots.tricks import Aims, Thumb, choose_card

_WORLDS = {2: 30, 3: 500}
_EDGE = 4  # points over half that make it worth naming trumps oneself, or coinching
_CAUTION = 2  # the best of four suits in a few deals flatters the hand


def choose(view: View, level: int, chance: Chance) -> str:
    state = view.state
    if state.phase is Phase.PLAYING:
        aims = _aims(state.demandeur)
        if state.demandeur is not None:
            aims = replace(aims, payoff=partial(_contract_payoff, state.demandeur, max(state.bids)))
        return choose_card(view.deal, aims, level, chance, partial(talk.imagined, view))
    if state.phase is Phase.COINCHING:
        hopes = _prospects(view, [view.deal.rules.trump], level, chance)[view.deal.rules.trump]
        return COINCHE if level > 1 and mean(hopes) >= HALF + _EDGE else PASS
    bare = [None] * (level > 1 and NO_TRUMP in contract.trump_moves(state))
    prospects = _prospects(view, [*SUITS, *bare], level, chance)
    trump = max(prospects, key=lambda suit: mean(prospects[suit]))
    if state.phase is Phase.BIDDING:
        return _bid(state.open_bids, prospects[trump])
    if state.may_pass_trumps and level > 1 and mean(prospects[trump]) < HALF + _EDGE:
        return PASS
    return f"{TRUMP} {trump}" if trump else NO_TRUMP


def _bid(bids: range, hopes: Sequence[float]) -> str:
    """A contract scores its bid and no more, so the best bid is made at once."""

    def gain(bid: int) -> float:
        return mean(bid if points - _CAUTION >= bid else -bid for points in hopes)

    best = max(bids, key=gain)
    return str(best) if gain(best) > 0 else PASS


def _prospects(
    view: View, trumps: Sequence[Suit | None], level: int, chance: Chance
) -> dict[Suit | None, list[float]]:
    """For each choice of trumps, the points that the robot's side might take."""
    if level == 1:
        return {trump: [_at_a_glance(view.hand, trump)] for trump in trumps}
    seat, alone = view.seat or 0, view.state.form == "encheres"
    deals = worlds(lambda own: view.deal.imagined(own)[0], chance, _WORLDS[level])
    prospects = {}
    for trump in trumps:
        rules = Rules(PACK_32, RANKS, trump, demandeur=seat if alone else None)
        aims, leader = _aims(rules.demandeur), seat if alone else view.deal.leader
        thumb = Thumb(rules, aims)
        prospects[trump] = [
            aims.value(thumb.play_out(replace(world, leader=leader)), seat) for world in deals
        ]
    return prospects


def _at_a_glance(hand: Cards, trump: Suit | None) -> float:
    return sum(POINTS[card] for card in hand) + 4 * len(of_suit(hand, trump or ""))


def _aims(demandeur: Seat | None) -> Aims:
    return Aims(sides(demandeur), points=POINTS)


def _contract_payoff(demandeur: Seat, bid: int, tricks: Sequence[Trick], seat: Seat) -> float:
    points = sum(worth(trick.cards) for trick in tricks if trick.winner == demandeur)
    merit = points + 30 * (points >= bid)
    return merit if seat == demandeur else -merit
