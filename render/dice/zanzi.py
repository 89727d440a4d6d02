"""Zanzi: the hand being made, the manches won, and this manche beside the one before."""

from games.core import Draft, Scene, Speaker, Text
from games.dice.zanzi.state import Scale, State, is_zanzi
from games.kit.dice.faces import Dice
from games.kit.dice.rounds import foremost
from games.kit.dice.three_dice import Hand
from render.core.canvas import Canvas
from render.core.style import GOLD, SAGE, Point
from render.kit.dice.table import DiceTable, Example

_NOW, _BEFORE = 420, 630


def paint(scene: Scene[State], say: Speaker, draft: Draft) -> Canvas:
    state = scene.view
    now, last, scale = state.round, state.last, state.scale
    seat = last.winner if last and now.done else now.turn
    hand = now.by_seat.get(seat, Hand())
    zanzi = bool(hand.dice) and is_zanzi(hand.dice)
    table = DiceTable(scene, say, len(state.won), _examples(scale), 0 if zanzi else None)
    table.throw(seat, hand, "" if now.done or now.to_throw else None)
    if zanzi:
        table.verdict(Text("zanzi.zanzi"))
    elif hand.dice:
        table.verdict(str(scale.points(hand.dice)), Text("zanzi.points"))
    before = None if now.done else last
    table.headings(
        {
            292: Text("zanzi.won"),
            _NOW + 28: Text("zanzi.manche", number=now.number, manches=state.manches),
            _BEFORE + 32: Text("zanzi.previous") if before else "",
        }
    )
    leaders = [seat] if now.done else foremost(state.merits)
    for other, won in enumerate(state.won):
        y = table.row(other)
        table.note(f"★ {won}", (292, y), GOLD if won else SAGE)
        if other in now.by_seat:
            _hand(table, scale, now.by_seat[other].dice, (_NOW, y), best=other in leaders)
        if before:
            dice = before.round.by_seat[other].dice
            _hand(table, scale, dice, (_BEFORE, y), best=other == before.winner)
    return table.canvas


def _examples(scale: Scale) -> list[Example]:
    faces = (
        Example((face,), Text("zanzi.face", face=face), str(scale.faces[face - 1]))
        for face in (1, 6, 5, 4, 3, 2)
    )
    return [Example((4, 4, 4), Text("zanzi.name"), Text("zanzi.beats_all")), *faces]


def _hand(table: DiceTable, scale: Scale, dice: Dice, at: Point, *, best: bool) -> None:
    table.dice(dice, at, past=at[0] == _BEFORE)
    worth = Text("zanzi.a_zanzi") if is_zanzi(dice) else str(scale.points(dice))
    table.tag(worth, (at[0] + (96 if at[0] == _BEFORE else 104), at[1]), lit=best)
