"""The table of a trick game: seats around the felt, the trick between them, the viewer's hand.

A painter makes a `TrickTable`, calls the parts that its game has, and returns the `canvas`.
It fills the corners with `panels`.
"""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Any

from PIL import Image

from games.core import Scene, Seat, Speaker, Text, Words
from games.kit.cards.pack import HIDDEN, Card, face_up
from games.kit.tricks.auction import Call
from games.kit.tricks.deal import Deal
from render.core.canvas import Canvas
from render.core.style import HEIGHT, IVORY, WIDTH, Box, Point
from render.kit.cards.faces import Faces, card_height, french
from render.kit.cards.parts import (
    HAND_CARD,
    MINI_CARD,
    TABLE_CARD,
    backs,
    fan,
    places,
    put_card,
    slot,
    tag,
)
from render.kit.plates import plate
from render.kit.surfaces import table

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

    def _others_hand(self, seat: Seat, hand: Sequence[Card]) -> None:
        """Backs peep out from behind the plate, and the cards that all have seen lie beside it."""
        left, top, right, bottom = self.plate_box(seat)
        above = self._place(seat) == (0, 1)
        seen = face_up(hand)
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
