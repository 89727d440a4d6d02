"""The écart: before the play, a player discards some cards and draws as many from the stock."""

import re
from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from typing import ClassVar, Self, TypeVar

from games.core import (
    Chance,
    Choice,
    Draft,
    Event,
    IllegalMove,
    Prompt,
    Seat,
    Step,
    Text,
    Tone,
    Who,
    Words,
    fold,
    joined,
)
from games.core.controls.pickers import confirm, lay_out
from games.kit.cards.pack import HIDDEN, Cards, Hands, card_toggles, face_up, own_hand, shorts, take
from games.kit.cards.typed import read_cards
from games.kit.seats import by_seat, put
from games.kit.tricks.deal import Clue, Deal
from games.kit.tricks.game import TrickGame, TrickState, TrickView

DISCARD = "ecart"
STAND = "servi"

_DISCARDS = re.compile(r"(?:ecarter?|ecart|echanger?|discard|exchange|propose[rs]?)(?![a-z]) ?(.*)")
_STANDS = (STAND, "servie", "rien", "aucune", "garde", "passe", "stand", "none", "keep", "pass")


@dataclass(frozen=True)
class Stock:
    """The cards to draw from, and by seat those discarded and those last drawn."""

    cards: Cards
    discards: Hands
    drawn: Hands

    @classmethod
    def of(cls, cards: Cards, players: int) -> Self:
        return cls(cards, ((),) * players, ((),) * players)

    def seen_by(self, seat: Seat | None) -> "Stock":
        discards = (
            cards if holder == seat else (HIDDEN,) * len(cards)
            for holder, cards in enumerate(self.discards)
        )
        return Stock((HIDDEN,) * len(self.cards), tuple(discards), own_hand(self.drawn, seat))

    def imagined(self, deal: Deal, unseen: Cards) -> "Stock":
        """A view's stock filled from the cards that no hand holds, the first of them on top."""
        rest = iter(unseen)
        cards, *discards = (
            tuple(next(rest) if card == HIDDEN else card for card in heap)
            for heap in (self.cards, *self.discards)
        )
        drawn = (
            known + hand[: discarded.count(HIDDEN)]
            for known, hand, discarded in zip(self.drawn, deal.hands, self.discards, strict=True)
        )
        return Stock(cards, tuple(discards), tuple(drawn))


@dataclass(frozen=True, kw_only=True)
class ExchangeState(TrickState):
    stock: Stock
    exchanging: Seat | None  # who decides, until the play begins


S = TypeVar("S", bound=ExchangeState)


def discard_move(cards: Cards) -> str:
    return " ".join((DISCARD, *cards)) if cards else STAND


def discarded_by(move: str) -> Cards:
    return tuple(move.split()[1:])


def is_exchange(move: str) -> bool:
    return move.split()[0] in (DISCARD, STAND)


def swapped(state: S, seat: Seat, cards: Cards) -> S:
    """The seat discards these cards and draws as many."""
    deal, stock = state.deal, state.stock
    drawn = stock.cards[: len(cards)]
    hand = deal.rules.in_order(take(deal.hands[seat], cards) + drawn)
    discards = put(stock.discards, seat, stock.discards[seat] + cards)
    stock = Stock(stock.cards[len(cards) :], discards, put(stock.drawn, seat, drawn))
    return replace(state, deal=replace(deal, hands=put(deal.hands, seat, hand)), stock=stock)


def exchange(state: S, seat: Seat, cards: Cards) -> Step[S]:
    """`swapped`, and told: the number to all, the cards to their holder alone."""
    state = swapped(state, seat, cards)
    events = [Event("exchange.exchanges", who=Who(seat), count=len(cards))]
    if cards:
        drawn = shorts(state.stock.drawn[seat])
        events.append(Event("exchange.you_draw", to=[seat], discards=shorts(cards), drawn=drawn))
    return state, events


class ExchangeGame(TrickGame[S]):
    """A game also gives `limits`, `discard` and `ask_exchange`. Mistigri is an example."""

    secrets: ClassVar[Sequence[str]] = (
        "deal.hands",
        "stock.cards",
        "stock.discards",
        "stock.drawn",
    )

    # What a game adds

    @abstractmethod
    def limits(self, state: S) -> range:
        """How many cards the exchanging seat may discard. It rests on public facts alone."""

    @abstractmethod
    def discard(self, state: S, seat: Seat, cards: Cards, chance: Chance) -> Step[S]:
        """The seat has chosen a fitting number of its own cards."""

    @abstractmethod
    def ask_exchange(self, view: TrickView[S]) -> Text: ...

    def exchange_buttons(self, view: TrickView[S], chosen: Cards) -> list[Choice]:
        """The buttons under the hand."""
        limits = self.limits(view.state)
        if len(chosen) in limits:
            return [confirm(Text("exchange.button", count=len(chosen)), discard_move(chosen))]
        key = "exchange.more_button" if chosen else "exchange.first_button"
        return [confirm(Text(key, count=limits[0] - len(chosen)), None)]

    def out_of_play(self, view: TrickView[S]) -> Cards:
        """The cards that the seat knows to be in no hand, no discard and not in the stock."""
        return ()

    def clues(self, view: TrickView[S]) -> Sequence[Clue]:
        return ()

    # The exchange

    def gone(self, view: TrickView[S]) -> Cards:
        """The cards that the seat knows to be in no hand."""
        stock = view.state.stock
        return face_up(sum(stock.discards, stock.cards)) + self.out_of_play(view)

    def waiting(self, state: S) -> Sequence[Seat]:
        return super().waiting(state) if state.exchanging is None else [state.exchanging]

    def play(self, state: S, seat: Seat, move: str, chance: Chance) -> Step[S]:
        if is_exchange(move) != (state.exchanging is not None):
            raise IllegalMove("exchange.too_late" if is_exchange(move) else "exchange.comes_first")
        if state.exchanging is None:
            return super().play(state, seat, move, chance)
        cards, limits = discarded_by(move), self.limits(state)
        take(state.deal.hands[seat], cards)
        if len(cards) not in limits:
            bounds = {"least": limits[0], "most": limits[-1]}
            raise IllegalMove("exchange.wrong_number", count=len(cards), **bounds)
        return self.discard(state, seat, cards, chance)

    def view(self, state: S, seat: Seat | None) -> TrickView[S]:
        return super().view(replace(state, stock=state.stock.seen_by(seat)), seat)

    def imagine(self, view: TrickView[S], chance: Chance) -> S:
        deal, unseen = view.deal.imagined(chance, self.gone(view), self.clues(view))
        stock = view.state.stock.imagined(deal, chance.shuffled("stock", unseen))
        return replace(view.state, deal=deal, stock=stock)

    def legal(self, view: TrickView[S]) -> Sequence[str]:
        if view.state.exchanging is None:
            return super().legal(view)
        limits = self.limits(view.state)
        return [discard_move(cards) for n in limits for cards in combinations(view.hand, n)]

    def read(self, view: TrickView[S], typed: str, language: str | None) -> str:
        text = fold(typed)
        found = _DISCARDS.fullmatch(text)
        if text in _STANDS or (found and found[1] in _STANDS):
            return STAND
        if not found and view.state.exchanging is None:
            return super().read(view, typed, language)
        cards = read_cards(found[1] if found else text, language)
        if not cards:
            raise self.unreadable()
        places = {card: place for place, card in enumerate(view.hand)}
        return discard_move(tuple(sorted(cards, key=lambda card: places.get(card, 0))))

    def label(self, view: TrickView[S], move: str) -> Words:
        if move == STAND:
            return Text("exchange.button", count=0)
        if is_exchange(move):
            return Text("exchange.label", cards=shorts(discarded_by(move)))
        return super().label(view, move)

    def chosen(self, view: TrickView[S], draft: Draft) -> Cards:
        """The cards that the draft would discard."""
        if view.seat is None or view.seat != view.state.exchanging or view.state.ended:
            return ()
        most = max(self.limits(view.state), default=0)
        return tuple(card for card in view.hand if card in draft)[:most]

    def prompt(self, view: TrickView[S], draft: Draft) -> Prompt:
        if view.state.exchanging is None:
            return super().prompt(view, draft)
        chosen = self.chosen(view, draft)
        room = len(chosen) < self.limits(view.state)[-1]
        cards = [
            replace(button, label=joined(" ", ("✖", button.label)), tone=Tone.CHOSEN)
            if card in chosen
            else replace(button, enabled=room)
            for card, button in zip(view.hand, card_toggles(view.hand, chosen), strict=True)
        ]
        return Prompt(self.ask_exchange(view), lay_out(cards, self.exchange_buttons(view, chosen)))

    def default_move(self, view: TrickView[S], chance: Chance) -> str:
        """As few cards as the rules allow, drawn by lot."""
        if view.state.exchanging is None:
            return super().default_move(view, chance)
        drawn = chance.shuffled("discards", view.hand)[: self.limits(view.state)[0]]
        return discard_move(view.deal.rules.in_order(drawn))

    def describe(self, view: TrickView[S]) -> Sequence[Text]:
        stock = view.state.stock
        discards = by_seat(map(len, stock.discards))
        lines = [
            *super().describe(view),
            Text("exchange.stock_line", count=len(stock.cards), discards=discards),
        ]
        if view.seat is not None and stock.discards[view.seat]:
            lines.append(Text("exchange.discards_line", cards=shorts(stock.discards[view.seat])))
        return lines
