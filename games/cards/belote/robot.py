"""A belote robot. Level 2 plays by `habits`, and level 1 by the plainest of them.

Level 3 plays imagined deals out, and leaves a habit only for a clear gain. Its values are half its
team's lead on the deal's score, which makes a card's points count once.
"""

from collections.abc import Sequence
from functools import partial
from statistics import fmean

from games.cards.belote import bidding, habits
from games.cards.belote.pack import points
from games.cards.belote.scoring import Contract, Count, Pair, count, score
from games.cards.belote.state import COINCHE, SURCOINCHE, State, View, clues, imagined
from games.coaching.reasons.trick_reading import Reading
from games.core import Chance, Seat
from games.kit.cards.pack import Suit
from games.kit.tricks.auction import PASS
from games.kit.tricks.deal import Clue, Trick
from games.robots import Effort, Robot, Unit, Values, unweighed
from games.robots.sampling import worlds
from games.robots.thumb import Aims, Thumb
from games.robots.tricks import weigh_cards

SIDES = (0, 1, 0, 1)
WORLDS = 300  # for a bid
_TRIES = 3  # at a deal that fits the bidding
# What must be gained to leave a habit.
_CONVENTION, _HABIT, _TAKE, _BID = 4, 1, 8, 25


class BeloteRobot(Robot[View]):
    def weigh(self, view: View, effort: Effort, chance: Chance) -> Values[str]:
        contract, level = view.state.contract, effort.level
        if not contract:
            usual = habits.bid(view, timid=level == 1)
            return _bids(view, usual, effort, chance) if level == 3 else unweighed(usual)
        if len(view.deal.playable) == 1:
            return unweighed(view.deal.playable[0])
        aims, known = card_aims(view.state), clues(view)
        at = Reading(view.deal, aims, clues=known)
        convention = habits.convention(at, contract.taker)
        if level == 1 and not convention:
            return weigh_cards(view.deal, aims, effort, chance)
        usual = convention or habits.card(at, contract.taker)
        if level < 3:
            return unweighed(usual)
        effort = effort._replace(share=effort.share / 2, priced=effort.priced | {usual})
        values = weigh_cards(
            view.deal, aims, effort, chance, lambda own: _likely(view, known, own).deal
        )
        return values._replace(leanings={usual: _CONVENTION if convention else _HABIT})


def card_aims(state: State) -> Aims:
    contract = state.contract
    payoff = partial(_payoff, contract, state.annonce_points, state.held) if contract else None
    return Aims(SIDES, 0, points(state.deal.rules.trump), payoff, Unit.ESTIMATE)


def _payoff(
    contract: Contract, annonces: Pair, held: int, tricks: Sequence[Trick], seat: Seat
) -> float:
    return _lead(contract, count(tricks, contract.trump, annonces), held, seat)


def _lead(contract: Contract, made: Count, held: int, seat: Seat) -> float:
    marks = score(contract, made, held).marks
    return (marks[seat % 2] - marks[1 - seat % 2]) / 2


def _likely(view: View, known: list[Clue], chance: Chance) -> State:
    """Of a few imagined deals, the one in which the others' bids are least surprising."""
    state, surprises = view.state, {}
    bids = {(c.seat, c.suit): c for c in state.auction.calls if c.level and c.seat != view.seat}
    played = {seat: view.deal.played_by(seat) for seat, _ in bids}
    for attempt in range(_TRIES):
        world, surprise = imagined(view, chance.derive(str(attempt)), known), 0
        for (seat, suit), call in bids.items():
            hand = world.deal.hands[seat] + played[seat]
            first = next(each for each in state.auction.calls if each.suit == suit)
            promised = habits.promise(call) if first.seat == seat else 0
            surprise += max(0, promised - habits.strength(hand, suit or ""))
        if not surprise:
            return world
        surprises[surprise] = world
    return surprises[min(surprises)]


def _bids(view: View, usual: str, effort: Effort, chance: Chance) -> Values[str]:
    """Each move, as if it were the last word. A pass with no bid standing is worth nothing."""
    state, seat = view.state, view.state.speaker
    deals = worlds(partial(_likely, view, []), WORLDS, effort, chance)
    counts: dict[Suit, list[Count]] = {}

    def worth(move: str) -> float:
        call = bidding.call_of(state, move) or state.auction.best
        if not call:
            return 0
        times = 4 if move == SURCOINCHE else 2 if move == COINCHE or state.to_answer else 1
        contract = bidding.contract_of(state, call, times)
        if contract.trump not in counts:
            counts[contract.trump] = [_played_out(world, contract) for world in deals]
        return fmean(_lead(contract, made, state.held, seat) for made in counts[contract.trump])

    # Others bid on more than imagined deals credit them with, so a double or a pass looks too good.
    unsound = {COINCHE, SURCOINCHE} - {usual, *effort.priced}
    values = {move: worth(move) for move in bidding.moves(state) if move not in unsound}
    leanings = {PASS: -_BID} if state.auction.best else {}
    leanings[usual] = _BID if state.is_coinche else _TAKE
    return Values(values, Unit.ESTIMATE, leanings=leanings)


def _played_out(world: State, contract: Contract) -> Count:
    deal = bidding.begin_play(world, contract).deal
    thumb = Thumb(deal.rules, Aims(SIDES, 0, points(contract.trump)))
    return count(thumb.play_out(deal), contract.trump)
