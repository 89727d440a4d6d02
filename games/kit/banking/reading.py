"""Bets and table moves as they are typed."""

import re
from typing import NamedTuple

from games.core import IllegalMove, Quoted, Who
from games.core.controls.numbers import fold_figures, in_words
from games.kit.banking.slips import most_on
from games.kit.banking.state import (
    AGAIN,
    CASH_OUT,
    CLEAR,
    CONFIRM,
    DOUBLE,
    LAPSE,
    REBUY,
    REPEAT,
    View,
    as_move,
    total,
)
from games.kit.banking.tapis import Tapis
from games.kit.dice.throwing import THROW, is_throw
from games.kit.jetons.amounts import EVERYTHING, HALF, read_amount

_SYNONYMS = {
    CONFIRM: "confirmer, confirm, valide, valider, ok, done, rien ne va plus",
    REPEAT: "rejouer, idem, encore, repeat, again, same, rebet",
    AGAIN: "meme mise, memes mises, same again",
    DOUBLE: "doubler, x2, x 2, 2x, *2",
    CLEAR: "effacer, annule, annuler, clear, cancel",
    REBUY: "recaver, rebuy, top up",
    CASH_OUT: "encaisser, cash out, cashout",
    LAPSE: "lapse",
}
_MOVES = {word: move for move, words in _SYNONYMS.items() for word in (move, *words.split(", "))}
_SPIN = re.compile(r"spin(?: the wheel)?|tourner?(?: la roue)?|(?:je )?lancer? la b(?:ill|oul)e")
_VERB = re.compile(r"^(?:(?:je )?(?:miser?|joue|mets?)|(?:i )?bet) ")
_BETWEEN_BETS = re.compile(
    r" ?; ?| ?, | (?:et|and|\+) (?!un\b|onze)"
    # Between digits a comma may belong to one number, unless a number and its stake follow.
    r"|(?<![0-9]),|,(?![0-9])|,(?=[0-9]{1,2}(?:-[0-9]+)* [0-9])"
)
_ARTICLES = re.compile(r"^(?:(?:sur|on|le|la|les|the|no|numero|number) |l'|n° ?|#)+")
_AMOUNT_ON_SPOT = re.compile(r"(.+) (?:sur|on) (.+)")
_NUMBERS = re.compile(r"(?!00)[0-9]{1,2}(?:[-/][0-9]{1,2})*")
_LONGEST_BET = 6  # words


class _Bet(NamedTuple):
    spots: list[str]
    amount: str  # as typed, if it was


def read_at_throw(view: View, typed: str) -> str:
    """Once the bets are closed, the thrower may throw, and anyone cash out."""
    state, move = view.state, _MOVES.get(fold_figures(typed))
    if move == CASH_OUT:
        return move
    if view.seat != state.thrower:
        raise IllegalMove("bank.bets_are_closed")
    if move == LAPSE:
        return move
    if move == CONFIRM or _is_throw(typed):
        return THROW
    raise IllegalMove("bank.only_throw")


def _is_throw(typed: str) -> bool:
    return is_throw(typed) or bool(_SPIN.fullmatch(fold_figures(typed).removeprefix("🎲 ")))


def read(view: View, typed: str) -> str | None:
    """`rouge 10`, `10 sur 17` and `7, 14, 21 5` (five on each) in canonical form."""
    text = fold_figures(re.sub("[:=]", " ", ";".join(typed.splitlines())))
    text = _VERB.sub("", text).replace(" - ", "-")
    if text in _MOVES:
        return _MOVES[text]
    if _is_throw(typed):
        if (shooter := view.state.shooter) is None:
            raise IllegalMove("bank.bets_first")
        if shooter != view.seat:
            raise IllegalMove("bank.not_your_dice", who=Who(shooter))
        return THROW
    word, _, amount = text.partition(" ")
    if _MOVES.get(word) == REBUY:
        return f"{REBUY} {read_amount(amount)}"
    tapis, slip = view.state.tapis, []
    unpriced: list[str] = []
    for part in filter(None, map(str.strip, _BETWEEN_BETS.split(text))):
        for spots, amount in _run_on(tapis, part.split()) or [_lone_bet(view, part)]:
            if not spots:
                return None
            unpriced += spots
            if amount:
                slip += [(spot, _stake(view, spot, amount)) for spot in unpriced]
                unpriced = []
    if unpriced:
        spot = unpriced[-1]
        raise IllegalMove("bank.needs_stake", spot=tapis.bets[spot].name, example=f"{spot} 10")
    return as_move(tuple(slip)) if slip else None


def _stake(view: View, spot: str, amount: str) -> int:
    """`tout` is the most that the table allows, and `moitié` half of the jetons in hand."""
    state, seat = view.state, view.player
    if amount in HALF:
        return read_amount(amount, state.unstaked(seat) - total(state.slips[seat]))
    return read_amount(amount, most_on(state, seat, spot))


def _run_on(tapis: Tapis, words: list[str]) -> list[_Bet]:
    """The bets of `rouge 10 noir 5`. Bare numbers are not paired: `7 14 21 5` may be three bets."""
    bets = []
    while words:
        for size in range(min(len(words), _LONGEST_BET), 1, -1):
            bet = _bet(tapis, words[:size])
            if bet and _is_amount(bet.amount) and not any(map(str.isdigit, bet.spots)):
                break
        else:
            return []
        bets.append(bet)
        words = words[size:]
    return bets


def _lone_bet(view: View, text: str) -> _Bet:
    tapis = view.state.tapis
    # `1 000` and `deux cents` are no bets on the 1 and the 2.
    one_number = re.fullmatch(r"[1-9][0-9]{0,2}(?: 000)+", text) or in_words(text)
    if (not one_number or _spot(tapis, text)) and (bet := _bet(tapis, text.split())):
        return bet
    offered, how = list(tapis.on_offer(view.state.point)), tapis.how_to_type
    if len(offered) == 1 and (_is_amount(text) or re.fullmatch(r"-?[0-9][0-9 .,k]*", text)):
        return _Bet(offered, text)
    # `37 100` is far likelier a bet on a number that is not there.
    if _is_amount(text) and not re.fullmatch(r"[0-9]+ [1-9][0-9]*", text):
        raise IllegalMove("bank.needs_spot", typed=Quoted(text[:40]), help=how)
    head, _, last = text.rpartition(" ")
    found = _AMOUNT_ON_SPOT.fullmatch(text)
    named = found[2] if found else last if _is_amount(head) and not _is_amount(last) else head
    if named and re.search("[0-9]", text):
        raise IllegalMove("bank.no_such_spot", typed=Quoted(named[:40]), help=how)
    return _Bet([], "")


def _bet(tapis: Tapis, words: list[str]) -> _Bet | None:
    """A spot and its stake, in either order. Of two numbers, the first is the spot."""
    if found := _AMOUNT_ON_SPOT.fullmatch(" ".join(words)):
        spots = _spots(tapis, found[2])
        return _Bet(spots, found[1]) if spots else None
    cuts = [(" ".join(words[:n]), " ".join(words[n:])) for n in range(len(words), 0, -1)]
    bets = (_Bet(_spots(tapis, where), amount) for where, amount in cuts)
    usual = next((bet for bet in bets if bet.spots), None)
    if usual and (not usual.amount or _is_amount(usual.amount)):
        return usual
    for amount, where in reversed(cuts[1:]):
        numbered = where[0].isdigit() or in_words(where) is not None
        priced = _is_amount(amount) or re.match("[-0-9]", amount)
        if (amount in EVERYTHING + HALF or (priced and not numbered)) and _spots(tapis, where):
            return _Bet(_spots(tapis, where), amount)
    return usual


def _is_amount(text: str) -> bool:
    try:
        return bool(read_amount(text, everything=2))
    except IllegalMove:
        return False


def _spots(tapis: Tapis, names: str) -> list[str]:
    spots = [_spot(tapis, name) for name in names.split(",")]
    return spots if all(spots) else []


def _spot(tapis: Tapis, name: str) -> str:
    name = _ARTICLES.sub("", name)
    if (number := in_words(name)) is not None:
        name = str(number)
    if _NUMBERS.fullmatch(name):
        name = "-".join(map(str, sorted(map(int, re.split("[-/]", name)))))
    if name in tapis.bets:
        return name
    if spot := next((bet.spot for bet in tapis.bets.values() if name in bet.aliases), ""):
        return spot
    # `cheval 17 20`: the word must be true of the numbers.
    sort, _, numbers = name.partition(" ")
    if any(sort in bet.sorts for bet in tapis.bets.values()):
        spot = _spot(tapis, _ARTICLES.sub("", numbers).replace(" ", "-"))
    return spot if spot and sort in tapis.bets[spot].sorts else ""
