"""Le blackjack: the croupier's cards above, and a box for each ponte."""

from math import ceil

from games.casino.blackjack import wording
from games.casino.blackjack.hands import Box as PonteBox
from games.casino.blackjack.hands import Hand
from games.casino.blackjack.state import State, View
from games.core import Draft, Scene, Speaker, Text
from games.kit.banking.state import total
from games.kit.banking.words import progress
from render.core.canvas import Canvas
from render.core.lettering import width
from render.core.sketch import plaque
from render.core.style import (
    BODY,
    GOLD,
    IVORY,
    LARGE,
    RED,
    SAGE,
    SMALL,
    WIDTH,
    Box,
    Colour,
    Point,
    ink_on,
)
from render.kit.betting.players import paint_player, shown_seats
from render.kit.cards.faces import card_height, french
from render.kit.cards.parts import fan, slot, tag
from render.kit.pieces import chip
from render.kit.surfaces import table

_MARGIN = 24
_PLATE = 38
_BOXES = 208  # their top


def paint(scene: Scene[View], say: Speaker, draft: Draft) -> Canvas:
    state, seats = scene.view.state, shown_seats(scene)
    # Split hands need the whole width, where the height allows it.
    has_split = any(len(box.hands) > 1 for box in state.boxes)
    columns = 1 if len(seats) <= (3 if has_split else 1) else 2
    rows = ceil(len(seats) / columns) or 1
    across, down = (WIDTH - 2 * _MARGIN) / columns, min(244, (720 - _BOXES - 16) // rows)
    canvas = Canvas(table(WIDTH, _BOXES + rows * down + 16))
    _croupier(canvas, scene, say)
    boxes = {box.seat: box for box in state.boxes}
    for place, seat in enumerate(seats):
        left, top = _MARGIN + place % columns * across, _BOXES + place // columns * down
        paint_player(canvas, scene, say, seat, (left + 4, top, left + across - 4, top + _PLATE))
        room = (left + 14, top + _PLATE + 4, left + across - 12, top + down - 6)
        if seat in boxes and not state.slips[seat]:
            _box(canvas, say, state, boxes[seat], room)
        elif not scene.outcome:
            _stake(canvas, total(state.slips[seat]), room)
    return canvas


def _croupier(canvas: Canvas, scene: Scene[View], say: Speaker) -> None:
    state, hand = scene.view.state, scene.view.state.croupier
    canvas.write(say(Text("blackjack.croupier_caption")), (36, 48), BODY + 4, GOLD, "lm")
    at = Text("bank.final_tally") if scene.outcome else progress(state)
    canvas.write(say(at), (36, 170), SMALL, SAGE, "lm", room=200)
    if hand.cards:
        _tag(canvas, say(wording.final(hand)), (34, 108), _colour(hand), "lm")
        fan(canvas, french(say.language), hand.cards, (250, 30, WIDTH - 34, 190), align="l")
        if state.to_throw:
            slot(canvas, (423, 111), 112)
    else:
        slot(canvas, (306, 111), 112)
        for y, key in ((90, "blackjack.pays_caption"), (134, "blackjack.draws_caption")):
            canvas.write(say(Text(key)), (574, y), BODY, SAGE, room=390)


def _stake(canvas: Canvas, stake: int, room: Box) -> None:
    left, top, right, bottom = room
    at, size = ((left + right) / 2, (top + bottom) / 2), round(min(120, bottom - top - 4))
    if stake:
        canvas.put(chip(RED, size, str(stake)), at)
    else:
        canvas.put(plaque(size, size, None, SAGE, radius=size // 2, line=2), at)


def _box(canvas: Canvas, say: Speaker, state: State, box: PonteBox, room: Box) -> None:
    """A lone hand has its total and stake beside it, and split hands have theirs below."""
    left, top, right, bottom = room
    faces, share = french(say.language), (right - left) / len(box.hands)
    for place, hand in enumerate(box.hands):
        playing = state.to_throw and hand.split and place == box.playing
        count, colour = say(wording.counted(hand)), GOLD if playing else _colour(hand)
        if hand.split:
            start = left + place * share
            cards = (start + 4, top, start + share - 10, max(bottom - 34, top + card_height(40)))
            waits = state.to_throw and box.playing is not None and not playing
            fan(canvas, faces, hand.cards, cards, dimmed=range(len(hand.cards) * waits))
            brief = count if share > 170 else str(hand.total)
            tag(canvas, brief + " ×2" * hand.doubled, (start + share / 2, bottom - 14), colour)
            continue
        side = right - (150 if share < 500 else 260)
        widest = 112 if bottom - top > 160 else 76
        fan(canvas, faces, hand.cards, (left, top, side - 8, min(bottom, top + 180)), widest=widest)
        stake = Text("blackjack.stake_caption", stake=hand.stake, insurance=box.insurance)
        middle, y = (side + right) / 2, (top + bottom) / 2
        _tag(canvas, count, (middle, y - 16), colour, "mm", min(right - side, 200))
        canvas.write(say(stake), (middle, y + 24), SMALL, SAGE, room=right - side)


def _tag(
    canvas: Canvas, text: str, at: Point, fill: Colour, anchor: str, room: float = 200
) -> None:
    """A total, larger than an ordinary tag."""
    wide = round(min(room, width(text, LARGE) + 28))
    middle = (at[0] + wide / 2 * (anchor == "lm"), at[1])
    canvas.put(plaque(wide, 44, fill, radius=22), middle)
    canvas.write(text, middle, LARGE, ink_on(fill), room=wide - 16)


def _colour(hand: Hand) -> Colour:
    return RED if hand.is_bust else GOLD if hand.is_blackjack else IVORY
