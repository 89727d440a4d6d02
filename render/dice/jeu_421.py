"""421: the hand being made, everyone's jetons, and this round beside the one before."""

from games.core import Draft, Scene, Seat, Speaker, Text, Words
from games.dice.jeu_421.scale import NENETTE, kind
from games.dice.jeu_421.state import Result, State
from games.kit.dice.three_dice import Hand
from render.core.canvas import Canvas
from render.core.style import GOLD, RED, lighter
from render.kit.dice.table import DiceTable, Example
from render.kit.dice.tray import thrower

_KINDS = {
    "best": (4, 2, 1),
    "aces": (1, 1, 1),
    "two_aces": (0, 1, 1),
    "zanzi": (5, 5, 5),
    "run": (6, 5, 4),
    "other": (0, 0, 0),
}
_NOW, _BEFORE = 478, 660


def paint(scene: Scene[State], say: Speaker, draft: Draft) -> Canvas:
    state = scene.view
    seat, hand = _on_show(state)
    lit = list(_KINDS).index(kind(hand.dice)) if hand.dice else None
    table = DiceTable(scene, say, len(state.held), _examples(state), lit)
    if hand.dice:
        table.throw(seat, hand, "" if state.over else None)
        name = "nenette" if hand.dice == NENETTE else kind(hand.dice)
        jetons = Text("dice.jetons", count=state.scale.value(hand.dice))
        table.verdict(*([jetons] if name == "other" else [Text(f"421.kind_{name}"), jetons]))
    elif not state.pot:
        table.throw(seat, hand, "")
    else:
        thrower(table.canvas, scene, say, seat, Text("421.prenante"))
        table.heap(state.pot)
        table.verdict(Text("421.pot"), Text("dice.jetons", count=state.pot))
    playing = bool(state.round.hands or not state.pot) and not state.over
    table.headings(
        {
            300: Text("421.held"),
            _NOW: Text("421.this_round") if playing else "",
            _BEFORE + 22: Text("421.last_round") if state.last else "",
        }
    )
    for seat, held in enumerate(state.held):
        y = table.row(seat)
        if seat in state.left_after:
            table.note(Text("421.out"), (262, y), GOLD, "lm")
        else:
            table.jetons(held, (254, y), 148 if playing else 320)
        if playing and seat in state.round.by_seat:
            table.dice(state.round.by_seat[seat].dice, (_NOW, y))
            _standing(table, state, seat, y)
        if state.last and seat in state.last.dice:
            _last_round(table, state.last, seat, y)
    return table.canvas


def _on_show(state: State) -> tuple[Seat, Hand]:
    if not (state.over and state.last):
        return state.turn, state.hand
    seat = state.last.loser if state.last.giver is None else state.last.giver
    return seat, Hand(state.last.dice[seat], limit=0)


def _examples(state: State) -> list[Example]:
    face = Text("421.six_to_two")
    values: tuple[Words, ...] = ("10", "7", face, face if state.scale.modern else "3", "2", "1")
    return [
        Example(faces, Text(f"421.kind_{name}"), value)
        for (name, faces), value in zip(_KINDS.items(), values, strict=True)
    ]


def _standing(table: DiceTable, state: State, seat: Seat, y: float) -> None:
    """An arrow for the best and the worst of the hands made so far."""
    ranks = {seat: state.scale.rank(hand.dice) for seat, hand in state.round.made.items()}
    if seat in ranks and len(set(ranks.values())) > 1:
        if ranks[seat] == max(ranks.values()):
            table.note("▲", (_NOW + 82, y), GOLD)
        elif ranks[seat] == min(ranks.values()):
            table.note("▼", (_NOW + 82, y), lighter(RED, 0.55))


def _last_round(table: DiceTable, last: Result, seat: Seat, y: float) -> None:
    table.dice(last.dice[seat], (_BEFORE, y), past=True)
    if seat == last.loser:
        table.note(f"+{last.amount}", (742, y), lighter(RED, 0.55))
    elif seat == last.giver:
        table.note(f"−{last.amount}", (742, y), GOLD)
