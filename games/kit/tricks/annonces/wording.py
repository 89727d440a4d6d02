"""The count in words, spelt out so that a newcomer can follow where each point comes from."""

from games.core import Fact, Seat, Text, Who, joined, whos
from games.kit.cards.pack import shorts
from games.kit.tricks.annonces.count import ROWS, Count
from games.kit.tricks.annonces.holdings import Holding, Verdict


def side_facts(side: int, players: int) -> dict[str, Fact]:
    seats = range(side, players, 2)
    return {"who": whos(seats), "many": len(seats) > 1}


def verdict_line(verdict: Verdict, eldest: Seat, players: int) -> Text:
    title = Text(f"annonces.category_{verdict.category}")
    side = verdict.side
    result = Text("annonces.nobody_scores")
    if side is not None:
        items = [_item(holding, seat if players > 2 else None) for seat, holding in verdict.scoring]
        if len(items) > 1:
            items = [
                Text("annonces.worth", points=holding.points, item=item)
                for item, (_, holding) in zip(items, verdict.scoring, strict=True)
            ]
        facts = side_facts(side, players) | {"points": verdict.points, "count": len(items)}
        result = Text("annonces.scores", items=joined(", ", items), **facts)
    if verdict.called is None:
        return Text("annonces.compared", title=title, won=side is not None, result=result)
    answer = "equal" if side is None else "good" if side == eldest % 2 else "not_good"
    run = Text("annonces.run", size=verdict.called)
    return Text(
        "annonces.called" if verdict.called else "annonces.called_nothing",
        title=title,
        eldest=Who(eldest),
        dealer=Who(1 - eldest),
        call=Text(f"annonces.call_{verdict.category}", size=verdict.called, run=run),
        answer=answer,
        result=result,
    )


def count_line(count: Count, side: int, players: int) -> Text:
    """`point 5 + séquences 15 + entames 7 = 27`."""
    terms = [
        Text("annonces.term", row=Text(f"annonces.row_{row}"), points=points)
        for row in ROWS
        if (points := count.of(side, row))
    ]
    return Text(
        "annonces.count_line",
        number=count.number,
        terms=joined(" + ", terms),
        rows=len(terms),
        points=count.of(side),
        **side_facts(side, players),
    )


def _item(holding: Holding, owner: Seat | None) -> Fact:
    item = Text(
        f"annonces.item_{holding.category}",
        name=holding.name(),
        value=holding.height,
        cards=shorts(holding.shown),
    )
    return item if owner is None else Text("annonces.owned", item=item, who=Who(owner))
