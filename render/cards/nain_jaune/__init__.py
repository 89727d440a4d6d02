"""Nain jaune: the players and their jetons, the board, the last run, and the viewer's hand."""

from math import ceil

from games.cards.nain_jaune.runs import BELLES
from games.cards.nain_jaune.state import Table, View
from games.core import Draft, Scene, Speaker, Text, Who
from games.kit.cards.pack import rank_name
from render.cards.nain_jaune.board import SIZE, draw_board
from render.core.canvas import Canvas
from render.core.style import BODY, GOLD, IVORY, RED, SAGE, SMALL, WIDTH
from render.kit.cards.cardstock import back
from render.kit.cards.faces import french
from render.kit.cards.parts import fan, places, tag
from render.kit.cards.round_table import HAND_HEIGHT, MARGIN, show_hand
from render.kit.pieces import chip
from render.kit.plates import plate, seat_chip
from render.kit.surfaces import table

_SEAT = 72
_RUN = 98


def paint(scene: Scene[View], say: Speaker, draft: Draft) -> Canvas:
    view = scene.view
    players = len(view.sizes)
    columns = players if players <= 4 else ceil(players / 2)
    top = MARGIN + _SEAT * ceil(players / columns) + 2
    run = top + SIZE[1]
    canvas = Canvas(table(WIDTH, run + _RUN + HAND_HEIGHT * bool(view.hand) + MARGIN))
    pitch = (WIDTH - 2 * MARGIN) // columns
    for seat in range(players):
        left, y = MARGIN + seat % columns * pitch + 3, MARGIN + seat // columns * _SEAT
        plate(canvas, (left, y, left + pitch - 6, y + 38), scene, say, seat)
        canvas.put(chip(RED, 24), (left + 20, y + 55))
        canvas.write(
            say(view.table.stacks[seat]), (left + 38, y + 55), SMALL + 2, GOLD, "lm", room=80
        )
        if view.sizes[seat]:
            canvas.write(str(view.sizes[seat]), (left + pitch - 38, y + 55), SMALL + 2, IVORY, "rm")
            canvas.put(back(19, 27), (left + pitch - 24, y + 55))
    draw_board(canvas, view.table, say, (WIDTH - SIZE[0]) // 2, top)
    _last_run(canvas, view, say, run)
    show_hand(canvas, say, view.hand, BELLES)
    return canvas


def _last_run(canvas: Canvas, view: View, say: Speaker, top: int) -> None:
    game, right = view.table, WIDTH - MARGIN - 6
    deal = say(Text("nain-jaune.deal_caption", number=game.deal, deals=game.deals))
    canvas.write(deal, (right, top + 24), SMALL, SAGE, "rm", room=150)
    if not game.runs:
        canvas.write(say(_news(game)), (MARGIN + 8, top + 52), BODY + 2, IVORY, "lm", room=590)
        return
    run = game.runs[-1]
    cards = [card for spell in run for card in spell.cards]
    box = (MARGIN + 8, top + 8, right - 158, top + 82)
    centres = fan(
        canvas, french(say.language), cards, box, widest=52, marked=places(cards, BELLES), align="l"
    )
    for seat, played in run:
        canvas.put(seat_chip(seat, 30), (centres[cards.index(played[0])][0] - 6, top + 87))
    if run[-1].wanted and all(view.sizes):
        words = say(Text("nain-jaune.without_caption", rank=rank_name(run[-1].wanted)))
        tag(canvas, words, (right - 74, top + 62), IVORY)


def _news(game: Table) -> Text:
    if game.settled:
        return Text(
            "nain-jaune.settled_caption", who=Who(game.settled.winner), number=game.settled.deal
        )
    return Text("nain-jaune.first_caption", who=Who(game.turn))
