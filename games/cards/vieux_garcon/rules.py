"""Le vieux garçon: draw from a neighbour, lay down pairs, and do not end up with the odd jack."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeAlias

from games.core import (
    Chance,
    Draft,
    Event,
    Fact,
    Option,
    Order,
    Outcome,
    Prompt,
    Seat,
    Setup,
    Step,
    Text,
    Tone,
    Who,
    Words,
    for_all,
    joined,
    ranks_by,
    whos,
)
from games.core.controls.pickers import pick_one, plays
from games.kit.cards.family import PACK_BY_NUMBERS, chosen_pack, deal_out, hand_lines, read_word
from games.kit.cards.hands import HandGame, HandState, HandView
from games.kit.cards.pack import (
    Card,
    Cards,
    in_order,
    is_red,
    rank_of,
    short,
    shorts,
    without,
)
from games.kit.seats import put, round_from

VIEUX_GARCON = "V♠"
DRAW = "tire"
MOST_DRAWS = 1000
SUSPENSE = 9  # with no more cards than this in all hands, each draw waits for its tap
_SECRETS = ("vieux-garcon.you_draw", "vieux-garcon.you_give")
_SPELLINGS = {DRAW: "tirer pioche piocher prends prendre draw take pick"}


class Draw(NamedTuple):
    giver: Seat
    taker: Seat
    pair: Cards  # if it made one


@dataclass(frozen=True)
class Table:
    """All that is public."""

    pack: Cards
    by_colour: bool
    tirage: str
    giver: Seat
    pairs: tuple[Cards, ...] = ()
    out: tuple[tuple[Seat, ...], ...] = ()  # in order of going out; the first may be several
    draws: int = 0
    last: Draw | None = None

    def kind(self, card: Card) -> tuple[str, bool]:
        """Two cards of a kind make a pair."""
        return rank_of(card), self.by_colour and is_red(card)


State: TypeAlias = HandState[Table]


@dataclass(frozen=True)
class View(HandView[Table]):
    loser: Seat | None  # once it is over

    @property
    def taker(self) -> Seat:
        return _with_cards(self.sizes, self.table.giver + 1)


class VieuxGarcon(HandGame[State, View]):
    id = "vieux-garcon"
    nature = "luck"
    players = range(2, 9)
    options = (
        PACK_BY_NUMBERS,
        Option("paires", "valeur", ("valeur", "couleur")),
        Option("tirage", "fin", ("fin", "manuel", "auto")),
    )
    presets = {"court": {"tirage": "auto"}, "moderne": {"paquet": "52", "paires": "couleur"}}
    variants = {"pouilleux": {"paires": "couleur"}}
    secrets = ("hands",)

    def rules_facts(self, setup: Setup) -> dict[str, Fact]:
        size = len(chosen_pack(setup.options, setup.players))
        return super().rules_facts(setup) | {"paquet": size}

    def start(self, setup: Setup, chance: Chance) -> Step[State]:
        options, players = setup.options, setup.players
        by_colour = options["paires"] == "couleur"
        pack = without(chosen_pack(options, players), ["V♣"] if by_colour else ["V♣", "V♥", "V♦"])
        eldest, hands = deal_out(chance, pack, players)
        table = Table(pack, by_colour, options["tirage"], giver=(eldest - 1) % players)
        events = for_all([Event("vieux-garcon.dealt", who=Who(table.giver), count=len(pack))])
        for seat in round_from(eldest, players):
            # The hand is still in its shuffled order, so of three alike a random two go.
            hand, pairs = _pair_off(table, hands[seat])
            hands, table = put(hands, seat, hand), replace(table, pairs=table.pairs + pairs)
            if pairs:
                laid = joined(", ", map(shorts, pairs))
                events.append(
                    Event("vieux-garcon.lays", who=Who(seat), pairs=laid, count=len(pairs))
                )
        if emptied := tuple(seat for seat, hand in enumerate(hands) if not hand):
            table = replace(table, out=(emptied,))
            events += (Event("vieux-garcon.goes_out", who=who, rank=1) for who in whos(emptied))
        giver = _with_cards([len(hand) for hand in hands], table.giver)
        return HandState(replace(table, giver=giver), hands), events

    def waiting(self, state: State) -> Sequence[Seat]:
        return [self.view(state, None).taker]

    def play(self, state: State, seat: Seat, move: str, chance: Chance) -> Step[State]:
        table, giver = state.table, state.table.giver
        card = chance.pick(f"draw/{table.draws + 1}", state.hands[giver])
        hand, pairs = _pair_off(table, (*state.hands[seat], card))
        hands = put(put(state.hands, giver, without(state.hands[giver], [card])), seat, hand)
        draw = Draw(giver, seat, pairs[0] if pairs else ())
        events = [_narrate(draw)]
        if not pairs:
            events += (
                Event(key, to=[reader], card=short(card), odd=card == VIEUX_GARCON)
                for key, reader in zip(_SECRETS, (seat, giver), strict=True)
            )
        out = table.out
        for other in (giver, seat):
            if not hands[other]:
                rank = 1 + sum(map(len, out))
                events.append(Event("vieux-garcon.goes_out", who=Who(other), rank=rank))
                out += ((other,),)
        table = replace(
            table,
            giver=_with_cards([len(hand) for hand in hands], seat),
            pairs=table.pairs + pairs,
            out=out,
            draws=table.draws + 1,
            last=draw,
        )
        return HandState(table, hands), events

    def outcome(self, state: State) -> Outcome | None:
        loser, sizes = _loser(state), self.scores(state)
        if loser is None:
            return None
        order = {seat: place for place, seats in enumerate(state.table.out) for seat in seats}
        merits = [(s != loser, -size, -order.get(s, 0)) for s, size in enumerate(sizes)]
        key = "vieux-garcon.left_alone" if sum(sizes) == 1 else "vieux-garcon.called_off"
        return Outcome(ranks_by(merits), sizes, Text(key, who=Who(loser), count=MOST_DRAWS))

    def view(self, state: State, seat: Seat | None) -> View:
        return View(state.table, seat, state.hand_of(seat), state.sizes, _loser(state))

    def imagine(self, view: View, chance: Chance) -> State:
        """No hand may hold a pair. Giving each kind to the roomiest hands never gets stuck."""
        table, seats = view.table, range(len(view.sizes))
        gone = [*view.hand, *(card for pair in table.pairs for card in pair)]
        kinds = defaultdict(list)
        for card in chance.shuffled("unseen", without(table.pack, gone)):
            kinds[table.kind(card)].append(card)
        hands = [list(view.hand if seat == view.seat else ()) for seat in seats]
        for kind, cards in kinds.items():
            order = chance.shuffled(f"holders/{kind}", seats)
            roomiest = sorted(order, key=lambda seat: len(hands[seat]) - view.sizes[seat])
            for seat, card in zip(roomiest, cards, strict=False):
                hands[seat].append(card)
        return HandState(table, tuple(in_order(hand, by_rank=True) for hand in hands))

    def legal(self, view: View) -> Sequence[str]:
        return [DRAW]

    def read(self, view: View, typed: str, language: str | None) -> str:
        return self.understood(read_word(typed, _SPELLINGS))

    def label(self, view: View, move: str) -> Words:
        return Text("vieux-garcon.draw_button")

    def prompt(self, view: View, draft: Draft) -> Prompt:
        giver = view.table.giver
        ask = Text("vieux-garcon.ask", who=Who(giver), count=view.sizes[giver])
        return pick_one(ask, [plays(DRAW, self.label(view, DRAW), Tone.GO)])

    def sum_up(self, events: Sequence[Event]) -> Sequence[Event]:
        """A draw shares a line with the card that only its two players see."""
        told: list[Event] = []
        for event in events:
            if told and event.key in _SECRETS:
                draw, card = told[-1].text, event.text
                told[-1] = Event("vieux-garcon.draw_seen", to=event.to, draw=draw, card=card)
            else:
                told.append(event)
        return told

    def describe(self, view: View) -> Sequence[Text]:
        table = view.table
        lines = hand_lines(view.hand, view.sizes)
        lines.append(
            Text(
                "vieux-garcon.pairs_line",
                pairs=joined(", ", map(shorts, table.pairs)),
                count=len(table.pairs),
            )
        )
        if table.last:
            lines.append(_narrate(table.last).text)
        if view.loser is None:
            lines.append(Text("vieux-garcon.offer", who=Who(view.taker), giver=Who(table.giver)))
        return lines

    def forced_move(self, view: View) -> str | None:
        table = view.table
        early = table.tirage == "fin" and sum(view.sizes) > SUSPENSE
        by_itself = early or table.tirage == "auto" or view.sizes[table.giver] == 1
        return DRAW if table.draws and by_itself else None

    def orders(self, view: View) -> Mapping[Order, str | None]:
        return {} if view.table.tirage == "auto" else {Order.DRAW: DRAW}

    def default_move(self, view: View, chance: Chance) -> str:
        return DRAW


def _pair_off(table: Table, hand: Cards) -> tuple[Cards, tuple[Cards, ...]]:
    """The cards left single, sorted, and the pairs."""
    single: dict[tuple[str, bool], Card] = {}
    pairs = []
    for card in hand:
        if twin := single.pop(table.kind(card), None):
            pairs.append(in_order((twin, card)))
        else:
            single[table.kind(card)] = card
    return in_order(single.values(), by_rank=True), tuple(sorted(pairs))


def _with_cards(sizes: Sequence[int], seat: Seat) -> Seat:
    """This seat, or the next that has cards."""
    return next(other for other in round_from(seat, len(sizes)) if sizes[other])


def _loser(state: State) -> Seat | None:
    if sum(map(bool, state.hands)) > 1 and state.table.draws < MOST_DRAWS:
        return None
    return next(seat for seat, hand in enumerate(state.hands) if VIEUX_GARCON in hand)


def _narrate(draw: Draw) -> Event:
    key = "vieux-garcon.draws_a_pair" if draw.pair else "vieux-garcon.draws"
    return Event(key, who=Who(draw.taker), giver=Who(draw.giver), pair=shorts(draw.pair))
