"""What a deal scores. Whatever comes in twos is by team: a seat's is its number modulo 2."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from games.cards.belote.pack import belote_cards, points
from games.core import Seat
from games.kit.cards.pack import Suit
from games.kit.tricks.deal import Trick

Pair: TypeAlias = tuple[int, int]

BELOTE = 20
CAPOT = 250  # the bid to take every trick


class Contract(NamedTuple):
    taker: Seat
    trump: Suit
    bid: int = 0  # none in classique
    times: int = 1  # 2 once coinched, 4 once surcoinched


class Count(NamedTuple):
    """What each team has made."""

    tricks: Pair  # their points, with the last trick's bonus
    belote: Pair = (0, 0)
    annonces: Pair = (0, 0)
    capot: int | None = None  # the team that took every trick

    def total(self, team: int) -> int:
        return self.tricks[team] + self.belote[team] + self.annonces[team]


class Score(NamedTuple):
    verdict: Literal["made", "failed", "litige"]
    marks: Pair
    held: int = 0  # by a litige, for the winners of the next deal that has any


def for_team(team: int, own: int, other: int = 0) -> Pair:
    return (other, own) if team else (own, other)


def count(tricks: Sequence[Trick], trump: Suit | None, annonces: Pair = (0, 0)) -> Count:
    """The tricks so far, or all eight. A belote counts once both its cards have fallen."""
    worth, pair = points(trump).__getitem__, belote_cards(trump)
    taken, holders = [0, 0], []
    for leader, cards, winner in tricks:
        taken[(winner or 0) % 2] += sum(map(worth, cards))
        holders += [(leader + cards.index(card)) % 4 for card in pair if card in cards]
    has_belote = len(holders) == 2 and holders[0] == holders[1]
    belote = for_team(holders[0] % 2, BELOTE) if has_belote else (0, 0)
    capot = None
    if len(tricks) == 8:
        last = (tricks[-1].winner or 0) % 2
        if all((trick.winner or 0) % 2 == last for trick in tricks):
            capot, annonces = last, for_team(last, sum(annonces))
        taken[last] += 10 if capot is None else 100
    return Count((taken[0], taken[1]), belote, annonces, capot)


def score(contract: Contract, made: Count, held: int = 0) -> Score:
    return _coinche(contract, made) if contract.bid else _classique(contract.taker % 2, made, held)


def _classique(takers: int, made: Count, held: int) -> Score:
    defence = 1 - takers
    ours, theirs = made.total(takers), made.total(defence)
    if ours > theirs:
        return Score("made", for_team(takers, ours + held, theirs))
    if ours == theirs:
        return Score("litige", for_team(defence, theirs), held + ours)
    everything = 252 if made.capot == defence else 162
    won = everything + sum(made.annonces) + made.belote[defence] + held
    return Score("failed", for_team(defence, won, made.belote[takers]))


def _coinche(contract: Contract, made: Count) -> Score:
    takers = contract.taker % 2
    ours, theirs, swept = made.total(takers), made.total(1 - takers), made.capot == takers
    is_made = (swept if contract.bid == CAPOT else ours >= contract.bid) and ours > theirs
    if is_made and contract.times == 1:
        return Score("made", for_team(takers, _rounded(ours + contract.bid), _rounded(theirs)))
    winners = takers if is_made else 1 - takers
    won = (250 if swept else 160) + contract.bid + sum(made.annonces) + made.belote[winners]
    marks = for_team(winners, won * contract.times, made.belote[1 - winners])
    return Score("made" if is_made else "failed", marks)


def _rounded(total: int) -> int:
    return (total + 5) // 10 * 10
