"""What everyone sees: the last request as a little scene, and who has laid down each family."""

from PIL import Image

from games.cards.sept_familles.pack import SIZE, cards_of, family_name, family_of, member_name
from games.cards.sept_familles.state import Request, View
from games.core import Scene, Seat, Speaker, Text, Who
from render.cards.sept_familles.faces import face, medallion
from render.core.canvas import Canvas
from render.core.sketch import plaque, with_shadow
from render.core.store import kept
from render.core.style import (
    DEEP_FELT,
    FELT,
    GOLD,
    IVORY,
    LARGE,
    SAGE,
    SMALL,
    WIDTH,
)
from render.kit.cards.round_table import MARGIN, lay_table, speech
from render.kit.plates import seat_chip

_STAGE = 330
_ROW = 196
_SPEECH = 290  # where the speakers stand, right of the card


def paint_table(scene: Scene[View], say: Speaker) -> Canvas:
    view = scene.view
    canvas, top = lay_table(scene, say, view.sizes, _STAGE + _ROW)
    last = view.table.recent[-1] if view.table.recent else None
    if scene.outcome:
        _podium(canvas, scene, say, top)
    elif last is None:
        _parade(
            canvas,
            say,
            [family % len(view.table.owners) * SIZE + family for family in range(SIZE)],
            top,
        )
        _caption(canvas, say(Text("sept-familles.name")), top)
    elif view.table.owners[family_of(last.card)] is not None:
        _family_laid(canvas, say, last.asker, family_of(last.card), top)
    else:
        _request(canvas, say, last, top)
    if view.pioche and not scene.outcome:
        caption = say(Text("sept-familles.pioche_caption", count=view.pioche))
        canvas.write(caption, (WIDTH - MARGIN - 8, top + _STAGE - 20), SMALL, GOLD, "rm")
    _families(canvas, view, say, top + _STAGE)
    return canvas


def _request(canvas: Canvas, say: Speaker, request: Request, top: int) -> None:
    canvas.put(_tilted(request.card, 204, 4, say.language), (148, top + _STAGE / 2 - 2))
    family, member = family_name(family_of(request.card)), member_name(request.card, ".the")
    question = [Text(f"sept-familles.question_{n}", family=family, member=member) for n in (1, 2)]
    speech(canvas, say, request.asker, list(map(say, question)), (_SPEECH, top + 14))
    answer = [say(Text(f"sept-familles.says_{request.answer}"))]
    speech(
        canvas, say, request.asked, answer, (_SPEECH, top + 180), GOLD if request.granted else IVORY
    )


def _family_laid(canvas: Canvas, say: Speaker, seat: Seat, family: int, top: int) -> None:
    _parade(canvas, say, list(cards_of(family)), top)
    caption = say(Text("sept-familles.family_caption", family=family_name(family), who=Who(seat)))
    _caption(canvas, caption, top)


def _parade(canvas: Canvas, say: Speaker, cards: list[int], top: int) -> None:
    for place, card in enumerate(cards):
        away = place - (len(cards) - 1) / 2
        at = (WIDTH / 2 + away * 121, top + 122 + 3.5 * away**2)
        canvas.put(_tilted(card, 118, round(-2.8 * away), say.language), at)


def _podium(canvas: Canvas, scene: Scene[View], say: Speaker, top: int) -> None:
    """The family of a winner; else, as when nobody has laid one down, the pack's first."""
    table = scene.view.table
    winners = scene.outcome.winners if scene.outcome else ()
    family = next((f for f, owner in enumerate(table.owners) if owner in winners), 0)
    _parade(canvas, say, list(cards_of(family)), top)
    names = tuple(Who(seat) for seat in winners)
    caption = say(Text("sept-familles.end_caption", count=len(names), who=names))
    _caption(canvas, caption, top)


def _caption(canvas: Canvas, words: str, top: int) -> None:
    canvas.write(words, (WIDTH / 2, top + 274), LARGE, GOLD, face="serif", room=WIDTH - 3 * MARGIN)


@kept
def _tilted(card: int, wide: int, tilt: int, language: str) -> Image.Image:
    turned = face(card, wide, language).rotate(tilt, Image.Resampling.BILINEAR, expand=True)
    return with_shadow(turned)


def _families(canvas: Canvas, view: View, say: Speaker, top: int) -> None:
    """A place for each family: its emblem while it is in play, then its cards and their owner."""
    owners = view.table.owners
    canvas.put(plaque(WIDTH - 2 * MARGIN, _ROW, DEEP_FELT), (MARGIN, top), "lt")
    if all(owner is None for owner in owners):
        canvas.write(say(Text("sept-familles.to_gather")), (WIDTH / 2, top + 170), SMALL, SAGE)
    pitch = min(150, (WIDTH - 2 * MARGIN - 8) // len(owners))
    for family, owner in enumerate(owners):
        x = WIDTH / 2 + (family - (len(owners) - 1) / 2) * pitch
        if owner is None:
            canvas.put(plaque(92, 129, None, FELT, radius=8), (x, top + 78))
            canvas.put(medallion(family, 68), (x, top + 78))
            continue
        for depth in (6, 3, 0):
            canvas.put(face(family * SIZE + 2, 92, None), (x + depth - 3, top + 75 + depth))
        canvas.put(seat_chip(owner, 44), (x, top + 132))
        canvas.write(say.name(owner), (x, top + 175), SMALL, IVORY, room=pitch - 4)
