"""Les valets: a patience that sifts the pack three times, hoping to leave the four jacks alone."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from games.core import (
    Chance,
    Draft,
    Event,
    Game,
    Outcome,
    Prompt,
    Seat,
    Setup,
    Step,
    Text,
    Tone,
    Words,
    switch,
)
from games.core.controls.pickers import pick_one, plays
from games.kit.cards.family import PACK, read_word
from games.kit.cards.pack import Card, Cards, pack, rank_of, short, shorts, without

PACKETS = (4, 3, 2)  # in each round
JACKS = 4
TURN = "tourne"
_SPELLINGS = {TURN: "tourner retourne retourner joue jouer suite turn play deal next go"}


class Packet(NamedTuple):
    """What turning a packet over has shown."""

    discards: Cards
    jack: Card | None
    under: int  # cards that stay, unseen, beneath the jack


@dataclass(frozen=True)
class State:
    shuffled: Cards  # in the first dealing order
    played: int  # rounds
    at_once: bool


@dataclass(frozen=True)
class View:
    size: int
    rounds: tuple[tuple[Packet, ...], ...]
    seen: tuple[tuple[int, Card], ...]  # the cards turned up, by their place in the shuffle
    left: int
    at_once: bool

    @property
    def over(self) -> bool:
        return self.left == JACKS or len(self.rounds) == len(PACKETS)


def sift(
    order: Sequence[int], jacks: Collection[int], packets: int
) -> tuple[list[tuple[Sequence[int], int]], list[int]]:
    """One round: each packet with the number discarded from it, and the next dealing order."""
    turned, kept = [], list[int]()
    for first in range(packets):
        packet = order[first::packets]
        lost = next((n for n, place in enumerate(packet) if place in jacks), len(packet))
        turned.append((packet, lost))
        kept += reversed(packet[lost:])
    return turned, kept


class Valets(Game[State, View]):
    id = "valets"
    family = "cards"
    nature = "luck"
    players = (1,)
    usual_players = 1
    options = (PACK, switch("auto"))
    presets = {"court": {}}
    secrets = ("shuffled",)

    def start(self, setup: Setup, chance: Chance) -> Step[State]:
        shuffled = chance.shuffled("deal", pack(setup.options.number("paquet")))
        state = State(shuffled, 0, setup.options.on("auto"))
        return state, [Event("valets.shuffled", count=len(shuffled))]

    def waiting(self, state: State) -> Sequence[Seat]:
        return [0]

    def play(self, state: State, seat: Seat, move: str, chance: Chance) -> Step[State]:
        events = []
        while True:
            state = replace(state, played=state.played + 1)
            view = self.view(state, seat)
            events += _report(view)
            if view.over or not state.at_once:
                return state, events

    def scores(self, state: State) -> tuple[int, ...]:
        return (self.view(state, None).left - JACKS,)

    def outcome(self, state: State) -> Outcome | None:
        if not self.view(state, None).over:
            return None
        (others,) = self.scores(state)
        reason = Text("valets.failed", count=others) if others else Text("valets.succeeded")
        return Outcome((1,), (others,), reason, lost=others > 0)

    def view(self, state: State, seat: Seat | None) -> View:
        cards = state.shuffled
        jacks = {place for place, card in enumerate(cards) if rank_of(card) == "V"}
        order, rounds, seen = list(range(len(cards))), [], set[int]()
        for packets in PACKETS[: state.played]:
            turned, order = sift(order, jacks, packets)
            rounds.append(tuple(_shown([cards[n] for n in p], lost) for p, lost in turned))
            seen.update(place for packet, lost in turned for place in packet[: lost + 1])
        shown = tuple((place, cards[place]) for place in sorted(seen))
        return View(len(cards), tuple(rounds), shown, len(order), state.at_once)

    def imagine(self, view: View, chance: Chance) -> State:
        seen = dict(view.seen)
        unseen = iter(chance.shuffled("unseen", without(pack(view.size), seen.values())))
        shuffled = tuple(seen.get(place) or next(unseen) for place in range(view.size))
        return State(shuffled, len(view.rounds), view.at_once)

    def legal(self, view: View) -> Sequence[str]:
        return [TURN]

    def read(self, view: View, typed: str, language: str | None) -> str:
        return self.understood(read_word(typed, _SPELLINGS))

    def label(self, view: View, move: str) -> Words:
        if view.at_once:
            return Text("valets.all_button")
        return Text("valets.turn_button", packets=PACKETS[len(view.rounds)])

    def prompt(self, view: View, draft: Draft) -> Prompt:
        ask = Text("valets.ask", round=len(view.rounds) + 1, count=view.left - JACKS)
        return pick_one(ask, [plays(TURN, self.label(view, TURN), Tone.GO)])

    def describe(self, view: View) -> Sequence[Text]:
        if not view.rounds:
            return [Text("valets.shuffled", count=view.size)]
        return [event.text for event in _report(view)]

    def default_move(self, view: View, chance: Chance) -> str:
        return TURN


def _shown(packet: Sequence[Card], lost: int) -> Packet:
    kept = packet[lost:]
    return Packet(tuple(packet[:lost]), kept[0] if kept else None, len(kept[1:]))


def _report(view: View) -> list[Event]:
    events = []
    for number, (discards, jack, under) in enumerate(view.rounds[-1], 1):
        key = "valets.no_jack" if jack is None else "valets.jack_found"
        events.append(
            Event(
                key,
                number=number,
                count=len(discards),
                discards=shorts(discards),
                jack=short(jack) if jack else "",
                under=under,
            )
        )
    return [*events, Event("valets.round_ends", round=len(view.rounds), count=view.left)]
