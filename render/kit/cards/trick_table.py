"""The table of a trick game: seats around the felt, the trick between them, the viewer's hand.

A painter makes a `TrickTable`, calls the parts that its game has, and returns the `canvas`.
Up to four players leave four corners for panels, and the game may draw its own there. More
players fill the corners, and get one strip along the top.
"""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Any

from PIL import Image

from games.core import Scene, Seat, Speaker, Text, Words
from games.kit.cards.pack import HIDDEN, Card, suit_name
from games.kit.tricks.auction import Call
from games.kit.tricks.deal import Deal
from render.core.canvas import Canvas
from render.core.lettering import width as text_width
from render.core.sketch import plaque
from render.core.style import BODY, FELT, GOLD, HEIGHT, IVORY, SAGE, SMALL, WIDTH, Box, Point
from render.kit.cards.faces import Faces, card_height, french, suit_sign
from render.kit.cards.parts import (
    HAND_CARD,
    MINI_CARD,
    TABLE_CARD,
    backs,
    fan,
    panel,
    places,
    put_card,
    slot,
    tag,
)
from render.kit.plates import plate, seat_chip
from render.kit.surfaces import table

TOP_LEFT: Box = (26, 26, 252, 178)
TOP_RIGHT: Box = (548, 26, 774, 178)
BOTTOM_LEFT: Box = (26, 366, 252, 514)
BOTTOM_RIGHT: Box = (548, 366, 774, 514)
LOW_LEFT: Box = (26, 444, 252, 518)  # with STRIP, what more than four players leave free
LOW_RIGHT: Box = (548, 444, 774, 518)
STRIP: Box = (26, 24, 774, 98)
HAND: Box = (28, 540, 772, 540 + card_height(HAND_CARD))

_PLATE = 42
_FEW_DEALS = 3  # so close to the last deal, it matters more than the target
_TRICK_CARD = {2: TABLE_CARD, 3: 88, 4: 88, 5: 76, 6: 76, 7: 68, 8: 68}
# Each seat's column and row, from the viewer's and clockwise.
_PLACES = {
    2: ((0, 1), (0, -1)),
    3: ((0, 1), (-1, 0), (1, 0)),
    4: ((0, 1), (-1, 0), (0, -1), (1, 0)),
    5: ((0, 1), (-1, 0.5), (-1, -0.7), (1, -0.7), (1, 0.5)),
    6: ((0, 1), (-1, 0.6), (-1, -0.6), (0, -1), (1, -0.6), (1, 0.6)),
    7: ((0, 1), (-1, 1), (-1, 0), (-1, -1), (1, -1), (1, 0), (1, 1)),
    8: ((0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1)),
}


class TrickTable:
    def __init__(
        self, scene: Scene[Any], say: Speaker, deal: Deal, faces: Faces | None = None
    ) -> None:
        self.scene, self.say, self.deal = scene, say, deal
        self.faces = faces or french(say.language)
        self.crowded = deal.players > 4
        holding = scene.seat is not None and deal.hands[scene.seat]
        self.canvas = Canvas(self.background(HEIGHT if holding else 540))

    def background(self, height: int) -> Image.Image:
        return table(WIDTH, height)

    @property
    def trick_card(self) -> int:
        """The width of a card in the trick."""
        return _TRICK_CARD[self.deal.players]

    def plate_box(self, seat: Seat) -> Box:
        column, row = self._place(seat)
        if not column:
            top: float = 472 if row > 0 else 108 if self.crowded else 26
            return 264, top, 536, top + _PLATE
        top = 290 + row * 104 if self.crowded else 222
        return (26, top, 252, top + _PLATE) if column < 0 else (548, top, 774, top + _PLATE)

    def card_place(self, seat: Seat) -> Point:
        """Where the seat's card lies in the trick."""
        column, row = self._place(seat)
        if self.crowded:
            return 400 + column * 94, 311 + row * (104 if column else 98)
        if self.deal.players == 2:
            return 400 - row * 56, 270 + row * 56
        return 400 + column * 97, 270 + row * 72 - 16 * abs(column)

    def seats(self, details: Sequence[str] | None = None) -> None:
        """Name plates, and the others' hands. The `details` are by default the tricks taken."""
        deal = self.deal
        for seat, hand in enumerate(deal.hands):
            won = deal.tricks_won[seat]
            tricks = self.say(Text("tricks.tricks", count=won)) if won else ""
            box = self.plate_box(seat)
            if seat != self.scene.seat and not self.crowded:
                self._others_hand(seat, hand)
            detail = details[seat] if details else tricks
            if detail and self._place(seat)[0]:
                # A side plate is too narrow for both, and the name would be cut.
                tag(self.canvas, detail, ((box[0] + box[2]) / 2, box[1] - 20))
                detail = ""
            plate(self.canvas, box, self.scene, self.say, seat, detail)

    def trick(self) -> None:
        """The trick in progress, its best card marked; once the game is over, the last one."""
        deal, width = self.deal, self.trick_card
        plays = deal.plays or (deal.past[-1].plays if deal.past and self.scene.outcome else [])
        best = deal.rules.taker(tuple(card for _, card in plays)) if len(plays) > 1 else None
        to_play = set(range(deal.players)) - {seat for seat, _ in plays}
        for seat in () if self.scene.outcome and plays else to_play:
            lit = seat == deal.turn and self.scene.waiting == (seat,)
            slot(self.canvas, self.card_place(seat), width, lit=lit)
        for place, (seat, card) in enumerate(plays):
            at = self.card_place(seat)
            put_card(self.canvas, self.faces, card, at, width, marked=place == best)

    def hand(self, *, raised: Collection[Card] = (), playing: bool = True) -> None:
        """The viewer's hand. While it is `playing` and their turn, forbidden cards are shaded."""
        seat = self.scene.seat
        if seat is None:
            return
        hand = self.deal.hands[seat]
        on_turn = playing and seat == self.deal.turn and seat in self.scene.waiting
        barred = set(hand) - set(self.deal.playable) if on_turn else ()
        chosen = places(hand, raised)
        fan(
            self.canvas,
            self.faces,
            hand,
            HAND,
            raised=chosen,
            marked=chosen,
            dimmed=places(hand, barred),
        )

    def previous(self, box: Box = BOTTOM_LEFT) -> None:
        """The previous trick in the order of play, each card over its player's chip.

        Once the game is over that trick lies on the table, and the winners take its place.
        """
        trick = self.deal.previous
        if self.scene.outcome:
            self._winners(self.scene.outcome.winners, box)
        if trick is None or self.scene.outcome:
            return
        key = "tricks.previous" if self.deal.past else "tricks.last_of_deal"
        title = self.say(Text(key, number=self.deal.number - 1))
        marked = [place for place, (seat, _) in enumerate(trick.plays) if seat == trick.winner]
        if self.crowded:
            box = (STRIP[2] - 44 * len(trick.cards) - 226, *STRIP[1:])
            left, top, right, bottom = panel(self.canvas, box)
            middle = (top + bottom) / 2
            self.canvas.write(title, (left + 4, middle), SMALL, SAGE, "lm", room=164)
            if trick.winner is not None:
                self.canvas.put(seat_chip(trick.winner, 32), (left + 188, middle))
            room = (left + 210, top, right, bottom)
            fan(self.canvas, self.faces, trick.cards, room, widest=MINI_CARD, marked=marked)
            return
        left, top, right, bottom = panel(self.canvas, box, title)
        room = (left, top + 2, right, bottom - 32)
        centres = fan(self.canvas, self.faces, trick.cards, room, widest=46, marked=marked)
        for (x, _), (seat, _) in zip(centres, trick.plays, strict=True):
            self.canvas.put(seat_chip(seat, 30), (x, bottom - 13))

    def trump(self, box: Box = TOP_LEFT, turned: Card | None = None) -> None:
        """The trump suit, or the card that is `turned` up for it."""
        trump = self.deal.rules.trump
        left, top, right, bottom = panel(self.canvas, box, self.say(Text("tricks.trump")))
        middle = (top + bottom) / 2
        if trump is None:
            words = self.say(Text("tricks.no_trump"))
            self.canvas.write(words, ((left + right) / 2, middle), BODY, room=right - left)
            return
        if turned:
            put_card(self.canvas, self.faces, turned, (left + 40, middle), 68)
        else:
            self.canvas.put(plaque(76, 76, IVORY, radius=38), (left + 40, middle))
            self.canvas.put(suit_sign(trump, 48), (left + 40, middle))
        name = self.say(suit_name(trump))
        self.canvas.write(name, (left + 86, middle), BODY, IVORY, "lm", room=right - left - 86)

    def scores(
        self,
        title: str,
        sides: Sequence[Sequence[Seat]],
        totals: Sequence[int],
        box: Box = TOP_RIGHT,
    ) -> None:
        """A line for each side, a team or a lone seat, with its total. `totals` are by seat."""
        left, top, right, bottom = panel(self.canvas, box, title)
        pitch = (bottom - top) / len(sides)
        size = min(34, round(pitch) - 1)
        if len(sides[0]) > 1:  # "us" comes before "them"
            sides = sorted(sides, key=lambda side: self.scene.seat not in side)
        for line, side in enumerate(sides):
            y = top + pitch * (line + 0.5)
            if line and len(side) > 1:
                self.canvas.fill((left, y - pitch / 2 - 1, right, y - pitch / 2 + 1), FELT)
            total, figures = self.say(totals[side[0]]), min(32, size)
            wide = text_width(total, figures) + 1
            if len(side) == 1:  # a long total is narrowed, to leave room for the name
                wide = min(wide, max(70, 12 * len(total)))
            self._side(side, (left, y), size, right - wide - 8)
            self.canvas.write(total, (right - 2, y), figures, GOLD, "rm", room=wide)

    def notes(self, title: str, lines: Sequence[str], box: Box = BOTTOM_RIGHT) -> None:
        """A panel of up to three short lines."""
        left, top, right, bottom = panel(self.canvas, box, title)
        for number, line in enumerate(lines):
            at = ((left + right) / 2, (top + bottom) / 2 + 33 * (number - (len(lines) - 1) / 2))
            self.canvas.write(line, at, SMALL + 2, room=right - left)

    def deal_caption(self, deals: int | None = None) -> str:
        """`Donne 2/8`. A limit that no game is expected to reach is left out."""
        number = self.deal.number
        if deals and number <= deals <= max(number + 10, 20):
            return self.say(Text("tricks.deal_of", number=number, deals=deals))
        return self.say(Text("tricks.deal", number=number))

    def goal(self, target: int, deals: int) -> str:
        """`Partie en 50`, or the deal's caption."""
        if deals - self.deal.number < _FEW_DEALS:
            return self.deal_caption(deals)
        return self.say(Text("tricks.score_to", target=target))

    def bubble(self, seat: Seat, words: str) -> None:
        """What a seat has said, such as a bid, where its card would lie."""
        tag(self.canvas, words, self.card_place(seat), IVORY)

    def calls(self, calls: Iterable[Call], name: Callable[[Call], Words]) -> None:
        """An auction's passes, and its bids as the game names them."""
        for call in calls:
            words = name(call) if call.level else Text("tricks.bubble_pass")
            self.bubble(call.seat, self.say(words))

    def _place(self, seat: Seat) -> tuple[float, float]:
        return _PLACES[self.deal.players][(seat - (self.scene.seat or 0)) % self.deal.players]

    def _side(self, side: Sequence[Seat], at: Point, size: int, right: float) -> None:
        """Chips and a name. A spectator has no "us", so reads a team's names one over the other."""
        (x, y), viewer = at, self.scene.seat
        if len(side) > 1 and viewer is None:
            for place, seat in enumerate(side):
                self._side([seat], (x, y + 23 * (place - 0.5)), 23, right)
            return
        for seat in side:
            self.canvas.put(seat_chip(seat, size), (x + size / 2, y))
            x += size + 2
        team = Text("tricks.us" if viewer in side else "tricks.them")
        name = self.say(team) if len(side) > 1 else self.say.name(side[0])
        self.canvas.write(name, (x + 6, y), SMALL, IVORY, "lm", room=right - x - 6)

    def _winners(self, winners: Sequence[Seat], box: Box) -> None:
        if self.crowded or not 0 < len(winners) < min(4, self.deal.players):
            return
        left, top, right, bottom = panel(self.canvas, box, self.say(Text("tricks.victory")))
        for line, seat in enumerate(winners):
            at = ((left + right) / 2, (top + bottom) / 2 + 35 * (line - (len(winners) - 1) / 2) - 3)
            self.canvas.write(self.say.name(seat), at, 30, GOLD, room=right - left)

    def _others_hand(self, seat: Seat, hand: Sequence[Card]) -> None:
        """Backs peep out from behind the plate, and the cards that all have seen lie beside it."""
        left, top, right, bottom = self.plate_box(seat)
        above = self._place(seat) == (0, 1)
        seen = [card for card in hand if card != HIDDEN]
        split = left
        if len(seen) < len(hand):
            split = max(left + 38, right - 30 * len(seen) - 14 * bool(seen))
            at = ((left + split) / 2, top + 2 if above else bottom + 2)
            backs(self.canvas, at, len(hand) - len(seen), room=min(130, split - left - 4))
        y = top - 60 if above else bottom + 4
        room = (split, y, right, y + card_height(MINI_CARD))
        align = "m" if len(seen) == len(hand) else "r"
        self.others_cards(seen, room, MINI_CARD, align, by_the_trick=not self._place(seat)[0])

    def others_cards(
        self,
        cards: Sequence[Card],
        box: Box,
        widest: int,
        align: str = "m",
        *,
        by_the_trick: bool = False,
    ) -> None:
        """Those that lie face up bear a caption, or they would look like a leak."""
        places = fan(self.canvas, self.faces, cards, box, widest=widest, align=align)
        seen = [x for (x, _), card in zip(places, cards, strict=True) if card != HIDDEN]
        if not seen:
            return
        y = box[1] - 16 if box[1] > 350 else box[3] + 6  # the near seat's plate is under its cards
        if by_the_trick:  # which leaves only a corner free
            caption = Text("tricks.seen.short", count=len(seen))
            tag(self.canvas, self.say(caption), (box[2], y), anchor="rm")
        else:
            x = min((seen[0] + seen[-1]) / 2, box[2] - 62)
            tag(self.canvas, self.say(Text("tricks.seen", count=len(seen))), (x, y))
