"""What a deal scores, from the side of the attack: the taker, and any partner."""

from collections.abc import Sequence
from typing import NamedTuple

from games.cards.tarot.pack import BOUTS, EXCUSE, HALVES, PETIT
from games.core import Seat
from games.kit.tricks.deal import Trick

CONTRACTS = {"prise": 1, "garde": 2, "garde sans": 4, "garde contre": 6}  # and their multipliers
GARDE, GARDE_CONTRE = 2, 6
NEEDED = (56, 51, 41, 36)  # by the number of bouts
POIGNEES = {3: (13, 15, 18), 4: (10, 13, 15), 5: (8, 10, 13)}  # the trumps shown, by players
POIGNEE_POINTS = (20, 30, 40)


class Count(NamedTuple):
    """What the attack has won. A feat is 1 if it is the attack's, and -1 if the defence's."""

    halves: int
    bouts: int
    petit_au_bout: int = 0
    chelem: int = 0

    @property
    def needed(self) -> int:
        return NEEDED[self.bouts]

    @property
    def is_made(self) -> bool:
        return self.halves >= 2 * self.needed

    @property
    def margin(self) -> int:
        """A half point goes to the winning side."""
        return (abs(self.halves - 2 * self.needed) + 1) // 2


class Score(NamedTuple):
    """Each defender pays the sum."""

    contract: int
    poignees: int
    petit_au_bout: int
    chelem: int


def excuse_wins(tricks: Sequence[Trick], attack: Sequence[Seat]) -> bool:
    """Whether it was led to the last trick by a side that has won all the others."""
    *earlier, (leader, cards, _) = tricks
    side = leader in attack
    return cards[0] == EXCUSE and all((trick.winner in attack) == side for trick in earlier)


def count(tricks: Sequence[Trick], attack: Sequence[Seat], times: int) -> Count:
    """Of a whole deal. The side that gets the cards set aside has all that the other lacks."""
    won = [trick.winner in attack for trick in tricks]
    last_tricks = [-1]
    if excuse_wins(tricks, attack):
        won[-1], last_tricks = won[0], [-1, -2]
    halves, bouts = [0, 0], [0, 0]  # the defence's, then the attack's
    for number, ((leader, cards, _), side) in enumerate(zip(tricks, won, strict=True), 1):
        halves[side] += sum(map(HALVES.__getitem__, cards))
        bouts[side] += sum(map(cards.__contains__, BOUTS))
        if EXCUSE in cards and number < len(tricks):
            # It goes home, and a low card is paid for it.
            owner = (leader + cards.index(EXCUSE)) % len(cards) in attack
            for tally, amount in ((halves, HALVES[EXCUSE] - 1), (bouts, 1)):
                tally[side] -= amount
                tally[owner] += amount
    if times != GARDE_CONTRE:
        halves[1], bouts[1] = sum(HALVES.values()) - halves[0], len(BOUTS) - bouts[0]
    petit = sum(1 if won[n] else -1 for n in last_tricks if PETIT in tricks[n].cards)
    return Count(halves[1], bouts[1], petit, all(won) - (not any(won)))


def score(made: Count, times: int, poignees: int = 0, *, announced: bool = False) -> Score:
    sign = 1 if made.is_made else -1
    chelem = 200 * made.chelem
    if announced:
        chelem += 200 if made.chelem > 0 else -200
    contract = sign * (25 + made.margin) * times
    return Score(contract, sign * poignees, 10 * times * made.petit_au_bout, chelem)


def marks(each: int, attack: Sequence[Seat], players: int) -> tuple[int, ...]:
    """By seat. The taker, first of the attack, gets the balance."""
    others = [each if seat in attack else -each for seat in range(players)]
    others[attack[0]] -= sum(others)
    return tuple(others)
