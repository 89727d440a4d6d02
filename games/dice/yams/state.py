"""A game of yams. Nothing is hidden, so a view is the state and who is looking."""

from dataclasses import dataclass

from games.core import Seat
from games.dice.yams.grid import Grid
from games.kit.dice.faces import Dice


@dataclass(frozen=True)
class Player:
    grid: Grid
    dice: Dice = ()
    throws: int = 0  # made in this turn; none between turns, when the last dice still lie there
    kept: Dice = ()  # through the last throw
    to_throw: bool = False  # by hand, the turn has come but not its first throw

    @property
    def playing(self) -> bool:
        return self.to_throw or self.throws > 0


@dataclass(frozen=True)
class State:
    players: tuple[Player, ...]
    forced: bool  # a zero is allowed only when nothing scores
    simultaneous: bool
    last: Seat = 0  # who moved last
    by_hand: bool = False


@dataclass(frozen=True)
class View:
    state: State
    seat: Seat | None

    @property
    def shown(self) -> Seat:
        """The seat whose dice are in front of this viewer."""
        if self.state.simultaneous:
            return self.state.last if self.seat is None else self.seat
        throwing = (seat for seat, player in enumerate(self.state.players) if player.playing)
        return next(throwing, self.state.last)

    @property
    def player(self) -> Player:
        return self.state.players[self.shown]

    @property
    def offers(self) -> dict[str, int]:
        player = self.player
        return player.grid.offers(player.dice, forced=self.state.forced) if player.throws else {}
