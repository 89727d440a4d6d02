"""Rami: the piles and the players above, the melds in the middle, the viewer's hand below."""

from PIL import Image

from games.cards.rami.controls import raised
from games.cards.rami.state import LIMIT, Showdown, State, View
from games.cards.rami.wording import hand_size
from games.core import Draft, Scene, Seat, Speaker, Text, joined
from games.kit.cards.pack import HIDDEN, Cards, cards
from render.cards.rami.melds import lay_out_melds
from render.core.canvas import Canvas
from render.core.store import kept
from render.core.style import BODY, GOLD, HEIGHT, IVORY, RED, SAGE, SMALL, WIDTH, Box, darker
from render.kit.cards.cardstock import blank
from render.kit.cards.faces import card_height, french
from render.kit.cards.parts import HAND_CARD, fan, panel, pile
from render.kit.plates import plate, seat_chip
from render.kit.surfaces import table

_LEFT, _RIGHT, _TOP = 26, 774, 26
_PILE = 88
_STOCK, _DISCARDS, _PLAYERS = 74, 184, 250
_CAPTIONS = 176
_MELDS: Box = (_LEFT, 196, _RIGHT, 518)
_HAND: Box = (28, 542, 772, 542 + card_height(HAND_CARD))
_EXAMPLES = {"run": cards("♥10VD"), "set": cards("7♠ 7♦ 7♣")}


def paint(scene: Scene[View], say: Speaker, draft: Draft) -> Canvas:
    view, state = scene.view, scene.view.state
    counted = state.showdown is not None and state.showdown.number == state.number
    holding = view.hand and not counted
    canvas = Canvas(table(WIDTH, HEIGHT if holding else 544))
    lifted = raised(view, draft)
    _piles(canvas, state, say, wanted=state.must_draw and bool(lifted))
    _players(canvas, scene, say)
    _jetons(canvas, state, say, scene.seat)
    # The count stays up for a round of the next deal, while there is nothing else to show.
    lingers = not state.layout.melds and state.deal.turns <= len(state.active)
    if state.showdown and (counted or lingers):
        _showdown(canvas, state, state.showdown, say)
    elif state.layout.melds:
        earlier = state.deal.melds if state.private.pending else state.deal.earlier_melds
        lay_out_melds(canvas, french(say.language), state.layout.melds, earlier, _MELDS)
    else:
        _no_melds(canvas, state, say)
    if holding:
        new = (state.private.drawn or state.deal.taken) if view.is_moving else None
        marked, up = _places(view.hand, (new,) if new else ()), _places(view.hand, lifted)
        fan(canvas, french(say.language), view.hand, _HAND, raised=up, marked=marked)
    return canvas


def _piles(canvas: Canvas, state: State, say: Speaker, *, wanted: bool) -> None:
    faces, y, discards = french(say.language), _TOP + card_height(_PILE) / 2, state.discards
    pile(canvas, faces, (_STOCK, y), len(state.deal.stock), HIDDEN, _PILE)
    top = discards[-1] if discards else HIDDEN
    pile(canvas, faces, (_DISCARDS, y), len(discards), top, _PILE, marked=wanted, counted=False)
    for x, key in ((_STOCK, "rami.stock_caption"), (_DISCARDS + 2, "rami.discards_caption")):
        canvas.write(say(Text(key)), (x, _CAPTIONS), SMALL, SAGE, face="plain")


def _players(canvas: Canvas, scene: Scene[View], say: Speaker) -> None:
    """Up to three plates spell out cards and points. More are terse, above a legend."""
    state = scene.view.state
    columns = 1 if len(state.players) <= 3 else 2
    width, pitch = (_RIGHT - _PLAYERS + 6) / columns, 66 if len(state.players) == 2 else 44

    def box(place: int) -> Box:
        left, top = _PLAYERS + place % columns * width, _TOP + place // columns * pitch
        return left, top, left + width - 6, top + pitch * 0.9

    for seat, player in enumerate(state.players):
        size = 0 if player.eliminated else hand_size(scene.view, seat)
        badge = None if columns == 1 else _cards_badge(str(size))
        if player.eliminated:
            detail = say(Text("rami.out_caption"))
        elif badge:
            detail = say(player.total)
        else:
            held = Text("cards.count", count=size)
            detail = say(Text("rami.points_caption", cards=held, total=player.total))
        plate(canvas, box(seat), scene, say, seat, detail, badge)
    if columns == 2:
        left, top, right, bottom = box(len(state.players))
        y = (top + bottom) / 2
        canvas.put(_cards_badge(""), (left + 21, y))
        canvas.write(say(Text("rami.legend")), (left + 43, y), SMALL, SAGE, "lm", face="plain")
        points = say(Text("rami.legend.points"))
        canvas.write(points, (right - 12, y), SMALL, SAGE, "rm", face="plain")


def _jetons(canvas: Canvas, state: State, say: Speaker, seat: Seat | None) -> None:
    parts = [Text("rami.deal_caption", number=state.number, deals=state.deals)]
    if state.phase != "over":
        parts.append(Text("rami.cagnotte_caption", pot=state.cagnotte))
        if seat is not None:
            parts.append(Text("rami.stack_caption", stack=state.players[seat].stack))
    words, room = say(joined(" · ", parts)), _RIGHT - _PLAYERS - 16
    canvas.write(words, (_RIGHT - 4, _CAPTIONS), SMALL, GOLD, "rm", face="plain", room=room)


def _no_melds(canvas: Canvas, state: State, say: Speaker) -> None:
    """A run and a set, shaded so that nobody takes them for cards in play."""
    modern = state.form.modern
    left, top, right, _ = panel(canvas, _MELDS, say(Text("rami.empty_caption")))
    top += 4 if modern else 20
    for place, (kind, example) in enumerate(_EXAMPLES.items()):
        x = left + (right - left) * (place + 0.5) / 2
        room = (x - 130, top, x + 130, top + card_height(HAND_CARD))
        fan(canvas, french(say.language), example, room, dimmed=range(len(example)))
        canvas.write(say(Text(f"rami.{kind}_caption")), (x, top + 182), BODY + 2)
        words = say(Text(f"rami.{kind}_caption.more", modern=modern))
        canvas.write(words, (x, top + 214), SMALL + 2, SAGE, face="plain", room=350)
    if modern:
        canvas.write(say(Text("rami.goal_caption")), (WIDTH / 2, top + 256), SMALL, GOLD, room=720)


def _showdown(canvas: Canvas, state: State, showdown: Showdown, say: Speaker) -> None:
    limit = 0 if state.form.modern or state.phase == "over" else LIMIT
    title = Text("rami.showdown_caption", number=showdown.number, deals=state.deals, limit=limit)
    left, top, right, bottom = panel(canvas, _MELDS, say(title))
    counts = {seat: points for seat, points in enumerate(showdown.points) if points is not None}
    pitch = (bottom - top + 4) / len(counts)
    for line, (seat, points) in enumerate(counts.items()):
        y = top + pitch * (line + 0.5) - 2
        canvas.put(seat_chip(seat, 32), (left + 18, y))
        canvas.write(say.name(seat), (left + 40, y), BODY - 2, IVORY, "lm", room=130)
        canvas.write(f"+{points}" if points else "0", (right - 6, y), BODY + 4, GOLD, "rm")
        if seat == showdown.winner:
            canvas.write(
                say(Text("rami.rami_caption")), (left + 180, y), 36, GOLD, "lm", face="serif"
            )
        width = min(88, int((pitch - 4) / 1.41))
        half = card_height(width) / 2
        room = (left + 176, y - half, right - 104, y + half)
        fan(canvas, french(say.language), showdown.hands[seat], room, widest=width, align="l")


def _places(hand: Cards, named: Cards) -> list[int]:
    """Where these cards are in the hand. Of twins, only as many as are named."""
    return [n for n, card in enumerate(hand) if hand[: n + 1].count(card) <= named.count(card)]


@kept
def _cards_badge(count: str) -> Image.Image:
    """A card's back, with how many a player holds."""
    sketch = blank(36, 36)
    sketch.box((1.5, 1.5, 34.5, 34.5), 2, darker(RED, 0.25))
    sketch.write(count, (18, 18), SMALL, IVORY)
    return sketch.sprite()
