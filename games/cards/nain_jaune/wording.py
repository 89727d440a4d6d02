"""The game in words."""

from games.cards.nain_jaune.runs import BELLES, NAIN_JAUNE, Spell, by_rank, play_run
from games.cards.nain_jaune.state import Settlement, View
from games.core import Event, Seat, Text, Who, Words, joined
from games.kit.cards.family import hand_lines
from games.kit.cards.pack import Card, Cards, Rank, rank_letter, rank_name, rank_of, short, shorts


def narrate(spell: Spell, *, out: bool, stops: bool) -> Event:
    key = "goes_out" if out else "king" if not spell.wanted else "nobody" if stops else "lacks"
    wanted = rank_name(spell.wanted) if spell.wanted else ""
    return Event(f"nain-jaune.{key}", who=Who(spell.seat), cards=shorts(spell.cards), wanted=wanted)


def box_won(seat: Seat, card: Card, won: int) -> Event:
    key = "nain-jaune.wins_the_dwarf" if card == NAIN_JAUNE else "nain-jaune.wins_a_box"
    return Event(key, who=Who(seat), card=short(card), count=won)


def settlement(settled: Settlement) -> list[Event]:
    winner, events = Who(settled.winner), []
    if settled.opera is not None:
        events.append(Event("nain-jaune.opera", who=winner, count=settled.opera))
    for seat, cards, paid, fines, broke in settled.bills:
        boxes = tuple(Text("nain-jaune.fine", card=short(card), count=n) for card, n in fines if n)
        events.append(
            Event(
                "nain-jaune.pays",
                who=Who(seat),
                cards=shorts(cards),
                paid=paid,
                winner=winner,
                fines=joined("", boxes),
                short=broke,
            )
        )
    return events


def own_spell(view: View, rank: Rank) -> Cards:
    """The cards that the hand would play in a row, starting from this rank."""
    return play_run([by_rank(view.hand)], 0, rank, min)[0].cards


def label(view: View, rank: Rank) -> Words:
    """`5 → 7 ★`: how far the hand alone can go, with a star for each belle carte on the way."""
    cards = own_spell(view, rank)
    span = joined(" → ", map(rank_letter, dict.fromkeys((rank, rank_of(cards[-1])))))
    stars = "★" * sum(card in BELLES for card in cards)
    return joined(" ", (span, stars)) if stars else span


def describe(view: View) -> list[Text]:
    table = view.table
    boxes = zip(BELLES, table.boxes, strict=True)
    stacks = (Text("pots.stack", who=Who(s), amount=n) for s, n in enumerate(table.stacks))
    lines = [
        Text("nain-jaune.deal_caption", number=table.deal, deals=table.deals),
        Text(
            "nain-jaune.boxes_line",
            boxes=tuple(Text("nain-jaune.box", card=short(card), count=n) for card, n in boxes),
        ),
        Text("nain-jaune.stacks_line", stacks=tuple(stacks)),
    ]
    for run in table.runs:
        spells = (
            Text("nain-jaune.spell", who=Who(seat), cards=shorts(cards)) for seat, cards in run
        )
        lines.append(Text("nain-jaune.run_line", spells=joined(", ", spells)))
    if table.settled and (not table.runs or table.settled.deal == table.deal):
        lines.append(Text("nain-jaune.settled_line", number=table.settled.deal))
        lines += (event.text for event in settlement(table.settled))
    return [*lines, *hand_lines(view.hand, view.sizes)]
