"""What each seat sees of a game of bidou, and how it ends."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from games.core import (
    Chance,
    Draft,
    DuplicateForm,
    Game,
    Option,
    Order,
    Outcome,
    Prompt,
    Seat,
    Setup,
    Step,
    Text,
    Who,
    Words,
    ranks_by,
)
from games.dice.bidou import controls, coup
from games.dice.bidou.scale import ORDER, PLACES, called
from games.dice.bidou.state import BID, FOLD, State, View
from games.kit.dice.faces import in_order
from games.kit.dice.rethrows import THROWS
from games.kit.dice.three_dice import STOP, Hand
from games.kit.dice.throwing import THROW


class Bidou(Game[State, View]):
    id = "bidou"
    family = "dice"
    nature = "mixed"
    players = range(2, 4)
    usual_players = 2
    duplicate = DuplicateForm(2, {"manches": "1"}, low=True)
    options = (Option("manches", "2", ("2", "1")), Option("plafond", "9", ("9", "3")))
    presets = {"court": {"manches": "1"}}
    secrets = ("hands",)
    hands = True

    def start(self, setup: Setup, chance: Chance) -> Step[State]:
        manches, cap = setup.options.number("manches"), setup.options.number("plafond")
        seats = tuple(range(setup.players))
        state = State(manches, cap, (), (), seats, (0,) * setup.players, by_hand=setup.by_hand)
        return coup.begin(state, chance)

    def waiting(self, state: State) -> Sequence[Seat]:
        return [state.betting.turn] if state.betting else state.throwing

    def play(self, state: State, seat: Seat, move: str, chance: Chance) -> Step[State]:
        if state.betting:
            return coup.bet(state, state.betting, move, chance)
        return coup.throw(state, seat, move, chance)

    def scores(self, state: State) -> tuple[int, ...]:
        return tuple(map(state.losers.count, range(len(state.held))))

    def outcome(self, state: State) -> Outcome | None:
        if not state.over:
            return None
        lost, single = self.scores(state), state.manches == 1
        ranks = ranks_by([(-n, -held * single) for n, held in zip(lost, state.held, strict=True)])
        key = "bidou.end_belle" if len(state.losers) > 2 else "bidou.end"
        return Outcome(ranks, lost, Text(key, who=Who(state.losers[-1]), manches=state.manches))

    def view(self, state: State, seat: Seat | None) -> View:
        hands = tuple(
            hand if other == seat else Hand(throws=0 if state.throwing else hand.throws)
            for other, hand in enumerate(state.hands)
        )
        return View(replace(state, hands=hands), seat)

    def imagine(self, view: View, chance: Chance) -> State:
        state, hands = view.state, list(view.state.hands)
        for seat in set(state.playing) - {view.seat}:
            going = seat in state.throwing
            throws = hands[seat].throws or 1 + chance.below(f"throws/{seat}", THROWS - going)
            dice = in_order(chance.dice(f"dice/{seat}", 3))
            hands[seat] = Hand(dice, throws, THROWS if going else throws)
        return replace(state, hands=tuple(hands))

    def legal(self, view: View) -> Sequence[str]:
        return controls.legal(view)

    def read(self, view: View, typed: str, language: str | None) -> str:
        return self.understood(controls.read(view, typed))

    def label(self, view: View, move: str) -> Words:
        return controls.label(view, move)

    def prompt(self, view: View, draft: Draft) -> Prompt:
        return controls.prompt(view)

    def describe(self, view: View) -> Sequence[Text]:
        state, dice = view.state, view.hand.dice
        bid = state.betting.bid if state.betting else 0
        facts = {"manche": state.manche, "coup": state.coup, "pot": state.pot}
        coup_line = Text("bidou.coup_line", ceiling=state.ceiling, bid=bid, **facts)
        lines = [] if state.over else [coup_line]
        for seat in state.playing:
            throws = 0 if state.throwing else state.hands[seat].throws
            facts = {"held": state.held[seat], "lost": state.losers.count(seat), "throws": throws}
            word = said(state, seat)
            lines.append(Text("bidou.seat_line", who=Who(seat), word=word, **facts))
        if dice:
            lines.append(Text("bidou.yours", hand=called(dice), place=PLACES[dice], of=len(ORDER)))
        return lines

    def orders(self, view: View) -> Mapping[Order, str | None]:
        return {Order.THROW: THROW if view.to_throw else None} if view.state.by_hand else {}

    def same_turn(self, before: View, after: View) -> bool:
        return before.to_throw

    def default_move(self, view: View, chance: Chance) -> str:
        if view.to_throw:
            return THROW
        betting = view.state.betting
        return STOP if not betting else FOLD if betting.bid else f"{BID} 1"


def said(state: State, seat: Seat) -> Text:
    """Where a seat stands in the coup, in a word or two."""
    betting = state.betting
    if seat not in state.playing:
        return Text("bidou.says_out")
    if betting and seat in betting.folded:
        return Text("bidou.says_fold")
    if betting and seat in betting.staked:
        return Text("bidou.says_stake", stake=betting.staked[seat])
    return Text("bidou.says_throwing" if seat in state.throwing else "bidou.says_ready")
