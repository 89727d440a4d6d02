"""Les valets: how the pack has dwindled, then each packet of the last round, discards first."""

from games.cards.valets.rules import JACKS, PACKETS, Packet, View
from games.core import Draft, Scene, Speaker, Text
from games.kit.cards.pack import HIDDEN, SUITS
from render.core.canvas import Canvas
from render.core.sketch import plaque
from render.core.style import (
    BODY,
    DEEP_FELT,
    FELT,
    GOLD,
    INK,
    IVORY,
    LARGE,
    RED,
    SAGE,
    SMALL,
    WIDTH,
    Box,
)
from render.kit.cards.faces import card_height, french
from render.kit.cards.parts import fan, panel, pile, put_card, tag
from render.kit.surfaces import table

_LEFT, _RIGHT = 26, WIDTH - 26
_STEP, _ARROW = 154, 44
_TOP = 104
_CARDS = {4: 88, 3: 88, 2: 112}  # their width, by the number of packets
_VERDICT = 62
_SPLITS = (400, 540)  # few, since each size of panel is a large sprite


def paint(scene: Scene[View], say: Speaker, draft: Draft) -> Canvas:
    view = scene.view
    if not view.rounds or view.left == JACKS:
        return _four_jacks(view, say)
    packets = view.rounds[-1]
    width = _CARDS[len(packets)]
    row = card_height(width) + 12 + 10 * (len(packets) < 4)
    bottom = _TOP + 40 + row * len(packets)
    canvas = Canvas(table(WIDTH, bottom + _VERDICT * view.over + 26))
    _course(canvas, view, say)
    split = _split(packets, width)
    lost, kept = (_LEFT, _TOP, split - 4, bottom), (split + 4, _TOP, _RIGHT, bottom)
    panel(canvas, lost, say(Text("valets.discarded_caption")))
    panel(canvas, kept, say(Text("valets.kept_caption")))
    for number, packet in enumerate(packets):
        line = _TOP + 38 + number * row
        canvas.fill((_LEFT, line, _RIGHT, line + 2), FELT)
        top = line + 1 + (row - card_height(width)) / 2
        foot = top + card_height(width)
        _discards(canvas, say, packet, (_LEFT + 10, top, split - 14, foot), width)
        _kept(canvas, say, packet, (split + 18, top, _RIGHT - 12, foot), width)
    if view.over:
        at = (WIDTH / 2, bottom + _VERDICT / 2 + 5)
        canvas.put(plaque(_RIGHT - _LEFT, _VERDICT - 10, RED), at)
        verdict = say(Text("valets.lost_caption", count=view.left - JACKS))
        canvas.write(verdict, at, LARGE, IVORY, face="serif")
    return canvas


def _course(canvas: Canvas, view: View, say: Speaker) -> None:
    """The cards left at the start and after each round."""
    sizes = [sum(p.under + 1 for p in packets if p.jack) for packets in view.rounds]
    for step in range(len(PACKETS) + 1):
        x, now = _LEFT + _STEP / 2 + step * (_STEP + _ARROW), step == len(sizes)
        canvas.put(plaque(_STEP, 70, GOLD if now else DEEP_FELT), (x, 26), "mt")
        title = Text("valets.round_caption", round=step) if step else Text("valets.start_caption")
        canvas.write(say(title), (x, 44), SMALL, INK if now else SAGE)
        known = step <= len(sizes)
        left = say(Text("cards.count", count=[view.size, *sizes][step])) if known else "?"
        canvas.write(left, (x, 75), BODY, INK if now else IVORY if known else SAGE, room=_STEP - 10)
        if step:
            canvas.write("→", (x - (_STEP + _ARROW) / 2, 60), LARGE, SAGE)


def _split(packets: tuple[Packet, ...], width: int) -> float:
    """Where the two panels meet: each gets room in step with its longest row."""
    lost = width + 0.45 * width * max(len(packet.discards) for packet in packets)
    kept = width + 0.15 * width * max(packet.under for packet in packets) + 60
    return min(_SPLITS, key=lambda split: abs(split - WIDTH * lost / (lost + kept)))


def _discards(canvas: Canvas, say: Speaker, packet: Packet, box: Box, width: int) -> None:
    cards = packet.discards
    fan(canvas, french(say.language), cards, box, widest=width, dimmed=range(len(cards)), align="r")
    if not cards:
        _nothing(canvas, say(Text("valets.no_discard_caption")), box)


def _kept(canvas: Canvas, say: Speaker, packet: Packet, box: Box, width: int) -> None:
    if packet.jack is None:
        _nothing(canvas, say(Text("valets.no_jack_caption")), box)
        return
    left, top, right, bottom = box
    faces, y = french(say.language), (top + bottom) / 2
    step = min(width * 0.5, (right - left - width) / max(1, packet.under))
    x = left + width / 2
    for depth in range(packet.under, 0, -1):
        put_card(canvas, faces, HIDDEN, (x + depth * step, y), width)
    put_card(canvas, faces, packet.jack, (x, y), width, marked=True)
    if packet.under:
        at = (x + packet.under * step + width / 2 + 6, bottom - 20)
        tag(canvas, f"+{packet.under}", at, IVORY, "rm")


def _nothing(canvas: Canvas, words: str, box: Box) -> None:
    left, top, right, bottom = box
    canvas.write(words, ((left + right) / 2, (top + bottom) / 2), BODY, SAGE, face="plain")


def _four_jacks(view: View, say: Speaker) -> Canvas:
    """The aim, before the first round; or the success."""
    won, faces = bool(view.rounds), french(say.language)
    canvas = Canvas(table(WIDTH, 440))
    _course(canvas, view, say)
    caption = say(Text("valets.won_caption" if won else "valets.aim_caption"))
    canvas.write(caption, (WIDTH / 2, 144), 46 if won else LARGE, GOLD, face="serif", room=720)
    for place, suit in enumerate(SUITS):
        if won:
            put_card(canvas, faces, f"V{suit}", (139 + 174 * place, 298), 152, marked=True)
        else:
            put_card(canvas, faces, f"V{suit}", (310 + 132 * place, 298), 124)
    if not won:
        pile(canvas, faces, (124, 298), view.size, width=152)
    return canvas
