"""Behind *More*: all that a reader can do at a table, but move."""

from collections.abc import Iterator

from bot.chat.messages.custom_id import CustomId
from bot.chat.messages.message import Button, Message, Row, lines, rows_of
from bot.chat.messages.wording import Wording
from bot.chat.pages.table import takeovers, terms
from bot.chat.pages.table.controls import answer_buttons, order_button, panel_button, table_button
from bot.tables.actions import agreements, nudges, requests, teaching
from bot.tables.snapshot import TableSnapshot
from games.core import Order, Seat, Tone


def more_page(snapshot: TableSnapshot, seat: Seat | None, say: Wording) -> Message:
    states = (
        say.line(f"orders.{order}.{'on' if stands else 'off'}")
        for order, stands in _own_orders(snapshot, seat).items()
    )
    return Message(lines(terms.title(snapshot, say), *states), _buttons(snapshot, seat, say))


def _buttons(snapshot: TableSnapshot, seat: Seat | None, say: Wording) -> list[Row]:
    buttons = [table_button(snapshot, say, "rules"), table_button(snapshot, say, "text")]
    if snapshot.table.token_board:  # for those who have not installed the commands
        buttons += [table_button(snapshot, say, "table")] * snapshot.playing
        buttons.append(Button(say.word("chat.button.settings"), CustomId("settings")))
    if snapshot.match.outcome:
        replay = table_button(snapshot, say, "replay")
        record = table_button(snapshot, say, "export", "record")
        # A duplicate's results lead to those, once it has closed.
        return rows_of(buttons if snapshot.policy.sealed else [replay, *buttons, record])
    if seat is None:
        buttons += takeovers.asking(snapshot, say)
    elif snapshot.playing and seat in snapshot.match.seated:
        buttons = [panel_button(snapshot, say), *buttons, *_of_player(snapshot, seat, say)]
    if snapshot.match.export():
        buttons.append(table_button(snapshot, say, "export"))
    return rows_of(buttons)


def _of_player(snapshot: TableSnapshot, seat: Seat, say: Wording) -> list[Button]:
    if seat in snapshot.match.absent:
        back = table_button(snapshot, say, "back", tone=Tone.GO)
        return [back, *takeovers.offering(snapshot, seat, say)]
    late = nudges.awaited(snapshot.table, snapshot.humans[seat])
    asks = [
        *requests.open_to(snapshot),
        *["nudge"] * any(map(nudges.may_be_nudged, late)),
        *(f"propose_{ending}" for ending in agreements.open_to(snapshot)),
        *["next"] * (not snapshot.pace.realtime),
    ]
    return [
        *answer_buttons(snapshot, seat, say),
        *(
            order_button(snapshot, say, "switch", order, on=not stands)
            for order, stands in _own_orders(snapshot, seat).items()
        ),
        *_hand_switch(snapshot, seat, say),
        *(table_button(snapshot, say, ask) for ask in asks),
        table_button(snapshot, say, "leave", tone=Tone.RED),
    ]


def _hand_switch(snapshot: TableSnapshot, seat: Seat, say: Wording) -> Iterator[Button]:
    if teaching.may_show_hands(snapshot):
        shown = snapshot.table.players[seat].shows_hand
        to = CustomId("bare", snapshot.table.id, "off" if shown else "on")
        yield Button(say.word("teaching.hide" if shown else "teaching.show"), to)


def _own_orders(snapshot: TableSnapshot, seat: Seat | None) -> dict[Order, bool]:
    """The standing orders that a reader may give, and whether each is in force."""
    if not snapshot.playing or seat is None or seat not in snapshot.present:
        return {}
    return {order: order in snapshot.orders[seat] for order in snapshot.match.orders(seat)}
