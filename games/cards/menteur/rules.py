"""Laying a card, calling a bluff, and picking up the pile."""

from collections.abc import Sequence
from dataclasses import replace

from games.cards.menteur import controls, wording
from games.cards.menteur.state import ACCEPT, CALL, CLAIM, State, Table, Verdict, View, imagine
from games.core import (
    Chance,
    Choice,
    Draft,
    DuplicateForm,
    Event,
    Fact,
    IllegalMove,
    Option,
    Outcome,
    Prompt,
    Seat,
    Setup,
    Step,
    Text,
    Who,
    Words,
    ranks_by,
)
from games.kit.cards.family import PACK_BY_NUMBERS, chosen_pack, deal_out
from games.kit.cards.hands import HandGame
from games.kit.cards.pack import (
    HIDDEN,
    Card,
    Suit,
    in_order,
    short,
    shorts,
    suit_label,
    suit_name,
    suit_of,
    take,
)
from games.kit.seats import put


class Menteur(HandGame[State, View]):
    id = "menteur"
    players = range(2, 9)
    duplicate = DuplicateForm(2, {"poses": "50"}, low=True)
    options = (
        PACK_BY_NUMBERS,
        Option("premiere", "cachee", ("cachee", "visible")),
        Option("poses", "200", numbers=range(20, 501)),
        Option("accusation", "suivant", ("suivant", "tous")),
    )
    presets = {"court": {"poses": "50"}, "moderne": {"premiere": "visible", "accusation": "tous"}}
    secrets = ("hands", "pile")

    def rules_facts(self, setup: Setup) -> dict[str, Fact]:
        size = len(chosen_pack(setup.options, setup.players))
        return super().rules_facts(setup) | {"paquet": size}

    def start(self, setup: Setup, chance: Chance) -> Step[State]:
        options, players = setup.options, setup.players
        pack = chosen_pack(options, players)
        eldest, hands = deal_out(chance, pack, players)
        table = Table(
            len(pack),
            opens_face_up=options["premiere"] == "visible",
            anyone_calls=options["accusation"] == "tous",
            limit=options.number("poses"),
            turn=eldest,
            known=((),) * players,
            lies=(0,) * players,
            truths=(0,) * players,
        )
        return State(table, tuple(map(in_order, hands)), ()), [
            Event("menteur.dealt", count=len(pack))
        ]

    def play(self, state: State, seat: Seat, move: str, chance: Chance) -> Step[State]:
        table = state.table
        if move == CALL:
            if not table.can_be_called:
                raise IllegalMove(
                    "menteur.laid_face_up" if table.layers else "menteur.nothing_to_call"
                )
            return _turn_over(state, seat)
        if (move == ACCEPT) != (table.laid == table.limit):
            raise IllegalMove("menteur.no_passing" if move == ACCEPT else "menteur.no_more_cards")
        if move == ACCEPT:
            return replace(state, table=replace(table, over=True)), [
                Event("menteur.accepts", who=Who(seat))
            ]
        card, _, claim = move.partition(f" {CLAIM} ")
        take(state.hands[seat], [card])
        return _lay(state, seat, card, _suit_claimed(table, card, claim))

    def outcome(self, state: State) -> Outcome | None:
        if not state.table.over:
            return None
        sizes = self.scores(state)
        if all(sizes):
            reason = Text("menteur.limit_reached", count=state.table.limit)
        else:
            reason = Text("menteur.goes_out", who=Who(sizes.index(0)))
        return Outcome(ranks_by([-size for size in sizes]), sizes, reason)

    def view(self, state: State, seat: Seat | None) -> View:
        table = state.table
        pile = tuple(
            card if layer == seat or (table.opens_face_up and not place) else HIDDEN
            for place, (layer, card) in enumerate(zip(table.layers, state.pile, strict=True))
        )
        return View(table, seat, state.hand_of(seat), state.sizes, pile)

    def imagine(self, view: View, chance: Chance) -> State:
        return imagine(view, chance)

    def legal(self, view: View) -> Sequence[str]:
        """One card for each suit held. Any other card of the hand may be typed instead."""
        return [*view.lays, *self.optional(view)]

    def optional(self, view: View) -> Sequence[str]:
        return [CALL] if view.may_call else []

    def read(self, view: View, typed: str, language: str | None) -> str:
        return self.understood(controls.read(typed, language))

    def label(self, view: View, move: str) -> Words:
        return controls.label(view, move)

    def prompt(self, view: View, draft: Draft) -> Prompt:
        return controls.prompt(view, draft)

    def premoves(self, view: View) -> Sequence[Choice]:
        """For this pile alone. Where anyone may call, a card laid at once would deny them that."""
        table = view.table
        if not table.layers or table.anyone_calls:
            return ()
        pile = sum(table.lies) + sum(table.truths)
        return [Choice(f"{pile}/{c}", self.label(view, c), c) for c in view.lowest.values()]

    def ask_ahead(self, view: View) -> Text:
        return Text("menteur.ask_ahead")

    def status(self, view: View) -> Sequence[Text]:
        return wording.status(view)

    def describe(self, view: View) -> Sequence[Text]:
        return wording.describe(view)

    def forced_move(self, view: View) -> str | None:
        """A last card, on a pile that cannot be called. All can see that there is no choice."""
        return view.hand[0] if len(view.hand) == 1 and self.legal(view) == [*view.hand] else None

    def default_move(self, view: View, chance: Chance) -> str:
        if view.lays == [ACCEPT]:
            return ACCEPT
        card = chance.pick("card", view.hand)
        if view.table.needs_claim:
            return f"{card} {CLAIM} {chance.pick('claim', view.table.claimable)}"
        return card


def _suit_claimed(table: Table, card: Card, claim: Suit) -> Suit:
    if table.needs_claim:
        if not claim:
            raise IllegalMove(
                "menteur.name_a_suit", card=short(card), suit=suit_name(table.claimable[0])
            )
        if claim not in table.claimable:
            raise IllegalMove("menteur.another_suit", suit=suit_label(claim))
        return claim
    suit = table.suit or suit_of(card)
    if claim not in ("", suit):
        key = "menteur.same_suit" if table.layers else "menteur.card_sets_the_suit"
        raise IllegalMove(key, suit=suit_label(suit))
    return suit


def _lay(state: State, seat: Seat, card: Card, suit: Suit) -> Step[State]:
    before, hand = state.table, take(state.hands[seat], [card])
    table = replace(
        before,
        turn=(seat + 1) % len(state.hands),
        laid=before.laid + 1,
        layers=(*before.layers, seat),
        suit=suit,
        verdict=None,
    )
    if table.can_be_called:
        key = "menteur.lays" if before.layers else "menteur.opens"
        event = Event(key, who=Who(seat), suit=suit_label(suit), left=len(hand))
    else:
        known = put(table.known, seat, tuple(c for c in table.known[seat] if c != card))
        table = replace(table, known=known, over=table.laid == table.limit)
        event = Event(
            "menteur.opens_face_up", who=Who(seat), card=short(card), suit=suit_label(suit)
        )
    state = State(table, put(state.hands, seat, hand), (*state.pile, card))
    return (state, [event]) if hand else _turn_over(state, None)


def _turn_over(state: State, caller: Seat | None) -> Step[State]:
    table, pile = state.table, state.pile
    layer = table.layers[-1]
    verdict = Verdict(caller, layer, pile[-1], table.suit, len(pile))
    events, taker = [wording.narrate(verdict)], verdict.taker
    if taker is None:
        return replace(state, table=replace(table, verdict=verdict, over=True)), events
    events.append(Event("menteur.you_pick_up", to=[taker], cards=shorts(in_order(pile))))
    # Whatever the others had been seen to hold may have gone with the pile.
    known = [() if s != taker and s in table.layers else held for s, held in enumerate(table.known)]
    known[taker] = in_order({*known[taker], pile[-1], *pile[: table.opens_face_up]})
    table = replace(
        table,
        turn=taker,
        known=tuple(known),
        lies=put(table.lies, layer, table.lies[layer] + verdict.lied),
        truths=put(table.truths, layer, table.truths[layer] + (not verdict.lied)),
        layers=(),
        suit="",
        verdict=verdict,
        over=table.laid == table.limit,
    )
    return State(table, put(state.hands, taker, in_order(state.hands[taker] + pile)), ()), events
