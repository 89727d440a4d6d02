"""The table in words."""

from collections.abc import Iterator

from games.cards.president.state import Table, View, ranks_of
from games.core import Event, Seat, Text, Who, Words, joined, whos
from games.kit.cards.pack import rank_letter, rank_name, shorts


def spelt(move: str) -> Words:
    return joined(" ", map(rank_letter, ranks_of(move)))


def title(place: int, players: int) -> Text:
    """`place` counts from 0."""
    titles = {1: "vice_president", players - 2: "vice_trouduc"} if players > 3 else {}
    name = (titles | {0: "president", players - 1: "trouduc"}).get(place, "neutral")
    return Text(f"president.title_{name}")


def titles(table: Table) -> dict[Seat, Text]:
    """Of those who are out, where no later move can change it."""
    players = len(table.totals)
    lowest = {seat: title(players - 1 - n, players) for n, seat in enumerate(table.out_on_two)}
    return {seat: title(place, players) for place, seat in enumerate(table.out)} | lowest


def wanted(table: Table) -> Text:
    top = table.trick[-1]
    how = "same" if table.must_match else "from" if table.ou_rien else "above"
    count = len(top.cards)
    cards = joined(" ", [rank_letter(top.rank)] * count) if count > 1 else rank_name(top.rank)
    return Text("president.wanted", count=count, cards=cards, how=how)


def played(table: Table, closing: str, *, opens: bool) -> Event:
    top = table.trick[-1]
    effect = closing or ("same" if table.must_match else "none")
    facts = {"who": Who(top.seat), "cards": shorts(top.cards), "rank": rank_name(top.rank)}
    return Event("president.plays", to=None, cash=(), opens=opens, effect=effect, **facts)


def went_out(table: Table, seat: Seat) -> Event:
    key = "president.out_on_two" if seat in table.out_on_two else "president.out"
    return Event(key, who=Who(seat), title=titles(table)[seat]).about(*range(len(table.totals)))


def placed(table: Table) -> Event:
    places = (
        Text("president.place", who=Who(s), title=title(n, len(table.places)), n=table.scored[s])
        for n, s in enumerate(table.places)
    )
    return Event("president.placed", places=joined(", ", places))


def describe(view: View) -> Iterator[Text]:
    table = view.table
    if table.over:
        yield placed(table).text
    elif table.giving:
        yield Text("president.exchange_line", who=whos(table.giving))
    elif table.trick:
        plays = (joined(" ", (Who(seat), shorts(cards))) for seat, cards in table.trick[-4:])
        yield Text("president.trick_line", plays=joined(", ", plays), wanted=wanted(table))
    else:
        yield Text("president.opening_line", who=Who(table.turn))
    if table.passed:
        yield Text("president.passed_line", who=whos(table.passed))
    if view.gave and not table.gone:
        yield Text("president.you_give", cards=shorts(view.gave))
    if view.got and not table.gone:
        yield Text("president.you_get", cards=shorts(view.got))
