"""The leak check must fail on games that leak."""

from dataclasses import dataclass

import pytest

from games.coaching import Coach
from games.core import Event, Game, IllegalMove, Order, Outcome, Text
from games.robots import Unit, Values, unweighed
from tests.games.conformance.coaching import check_advice
from tests.games.conformance.leaks import (
    check_no_leak,
    check_orders_tell_nothing,
    check_robots_are_blind,
)


@dataclass(frozen=True)
class State:
    hands: tuple
    turns: int = 0


class Honest(Game):
    """Two players hide a die each, and knock in turn."""

    id = "core"
    nature = "mixed"
    players = (2,)
    usual_players = 2
    presets = {"court": {}}
    secrets = ("hands",)

    def start(self, setup, chance):
        return State(tuple((die,) for die in chance.dice("deal", 2))), []

    def waiting(self, state):
        return [state.turns % 2]

    def play(self, state, seat, move, chance):
        return State(state.hands, state.turns + 1), []

    def scores(self, state):
        return (0, 0)

    def outcome(self, state):
        return Outcome((1, 1), (0, 0), Text("core.over")) if state.turns == 8 else None

    def view(self, state, seat):
        return state.turns, tuple(hand if n == seat else None for n, hand in enumerate(state.hands))

    def imagine(self, view, chance):
        turns, hands = view[:2]
        return State(tuple(h or chance.dice(f"{n}", 1) for n, h in enumerate(hands)), turns)

    def legal(self, view):
        return ["toc"]

    def describe(self, view):
        return []


class InTheView(Honest):
    def view(self, state, seat):
        return (*super().view(state, seat), state.hands[0] > state.hands[1])


class InTheViewAndImagined(Honest):
    def view(self, state, seat):
        return (state.turns, state.hands) if seat is not None else super().view(state, seat)


class InAnEvent(Honest):
    def play(self, state, seat, move, chance):
        state, _ = super().play(state, seat, move, chance)
        return state, [Event("core.player", number=state.hands[seat][0])]


class InARefusal(Honest):
    def read(self, view, typed, language):
        return typed

    def legal(self, view):
        return [f"toc {view[0]}"]

    def play(self, state, seat, move, chance):
        if move != f"toc {state.turns}":
            raise IllegalMove("core.player", number=state.hands[1 - seat][0])
        return super().play(state, seat, move, chance)


class Guessing(Honest):
    def legal(self, view):
        return list("123456")

    def robot(self, view, effort, chance):
        return unweighed(self.imagine(view, chance).hands[1 - view[0] % 2][0])


class Peeking(Guessing):
    """Its views compare equal, but its best robot reads what the last one was made from."""

    def view(self, state, seat):
        self.last = state
        return super().view(state, seat)

    def robot(self, view, effort, chance):
        peek = str(self.last.hands[1 - view[0] % 2][0])
        return unweighed(peek) if effort.level == 3 else super().robot(view, effort, chance)


class Hinting(Peeking):
    """Its moves give nothing away, but its values do."""

    def robot(self, view, effort, chance):
        return Values({"1": self.last.hands[1 - view[0] % 2][0]}, Unit.POINTS)


def test_an_honest_game_passes():
    check_no_leak(Honest())
    check_robots_are_blind(Guessing())
    check_advice(Guessing())


def test_advice_whose_move_or_reason_peeks_is_caught(monkeypatch):
    class Telling(Coach):
        def merits(self, decision, move):
            yield Text("coaching.why_best", count=self.game.last.hands[1 - decision.seat][0])

    class Watching(Peeking):
        robot = Guessing.robot

    with pytest.raises(AssertionError, match="advice peeks"):
        check_advice(Peeking())
    check_advice(Watching())
    monkeypatch.setattr("games.match.thinking.coach_of", Telling)
    with pytest.raises(AssertionError, match="advice peeks"):
        check_advice(Watching())


@pytest.mark.parametrize("game", [Peeking, Hinting])
def test_a_robot_that_peeks_is_caught(game):
    with pytest.raises(AssertionError, match="a robot peeks"):
        check_robots_are_blind(game())


@pytest.mark.parametrize(
    ("game", "verdict"),
    [
        (InTheView, "the view leaks"),
        (InTheViewAndImagined, "never vary"),
        (InAnEvent, "the events tell"),
        (InARefusal, "the answer to"),
    ],
)
def test_a_planted_leak_is_caught(game, verdict):
    with pytest.raises(AssertionError, match=verdict):
        check_no_leak(game())


def test_an_order_that_answers_only_with_some_hands_is_caught():
    class Hasty(Honest):
        def orders(self, view):
            low = any(hand and hand[0] < 4 for hand in view[1])
            return {Order.NEVER_DOUBLE: self.legal(view)[0] if low else None}

    with pytest.raises(AssertionError, match="betrays a hand"):
        check_orders_tell_nothing(Hasty())
