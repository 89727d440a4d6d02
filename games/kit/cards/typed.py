"""Cards as people type them: `7♦`, `7k`, `sept de carreau`, `7 of diamonds`, `V♠`, `JS`.

Both languages' words and letters are accepted from anyone. Where they clash (`c` is cœur, or
clubs), the player's language decides; without one, the candidates are listed.
"""

import re
from collections.abc import Mapping
from typing import NamedTuple

from games.core import IllegalMove, fold, joined
from games.kit.cards.pack import JOKER, SUITS, Card, Cards, Rank, Suit


def _lexicon(words: Mapping[str, str]) -> dict[str, str]:
    return {word: meaning for meaning, spellings in words.items() for word in spellings.split()}


_RANKS = _lexicon(
    {
        "A": "a 1 as ace aces un one",
        "2": "2 deux two deuce",
        "3": "3 trois three",
        "4": "4 quatre four",
        "5": "5 cinq five",
        "6": "6 six",
        "7": "7 sept seven",
        "8": "8 huit eight",
        "9": "9 neuf nine",
        "10": "10 t dix ten",
        "V": "v j valet valets jack jacks knave",
        "D": "d q dame dames reine queen queens",
        "R": "r k roi rois king kings",
    }
)
_EITHER = "♥♣"
_SUITS = _lexicon(
    {
        "♠": "♠ ♤ p s pi pic pique piques spade spades",
        "♥": "♥ ♡ ❤ h co coeur coeurs heart hearts",
        "♦": "♦ ♢ k d ca carreau carreaux diamond diamonds",
        "♣": "♣ ♧ t tr cl trefle trefles club clubs",
        _EITHER: "c",
    }
)
_JOKERS = ("joker", "jokers", "jk", "🃏", "*", "★")
_FILLERS = ("de", "of", "le", "la", "les", "l", "the", "et", "and")
# A letter that is both a rank and a suit, standing alone, is a suit in this language.
_SUIT_LETTER_IN = {"k": "fr", "t": "fr", "d": "en"}


class _Word(NamedTuple):
    text: str
    glued: bool  # to the word before


def read_card(typed: str, language: str | None) -> Card | None:
    """The one card that the text names; None if it is anything else."""
    named = read_cards(typed, language)
    return named[0] if named and len(named) == 1 else None


def read_cards(typed: str, language: str | None) -> Cards | None:
    """The cards that the text names, in order; None if anything else is there.

    Cards may share a suit or a rank: `5 6 7 de pique`, `♠5-6-7`, `8♥♦♣`.
    """
    words = [
        _Word(found[2], not found[1])
        for found in re.finditer(r"([\s,;:+/.'-]*)(1[0-9]|[a-z]+|[^\s,;:+/.'-])", fold(typed))
        if found[2] not in _FILLERS
    ]
    leading = next((word.text for word in words if word.text not in _JOKERS), "")
    suit_first = _is_plain_suit(leading)
    named = _suit_first(words) if suit_first else _rank_first(words, language)
    return named if named is None else tuple(_settled(card, language) for card in named)


def read_suit(typed: str, language: str | None) -> Suit | None:
    suit = _SUITS.get(fold(typed).strip(":"))
    return suit and _settled(suit, language)


def read_rank(typed: str) -> Rank | None:
    return _RANKS.get(re.sub(r"^(?:l'|(?:le|la|the) )", "", fold(typed)))


def _settled(named: str, language: str | None) -> str:
    if not named.endswith(_EITHER):
        return named
    hearts, clubs = (named.removesuffix(_EITHER) + suit for suit in _EITHER)
    if language is None:
        raise IllegalMove("core.ambiguous", moves=joined(", ", (hearts, clubs)))
    return hearts if language == "fr" else clubs


def _is_plain_suit(word: str) -> bool:
    return word in _SUITS and word not in _RANKS


def _ranks_in(word: str) -> list[Rank] | None:
    """One rank, or a run of their letters: `ard`."""
    if word in _RANKS:
        return [_RANKS[word]]
    return [_RANKS[letter] for letter in word] if set(word) <= set("avdrjqkt") else None


def _suit_first(words: list[_Word]) -> Cards | None:
    named: list[Card] = []
    suit, unused = SUITS[0], False
    for word, _ in words:
        if word in _JOKERS:
            named.append(JOKER)
        elif _is_plain_suit(word) and not unused:
            suit, unused = _SUITS[word], True
        elif ranks := _ranks_in(word):
            named += (rank + suit for rank in ranks)
            unused = False
        else:
            return None
    return None if unused else tuple(named)


def _rank_first(words: list[_Word], language: str | None) -> Cards | None:
    named: list[Card] = []
    pending: list[Rank] = []  # ranks, and jokers among them, that wait for their suit
    last_rank = ""
    for place, (word, glued) in enumerate(words):
        after = words[place + 1].text if place + 1 < len(words) else ""
        suit_follows = _is_plain_suit(after) or (after in _SUITS and place + 2 == len(words))
        is_suit_letter = _SUIT_LETTER_IN.get(word) == (language or "fr")
        ends_card = not suit_follows and (glued or not after or is_suit_letter)
        suit = None
        if word in _JOKERS:
            (pending if pending else named).append(JOKER)
        elif _is_plain_suit(word) or (word in _SUITS and pending and ends_card):
            suit = _SUITS[word]
        elif word[0] in _RANKS and word[1:] in _SUITS and not (suit_follows and _ranks_in(word)):
            pending.append(_RANKS[word[0]])
            suit = _SUITS[word[1:]]
        elif ranks := _ranks_in(word):
            pending += ranks
        else:
            return None
        if suit:
            pending = pending or [last_rank]
            named += (rank if rank == JOKER else rank + suit for rank in pending)
            last_rank = next(rank for rank in reversed(pending) if rank != JOKER)
            pending = []
    return None if pending else tuple(named)
