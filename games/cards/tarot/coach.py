"""Tarot's own reasons: the bids, the call, the écart, the Petit and the Excuse."""

from collections.abc import Iterator

from games.cards.tarot import habits, robot
from games.cards.tarot.pack import BOUTS, EXCUSE, HALVES, PETIT, in_points, name, trumps_in
from games.cards.tarot.scoring import CONTRACTS, NEEDED
from games.cards.tarot.state import CHELEM, PLAY, POIGNEE, Phase, State, View, seen
from games.coaching import Counted, Decision, Scale
from games.coaching.reasons.tricks.cardplay import TrickCoach
from games.core import Text, Who
from games.kit.cards.pack import SUITS, Card, of_suit, suit_name, without
from games.kit.tricks.auction import PASS
from games.robots.tricks.reading import Reading
from games.robots.tricks.thumb import Aims, Thumb

# The shared reasons that count whole points, and tarot's own for them.
_IN_HALVES = {
    "cardplay.why_bank": "tarot.why_bank",
    "cardplay.why_feed": "tarot.why_feed",
    "cardplay.why_bet_on_partner": "tarot.why_bet_on_partner",
    "cardplay.why_gives_points": "tarot.why_gives_points",
}
# Those that take a seat for an opponent, which a secret partner is not.
_OF_OPPONENTS = {
    "cardplay.why_gives_points",
    "cardplay.why_cover",
    "cardplay.why_let_go",
    "cardplay.why_wasted",
    "cardplay.why_draw_trumps",
}


class TarotCoach(TrickCoach[State]):
    def aims(self, state: State) -> Aims:
        return robot.card_aims(state)

    def thumb(self, state: State) -> Thumb:
        return robot.thumb_of(state)

    def is_before_play(self, state: State) -> bool:
        return state.phase is not Phase.PLAYING

    def reading(self, view: View) -> Reading:
        return Reading(view.deal, self.aims(view.state), seen(view.state.ecart))

    def scale(self, decision: Decision[View]) -> Scale:
        if decision.view.state.phase is Phase.BIDDING:
            return Counted(20, kind="estimate")
        return Scale(10)  # as at a prise, whatever the contract

    def merits(self, decision: Decision[View], move: str) -> Iterator[Text]:
        view = decision.view
        if view.state.phase is Phase.PLAYING and not move.startswith(POIGNEE):
            return super().merits(decision, move)
        return _before_the_cards(view, move)

    def card_merits(self, at: Reading, card: Card) -> Iterator[Text]:
        others = [other for other in at.deal.playable if other != EXCUSE]
        if card == EXCUSE:
            if len(at.hand) <= 3:
                yield Text("tarot.why_excuse_now")
            elif at.deal.trick and min(map(HALVES.__getitem__, others)) > 1:
                yield Text("tarot.why_excuse_saves", card=name(others[-1]))
            elif at.deal.trick and all(map(at.is_trump, others)):
                yield Text("tarot.why_excuse_keeps_trump")
            return
        if card == PETIT and at.deal.trick and _is_safe(at, card):
            yield Text("tarot.why_petit_home")
        hunted = PETIT in at.may_hold(at.opponents(at.others))
        if not at.deal.trick and at.is_trump(card) and not at.above(card) and hunted:
            yield Text("tarot.why_hunt", card=name(card))
        if at.deal.trick[:1] != (EXCUSE,):
            yield from _as_at_tarot(at, card, super().card_merits(at, card))
        lowest = [other for other in others if other != PETIT][-1:]
        if at.deal.trick and all(map(at.is_trump, others)) and lowest == [card]:
            yield Text("tarot.why_lowest_trump", card=name(card), petit=PETIT in others)

    def card_faults(self, at: Reading, card: Card, better: Card | None) -> Iterator[Text]:
        if card == PETIT and not _is_safe(at, card):
            yield Text("tarot.why_petit_risked")
        if card != EXCUSE and EXCUSE in at.hand and len(at.hand) == 2:
            yield Text("tarot.why_excuse_kept")
        if EXCUSE not in (card, *at.deal.trick[:1]):
            yield from _as_at_tarot(at, card, super().card_faults(at, card, better))


def _is_safe(at: Reading, card: Card) -> bool:
    winner = at.winner(card)
    is_ours = winner == at.deal.turn or at.is_partner(winner)
    return is_ours and not (at.threats(card) if EXCUSE not in at.deal.trick else at.later)


def _as_at_tarot(at: Reading, card: Card, reasons: Iterator[Text]) -> Iterator[Text]:
    """The shared reasons that hold here. To them the Excuse is a low card, which it is not."""
    is_secret = max(at.aims.sides) > 1
    for reason in reasons:
        facts = dict(reason.facts)
        if (is_secret and reason.key in _OF_OPPONENTS) or name(EXCUSE) in facts.values():
            continue
        if reason.key == "cardplay.why_wasted" and EXCUSE in at.hand:
            continue
        if key := _IN_HALVES.get(reason.key):
            helper = facts.get("who", Who(at.deal.turn))
            yield Text(key, card=name(card), who=helper, points=in_points(HALVES[card]))
        else:
            yield reason


def _before_the_cards(view: View, move: str) -> Iterator[Text]:
    state, hand = view.state, view.hand
    bouts, trumps = sum(card in BOUTS for card in hand), len(trumps_in(hand))
    held = Text("tarot.holding", trumps=trumps, bouts=bouts, kings=sum(c[0] == "R" for c in hand))
    _, *cards = move.split()
    if move in CONTRACTS:
        yield Text("tarot.why_bid", held=held, needed=NEEDED[bouts])
    elif move == PASS == habits.bid(state, hand):
        yield Text("tarot.why_pass", held=held, outbid=bool(state.times))
    elif state.phase is Phase.CALLING and cards[0] not in hand:
        suit = cards[0][-1]
        count = len(of_suit(hand, suit))
        yield Text("tarot.why_call", card=name(cards[0]), suit=suit_name(suit), count=count)
    elif state.phase is Phase.DISCARDING:
        kept = without(hand, cards)
        if voids := tuple(suit_name(s) for s in SUITS if of_suit(hand, s) and not of_suit(kept, s)):
            yield Text("tarot.why_void", suits=voids)
        if any(HALVES[card] > 1 for card in cards):
            yield Text("tarot.why_put_away", points=in_points(sum(HALVES[c] for c in cards)))
    elif move in (PLAY, CHELEM) and (move == CHELEM) == habits.is_sure_chelem(hand, state.ecart):
        yield Text(f"tarot.why_{move}")
    elif move.startswith(POIGNEE) and view.seat == state.taker:
        yield Text("tarot.why_poignee")
