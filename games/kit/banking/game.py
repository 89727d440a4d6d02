"""The game contract, met once for every banked game."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import ClassVar

from games.core import (
    Bets,
    Chance,
    Draft,
    Event,
    Fact,
    Option,
    Options,
    Order,
    Prompt,
    Seat,
    Setup,
    Step,
    Text,
    Who,
    Window,
    Words,
)
from games.kit.banking import controls, coup, house, reading, slips, words
from games.kit.banking.odds import odds_page
from games.kit.banking.state import (
    AGAIN,
    CASH_OUT,
    CONFIRM,
    LAPSE,
    REBUY,
    REPEAT,
    State,
    View,
    total,
)
from games.kit.banking.table import HOUSE_OPTIONS, BankTable
from games.kit.banking.tapis import PLACES
from games.kit.dice.throwing import THROW, is_throw


def bank_options(tours: int, *, other_banks: tuple[str, ...] = ()) -> tuple[Option, ...]:
    """The options of every banked game, with this game's usual number of circuits."""
    return (
        Option("banque", "maison", ("maison", "tournante", *other_banks), texts="bank"),
        *HOUSE_OPTIONS,
        Option("tours", str(tours), numbers=range(1, 11), texts="bank"),
    )


def main_option(default: int) -> Option:
    """The length of a bank turn, where it can be chosen."""
    return Option("main", str(default), numbers=range(1, 11), texts="bank")


class BankedGame(BankTable[State, View]):
    """Besides the usual texts, a game with several spots lists some in the message `spots`."""

    nature = "luck"
    players = range(1, PLACES + 1)
    usual_players = 3
    with_opponents: ClassVar[Mapping[str, str]] = {"banque": "tournante"}
    secrets: ClassVar[Sequence[str]] = ("slips",)

    def rules(self, setup: Setup) -> Sequence[Text]:
        tapis, facts = self.tapis(setup.options), self.rules_facts(setup)
        page = [*super().rules(setup), *odds_page(tapis)]
        if not tapis.fixed_stake:
            page.append(Text("bank.rules_betting", **facts))
            page.append(Text("bank.rules_waiting", shooter=tapis.ponte_throws, pauses=tapis.pauses))
        if tapis.house:
            return [*page, Text("bank.rules_house", may_rotate=True, **facts)]
        page.append(
            Text("bank.rules_rotating", turn=tapis.bank_turn, fixed=tapis.fixed_stake, **facts)
        )
        return page if tapis.fixed_stake else [*page, Text("bank.rules_allowance", **facts)]

    def rules_facts(self, setup: Setup) -> dict[str, Fact]:
        allowance = setup.options.number("cave") // max(1, setup.players - 1)
        return super().rules_facts(setup) | {"allowance": allowance}

    def settle_options(self, players: int, options: Options) -> Options:
        return options.but(banque="maison") if players == 1 else options

    def start(self, setup: Setup, chance: Chance) -> Step[State]:
        return coup.start(self.tapis(setup.options), setup)

    def window(self, state: State) -> Window | None:
        if state.tapis.fixed_stake:
            return None
        if state.to_throw:
            return Window(state.window, state.hurried)
        deciding = tuple(s for s in state.pontes if state.is_keen(s) or slips.owed_spot(state, s))
        thrower = None if state.shooter == state.late else state.shooter
        return Window(state.window, state.hurried, deciding, thrower, bool(state.point))

    def play(self, state: State, seat: Seat, move: str, chance: Chance) -> Step[State]:
        if move == CASH_OUT:
            return self.leave(state, seat, chance)
        if move.startswith(REBUY):
            return house.rebuy(state, seat, int(move.removeprefix(REBUY) or 0))
        if move == AGAIN:
            state, placed = slips.edit(state, seat, move)
            state, events = self.play(state, seat, CONFIRM, chance)
            return state, placed + events
        if move not in (CONFIRM, LAPSE, THROW):
            return slips.edit(state, seat, move)
        if move == THROW and not state.only_throw:
            return self._throw_ahead(replace(state, ready=seat), seat, chance)
        owed, slip, events = slips.owed_spot(state, seat), state.slips[seat], []
        if seat == state.thrower and move == LAPSE:
            state = replace(state, late=seat)
        elif seat == state.late:
            state = replace(state, late=None)
        if move == CONFIRM:
            slips.check_complete(state, seat, slip)
            passes = state.tapis.house and not slip and not state.accounts[seat].standing
            events.append(Event("bank.passes" if passes else "bank.confirms", who=Who(seat)))
        elif not state.tapis.house and not state.to_throw:
            state = state.with_slip(seat, ((owed, 1),) if owed else ())
            events += [Event("bank.lapses", to=[seat])] if slip else []
        state = state.with_account(seat, replace(state.accounts[seat], answered=True))
        return coup.proceed(state, events, chance, seat)

    def _throw_ahead(self, state: State, seat: Seat, chance: Chance) -> Step[State]:
        """The shooter's own bets stand, and the dice fly once the others' are in."""
        if seat in state.waiting:
            return self.play(state, seat, CONFIRM, chance)
        return state, [Event("bank.confirms", who=Who(seat))]

    # Jetons, and the open table

    def bets(self, state: State, seat: Seat) -> Bets | None:
        return Bets(dict(state.slips[seat]), total(state.accounts[seat].standing))

    def stop(self, state: State, chance: Chance) -> Step[State]:
        return coup.stop(state, chance)

    def leave(self, state: State, seat: Seat, chance: Chance) -> Step[State]:
        return coup.proceed(*house.leave(state, seat), chance)

    # What a seat sees and may do

    def view(self, state: State, seat: Seat | None) -> View:
        if state.tapis.house:
            return View(state, seat)
        own = tuple(slip if other == seat else () for other, slip in enumerate(state.slips))
        return View(replace(state, slips=own), seat)

    def imagine(self, view: View, chance: Chance) -> State:
        state = view.state
        if not self.in_private(view):
            return state
        for seat in state.pontes:
            offered = list(state.tapis.on_offer(state.point))
            spot = slips.owed_spot(state, seat) or chance.pick(f"spot/{seat}", offered)
            if seat != view.seat and (most := slips.most_on(state, seat, spot)):
                step = state.tapis.bets[spot].step
                stake = chance.pick(f"stake/{seat}", range(step, most + 1, step))
                state = state.with_slip(seat, ((spot, stake),))
        return state

    def legal(self, view: View) -> Sequence[str]:
        if view.state.only_throw:
            return [THROW, *self.optional(view)]
        return controls.sample_moves(view)

    def optional(self, view: View) -> Sequence[str]:
        state = view.state
        if not state.tapis.house or state.accounts[view.player].leaving:
            return ()
        may_throw = state.shooter == view.seat != state.ready and not state.to_throw
        return [THROW, CASH_OUT] if may_throw else [CASH_OUT]

    def steps(self, move: str) -> Sequence[str]:
        return (REPEAT, CONFIRM) if move == AGAIN else (move,)

    def read(self, view: View, typed: str, language: str | None) -> str:
        if view.state.tapis.fixed_stake:
            return self.understood(THROW if is_throw(typed) else None)
        if view.state.to_throw:
            return reading.read_at_throw(view, typed)
        return self.understood(reading.read(view, typed))

    def label(self, view: View, move: str) -> Words:
        return controls.label(view, move)

    def in_private(self, view: View) -> bool:
        return not view.state.tapis.house and not view.state.only_throw

    def prompt(self, view: View, draft: Draft) -> Prompt:
        return (controls.throw_prompt if view.state.only_throw else controls.prompt)(view, draft)

    def sum_up(self, events: Sequence[Event]) -> Sequence[Event]:
        return words.sum_up(events)

    def status(self, view: View) -> Sequence[Text]:
        return words.status(view.state)

    def describe(self, view: View) -> Sequence[Text]:
        return list(words.describe(view))

    def forced_move(self, view: View) -> str | None:
        return THROW if view.state.by_hand and view.state.tapis.plays_itself else None

    def orders(self, view: View) -> Mapping[Order, str | None]:
        state, tapis = view.state, view.state.tapis
        if not state.by_hand or tapis.plays_itself or (tapis.house and not tapis.ponte_throws):
            return {}
        return {Order.THROW: THROW if state.only_throw else None}

    def default_move(self, view: View, chance: Chance) -> str:
        return THROW if view.state.tapis.fixed_stake else LAPSE
