"""The 48 cards. Each is its rank and its suit's initial: `3d`, `Rc`, `Vb`, `Ae`."""

from dataclasses import dataclass

from games.core import Text
from games.kit.cards.pack import Card, Cards, Suit, rank_of, suit_of
from games.kit.tricks.deal import TrickRules

SUITS = {"d": "deniers", "c": "coupes", "b": "batons", "e": "epees"}
RANKS = ("A", "R", "C", "V", "9", "8", "7", "6", "5", "4", "3", "2")  # from the top, names apart
PACK: Cards = tuple(rank + suit for suit in SUITS for rank in RANKS)

# From the top. The first four are the aluettes, and the others the as doubles.
NAMED = {
    "3d": "monsieur",
    "3c": "madame",
    "2d": "borgne",
    "2c": "vache",
    "9c": "grand-neuf",
    "9d": "petit-neuf",
    "2b": "grand-deux",
    "2e": "petit-deux",
}
ACES: Cards = tuple(f"A{suit}" for suit in SUITS)
STRONG: Cards = (*NAMED, *ACES)  # the cards that have a sign

_HEIGHTS = {card: len(RANKS) - RANKS.index(rank_of(card)) for card in PACK} | {
    card: len(RANKS) + len(NAMED) - place for place, card in enumerate(NAMED)
}


@dataclass(frozen=True)
class Rules(TrickRules):
    def suit(self, card: Card) -> Suit:
        return ""  # any card answers any other

    def height(self, card: Card) -> int:
        return _HEIGHTS[card]

    def taker(self, trick: Cards) -> int | None:
        """A tie at the top makes the trick pourri: nobody takes it."""
        heights = [_HEIGHTS[card] for card in trick]
        return heights.index(best) if heights.count(best := max(heights)) == 1 else None


RULES = Rules(PACK, RANKS)


def name(card: Card) -> Text:
    """`la Vache`, `le roi de coupes`."""
    if card in NAMED:
        return Text(f"aluette.{message_id(NAMED[card])}")
    return Text("aluette.card", rank=rank_of(card), suit=SUITS[suit_of(card)])


def button(card: Card) -> Text:
    """`Vache`, `Roi 🏆`."""
    if card in NAMED:
        return Text(f"aluette.{message_id(NAMED[card])}.short")
    return Text("aluette.card.short", rank=rank_of(card), suit=SUITS[suit_of(card)])


def message_id(word: str) -> str:
    return word.replace("-", "_")
