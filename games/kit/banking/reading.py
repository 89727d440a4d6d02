"""Bets and table moves as they are typed."""

import re

from games.core import IllegalMove, Quoted, Text
from games.kit.banking.slips import most_on
from games.kit.banking.state import (
    CASH_OUT,
    CLEAR,
    CONFIRM,
    DOUBLE,
    LAPSE,
    REBUY,
    REPEAT,
    THROW,
    View,
    as_move,
)
from games.kit.banking.tapis import Tapis
from games.kit.jetons.amounts import fold_figures, read_amount

_SYNONYMS = {
    CONFIRM: "confirmer, confirm, valide, valider, ok, done, rien ne va plus",
    REPEAT: "rejouer, idem, encore, repeat, again, same, rebet",
    DOUBLE: "doubler, x2, x 2, 2x, *2",
    CLEAR: "effacer, annule, annuler, clear, cancel",
    REBUY: "recaver, rebuy, top up",
    CASH_OUT: "encaisser, cash out, cashout",
    LAPSE: "lapse",
}
_MOVES = {word: move for move, words in _SYNONYMS.items() for word in (move, *words.split(", "))}
_THROWS = (THROW, "lancer", "throw", "roll")
_VERB = re.compile(r"^(?:miser?|bet) ")
# Words that only say what sort of spot the numbers after them make.
_SORT = re.compile(
    r"^(?:(?:le|la|les|the|no|numero|number|plein|cheval|split|transversale|street|carre|corner"
    r"|sixain|line) )+"
)
_AMOUNT_FIRST = re.compile(r"(.+) (?:sur|on) (.+)")
_NUMBERS = re.compile(r"[0-9]{1,3}(?:[-/][0-9]{1,3})*")


def is_throw(typed: str) -> bool:
    return fold_figures(typed) in _THROWS


def read(view: View, typed: str) -> str | None:
    """`rouge 10`, `10 sur 17` and `7, 14, 21 5` (five on each) in canonical form."""
    text = _VERB.sub("", fold_figures(typed)).replace(" - ", "-")
    if text in _MOVES:
        return _MOVES[text]
    word, _, amount = text.partition(" ")
    if _MOVES.get(word) == REBUY:
        return f"{REBUY} {read_amount(amount)}"
    tapis, bets = view.state.tapis, []
    unpriced: list[str] = []
    for part in re.split(r" ?[,;] | ?;", text):
        spots, amount = _bet(view, part)
        unpriced += spots
        if not spots:
            return None
        if amount:
            bets += [
                (s, read_amount(amount, most_on(view.state, view.player, s))) for s in unpriced
            ]
            unpriced = []
    if unpriced:
        spot = unpriced[-1]
        raise IllegalMove("bank.needs_stake", spot=tapis.bets[spot].name, example=f"{spot} 10")
    return as_move(tuple(bets))


def _bet(view: View, text: str) -> tuple[list[str], str]:
    """The spots that one bet names, and its amount as typed."""
    tapis = view.state.tapis
    if found := _AMOUNT_FIRST.fullmatch(text):
        likeliest = found[2]
        readings = [(found[2], found[1])]
    else:
        likeliest, words = text.rpartition(" ")[0], text.split(" ")
        readings = [(" ".join(words[:n]), " ".join(words[n:])) for n in range(len(words), 0, -1)]
        if re.fullmatch(r"[0-9]+k? [a-z]{3}.*", text):  # `10 rouge`, unless it is `10 tout`
            readings.insert(0, (" ".join(words[1:]), words[0]))
    for where, amount in readings:
        spots = [_spot(tapis, name) for name in where.split(",")]
        if all(spots):
            return spots, amount
    offered = list(tapis.on_offer(view.state.point))
    if len(offered) == 1 and re.fullmatch(r"-?[0-9][0-9 .,k]*|tout|all", text):
        return offered, text
    if likeliest and re.search("[0-9]", text):
        how = Text(f"{tapis.game}.how_to_type")
        raise IllegalMove("bank.no_such_spot", typed=Quoted(likeliest[:40]), help=how)
    return [], ""


def _spot(tapis: Tapis, name: str) -> str:
    name = _SORT.sub("", name)
    if _NUMBERS.fullmatch(name):
        name = "-".join(map(str, sorted(map(int, re.split("[-/]", name)))))
    if name in tapis.bets:
        return name
    return next((bet.spot for bet in tapis.bets.values() if name in bet.aliases), "")
