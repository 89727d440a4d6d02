"""A tarot robot. Level 3 plays imagined deals out for its bids and its écart too.

A bid is valued by what each defender would pay, and an écart or a card by that at a prise.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from math import sqrt
from statistics import fmean

from games.cards.tarot import contract, habits, scoring
from games.cards.tarot.guess import fitting_the_bid, guesser
from games.cards.tarot.pack import HALVES, PETIT, PLAIN, RANKS, Rules, in_order
from games.cards.tarot.scoring import CONTRACTS, GARDE
from games.cards.tarot.state import CHELEM, PLAY, Phase, State, View, imaginer
from games.cards.tarot.thumb import TarotThumb
from games.core import Chance, Seat
from games.kit.cards.pack import SUITS, Card, Cards, without
from games.kit.seats import put
from games.kit.tricks.auction import PASS, Call
from games.kit.tricks.deal import Trick
from games.kit.tricks.partners import camp, played_by, sides
from games.robots import Effort, Robot, Unit, Values, unweighed
from games.robots.sampling import means, worlds
from games.robots.tricks.cardplay import weigh_cards
from games.robots.tricks.thumb import Aims

POINTS = {card: halves / 2 for card, halves in HALVES.items()}
WORLDS = 600  # for a bid; half as many for each écart
_BID, _ECART = 6, 1  # what must be gained to leave a habit
_LUCK, _BID_LUCK = 0.4, 1.5  # what a full search may gain by luck alone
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
    deal = view.deal
    if len(deal.playable) == 1:
        return unweighed(deal.playable[0])
    weigh = partial(
        weigh_cards, deal, card_aims(view.state), imagine=guesser(view), thumb=thumb_of(view.state)
    )
    votes = weigh(effort._replace(level=min(2, effort.level)), chance)
    if effort.level > 1:
        votes = votes._replace(leanings=_misgivings(view, votes.by_move))
    if effort.level < 3:
        return votes
    share = effort.share * _SHARE
    values = weigh(Effort(3, share, effort.priced | {votes.move}), chance)
    return values._replace(leanings={votes.move: _LUCK / sqrt(share)})


def _misgivings(view: View, votes: Mapping[Card, float]) -> dict[Card, float]:
    """A bare majority of imagined deals is no reason to risk the Petit, the 21 or an honour."""
    deal = view.deal
    gone = {*deal.played, *view.hand} - set(deal.trick)
    # A defender who opens a suit may find the taker void in it.
    is_opening = not deal.trick and view.seat != view.state.taker
    untried = set(SUITS) - {card[-1] for card in deal.played} if is_opening else set()

    def misgiving(card: Card) -> float:
        if card == PETIT:
            return 1
        if card not in PLAIN:
            return 0.7 * (card == "21")
        higher = {rank + card[-1] for rank in RANKS[: RANKS.index(card[:-1])]}
        return 0.7 * (HALVES[card] > 1 and (card[-1] in untried or not higher <= gone))

    return {card: -misgiving(card) * count for card, count in votes.items()}


def _bids(view: View, usual: str, effort: Effort, chance: Chance) -> Values[str]:
    """Each as if it were the last word. A pass is worth nothing."""
    seat, values = view.seat or 0, {PASS: 0.0}
    deals = worlds(fitting_the_bid(view), WORLDS, effort, chance)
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
    margin = _BID + _BID_LUCK / sqrt(effort.share)
    leanings = {bid: -margin * CONTRACTS.get(bid, 1) for bid in values if bid != usual}
    return Values(values, Unit.ESTIMATE, leanings=leanings)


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
    return Values(values, Unit.ESTIMATE, leanings={moves[0]: _ECART + _LUCK / sqrt(effort.share)})


def _played_out(world: State, hand: Cards) -> float:
    """What the deal is worth to a taker who plays it with this hand."""
    deal = replace(world.deal, hands=put(world.deal.hands, world.taker, hand))
    return _payoff(world, thumb_of(replace(world, deal=deal)).play_out(deal), world.taker)
