"""The moves as they are tapped and typed. One tap bets and confirms."""

import re

from games.casino.blackjack import wording
from games.casino.blackjack.hands import DECLINE, DOUBLE, HIT, INSURE, SPLIT, STAND
from games.casino.blackjack.state import SPOT, State, View
from games.core import Field, Form, Prompt, Text, Tone, Who, Words, fold
from games.core.controls.pickers import plays
from games.kit.banking import house, reading
from games.kit.banking.state import AGAIN, CASH_OUT, CLEAR, CONFIRM, REBUY, total
from games.kit.cards.family import read_word

AT_ONCE = f", {CONFIRM}"  # ends a bet that is confirmed by the same move

DECISIONS = {
    HIT: "tire tirer unecarte hit card twist",
    STAND: "rester stop servi servie stand stay stick",
    DOUBLE: "doubler doubledown",
    SPLIT: "separer partage partager split splitte",
    INSURE: "assurer assurance insure insurance",
    DECLINE: "refuser pasdassurance decline noinsurance",
}
_ANSWERS = {INSURE: "oui yes", DECLINE: "non no"}
_CONFIRMING = re.compile(r"[ ,;]+(?:et |and )?(?:confirm(?:er?)?|valider?|ok)$")


def read(view: View, typed: str) -> str | None:
    state = view.state
    spellings = _ANSWERS if state.insuring else {} if state.to_throw else {CONFIRM: "passe pass"}
    if move := read_word(typed, DECISIONS) or read_word(typed, spellings):
        return move
    bet, at_once = _CONFIRMING.subn("", fold(typed))
    move = reading.read(view, bet if at_once else typed)
    if move and move.startswith(SPOT):
        stake = sum(map(int, re.findall(r"\d+", move)))
        return f"{SPOT} {stake}{AT_ONCE * at_once}"
    return None if at_once else move


def stakes(state: State) -> list[int]:
    most = min(state.tapis.options.number("mise_max"), state.tapis.options.number("cave"))
    return [
        stake
        for stake in ((20, 100, 200, 500) if most >= 1000 else (2, 10, 20, 50))
        if stake <= most
    ]


def bet(stake: int) -> str:
    return f"{SPOT} {stake}{AT_ONCE}"


def bets(view: View) -> list[str]:
    """The moves of a betting window, with the stakes that have a button."""
    state, seat = view.state, view.player
    if view.slip:
        moves = [CONFIRM, CLEAR]
    else:
        stack, last = state.unstaked(seat), total(state.accounts[seat].played[0])
        moves = [bet(stake) for stake in stakes(state) if stake <= stack]
        moves += [AGAIN, CONFIRM] if 0 < last <= stack else [CONFIRM]
    return [*moves, *([REBUY] if house.may_rebuy(state, seat) else []), CASH_OUT]


def label(state: State, move: str) -> Words:
    if move.startswith(SPOT):
        return Text("bank.chip", value=int(move.removesuffix(AT_ONCE).removeprefix(SPOT)))
    if move == CONFIRM and not _unconfirmed(state):
        return Text("blackjack.sit_out")
    return Text(f"blackjack.{move}" if move in DECISIONS else f"bank.{move.split()[0]}")


def prompt(state: State) -> Prompt:
    """The same for all, since the board's buttons are shared."""
    return _decisions(state) if state.to_throw else _bets(state)


def _unconfirmed(state: State) -> bool:
    return any(state.slips[seat] for seat in state.waiting)


def _bets(state: State) -> Prompt:
    chips = tuple(plays(bet(n), label(state, bet(n)), Tone.GO) for n in stakes(state))
    field = Field(Text("bank.stake_field"), Text("blackjack.stake_example"))
    other = Form("autre", Text("bank.other_stake"), (field,), f"{SPOT} {{}}{AT_ONCE}")
    played = any(account.played[0] for account in state.accounts)
    again = [plays(AGAIN, label(state, AGAIN), Tone.CHOSEN)] if played else []
    moves = [CONFIRM, *([CLEAR] if _unconfirmed(state) else [])]
    moves += [REBUY] if any(house.may_rebuy(state, seat) for seat in state.seated) else []
    last = tuple(plays(move, label(state, move)) for move in (*moves, CASH_OUT))
    ask = Text("blackjack.ask_bet", unconfirmed=_unconfirmed(state))
    return Prompt(ask, (chips, (*again, other), last))


def _decisions(state: State) -> Prompt:
    offered = {move for seat in state.waiting for move in state.moves(seat)}
    moves = (INSURE, DECLINE) if state.insuring else (HIT, STAND, DOUBLE, SPLIT)
    tones = {HIT: Tone.GO, STAND: Tone.CHOSEN, DECLINE: Tone.CHOSEN}
    row = tuple(
        plays(move, label(state, move), tones.get(move, Tone.PLAIN), enabled=move in offered)
        for move in moves
    )
    if state.insuring:
        return Prompt(Text("blackjack.ask_insurance"), (row,))
    hands = tuple(
        Text("blackjack.has", who=Who(seat), count=wording.counted(state.box(seat).hand))
        for seat in state.waiting
    )
    # Seven long names would not fit the question; the picture has every total.
    ask = Text("blackjack.ask_card", hands=hands) if len(hands) <= 3 else Text("blackjack.ask_all")
    return Prompt(ask, (row,))
