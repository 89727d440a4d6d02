"""What the requests and their answers have told the whole table about one hand."""

from dataclasses import dataclass, replace

from games.cards.sept_familles.pack import Card, cards_of, family_of


@dataclass(frozen=True)
class Clues:
    holds: frozenset[Card] = frozenset()  # seen going into the hand
    lacks: frozenset[Card] = frozenset()
    lacked: frozenset[Card] = frozenset()  # until an unseen draw, which may have brought one
    families: frozenset[int] = frozenset()  # of each of these, it holds a card not yet seen

    def asking(self, card: Card) -> "Clues":
        family = family_of(card)
        shown = {family} if self.holds.isdisjoint(cards_of(family)) else set()
        return replace(self, lacks=self.lacks | {card}, families=self.families | shown)

    def lacking(self, card: Card) -> "Clues":
        return replace(self, lacks=self.lacks | {card})

    def giving(self, card: Card) -> "Clues":
        families = self.families if card in self.holds else self.families - {family_of(card)}
        return Clues(self.holds - {card}, self.lacks | {card}, self.lacked, families)

    def taking(self, card: Card) -> "Clues":
        return replace(self, holds=self.holds | {card}, lacks=self.lacks - {card})

    def drawing(self, asked: Card | None) -> "Clues":
        """An unseen card comes in: any but the one asked for, which would have been shown."""
        lacks = frozenset(() if asked is None else (asked,))
        return replace(self, lacks=lacks, lacked=self.lacked | self.lacks)

    def laying(self, family: int) -> "Clues":
        holds = self.holds.difference(cards_of(family))
        return replace(self, holds=holds, families=self.families - {family})
