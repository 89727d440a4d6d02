"""A tarot robot. Level 3 plays imagined deals out for its bids and its écart too.

A bid is valued by what each defender would pay, and an écart or a card by that at a prise.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from statistics import fmean

from games.cards.tarot import contract, habits, scoring
from games.cards.tarot.pack import HALVES, PETIT, Rules, in_order
from games.cards.tarot.scoring import CONTRACTS, GARDE
from games.cards.tarot.state import CHELEM, PLAY, Phase, State, View, imaginer
from games.cards.tarot.thumb import TarotThumb
from games.core import Chance, Seat
from games.kit.cards.pack import Card, Cards, without
from games.kit.seats import put
from games.kit.tricks.auction import PASS, Call
from games.kit.tricks.deal import Trick
from games.kit.tricks.partners import camp, played_by, sides
from games.robots import Effort, Robot, Unit, Values, unweighed
from games.robots.sampling import means, worlds
from games.robots.thumb import Aims
from games.robots.tricks import weigh_cards

POINTS = {card: halves / 2 for card, halves in HALVES.items()}
WORLDS = 240  # for a bid; half as many for each écart
_BID, _ECART = 20, 2  # what must be gained to leave a habit
_SHARE = 0.5  # of a usual search for a card, since these deals are slow to play out


class TarotRobot(Robot[View]):
    def weigh(self, view: View, effort: Effort, chance: Chance) -> Values[str]:
        state, level = view.state, effort.level
        match state.phase:
            case Phase.BIDDING:
                usual = habits.bid(state, view.hand)
                return _bids(view, usual, effort, chance) if level == 3 else unweighed(usual)
            case Phase.CALLING:
                return unweighed(habits.call(view.hand))
            case Phase.DISCARDING if level == 1:
                return unweighed(contract.some_discards(view.hand, len(state.chien))[0])
            case Phase.DISCARDING:
                return _discards(view, effort, chance)
            case Phase.OPENING:
                is_sure = level > 1 and habits.is_sure_chelem(view.hand, state.ecart)
                return unweighed(CHELEM if is_sure else PLAY)
        # A poignée pays the winners, which the taker expects to be.
        if view.seat == state.taker and (poignees := contract.poignees(state)):
            return unweighed([*poignees][-1])
        return _cards(view, effort, chance)


def card_aims(state: State) -> Aims:
    by_seat = sides(state.deal, state.taker, state.called)
    return Aims(by_seat, 0, POINTS, partial(_payoff, state), Unit.ESTIMATE)


def thumb_of(state: State) -> TarotThumb:
    return TarotThumb(state.deal, card_aims(state), state.taker, state.called)


def _payoff(state: State, tricks: Sequence[Trick], seat: Seat) -> float:
    attack, times = camp(state.taker, played_by(tricks, state.called)), state.times
    made = scoring.count(tricks, attack, times)
    each = sum(scoring.score(made, times, state.poignee_points, announced=state.chelem)) / times
    return each if seat in attack else -each


def _cards(view: View, effort: Effort, chance: Chance) -> Values[Card]:
    if len(view.deal.playable) == 1:
        return unweighed(view.deal.playable[0])
    state, imagine = view.state, imaginer(view)
    effort = effort._replace(share=effort.share * _SHARE)
    values = weigh_cards(
        view.deal,
        card_aims(state),
        effort,
        chance,
        lambda own: imagine(own).deal,
        thumb=thumb_of(state),
    )
    if effort.level == 2 and PETIT in values.by_move:  # it is not risked on a majority
        return values._replace(leanings={PETIT: -sum(values.by_move.values())})
    return values


def _bids(view: View, usual: str, effort: Effort, chance: Chance) -> Values[str]:
    """Each as if it were the last word. A pass is worth nothing."""
    seat, values = view.seat or 0, {PASS: 0.0}
    deals = worlds(imaginer(view), WORLDS, effort, chance)
    called = habits.call(view.hand).split()[1] if view.deal.players == 5 else None
    is_strong = CONTRACTS.get(usual, 0) >= GARDE

    def worth(world: State, times: int) -> float:
        hand, chien = view.hand, world.chien
        if times <= GARDE:
            hand = in_order(hand + chien)
            hand = without(hand, next(habits.discards(hand, len(chien), called)))
        deal = replace(world.deal, rules=Rules(called=called))
        auction = world.auction.after(Call(seat, times))
        return _played_out(replace(world, deal=deal, auction=auction, called=called), hand)

    with_chien = fmean(worth(world, GARDE) for world in deals)
    for bid in contract.bids(view.state)[1:]:
        if (times := CONTRACTS[bid]) <= GARDE:
            values[bid] = times * with_chien
        elif is_strong or bid in effort.priced:
            values[bid] = times * fmean(worth(world, times) for world in deals)
    # Imagined deals are played with every card known, which helps the taker most.
    leanings = {bid: -_BID * CONTRACTS[bid] for bid in values if bid not in (PASS, usual)}
    return Values(values, Unit.ESTIMATE, leanings=leanings | {usual: _BID})


def _discards(view: View, effort: Effort, chance: Chance) -> Values[str]:
    state = view.state
    ecarts = habits.discards(view.hand, len(state.chien), state.called)
    moves = list(dict.fromkeys([*map(contract.discard_move, ecarts), *sorted(effort.priced)]))
    if effort.level == 2:
        return unweighed(moves[0])

    def worth(world: State, move: str) -> float:
        return _played_out(world, without(view.hand, move.split()[1:]))

    deals = worlds(imaginer(view), WORLDS // 2, effort, chance)
    values = means(moves, deals, worth, effort.priced)
    return Values(values, Unit.ESTIMATE, leanings={moves[0]: _ECART})


def _played_out(world: State, hand: Cards) -> float:
    """What the deal is worth to a taker who plays it with this hand."""
    deal = replace(world.deal, hands=put(world.deal.hands, world.taker, hand))
    return _payoff(world, thumb_of(replace(world, deal=deal)).play_out(deal), world.taker)
