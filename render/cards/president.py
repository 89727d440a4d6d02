"""Le président: the trick and who has left it, or the exchange."""

from collections.abc import Sequence

from games.cards.president import wording
from games.cards.president.controls import chosen
from games.cards.president.state import Play, Table, View, ranks_of
from games.core import Draft, Scene, Speaker, Text, Who
from games.kit.cards.pack import HIDDEN, rank_name, rank_of
from render.core.canvas import Canvas
from render.core.sketch import plaque
from render.core.style import BODY, FELT, GOLD, IVORY, LARGE, RED, SAGE, SMALL, darker
from render.kit.cards.faces import french
from render.kit.cards.parts import fan, slot
from render.kit.cards.round_table import MARGIN, lay_table, name_tag
from render.kit.cards.shedding import score_sheet, show_playable, show_progress
from render.kit.plates import seat_chip

_STAGE = 300
_LEFT = MARGIN + 12


def paint(scene: Scene[View], say: Speaker, draft: Draft) -> Canvas:
    view, table, players = scene.view, scene.view.table, len(scene.view.sizes)
    if table.over:
        titles = {seat: say(wording.title(n, players)) for n, seat in enumerate(table.places)}
        return score_sheet(scene, say, titles)
    places = {s: n + 1 for n, s in enumerate(table.out)}
    places |= {s: players - n for n, s in enumerate(table.out_on_two)}
    out = {seat: say(Text("president.out_caption", place=n)) for seat, n in places.items()}
    canvas, top = lay_table(scene, say, view.sizes, _STAGE, view.hand, out)
    show_progress(canvas, say, table, top)
    if table.places and not table.gone:
        _exchange(canvas, say, view, top)
    elif table.trick:
        _trick(canvas, say, table, top)
    else:
        _opening(canvas, say, table, top)
    _hand(canvas, scene, say, draft)
    return canvas


def _hand(canvas: Canvas, scene: Scene[View], say: Speaker, draft: Draft) -> None:
    view, ranks = scene.view, list(map(rank_of, scene.view.hand))
    if view.to_give:
        picked = chosen(view, draft)
        raised = [ranks.index(rank) + picked[:n].count(rank) for n, rank in enumerate(picked)]
    else:
        raised = [place for place, rank in enumerate(ranks) if (rank,) == draft[:1]]
    playable = None
    if scene.seat in scene.waiting and view.table.trick:
        fitting = {ranks_of(move)[0] for move in view.plays}
        playable = [card for card in view.hand if rank_of(card) in fitting]
    show_playable(canvas, say, view, playable, raised)


def _trick(canvas: Canvas, say: Speaker, table: Table, top: int) -> None:
    *before, last = table.trick
    faces, under = french(say.language), [card for play in before for card in play.cards][-6:]
    box = (_LEFT, top + 84, 270, top + 208)
    fan(canvas, faces, under, box, widest=76, dimmed=range(len(under)), align="r")
    name_tag(canvas, say, last.seat, (280, top + 26), 330)
    fan(canvas, faces, last.cards, (286, top + 52, 600, top + 250), widest=140, align="l")
    if table.must_match:
        canvas.put(plaque(210, 56, RED, IVORY), (670, top + 146))
        words = say(Text("president.same_caption", rank=rank_name(last.rank)))
        canvas.write(words, (670, top + 146), BODY, room=194)
    if table.passed:
        canvas.write(say(Text("president.passed_caption")), (270, top + 276), SMALL, SAGE, "rm")
        for place, seat in enumerate(table.passed):
            canvas.put(seat_chip(seat, 40), (306 + 46 * place, top + 276))


def _opening(canvas: Canvas, say: Speaker, table: Table, top: int) -> None:
    if table.gone:
        _last_trick(canvas, say, table.closed, top)
    middle = 520 if table.gone else 400
    slot(canvas, (middle, top + 136), 124, lit=True)
    caption = say(Text("president.opening_caption", who=Who(table.turn)))
    canvas.write(caption, (middle, top + 262), LARGE, GOLD, room=490)


def _last_trick(canvas: Canvas, say: Speaker, plays: Sequence[Play], top: int) -> None:
    canvas.write(say(Text("president.closed_caption")), (_LEFT, top + 52), SMALL, SAGE, "lm")
    box = (_LEFT, top + 76, 300, top + 200)
    fan(canvas, french(say.language), plays[-1].cards, box, widest=88, align="l")


def _exchange(canvas: Canvas, say: Speaker, view: View, top: int) -> None:
    """A row for each pair: their titles, and the cards where the viewer is one of them."""
    table, faces, players = view.table, french(say.language), len(view.sizes)
    canvas.write(say(Text("president.exchange_caption")), (_LEFT, top + 22), BODY, GOLD, "lm")
    for row, (high, (low, count)) in enumerate(table.exchanges.items()):
        y = top + (52 + 124 * row if players > 3 else 100)
        for seat, other, left in ((high, low, _LEFT), (low, high, 406)):
            canvas.put(plaque(358, 118, darker(FELT, 0.14), radius=14), (left, y - 4), "lt")
            title = say(wording.title(table.places.index(seat), players))
            canvas.write(title, (left + 12, y + 30), SMALL, SAGE, "lm", room=200)
            name_tag(canvas, say, seat, (left + 4, y + 70), 222)
            seen = {seat: view.got, other: view.gave}.get(-1 if view.seat is None else view.seat)
            cards = () if other in table.giving else seen or (HIDDEN,) * count
            fan(canvas, faces, cards, (left + 228, y, left + 350, y + 110), widest=76, align="l")
