"""Aluette: the trick table, with its own pack, the signs seen and the ladder of named cards."""

from collections import Counter

from games.cards.aluette import signs
from games.cards.aluette.pack import ACES, NAMED
from games.cards.aluette.state import View, in_front
from games.core import Draft, Scene, Seat, Speaker, Text
from games.kit.tricks.game import PARTNERS
from render.cards.aluette.art import drawing
from render.cards.aluette.faces import aluette, tint
from render.core.canvas import Canvas
from render.core.lettering import width
from render.core.sketch import plaque
from render.core.style import DEEP_FELT, IVORY, SAGE, SMALL
from render.kit.cards import panels
from render.kit.cards.faces import SMALL_CARD
from render.kit.cards.panels import BOTTOM_RIGHT, TOP_LEFT
from render.kit.cards.parts import MINI_CARD, fan, panel, put_card, tag
from render.kit.cards.trick_table import TrickTable


def paint(scene: Scene[View], say: Speaker, draft: Draft) -> Canvas:
    state = scene.view.state
    table = TrickTable(scene, say, state.deal, aluette(say.language))
    table.seats()
    table.hand()
    panels.previous(table)
    if state.choosing:
        _crib(table)
    else:
        table.trick()
        _ladder(table)
    if state.options["cible"] == "aucune":
        title = table.deal_caption(state.options.number("donnes"))
    else:
        title = say(Text("tricks.score_to", target=state.options.number("cible")))
    panels.scores(table, title, PARTNERS, state.totals)
    front = in_front(state.deal.past)
    name = say(Text("aluette.nobody")) if front is None else say.name(front)
    panels.notes(table, say(Text("aluette.front_title")), [name], (*TOP_LEFT[:3], 104))
    for seat in range(4):
        if seat != scene.seat:
            _signs(table, scene.view, seat)
    return table.canvas


def _ladder(table: TrickTable) -> None:
    """The named cards from the top, in reading order. Those already played are struck out."""
    left, top, right, bottom = panel(
        table.canvas, BOTTOM_RIGHT, table.say(Text("aluette.ladder_title"))
    )
    for place, (card, word) in enumerate(NAMED.items()):
        row, column = divmod(place, 4)
        at = (left + (right - left) * (column + 0.5) / 4, top + (bottom - top) * (row + 0.5) / 2)
        gone = card in table.deal.played
        table.canvas.put(plaque(48, 48, DEEP_FELT if gone else tint(card), radius=8), at)
        if gone:
            table.canvas.write("✗", at, SMALL, SAGE)
        else:
            table.canvas.put(drawing(word, 42), at)


def _crib(table: TrickTable) -> None:
    """While signs are chosen, the cards that have one lie in the middle, from the top."""
    title = table.say(Text("aluette.ladder_title"))
    left, top, right, _ = panel(table.canvas, (264, 102, 536, 464), title)
    for place, card in enumerate((*NAMED, ACES[0])):
        row, column = divmod(place, 3)
        at = (left + (right - left) * (column + 0.5) / 3, top + 53 + 107 * row)
        put_card(table.canvas, table.faces, card, at, SMALL_CARD)


def _signs(table: TrickTable, view: View, seat: Seat) -> None:
    """Under a seat's plate, the named cards that it has signalled, and its other signs."""
    true = signs.still_true(view, seat)
    words = ", ".join(
        table.say(Text(f"{signs.name(word).key}.short")) + f" ×{count}" * (count > 1)
        for word, count in Counter(true).items()
        if word not in signs.CARDS
    )
    left, _, right, bottom = table.plate_box(seat)
    if words and seat % 2 != (view.seat or 0) % 2:
        tag(table.canvas, words, ((left + right) / 2, bottom + 81), IVORY)
    elif words:  # opposite, the trick leaves room for one line only
        across = width(words, SMALL) + 18
        tag(table.canvas, words, (right - across / 2, bottom + 46), IVORY)
        right -= across + 4
    cards = [signs.CARDS[word] for word in true if word in signs.CARDS]
    room = (left, bottom + 4, max(right, left + 60), bottom + 61)
    fan(table.canvas, table.faces, cards, room, widest=MINI_CARD, align="l")
