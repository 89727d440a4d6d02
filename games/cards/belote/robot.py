"""A belote robot. Level 2 plays by `habits`, and level 1 by the plainest of them.

Level 3 plays imagined deals out, and leaves a habit only for a clear gain. Its values are half its
team's lead on the deal's score, which makes a card's points count once.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial
from math import sqrt

from games.cards.belote import bidding, habits
from games.cards.belote.guess import guesser
from games.cards.belote.pack import points
from games.cards.belote.scoring import Contract, Count, Pair, count, score
from games.cards.belote.state import COINCHE, SURCOINCHE, State, View, clues
from games.cards.belote.thumb import SIDES, BeloteThumb, thumb_for
from games.core import Chance, Seat
from games.kit.cards.pack import Suit
from games.kit.tricks.auction import PASS, Call
from games.kit.tricks.deal import Trick
from games.robots import Effort, Robot, Unit, Values, unweighed
from games.robots.sampling import means, worlds
from games.robots.tricks.cardplay import weigh_cards
from games.robots.tricks.reading import Reading
from games.robots.tricks.thumb import Aims

WORLDS = 1500  # for a bid, whose outcome varies far more than a card's
# What must be gained to leave a habit.
_CONVENTION, _HABIT, _TAKE, _BID = 4, 1, 4, 25
_LUCK = 1.3  # what a full search may gain by luck alone: about a standard error


class BeloteRobot(Robot[View]):
    def weigh(self, view: View, effort: Effort, chance: Chance) -> Values[str]:
        level = effort.level
        if not view.state.contract:
            usual = habits.bid(view.state, timid=level == 1)
            return _bids(view, usual, effort, chance) if level == 3 else unweighed(usual)
        if len(view.deal.playable) == 1:
            return unweighed(view.deal.playable[0])
        aims, namer = card_aims(view.state), view.state.namer
        at = Reading(view.deal, aims, clues=clues(view))
        convention = habits.convention(at, namer)
        if level == 1 and not convention:
            return weigh_cards(view.deal, aims, effort, chance)
        usual = convention or habits.card(at, namer)
        if level < 3:
            return unweighed(usual)
        effort = effort._replace(share=effort.share / 2, priced=effort.priced | {usual})
        guess, thumb = guesser(view), BeloteThumb(view.deal.rules, aims)
        values = weigh_cards(
            view.deal, aims, effort, chance, lambda own: guess(own).deal, thumb=thumb
        )
        margin = (_CONVENTION if convention else _HABIT) + _doubt(effort)
        return values._replace(leanings={usual: margin * stakes(view.state)})


def stakes(state: State) -> int:
    """How much more a deal is worth than at classique, since coinche also scores the bid."""
    return (2 if state.is_coinche else 1) * (state.contract.times if state.contract else 1)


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


def _bids(view: View, usual: str, effort: Effort, chance: Chance) -> Values[str]:
    """A take is set against what the others would do with the turned card.

    At coinche each move is valued as if it were the last word, and a pass with no bid at nothing.
    """
    state, seat, guess = view.state, view.state.speaker, guesser(view)

    @cache
    def contract_after(move: str) -> Contract | None:
        call = bidding.call_of(state, move) or state.auction.best
        times = 4 if move == SURCOINCHE else 2 if move == COINCHE or state.to_answer else 1
        return bidding.contract_of(state, call, times) if call else None

    def worth(world: _World, move: str) -> float:
        contract = contract_after(move) or (world.left_to_others() if state.turned else None)
        return _lead(contract, world.played_out(contract), state.held, seat) if contract else 0

    # Others bid on more than imagined deals credit them with, so a double or a pass looks too good.
    unsound = {COINCHE, SURCOINCHE} - {usual, *effort.priced}
    moves = [move for move in bidding.moves(state) if move not in unsound]
    deals = worlds(lambda own: _World(guess(own)), WORLDS, effort, chance)
    leanings: dict[str, float] = {PASS: -_BID} if state.auction.best else {}
    leanings[usual] = (_BID if state.is_coinche else _TAKE) + _doubt(effort)
    values = means(moves, deals, worth, {usual, *effort.priced})
    return Values(values, Unit.ESTIMATE, leanings=leanings)


def _doubt(effort: Effort) -> float:
    """The fewer the imagined deals, the more of a gain is their luck."""
    return _LUCK / sqrt(effort.share)


class _World:
    """An imagined deal before the play. Bids in one suit share a play-out."""

    def __init__(self, state: State) -> None:
        self._state = state
        self._counts: dict[tuple[Suit, Seat | None], Count] = {}

    def played_out(self, contract: Contract) -> Count:
        key = contract.trump, contract.taker if self._state.turned else None
        if key not in self._counts:
            deal = bidding.begin_play(self._state, contract).deal
            tricks = thumb_for(deal.rules).play_out(deal)
            self._counts[key] = count(tricks, contract.trump)
        return self._counts[key]

    def left_to_others(self) -> Contract | None:
        """Who takes after a pass, if all go by their habits."""
        state, move = self._state, PASS
        while True:
            call = bidding.call_of(state, move) or Call(state.speaker)
            if call.level:
                return bidding.contract_of(state, call)
            state = replace(state, auction=state.auction.after(call))
            if state.auction.speaker is None:
                return None
            move = habits.bid(state)
