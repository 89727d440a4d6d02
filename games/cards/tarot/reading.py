"""Tarot's moves as people type them: `cavalier de cœur`, `atout 12`, `écart 2 3 4 pique V♦`."""

import re

from games.cards.tarot.contract import discard_move
from games.cards.tarot.pack import ALL_TRUMPS, EXCUSE, PETIT, RANKS
from games.cards.tarot.state import CALL, CHELEM, PLAY, POIGNEE, Phase
from games.core import fold
from games.kit.cards.pack import Card, Cards, Rank
from games.kit.cards.typed import read_rank, read_suit
from games.kit.tricks.auction import PASS, PASS_WORDS

_WORDS = {
    PASS: PASS_WORDS,
    "prise": ("prise", "petite", "prends", "prend", "take", "small"),
    "garde": ("garde", "guard"),
    "garde sans": ("garde sans", "garde sans le chien", "guard without"),
    "garde contre": ("garde contre", "garde contre le chien", "guard against"),
    PLAY: ("joue", "jouer", "jouez", "jeu", "play"),
    CHELEM: ("chelem", "slam"),
}
_CALLING = ("appelle", "appel", "appeler", "call")
_DISCARDING = ("ecart", "ecarte", "ecarter", "discard")
_SHOWING = ("poignee", "handful")
_NAMED = {"petit": PETIT, "excuse": EXCUSE, "fool": EXCUSE}
_CAVALIER = ("c", "cav", "cavalier", "n", "knight")
_FILLERS = ("de", "of", "le", "la", "l", "the", "et", "and")
_MARKED_TRUMP = re.compile(r"([0-9]+) (?:d')?atout\b(?! [0-9])|\b(?:atout|trump) ?([0-9]+)")


def read(phase: Phase, typed: str, language: str | None) -> str | None:
    text = fold(typed)
    for move, words in _WORDS.items():
        if text.replace("-", " ") in words:
            return move
    verb, _, rest = text.partition(" ")
    if verb in _SHOWING:
        return f"{POIGNEE} {rest}".strip() if re.fullmatch(r"[0-9]{0,2}", rest) else None
    rest = rest if verb in _CALLING + _DISCARDING else text
    calls = verb in _CALLING or (phase is Phase.CALLING and verb not in _DISCARDING)
    if calls and (suit := read_suit(rest, language)):
        return f"{CALL} R{suit}"
    if not (cards := read_cards(rest, language)):
        return None
    if not calls and (verb in _DISCARDING or phase is Phase.DISCARDING):
        return discard_move(cards)
    return None if len(cards) > 1 else f"{CALL} {cards[0]}" if calls else cards[0]


def read_cards(text: str, language: str | None) -> Cards | None:
    """Ranks take the next suit that is named. A number that none follows is a trump."""
    words = _words(text)
    if len(words) == 2 and _is_suit(words[0]) and not _rank(words[0]):
        words.reverse()
    cards: list[Card] = []
    pending: list[str] = []
    for word, after in zip(words, [*words[1:], ""], strict=False):
        is_rank_of_next = _rank(word) and _is_suit(after) and not _rank(after)
        if word in _NAMED or word.startswith("#") or (word in ALL_TRUMPS and word not in RANKS):
            cards.append(_NAMED.get(word, word.removeprefix("#")))
        elif pending and _is_suit(word) and not is_rank_of_next:
            cards += (f"{_rank(rank)}{read_suit(word, language)}" for rank in pending)
            pending = []
        elif _rank(word):
            pending.append(word)
        else:
            return None
    bare = [card for card in cards if card.isdigit()] + pending
    return (*cards, *pending) if all(word in ALL_TRUMPS for word in bare) else None


def _words(text: str) -> list[str]:
    """A number that is said to be a trump is marked `#`, and a card such as `vp` is split."""
    text = _MARKED_TRUMP.sub(lambda found: f" #{found[1] or found[2]} ", text.replace("#", "?"))
    words: list[str] = []
    for word in re.findall(r"#?[0-9]+|[a-z]+|[^\s,;:+/.'-]", text):
        is_whole = word in _NAMED or _rank(word) or _is_suit(word) or not _is_suit(word[1:])
        words += [] if word in _FILLERS else [word] if is_whole else [word[0], word[1:]]
    return words


def _rank(word: str) -> Rank | None:
    rank = "C" if word in _CAVALIER else read_rank(word)
    return "1" if rank == "A" else rank


def _is_suit(word: str) -> bool:
    return read_suit(word, "fr") is not None
