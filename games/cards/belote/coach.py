"""Belote's bids are told by the cards that back them, and its leads by who took."""

from collections.abc import Iterator

from games.cards.belote import bidding, habits, robot
from games.cards.belote.pack import Rules
from games.cards.belote.state import COINCHE, State, View, clues
from games.coaching import Counted, Decision, Scale
from games.coaching.reasons.tricks.cardplay import TrickCoach
from games.core import Seat, Text, Who, Words
from games.kit.cards.pack import SUITS, Cards, Suit, of_suit, short, shorts, suit_name, suit_of
from games.kit.tricks.auction import PASS
from games.robots.tricks.reading import Reading
from games.robots.tricks.thumb import Aims


class BeloteCoach(TrickCoach[State]):
    def aims(self, state: State) -> Aims:
        return robot.card_aims(state)

    def is_before_play(self, state: State) -> bool:
        return not state.contract

    def banked(self, state: State, seat: Seat) -> float:
        return super().banked(state, seat) / 2  # as the robot's values are

    def reading(self, view: View) -> Reading:
        return Reading(view.deal, self.aims(view.state), clues=clues(view))

    def scale(self, decision: Decision[View]) -> Scale:
        state = decision.view.state
        least = (12 if state.contract else 18) * robot.stakes(state)
        return Counted(least, kind="estimate")

    def loss(self, decision: Decision[View], played: str) -> float | None:
        """A café habit has the benefit of the doubt: play-outs know nothing of what it signals."""
        gap = decision.gap(played)
        return gap and max(0, gap - max(0, decision.values.leanings.get(played, 0)))

    def merits(self, decision: Decision[View], move: str) -> Iterator[Text]:
        view = decision.view
        if not (contract := view.state.contract):
            yield from _bid_merits(view, move)
            return
        at, taker = self.reading(view), view.state.namer
        is_small_lead = not view.deal.trick and at.is_trump(move) and at.above(move)
        to_draw = at.may_hold(at.opponents(at.others), contract.trump)
        if is_small_lead and to_draw and at.is_partner(taker):
            yield Text("belote.why_trump_to_taker", who=Who(taker), card=short(move))
        yield from super().merits(decision, move)

    def faults(self, decision: Decision[View], move: str) -> Iterator[Text]:
        view = decision.view
        if contract := view.state.contract:
            defends = decision.seat % 2 != contract.taker % 2
            if defends and not view.deal.trick and suit_of(move) == contract.trump:
                yield Text("belote.why_not_their_trumps", who=Who(contract.taker))
            yield from super().faults(decision, move)
        elif (call := bidding.call_of(view.state, move)) and call.suit:
            held = _held(view)
            if not _partners_bid(view, call.suit) and not _tops(held, call.suit):
                yield Text("belote.why_no_tops", suit=suit_name(call.suit))


def _bid_merits(view: View, move: str) -> Iterator[Text]:
    state, held, best = view.state, _held(view), view.state.auction.best
    if (call := bidding.call_of(state, move)) and (trump := call.suit):
        suit, aces = suit_name(trump), habits.side_aces(held, trump)
        if _partners_bid(view, trump) and (help_ := _tops(held, trump) + aces):
            yield Text("belote.why_support", suit=suit, cards=shorts(help_))
        elif _tops(held, trump) or len(of_suit(held, trump)) > 2:
            yield Text("belote.why_bid", suit=suit, trumps=_trumps(held, trump), aces=len(aces))
    elif move == COINCHE and best and best.suit:
        if stoppers := _tops(held, best.suit) + habits.side_aces(held, best.suit):
            yield Text("belote.why_coinche", cards=shorts(stoppers))
    elif move == PASS == habits.bid(state):
        if state.to_answer:
            yield Text("belote.why_no_surcoinche")
        elif best and best.seat % 2 == state.speaker % 2:
            yield Text("belote.why_leave_it", who=Who(best.seat))
        elif best:
            yield Text("belote.why_no_overbid", bid=bidding.bid_name(best.level, best.suit))
        else:
            calls = (bidding.call_of(state, other) for other in bidding.moves(state))
            named = {call.suit for call in calls if call}
            suits = (suit for suit in SUITS if suit in named)
            trump = max(suits, key=lambda suit: habits.strength(held, suit))
            trumps, aces = _trumps(held, trump), habits.side_aces(held, trump)
            yield Text("belote.why_pass", suit=suit_name(trump), trumps=trumps, aces=len(aces))


def _held(view: View) -> Cards:
    """With the turned card, which a taker gets."""
    turned = view.state.turned
    return (*view.hand, turned) if turned else view.hand


def _trumps(hand: Cards, trump: Suit) -> Words:
    """In the order that they would have."""
    return shorts(Rules(trump=trump).in_order(of_suit(hand, trump)))


def _tops(hand: Cards, trump: Suit) -> Cards:
    return tuple(card for card in (f"V{trump}", f"9{trump}") if card in hand)


def _partners_bid(view: View, suit: Suit) -> bool:
    partner = (view.state.speaker + 2) % 4
    return any(call.seat == partner and call.suit == suit for call in view.state.auction.calls)
