"""Seats and stacks at a casino table, whatever decides its bets."""

from collections.abc import Sequence
from typing import ClassVar, TypeVar

from games.core import (
    Chance,
    IllegalMove,
    OpenGame,
    Option,
    Options,
    Outcome,
    Seat,
    Step,
    Text,
    ranks_by,
)
from games.kit.banking import house
from games.kit.banking.state import REBUY, S, View
from games.kit.banking.tapis import Tapis

V = TypeVar("V", bound=View)

HOUSE_OPTIONS = (
    Option("cave", "100", numbers=range(20, 10_001), texts="bank"),
    Option("mise_max", "100", numbers=range(2, 10_001), texts="bank"),
    Option("coups", "50", numbers=range(1, 201), texts="bank"),
)


class BankTable(OpenGame[S, V]):
    """A game that throws for its bets is a `BankedGame`. Any other plays its own coups."""

    tapis: ClassVar[type[Tapis]]

    family = "casino"

    def waiting(self, state: S) -> Sequence[Seat]:
        return state.waiting

    def scores(self, state: S) -> tuple[int, ...]:
        return state.gains

    def outcome(self, state: S) -> Outcome | None:
        if not state.over:
            return None
        gains = self.scores(state)
        lasted = [account.ruined_in or state.coup for account in state.accounts]
        merits = list(zip(gains, lasted, strict=True))
        if state.tapis.house:
            reason = "bank.last_coup" if state.seated else "bank.table_empty"
        else:
            survivors = sum(not account.ruined_in for account in state.accounts)
            reason = "bank.last_circuit" if survivors > 1 else "bank.last_standing"
        return Outcome(ranks_by(merits), gains, Text(reason), lost=len(gains) == 1 and gains[0] < 0)

    def buy_in(self, players: int, options: Options) -> int:
        return options.number("cave")

    def jetons(self, state: S) -> Sequence[int]:
        return [account.stack for account in state.accounts]

    def is_open(self, options: Options) -> bool:
        return self.tapis(options).house

    def seated(self, state: S) -> Sequence[Seat]:
        return state.seated

    def is_broke(self, state: S, seat: Seat) -> bool:
        return not state.accounts[seat].stack

    def join(self, state: S, seat: Seat, stack: int, chance: Chance) -> Step[S]:
        return house.join(state, seat, stack), []

    def fund(self, view: V, move: str, funds: int | None) -> str:
        if not move.startswith(REBUY):
            return move
        amount = house.top_up(view.state, view.player)
        if funds is not None:
            amount = min(amount, funds)
        if amount < 1:
            raise IllegalMove("bank.wallet_is_empty")
        if move not in (REBUY, f"{REBUY} {amount}"):
            raise IllegalMove("bank.rebuy_is_fixed", amount=amount)
        return f"{REBUY} {amount}"
