"""The game's contract, and its betting window. The cards are in `coup`."""

from collections.abc import Sequence
from dataclasses import replace

from games.casino.blackjack import controls, coup, wording
from games.casino.blackjack.controls import AT_ONCE, DECISIONS
from games.casino.blackjack.state import SPOT, BlackjackTapis, State, View
from games.core import (
    Bets,
    Chance,
    Draft,
    Event,
    Fact,
    IllegalMove,
    Prompt,
    Seat,
    Setup,
    Step,
    Text,
    Who,
    Window,
    Words,
)
from games.kit.banking import house, slips, words
from games.kit.banking.coup import open_window
from games.kit.banking.state import (
    AGAIN,
    CASH_OUT,
    CONFIRM,
    LAPSE,
    REBUY,
    REPEAT,
    Account,
    as_slip,
    total,
)
from games.kit.banking.table import HOUSE_OPTIONS, BankTable


class Blackjack(BankTable[State, View]):
    id = "blackjack"
    tapis = BlackjackTapis
    nature = "mixed"
    players = range(1, BlackjackTapis.places + 1)
    usual_players = 3
    options = HOUSE_OPTIONS
    presets = {"court": {"coups": "5"}}
    rules_parts = ("blackjack.rules", "bank.rules_house", "bank.rules_waiting")

    def rules_facts(self, setup: Setup) -> dict[str, Fact]:
        lacks = dict.fromkeys(("may_rotate", "pauses", "shooter"), False)
        return {**super().rules_facts(setup), **lacks, "edge": wording.house_edge()}

    def start(self, setup: Setup, chance: Chance) -> Step[State]:
        accounts = tuple(Account(stack, -stack) for stack in setup.stacks)
        return open_window(State(self.tapis(setup.options), accounts, ((),) * len(accounts))), []

    def window(self, state: State) -> Window:
        deciding = None if state.to_throw else tuple(filter(state.is_keen, state.seated))
        return Window(state.window, state.hurried, deciding)

    def play(self, state: State, seat: Seat, move: str, chance: Chance) -> Step[State]:
        if move == CASH_OUT:
            return self.leave(state, seat, chance)
        if move.startswith(REBUY):
            return house.rebuy(state, seat, int(move.removeprefix(REBUY) or 0))
        if state.to_throw:
            return coup.decide(state, seat, move, chance)
        if move in DECISIONS:
            raise IllegalMove("blackjack.bet_first")
        if move in (CONFIRM, LAPSE):
            key = "bank.confirms" if state.slips[seat] else "bank.passes"
            state = state.with_account(seat, replace(state.accounts[seat], answered=True))
            return coup.proceed(state, [Event(key, who=Who(seat))] * (move == CONFIRM), chance)
        bet, *confirmed = self.steps(move)
        if confirmed and state.slips[seat]:
            raise IllegalMove("blackjack.already_bet", stake=total(state.slips[seat]))
        if bet.startswith(SPOT) and (stake := total(as_slip(bet))) % 2:
            raise IllegalMove("blackjack.even_stakes", stake=max(2, stake - 1))
        state, events = slips.edit(state, seat, bet)
        state, told = self.play(state, seat, CONFIRM, chance) if confirmed else (state, [])
        return state, events + told

    def steps(self, move: str) -> Sequence[str]:
        if move.endswith(AT_ONCE):
            return move.removesuffix(AT_ONCE), CONFIRM
        return (REPEAT, CONFIRM) if move == AGAIN else (move,)

    def bets(self, state: State, seat: Seat) -> Bets:
        """Stakes in play are still `placed`, since a double, a split or insurance adds to them."""
        return Bets(dict(state.slips[seat] or state.accounts[seat].standing), 0)

    def stop(self, state: State, chance: Chance) -> Step[State]:
        return coup.stop(state, chance)

    def join(self, state: State, seat: Seat, stack: int, chance: Chance) -> Step[State]:
        if state.to_throw:
            raise IllegalMove("blackjack.join_between_coups")
        return super().join(state, seat, stack, chance)

    def leave(self, state: State, seat: Seat, chance: Chance) -> Step[State]:
        return coup.proceed(*house.leave(state, seat), chance)

    def view(self, state: State, seat: Seat | None) -> View:
        return View(state, seat)

    def legal(self, view: View) -> Sequence[str]:
        return view.state.moves(view.player) if view.state.to_throw else controls.bets(view)

    def optional(self, view: View) -> Sequence[str]:
        return () if view.state.accounts[view.player].leaving else [CASH_OUT]

    def read(self, view: View, typed: str, language: str | None) -> str:
        return self.understood(controls.read(view, typed))

    def label(self, view: View, move: str) -> Words:
        return controls.label(view.state, move)

    def prompt(self, view: View, draft: Draft) -> Prompt:
        return controls.prompt(view.state)

    def sum_up(self, events: Sequence[Event]) -> Sequence[Event]:
        return words.sum_up(events)

    def status(self, view: View) -> Sequence[Text]:
        return words.status(view.state)

    def describe(self, view: View) -> Sequence[Text]:
        return list(wording.describe(view.state))

    def forced_move(self, view: View) -> str | None:
        only, *others = self.legal(view)
        return only if view.state.to_throw and not others else None

    def default_move(self, view: View, chance: Chance) -> str:
        return self.legal(view)[0] if view.state.to_throw else LAPSE

    def same_turn(self, before: View, after: View) -> bool:
        """The next hand of a split."""
        return all(view.state.to_throw and not view.state.insuring for view in (before, after))
