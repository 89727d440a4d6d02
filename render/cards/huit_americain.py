"""Le huit américain: the stock, the pile, what it takes, and who plays next."""

from games.cards.huit_americain.state import Table, View
from games.core import Draft, Scene, Speaker, Text
from games.kit.cards.pack import HIDDEN, rank_letter
from render.core.canvas import Canvas
from render.core.sketch import plaque
from render.core.style import BODY, INK, IVORY, LARGE, RED, SAGE, SMALL
from render.kit.cards.faces import french, suit_sign
from render.kit.cards.parts import pile, places, put_card
from render.kit.cards.round_table import lay_table, name_tag
from render.kit.cards.shedding import score_sheet, show_playable, show_progress

_STAGE = 290
_SIDE = 630  # the middle of what stands beside the pile


def paint(scene: Scene[View], say: Speaker, draft: Draft) -> Canvas:
    view, table, faces = scene.view, scene.view.table, french(say.language)
    if table.over:
        held = (say(Text("huit-americain.held_note", count=size)) for size in view.sizes)
        return score_sheet(scene, say, dict(enumerate(held)))
    canvas, top = lay_table(scene, say, view.sizes, _STAGE, view.hand)
    pile(canvas, faces, (104, top + 146), view.stock, HIDDEN, 124)
    for depth, card in reversed(list(enumerate(table.pile[:-3:-1]))):
        put_card(canvas, faces, card, (358 - 62 * depth, top + 146), 164, dimmed=bool(depth))
    show_progress(canvas, say, table, top)
    (_debt if table.debt else _wanted)(canvas, say, table, top)
    if not scene.outcome:
        key = "next_caption" if table.direction > 0 else "reversed_caption"
        canvas.write(say(Text(f"huit-americain.{key}")), (492, top + 216), SMALL, SAGE, "lm")
        name_tag(canvas, say, table.after(table.turn), (484, top + 254), 290)
    playable = view.playable if scene.seat in scene.waiting else None
    show_playable(canvas, say, view, playable, places(view.hand, draft or [view.drawn])[:1])
    return canvas


def _wanted(canvas: Canvas, say: Speaker, table: Table, top: int) -> None:
    canvas.write(say(Text("huit-americain.wanted_caption")), (492, top + 52), SMALL, SAGE, "lm")
    canvas.put(plaque(112, 112, IVORY, radius=56), (546, top + 130))
    canvas.put(suit_sign(table.suit, 70), (546, top + 130))
    if table.rank != "8":
        canvas.write(say(Text("huit-americain.or_caption")), (_SIDE, top + 130), BODY)
        canvas.put(plaque(112, 112, IVORY, radius=56), (714, top + 130))
        canvas.write(say(rank_letter(table.rank)), (714, top + 130), 60, INK)


def _debt(canvas: Canvas, say: Speaker, table: Table, top: int) -> None:
    canvas.put(plaque(290, 124, RED, IVORY), (_SIDE, top + 118))
    owed = say(Text("huit-americain.debt_caption", count=table.debt))
    canvas.write(owed, (_SIDE, top + 96), LARGE - 4, room=270)
    canvas.write(say(Text("huit-americain.answers_caption")), (_SIDE, top + 142), BODY, room=270)
