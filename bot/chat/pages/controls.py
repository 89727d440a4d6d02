"""A game's prompt as buttons and menus, and the table's own buttons under it."""

import zlib
from collections.abc import Iterator, Sequence

from bot.chat.address import Address
from bot.chat.message import Button, Item, Row, Select, rows_of
from bot.chat.voice import Voice
from bot.tables import requests
from bot.tables.session import Session
from games.core import Choice, Form, Menu, Prompt, Seat, Tone
from games.core.controls.prompt import ROW_BUTTONS, ROWS


def lone_mover(session: Session) -> Seat | None:
    """The seat whose draft the board shows."""
    match = session.match
    alone = len(match.waiting) == 1 and not match.window and not match.in_private
    return match.waiting[0] if alone else None


def prompt_rows(
    session: Session, seat: Seat | None, prompt: Prompt | None, say: Voice, *, enabled: bool = True
) -> list[Row]:
    table_id, decision = session.table.id, session.match.decision(seat)

    def button(offer: Choice | Form) -> Button:
        to = Address("tap", table_id, decision, offer.id)
        live = enabled and (isinstance(offer, Form) or offer.enabled)
        return Button(say.label(offer.label), to, offer.tone, live)

    def menu(offer: Menu) -> Select:
        items = tuple(Item(say.label(c.label), c.id) for c in offer.choices if c.enabled)
        to = Address("pick", table_id, decision, offer.id)
        label = say.label(offer.label)
        return Select(label, to, items or (Item(label, "-"),), enabled and bool(items))

    return [
        (menu(row[0]),)
        if isinstance(row[0], Menu)
        else tuple(button(offer) for offer in row if not isinstance(offer, Menu))
        for row in (prompt.rows if prompt else ())
    ]


def premove_rows(session: Session, seat: Seat, say: Voice) -> list[Row]:
    """The chosen one is lit, and a tap on it drops it."""
    to = Address("pre", session.table.id, session.match.decision(seat))
    chosen = session.table.players[seat].premove
    return rows_of(
        Button(say.label(choice.label), to, Tone.CHOSEN)
        if choice.id == chosen
        else Button(say.label(choice.label), to._replace(argument=choice.id))
        for choice in session.premoves(seat).values()
    )[: ROWS - 1]


def with_table_rows(
    session: Session, seat: Seat | None, say: Voice, rows: list[Row], *, refresh: bool = False
) -> list[Row]:
    """As many as the prompt leaves room for. *More* leads to the rest, so it is the last to go."""
    if crowded(rows):
        return rows
    more = _button(session, say, "more")
    room = ROWS - len(rows)
    if not room:
        return [*rows[:-1], (*(each for each in rows[-1] if isinstance(each, Button)), more)]
    answers = list(answer_buttons(session, seat, say))
    usual = list(_usual(session, seat, say, refresh=refresh))
    if answers and room > 1:
        return [*rows, tuple(answers[:ROW_BUTTONS]), (*usual[: ROW_BUTTONS - 1], more)]
    return [*rows, (*[*answers, *usual][: ROW_BUTTONS - 1], more)]


def crowded(rows: Sequence[Row]) -> bool:
    """Whether a prompt leaves no room even for *More*."""
    if len(rows) < ROWS:
        return False
    return not 0 < sum(isinstance(control, Button) for control in rows[-1]) < ROW_BUTTONS


def where_the_rest_is(session: Session, say: Voice, rows: Sequence[Row]) -> str | None:
    """A word on the board for the buttons that a prompt has left no room for."""
    if crowded(rows):
        return say.line("chat.crowded")
    if len(rows) == ROWS and any(answer_buttons(session, None, say)):
        return say.line("chat.answer_under_more")
    return None


def answer_buttons(session: Session, seat: Seat | None, say: Voice) -> Iterator[Button]:
    """For whatever is on offer besides a move: to one seat, or on the board to anyone."""
    match, table = session.match, session.table
    if match.draw_offer not in (None, seat):
        yield _button(session, say, "draw_yes", tone=Tone.GO)
        yield _button(session, say, "draw_no")
    if table.takeback not in (None, seat):
        yield _button(session, say, "undo_yes", tone=Tone.GO)
        yield _button(session, say, "undo_no")
    if table.paused_at is not None:
        yield _button(session, say, "resume", tone=Tone.GO)
    elif any(player.wants_pause for player in table.players):
        if seat is None or not table.players[seat].wants_pause:
            yield _button(session, say, "pause", "pause_yes", Tone.GO)
        yield _button(session, say, "resume", "pause_no")
    if match.absent and (seat is None or seat in match.absent):
        yield _button(session, say, "back", tone=Tone.GO)


def confirmation(session: Session, seat: Seat, say: Voice) -> list[Row]:
    table_id, decision = session.table.id, session.match.decision(seat)
    mark = move_mark(session.table.players[seat].proposed)
    return rows_of(
        [
            Button(
                say.word("chat.button.confirm"), Address("yes", table_id, decision, mark), Tone.GO
            ),
            Button(say.word("chat.button.cancel"), Address("no", table_id, decision)),
        ]
    )


def move_mark(move: str) -> str:
    """Ties a confirmation to its move, which may be too long for an address."""
    return f"{zlib.crc32(move.encode()):x}"


def more(session: Session, seat: Seat | None, say: Voice) -> list[Row]:
    """Everything that this reader can do at the table, but move."""
    buttons = [_button(session, say, "rules"), _button(session, say, "text")]
    if session.playing and seat is not None and seat in session.match.seated:
        buttons = [_panel_button(session, say), *buttons]
        if seat in session.match.absent:
            buttons.append(_button(session, say, "back", tone=Tone.GO))
        else:
            buttons += [*answer_buttons(session, seat, say), *_asks(session, say)]
    if session.started and session.match.export():
        buttons.append(_button(session, say, "export"))
    return rows_of(buttons)


def _usual(session: Session, seat: Seat | None, say: Voice, *, refresh: bool) -> Iterator[Button]:
    if seat is None and (session.game.hands or session.match.in_private):
        yield _panel_button(session, say, Tone.CHOSEN)
    if session.table.pace != "live" and seat not in session.match.waiting:
        yield _button(session, say, "next")
    # A phone's line holds three buttons, and an ephemeral panel has the board's Rules above it.
    yield _button(session, say, "hand", "refresh") if refresh else _button(session, say, "rules")
    if requests.may_hint(session) and (seat is not None or not session.match.in_private):
        yield _button(session, say, "hint")


def _panel_button(session: Session, say: Voice, tone: Tone = Tone.PLAIN) -> Button:
    return _button(session, say, "hand", "hand" if session.game.hands else "panel", tone)


def _asks(session: Session, say: Voice) -> Iterator[Button]:
    match, table = session.match, session.table
    if requests.may_hint(session):
        yield _button(session, say, "hint")
    if match.players == len(session.humans) == 2 and not match.is_open and match.draw_offer is None:
        yield _button(session, say, "draw")
    if requests.may_take_back(session) and table.takeback is None:
        yield _button(session, say, "undo")
    timed = len(session.humans) > 1 or table.window_ends is not None
    if timed and table.pace != "free" and not any(p.wants_pause for p in table.players):
        yield _button(session, say, "pause")
    yield _button(session, say, "leave", tone=Tone.RED)


def _button(
    session: Session, say: Voice, verb: str, label: str = "", tone: Tone = Tone.PLAIN
) -> Button:
    return Button(say.word(f"chat.button.{label or verb}"), Address(verb, session.table.id), tone)
