"""French playing cards: packs, dealing, sorting, names and buttons.

A card is its canonical move, rank first: `7♦`, `10♠`, `V♣`, `A♥`, or `joker`. Twins from two
packs are equal. `games.kit.cards.typed` reads the cards that a player types.
"""

import re
from collections.abc import Collection, Iterable, Sequence
from typing import TypeAlias

from games.core import Chance, Choice, Draft, IllegalMove, Seat, Text, Words, joined
from games.core.controls.pickers import plays, toggles
from games.kit.seats import round_from

Card: TypeAlias = str
Cards: TypeAlias = tuple[Card, ...]
Hands: TypeAlias = tuple[Cards, ...]
Rank: TypeAlias = str
Suit: TypeAlias = str

JOKER: Card = "joker"
HIDDEN: Card = "?"  # in a view, a card whose back alone is seen
SUITS: tuple[Suit, ...] = ("♠", "♥", "♣", "♦")  # as a hand is sorted: the colours alternate
TRUMPS: Suit = "T"  # in a pack whose trumps are a suit of their own
RED_SUITS = ("♥", "♦")

ACE_HIGH: tuple[Rank, ...] = ("A", "R", "D", "V", "10", "9", "8", "7", "6", "5", "4", "3", "2")
KING_HIGH: tuple[Rank, ...] = ("R", "D", "V", "A", *ACE_HIGH[4:])  # écarté and its kin
RISING: tuple[Rank, ...] = ("A", *ACE_HIGH[:0:-1])  # A 2 3 … R, as runs are built

_SUIT_IDS = {"♠": "spades", "♥": "hearts", "♣": "clubs", "♦": "diamonds", TRUMPS: "trumps"}


def rank_of(card: Card) -> Rank:
    """The joker's rank is `joker`."""
    return card if card == JOKER else card[:-1]


def suit_of(card: Card) -> Suit:
    """The joker's suit is empty."""
    return "" if card == JOKER else card[-1]


def is_red(card: Card) -> bool:
    return card[-1] in RED_SUITS


def of_suit(held: Iterable[Card], suit: Suit) -> Cards:
    return tuple(card for card in held if card[-1] == suit)


def face_up(held: Iterable[Card]) -> Cards:
    """Those of a view's cards that are not `HIDDEN`."""
    return tuple([card for card in held if card != HIDDEN])


def pack(size: int, *, copies: int = 1, jokers: int = 0) -> Cards:
    """The pack of 32, 36 or 52 cards, so many times over, and so many jokers in all."""
    single = tuple(rank + suit for suit in SUITS for rank in ACE_HIGH[: size // 4])
    return single * copies + (JOKER,) * jokers


PACK_32 = pack(32)
PACK_52 = pack(52)


def cards(written: str) -> Cards:
    """Cards written in code or in a test, in order: `7♦ V♠ joker`, or suit first, `♠ARD10 ♥7`."""
    found: list[Card] = []
    for word in written.split():
        ranks = re.findall(r"10|[^-]", word[1:])
        found += [rank + word[0] for rank in ranks] if word[0] in SUITS else [word]
    if unknown := set(found) - {*PACK_52, JOKER}:
        raise ValueError(f"no such cards: {sorted(unknown)}")
    return tuple(found)


def in_order(
    held: Iterable[Card], ranks: Sequence[Rank] = ACE_HIGH, *, by_rank: bool = False
) -> Cards:
    """Sorted by suit and then as `ranks` run, or the other way round. Jokers come last."""

    def place(card: Card) -> tuple[int, int]:
        if card == JOKER:
            return len(PACK_52), 0
        suit, rank = SUITS.index(card[-1]), ranks.index(card[:-1])
        return (rank, suit) if by_rank else (suit, rank)

    return tuple(sorted(held, key=place))


def without(held: Iterable[Card], taken: Iterable[Card]) -> Cards:
    """What is left, in the same order, once one copy of each card is taken. All must be there."""
    left = list(held)
    for card in taken:
        left.remove(card)
    return tuple(left)


def take(hand: Cards, taken: Iterable[Card]) -> Cards:
    """`without`, for a player's move: a card that is not in the hand is refused."""
    left = list(hand)
    for card in taken:
        if card not in left:
            key = "cards.named_too_often" if card in hand else "cards.not_in_hand"
            raise IllegalMove(key, card=short(card))
        left.remove(card)
    return tuple(left)


# Dealing


def deal(
    shuffled: Cards,
    players: int,
    each: int | None = None,
    *,
    first: Seat = 0,
    ranks: Sequence[Rank] | None = ACE_HIGH,
) -> tuple[Hands, Cards]:
    """The hands by seat, sorted unless `ranks` is None, and the rest of the pack.

    `first` takes a whole hand off the top, then the next seat, so a scripted pack reads hand by
    hand. Without `each` every card is dealt, and the first served get the odd ones.
    """
    even, odd = divmod(len(shuffled), players) if each is None else (each, 0)
    hands: list[Cards] = [()] * players
    for turn, seat in enumerate(round_from(first, players)):
        size = even + (turn < odd)
        hand, shuffled = shuffled[:size], shuffled[size:]
        hands[seat] = hand if ranks is None else in_order(hand, ranks)
    return tuple(hands), shuffled


def redeal(
    chance: Chance,
    whole_pack: Cards,
    sizes: Sequence[int],
    known: Sequence[Cards],
    gone: Iterable[Card] = (),
    *,
    ranks: Sequence[Rank] | None = ACE_HIGH,
) -> tuple[Hands, Cards]:
    """For `imagine`: hands of these sizes, and the cards left over, shuffled.

    Each hand keeps its `known` cards, and one that is wholly known keeps its order too. `gone`
    are the cards seen elsewhere.
    """
    unseen = without(whole_pack, [*gone, *(card for hand in known for card in hand)])
    rest = chance.shuffled("redeal", unseen)
    hands = []
    for size, hand in zip(sizes, known, strict=True):
        drawn, rest = rest[: size - len(hand)], rest[size - len(hand) :]
        hands.append(in_order(hand + drawn, ranks) if drawn and ranks else hand + drawn)
    return tuple(hands), rest


def own_hand(hands: Hands, seat: Seat | None) -> Hands:
    """What a seat knows of the hands: its own, and nothing of the others."""
    return tuple(hand if holder == seat else () for holder, hand in enumerate(hands))


# Names


def short(card: Card) -> Words:
    """`V♠`, which English readers see as `J♠`."""
    if card == JOKER:
        return Text("cards.joker")
    return joined("", (rank_letter(card[:-1]), card[-1])) if card[0] in "VDR" else card


def shorts(held: Iterable[Card]) -> Words:
    """`V♠ 10♠ 7♦`, or a dash for no card."""
    named = [short(card) for card in held]
    return joined(" ", named) if named else "–"


def long(card: Card, *, article: bool = False) -> Text:
    """`valet de pique`, or with its article `le valet de pique`."""
    if card == JOKER:
        return Text("cards.joker.the" if article else "cards.joker")
    rank = rank_name(card[:-1], article=article)
    return Text("cards.long", rank=rank, suit=suit_name(card[-1]))


def rank_letter(rank: Rank) -> Words:
    return Text("cards.letter", rank=rank) if rank in ("V", "D", "R") else rank


def rank_name(rank: Rank, *, plural: bool = False, article: bool = False) -> Text:
    """`valet`, `valets` or `le valet`."""
    return Text(
        "cards.ranks" if plural else "cards.the_rank" if article else "cards.rank", rank=rank
    )


def suit_name(suit: Suit) -> Text:
    """`pique`, or `spades`."""
    return Text("cards.suit", suit=_SUIT_IDS[suit])


def suit_label(suit: Suit) -> Words:
    """`♠ pique`."""
    return joined(" ", (suit, suit_name(suit)))


def hand_line(hand: Cards) -> Text:
    """The line of a text form that gives the reader's own hand."""
    return Text("cards.your_hand", cards=shorts(hand), count=len(hand))


# Buttons


def card_buttons(
    hand: Cards, allowed: Collection[Card] | None = None, move: str = "{}"
) -> list[Choice]:
    """A button a card, which plays the template `move`. Those not allowed stay, greyed.

    None is red: a phone draws ♥ and ♦ in red.
    """
    return [
        plays(move.format(card), short(card), enabled=allowed is None or card in allowed)
        for card in dict.fromkeys(hand)
    ]


def card_toggles(hand: Cards, draft: Draft) -> list[Choice]:
    """For picking several cards of a hand that has no twins."""
    return toggles({card: short(card) for card in hand}, draft)
