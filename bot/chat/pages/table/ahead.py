"""Moves chosen ahead of the turn, on a player's own panel."""

from bot.chat.messages.custom_id import CustomId
from bot.chat.messages.message import Button, Item, Row, Select, lines, rows_of
from bot.chat.messages.wording import Wording
from bot.tables.actions.moves import DROP
from bot.tables.snapshot import TableSnapshot
from games.core import Choice, Seat, Text, Tone, joined
from games.core.controls.prompt import MENU_CHOICES, ROW_BUTTONS, ROWS


def question(snapshot: TableSnapshot, seat: Seat, say: Wording) -> str:
    ask = f"-# {say(snapshot.game.ask_ahead(snapshot.match.view(seat).view))}"
    if not (plan := snapshot.plan(seat)):
        return ask
    moves = joined(", ", [choice.label for choice in plan])
    told = say(Text("chat.premoved", moves=moves, count=len(plan)))
    return lines(told, ask if snapshot.game.most_ahead > 1 else None)


def rows(snapshot: TableSnapshot, seat: Seat, say: Wording) -> list[Row]:
    """Buttons, or menus where there would be too many. Picking a chosen one drops it."""
    to = CustomId("pre", snapshot.table.id, snapshot.match.decision(seat))
    offered, plan = list(snapshot.premoves(seat).values()), snapshot.plan(seat)

    def control(choice: Choice) -> str:
        return DROP + choice.id if choice in plan else choice.id

    def button(choice: Choice) -> Button:
        tone = Tone.CHOSEN if choice in plan else Tone.PLAIN
        return Button(say.label(choice.label), to._replace(argument=control(choice)), tone)

    def menu(start: int) -> Row:
        some = offered[start : start + MENU_CHOICES]
        items = (Item("✅ " * (c in plan) + say.label(c.label), control(c)) for c in some)
        span = f"{say.label(some[0].label)} … {say.label(some[-1].label)}"
        return (Select(span, to._replace(argument=f"#{start}"), tuple(items)),)

    if len(offered) <= (ROWS - 1) * ROW_BUTTONS:
        return rows_of(map(button, offered))
    return [menu(start) for start in range(0, len(offered), MENU_CHOICES)]
