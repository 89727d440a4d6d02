"""An imagined deal played to its end, quickly: a set of cards is an integer, a bit for each.

Nobody peeks: each asks by its own hand and by what the requests have shown.
"""

from collections.abc import Iterable
from typing import NamedTuple

from games.cards.sept_familles.pack import SIZE, Card, cards_of, family_of
from games.cards.sept_familles.state import State, Table
from games.core import Seat
from games.kit.seats import round_from

_MOST_REQUESTS = 200


class _Style(NamedTuple):
    """What a request is worth, counted in cards of its family that the asker holds."""

    rival_avowed: int  # the rival has shown that it holds the family
    own_avowed: int  # the request gives nothing away
    refused: int  # the rival lacked the card, but may have drawn it since
    last_card: int
    seen_there: int = 20


_RIVAL = _Style(rival_avowed=4, own_avowed=0, refused=-7, last_card=0)  # much as level 2 asks
_OWN = _Style(rival_avowed=0, own_avowed=2, refused=-2, last_card=4)


def _bits(cards: Iterable[Card]) -> int:
    return sum(1 << card for card in cards)


class Playout:
    def __init__(self, table: Table) -> None:
        self._table, players = table, len(table.clues)
        in_play = (family for family, owner in enumerate(table.owners) if owner is None)
        self._families = {family: _bits(cards_of(family)) for family in in_play}
        self._seen = _bits(card for clues in table.clues for card in clues.holds)
        self._refused = [_bits(clues.lacks | clues.lacked) for clues in table.clues]
        self._avowed = [sum(self._families[f] for f in clues.families) for clues in table.clues]
        self._after = [list(round_from(seat + 1, players)) for seat in range(players)]
        left = _MOST_REQUESTS if table.limit is None else table.limit - table.requests
        self._requests = min(left, _MOST_REQUESTS)

    def families_won(self, state: State, first: tuple[Card, Seat]) -> int:
        """How many more families the player on turn lays down, starting with this request."""
        table, families = self._table, self._families
        hands, pioche = list(map(_bits, state.hands)), [1 << c for c in reversed(state.pioche)]
        seen, refused, avowed = self._seen, self._refused.copy(), self._avowed.copy()
        turn, card, asked, won = table.turn, 1 << first[0], first[1], 0
        for _ in range(self._requests):
            family = families[family_of(card.bit_length() - 1)]
            if not (table.any_family or hands[turn] & family & seen):
                avowed[turn] |= family
            refused[turn] |= card
            refused[asked] |= card
            given = hands[asked] & card
            got = given or (pioche.pop() if pioche else 0)
            hands[asked] ^= given
            hands[turn] |= got
            if given & ~seen:
                avowed[asked] &= ~family
            seen |= got & card
            if got:
                family = families[family_of(got.bit_length() - 1)]
                if hands[turn] & family == family:
                    hands[turn] ^= family
                    won += turn == table.turn
            if got != card:
                turn = self._after[turn][0] if table.with_pioche else asked
            if not (pioche and all(hands)):
                for seat in (turn, *self._after[turn]):
                    if pioche and not hands[seat]:
                        hands[seat] = pioche.pop()
                holders = [seat for seat in self._after[turn - 1] if hands[seat]]
                if len(holders) <= 2 and not pioche:
                    last = sum(hands).bit_count() // SIZE
                    return won + last * (holders[:1] == [table.turn])
                turn = holders[0]
            barred = asked if given and table.must_change else None
            targets = [seat for seat in self._after[turn][:-1] if hands[seat] and seat != barred]
            card, asked = self._request(turn, targets, hands, seen, refused, avowed)
        return won

    def _request(
        self,
        turn: Seat,
        targets: list[Seat],
        hands: list[int],
        seen: int,
        refused: list[int],
        avowed: list[int],
    ) -> tuple[int, Seat]:
        rival_avowed, own_avowed, if_refused, last_card, seen_there = (
            _OWN if turn == self._table.turn else _RIVAL
        )
        hand, best, choice = hands[turn], -100, (0, turn)
        shown = avowed[turn] | hand & seen
        open_to_all = sum(hands) if self._table.any_family else 0
        for family in self._families.values():
            if (held := hand & family) or open_to_all & family:
                wanted, worth = family ^ held, held.bit_count()
                worth += last_card * (worth == SIZE - 1) + (own_avowed if shown & family else 0)
                for seat in targets:
                    if cards := wanted & seen & hands[seat]:
                        merit = worth + seen_there
                    elif cards := wanted & ~seen & ~refused[seat]:
                        merit = worth + (rival_avowed if avowed[seat] & family else 0)
                    else:
                        # With no pioche, a card once refused cannot have come since.
                        hope = if_refused if self._table.with_pioche else -seen_there
                        cards, merit = wanted & ~seen or wanted, worth + hope
                    if merit > best:
                        best, choice = merit, (cards & -cards, seat)
        return choice
