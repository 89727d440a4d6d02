"""A game of sept familles: what lies open on the table, and what is hidden."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from games.cards.sept_familles.clues import Clues
from games.cards.sept_familles.pack import Card, cards_of, family_of, spelt
from games.core import Seat

Hand: TypeAlias = tuple[Card, ...]
Answer: TypeAlias = Literal["given", "refused", "pioche", "bonne_pioche"]

RECENT = 10


class Request(NamedTuple):
    asker: Seat
    asked: Seat
    card: Card
    answer: Answer

    @property
    def granted(self) -> bool:
        return self.answer in ("given", "bonne_pioche")


@dataclass(frozen=True)
class Table:
    """All that is public."""

    turn: Seat
    owners: tuple[Seat | None, ...]  # who laid down each family of the pack
    clues: tuple[Clues, ...]
    with_pioche: bool  # the pioche is the draw pile
    must_change: bool  # whoever has just given a card cannot be asked next
    limit: int | None  # on `requests`
    any_family: bool = False  # a request needs no card of the family in hand
    requests: int = 0
    fruitless: int = 0  # requests since one last completed a family
    recent: tuple[Request, ...] = ()
    # Taken at the end, when no request could fail. It is told, so the views have to hold it.
    swept: tuple[int, ...] = ()

    def laid_by(self, seat: Seat) -> list[int]:
        return [family for family, owner in enumerate(self.owners) if owner == seat]


@dataclass(frozen=True)
class State:
    table: Table
    hands: tuple[Hand, ...]
    pioche: tuple[Card, ...]  # from the top


@dataclass(frozen=True)
class View:
    table: Table
    seat: Seat | None
    hand: Hand
    sizes: tuple[int, ...]
    pioche: int

    @property
    def families(self) -> list[int]:
        """Those of which the hand holds a card."""
        return sorted(set(map(family_of, self.hand)))

    @property
    def askable(self) -> list[int]:
        """The families from which a card may be asked for."""
        if self.table.any_family and self.hand:
            return [family for family, owner in enumerate(self.table.owners) if owner is None]
        return self.families

    @property
    def wanted(self) -> list[Card]:
        return [card for f in self.askable for card in cards_of(f) if card not in self.hand]

    @property
    def targets(self) -> list[Seat]:
        """Whom the player on turn may ask."""
        table, players = self.table, len(self.sizes)
        others = [seat for seat, size in enumerate(self.sizes) if size and seat != table.turn]
        if not table.recent and not table.with_pioche:
            return [min(others, key=lambda seat: (table.turn - seat) % players)]
        if table.must_change and (last := table.recent[-1]).granted and last.asker == table.turn:
            return [seat for seat in others if seat != last.asked]
        return others

    @property
    def moves(self) -> list[str]:
        targets = self.targets
        return [request_move(card, asked) for card in self.wanted for asked in targets]

    def is_avowed(self, family: int) -> bool:
        """Whether the table knows that the player on turn holds a card of it."""
        clues = self.table.clues[self.table.turn]
        return family in clues.families or family in map(family_of, clues.holds)

    def seen_with(self, card: Card) -> Seat | None:
        """Who holds this card, if the whole table saw them get it."""
        return next((s for s, clues in enumerate(self.table.clues) if card in clues.holds), None)


def request_move(card: Card, asked: Seat) -> str:
    return f"{spelt(card)} {asked + 1}"
