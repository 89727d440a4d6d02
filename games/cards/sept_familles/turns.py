"""The deal, a request, and all that follows from them by itself."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace

from games.cards.sept_familles.clues import Clues
from games.cards.sept_familles.pack import SIZE, Card, card_name, cards_of, family_name, family_of
from games.cards.sept_familles.state import RECENT, Answer, Request, State, Table
from games.core import Chance, Event, Seat, Setup, Step, Who, whos
from games.kit.seats import put, round_from

MOST_DEALT = 7


def dealt_with_pioche(families: int, players: int) -> int:
    return min(MOST_DEALT, families * SIZE // (players + 1))


def deal(setup: Setup, chance: Chance) -> Step[State]:
    players, options = setup.players, setup.options
    families, with_pioche = options.number("familles"), options.on("pioche")
    pack = chance.shuffled("deal", range(families * SIZE))
    eldest = (chance.below("dealer", players) + 1) % players
    each = dealt_with_pioche(families, players)
    dealt = each * players if with_pioche else len(pack)
    hands = (pack[(seat - eldest) % players : dealt : players] for seat in range(players))
    table = Table(
        eldest,
        (None,) * families,
        (Clues(),) * players,
        with_pioche,
        must_change=options["redemande"] == "autre",
        limit=None if options["demandes"] == "illimite" else options.number("demandes"),
        any_family=options["demande"] == "toute",
    )
    state = State(table, tuple(tuple(sorted(hand)) for hand in hands), pack[dealt:])
    events = [Event("sept-familles.dealt", each=each, pioche=len(state.pioche))]
    if table.any_family:
        events.append(Event("sept-familles.any_family"))
    for seat in round_from(eldest, players):
        state = _lay_down(state, seat, events)
    return _give_turn(_refill(state, events), eldest, events), events


def ask(state: State, asked: Seat, card: Card) -> Step[State]:
    """The player on turn makes a request that the rules allow."""
    table = state.table
    asker = table.turn
    request = Request(asker, asked, card, _answer(state, asked, card))
    table = replace(
        table,
        requests=table.requests + 1,
        fruitless=table.fruitless + 1,
        recent=(*table.recent, request)[-RECENT:],
    )
    events = [narrate(request)]
    learn = Clues.lacking if table.any_family else Clues.asking
    state = _note(replace(state, table=table), asker, lambda clues: learn(clues, card))
    if request.answer == "given":
        state = _note(state, asked, lambda clues: clues.giving(card))
        left = tuple(other for other in state.hands[asked] if other != card)
        state = _add(replace(state, hands=put(state.hands, asked, left)), asker, card)
    else:
        state = _note(state, asked, lambda clues: clues.lacking(card))
    if request.answer == "bonne_pioche":
        state = _add(replace(state, pioche=state.pioche[1:]), asker, card)
    elif request.answer == "pioche":
        state = _draw_unseen(state, asker, card, events)
    if request.granted:
        state = _note(state, asker, lambda clues: clues.taking(card))
    state = _refill(_lay_down(state, asker, events), events)
    following = asker if request.granted else asker + 1 if table.with_pioche else asked
    return _give_turn(state, following, events), events


def narrate(request: Request) -> Event:
    asker, asked, card, answer = request
    return Event(f"sept-familles.{answer}", who=Who(asker), whom=Who(asked), card=card_name(card))


def _answer(state: State, asked: Seat, card: Card) -> Answer:
    if card in state.hands[asked]:
        return "given"
    if not state.pioche:
        return "refused"
    return "bonne_pioche" if state.pioche[0] == card else "pioche"


def _note(state: State, seat: Seat, learn: Callable[[Clues], Clues]) -> State:
    clues = put(state.table.clues, seat, learn(state.table.clues[seat]))
    return replace(state, table=replace(state.table, clues=clues))


def _add(state: State, seat: Seat, card: Card) -> State:
    return replace(state, hands=put(state.hands, seat, tuple(sorted((*state.hands[seat], card)))))


def _draw_unseen(state: State, seat: Seat, asked: Card | None, events: list[Event]) -> State:
    card = state.pioche[0]
    events.append(Event("sept-familles.you_draw", to=[seat], card=card_name(card)))
    state = _note(state, seat, lambda clues: clues.drawing(asked))
    return _add(replace(state, pioche=state.pioche[1:]), seat, card)


def _lay_down(state: State, seat: Seat, events: list[Event]) -> State:
    for family, count in Counter(map(family_of, state.hands[seat])).items():
        if count == SIZE:
            events.append(Event("sept-familles.lays", who=Who(seat), family=family_name(family)))
            state = _award(state, seat, family)
    return state


def _award(state: State, seat: Seat, family: int) -> State:
    table = replace(
        state.table,
        owners=put(state.table.owners, family, seat),
        clues=tuple(clues.laying(family) for clues in state.table.clues),
        fruitless=0,
    )
    hands = tuple(tuple(c for c in hand if c not in cards_of(family)) for hand in state.hands)
    return State(table, hands, state.pioche)


def _refill(state: State, events: list[Event]) -> State:
    for seat in round_from(state.table.turn, len(state.hands)):
        if state.pioche and not state.hands[seat]:
            events.append(Event("sept-familles.refills", who=Who(seat)))
            state = _draw_unseen(state, seat, None, events)
    return state


def _give_turn(state: State, seat: Seat, events: list[Event]) -> State:
    """To this seat or the next with cards, who takes all that is left if no request can fail."""
    holders = [other for other in round_from(seat, len(state.hands)) if state.hands[other]]
    if not holders:
        return state
    turn = holders[0]
    if len(holders) == 2 and not state.pioche:
        left = [family for family, owner in enumerate(state.table.owners) if owner is None]
        names = tuple(map(family_name, left))
        who, whom = whos(holders)
        events.append(
            Event("sept-familles.sweeps", who=who, whom=whom, families=names, count=len(left))
        )
        for family in left:
            state = _award(state, turn, family)
        state = replace(state, table=replace(state.table, swept=tuple(left)))
    return replace(state, table=replace(state.table, turn=turn))
