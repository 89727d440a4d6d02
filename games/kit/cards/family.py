"""What the children's card games share: a choice of pack, a full deal, moves of one word."""

import re
from collections.abc import Iterable, Mapping

from games.core import Chance, Option, Options, Seat, Text, Who, fold
from games.kit.cards.pack import Cards, Hands, deal, hand_line, pack

PACK = Option("paquet", "32", ("32", "52"), texts="family-cards")
PACK_BY_NUMBERS = Option("paquet", "auto", ("auto", "32", "52"), texts="family-cards")


def chosen_pack(options: Options, players: int) -> Cards:
    if options["paquet"] == "auto":
        return pack(32 if players <= 4 else 52)
    return pack(options.number("paquet"))


def deal_out(chance: Chance, whole_pack: Cards, players: int) -> tuple[Seat, Hands]:
    """Eldest, who sits after a dealer drawn by lot, and every card in a hand, unsorted."""
    eldest = (chance.below("dealer", players) + 1) % players
    hands, _ = deal(chance.shuffled("deal", whole_pack), players, first=eldest, ranks=None)
    return eldest, hands


def read_word(typed: str, spellings: Mapping[str, str]) -> str | None:
    """The move that was typed, as itself or in one of its other spellings."""
    word = re.sub(r"(?<=[a-z])[ ']+", "", fold(typed).rstrip(" !."))
    return next((move for move, more in spellings.items() if word in (move, *more.split())), None)


def hand_lines(hand: Cards, sizes: Iterable[int]) -> list[Text]:
    """For a text form: how many cards each seat holds, and the reader's own."""
    counts = tuple(
        Text("family-cards.holds", who=Who(seat), count=size) for seat, size in enumerate(sizes)
    )
    return [Text("family-cards.sizes", counts=counts), *([hand_line(hand)] if hand else [])]
