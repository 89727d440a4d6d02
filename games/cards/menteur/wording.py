"""The table in words."""

from games.cards.menteur.state import Verdict, View
from games.core import Event, Text, Who, joined
from games.kit.cards.family import hand_lines
from games.kit.cards.pack import face_up, short, shorts, suit_label

_WARNING = 20  # cards before the limit


def narrate(verdict: Verdict) -> Event:
    caller, layer, card, suit, pile = verdict
    turned = "last_card" if caller is None else "called"
    return Event(
        f"menteur.{turned}_{'false' if verdict.lied else 'true'}",
        caller=Who(layer if caller is None else caller),
        who=Who(layer),
        card=short(card),
        suit=suit_label(suit),
        count=pile,
    )


def status(view: View) -> list[Text]:
    left = view.table.limit - view.table.laid
    return (
        [Text("menteur.cards_to_go", count=left)]
        if 0 < left <= _WARNING and not view.table.over
        else []
    )


def describe(view: View) -> list[Text]:
    table, lines = view.table, []
    if table.verdict:
        lines.append(narrate(table.verdict).text)
    elif table.layers:
        who, suit = Who(table.layers[-1]), suit_label(table.suit)
        lines.append(Text("menteur.pile_line", count=len(view.pile), suit=suit, who=who))
        if seen := face_up(view.pile):
            lines.append(Text("menteur.seen_line", cards=shorts(seen)))
    if table.needs_claim and not table.over:
        lines.append(
            Text("menteur.claims_line", suits=joined(", ", map(suit_label, table.claimable)))
        )
    return [*lines, *hand_lines(view.hand, view.sizes), *status(view)]
