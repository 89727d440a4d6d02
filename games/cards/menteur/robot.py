"""When to lie, and when to call.

Level 1 lies only when it must, and calls on a whim. Level 2 counts the suit, and bluffs now and
then. Level 3 plays imagined deals forward, and remembers who has been caught lying.
"""

from collections import Counter
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from math import comb

from games.cards.menteur.state import ACCEPT, CALL, View, imagine
from games.core import Chance, Seat
from games.kit.cards.pack import HIDDEN, SUITS, suit_of
from games.robots import Effort, Robot, Unit, Values, unweighed
from games.robots.sampling import means, worlds

ROLLOUTS = 10_000
HORIZON = 16
WIN = 12  # in cards
NERVES = 0.3  # in cards: how much level 3 lets chance sway it, so as not to be read like a book


@dataclass
class _Model:
    """A game reduced to suits, which are numbered."""

    hands: list[list[int]]  # how many of each suit
    pile: list[tuple[Seat, int]]
    suit: int
    turn: Seat
    per_suit: int
    opens_face_up: bool
    to_go: int
    winner: Seat | None = None

    def copy(self) -> "_Model":
        return replace(self, hands=[hand.copy() for hand in self.hands], pile=self.pile.copy())

    def lay(self, card: int, claim: int) -> None:
        seat = self.turn
        self.hands[seat][card] -= 1
        self.pile.append((seat, card))
        self.suit, self.turn, self.to_go = claim, (seat + 1) % len(self.hands), self.to_go - 1
        if not any(self.hands[seat]):
            if card == claim:
                self.winner = seat
            else:
                self.call()

    def call(self) -> None:
        layer, card = self.pile[-1]
        if card != self.suit:
            self.turn = layer
        for _, suit in self.pile:
            self.hands[self.turn][suit] += 1
        self.pile = []

    def suspicion(self, sizes: list[int]) -> float:
        """From their own cards alone, how much the player on turn leans to calling: 1 is a call."""
        if len(self.pile) <= self.opens_face_up:
            return 0
        hand, layer = self.hands[self.turn], self.pile[-1][0]
        if sum(hand) == 1:
            return 0 if hand[self.suit] else 1
        own = [card for seat, card in self.pile if seat == self.turn]
        laid = sum(seat == layer for seat, _ in self.pile)
        unseen = len(SUITS) * self.per_suit - sum(hand) - len(own)
        elsewhere = self.per_suit - hand[self.suit] - own.count(self.suit)
        odds = _ran_out(unseen, elsewhere, sizes[layer] + laid, laid)
        return (odds + 0.2 * (sizes[layer] == 1) + 0.15 * (not hand[self.suit])) / 0.6

    def usual_card(self, *, bluff: bool = False) -> tuple[int, int]:
        """The card and the claim of a sensible player."""
        hand = self.hands[self.turn]
        held = [suit for suit, count in enumerate(hand) if count]
        claim = self.suit
        if not self.pile:
            allowed = (s for s in range(len(SUITS)) if self.opens_face_up or s != self.suit)
            claim = max(allowed, key=hand.__getitem__)
            bluff = bluff and not self.opens_face_up
        lies = [suit for suit in held if suit != claim]
        # The last card is turned over, so a true one is worth keeping for the end.
        saving = self.pile and sum(hand) == 2
        if lies and (bluff or saving or not hand[claim]):
            return min(lies, key=hand.__getitem__), claim
        return claim, claim

    def play_on(self, me: Seat) -> float:
        """How many cards better off than the best rival, some turns later."""
        for _ in range(HORIZON):
            if self.winner is not None:
                break
            if self.suspicion([sum(hand) for hand in self.hands]) >= 1:
                self.call()
            elif self.to_go:
                self.lay(*self.usual_card())
        sizes = [sum(hand) for hand in self.hands]
        mine = sizes.pop(me)
        won = 0 if self.winner is None else WIN if self.winner == me else -WIN / len(sizes)
        return won + (min(sizes) + sum(sizes) / len(sizes)) / 2 - mine


class MenteurRobot(Robot[View]):
    """Level 3's values are in cards: see `_Model.play_on`."""

    def weigh(self, view: View, effort: Effort, chance: Chance) -> Values[str]:
        if effort.level == 3:
            return _by_trial(view, effort, chance)
        luck = chance.below("luck", 100) / 100
        if effort.level == 2:
            return _by_counting(view, luck, chance)
        stuck = len(view.hand) == 1 and view.table.suit not in view.lowest
        if view.may_call and luck < (0.6 if stuck else 0.25):
            return unweighed(CALL)
        true = [move for move in view.lays if _parts(view, move)[0] == _parts(view, move)[1]]
        return unweighed(chance.pick("card", true or view.lays))


def _by_counting(view: View, luck: float, chance: Chance) -> Values[str]:
    """A call scores its suspicion; a lay, a half for the usual card and a half for the claim."""
    model = _imagined(view, chance)
    scores = {CALL: model.suspicion(list(view.sizes))} if view.may_call else {}
    leanings = dict.fromkeys(scores, (luck - 0.5) * 0.6)
    card, claim = model.usual_card(bluff=chance.below("bluff", 6) == 0)
    for move in view.lays:
        laid, claimed = _parts(view, move)
        scores[move] = 1 if move == ACCEPT else ((laid == card) + (claimed == claim)) / 2
    return Values(scores, Unit.RANK, leanings=leanings)


def _by_trial(view: View, effort: Effort, chance: Chance) -> Values[str]:
    moves = [*view.lays, *[CALL] * view.may_call]

    def tried(imagined: _Model, move: str) -> float:
        model = imagined.copy()
        if move == CALL:
            model.call()
        elif move == ACCEPT:
            model.pile = []
        else:
            model.lay(*_parts(view, move))
        return model.play_on(view.table.turn)

    deals = worlds(partial(_imagined, view), min(2400, ROLLOUTS // len(moves)), effort, chance)
    draws = zip(moves, chance.numbers("nerves", [100] * len(moves)), strict=True)
    nerves = {move: NERVES * draw / 100 for move, draw in draws}
    return Values(means(moves, deals, tried, effort.priced), Unit.ESTIMATE, leanings=nerves)


def _parts(view: View, move: str) -> tuple[int, int]:
    """The suit of the card that a move lays, and the suit that it claims."""
    if move == ACCEPT:
        return -1, -1
    laid, claim = view.suits_of(move)
    return SUITS.index(laid), SUITS.index(claim)


def _imagined(view: View, chance: Chance) -> _Model:
    """A deal that fits the view, in which the others mostly told the truth when they could."""
    table, state = view.table, imagine(view, chance)
    claimed = table.suit or (table.verdict.suit if table.verdict else "")
    suit = SUITS.index(claimed) if claimed else -1
    counts = (Counter(map(suit_of, hand)) for hand in state.hands)
    hands = [[count[each] for each in SUITS] for count in counts]
    pile = [(s, SUITS.index(suit_of(c))) for s, c in zip(table.layers, state.pile, strict=True)]
    unseen = [place for place, card in enumerate(view.pile) if card == HIDDEN]
    for place in unseen:
        hands[pile[place][0]][pile[place][1]] += 1
    for place, luck in zip(unseen, chance.numbers("bluffs", [100] * len(unseen)), strict=True):
        seat, hand = pile[place][0], hands[pile[place][0]]
        lies, truths = table.lies[seat], table.truths[seat]
        bluffs = luck / 100 < (0.6 * lies + 0.6) / (lies + truths + 4)
        false = [card for card, count in enumerate(hand) if count and card != suit]
        card = false[luck % len(false)] if false and (bluffs or not hand[suit]) else suit
        hand[card] -= 1
        pile[place] = (seat, card)
    to_go = table.limit - table.laid
    return _Model(
        hands, pile, suit, table.turn, table.size // len(SUITS), table.opens_face_up, to_go
    )


@lru_cache(maxsize=8192)
def _ran_out(unseen: int, of_suit: int, held: int, laid: int) -> float:
    """The odds that so many unseen cards hold fewer of the suit than were `laid` as such."""
    ways = sum(comb(of_suit, n) * comb(unseen - of_suit, held - n) for n in range(laid))
    return ways / comb(unseen, held)
