"""A game's prompt as buttons and menus, and the table's own buttons under it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.chat.messages.custom_id import CustomId
from bot.chat.messages.message import Blank, Button, Item, Row, Select
from bot.chat.messages.wording import Wording
from bot.chat.pages.table import takeovers
from bot.tables.actions import requests, teaching
from bot.tables.actions.moves import move_mark
from bot.tables.snapshot import TableSnapshot
from data.models.tables import Vote
from games.core import Choice, Form, Menu, Order, Prompt, Seat, Tone, Who
from games.core.controls.pickers import lay_out
from games.core.controls.prompt import ROW_BUTTONS, ROWS


def lone_mover(snapshot: TableSnapshot) -> Seat | None:
    """The seat whose draft the board shows."""
    match = snapshot.match
    alone = len(match.waiting) == 1 and not match.window and not match.in_private
    return match.waiting[0] if alone else None


def prompt_rows(
    snapshot: TableSnapshot,
    seat: Seat | None,
    prompt: Prompt | None,
    say: Wording,
    *,
    enabled: bool = True,
) -> list[Row]:
    tap = CustomId("tap", snapshot.table.id, snapshot.match.decision(seat))
    rows = game_rows(prompt, say, tap, tap._replace(verb="pick"), enabled=enabled)
    movers = snapshot.match.waiting if seat is None else (seat,)
    if prompt and len(movers) == 1 and (mover := movers[0]) in snapshot.present:
        # Beside the button that it would press from now on.
        for order, move in snapshot.match.orders(mover).items():
            if move and _has_room(rows[-1]):
                rows[-1] = _with(rows[-1], order_button(snapshot, say, "order", order, on=True))
    return rows


def game_rows(
    prompt: Prompt | None, say: Wording, tap: CustomId, pick: CustomId, *, enabled: bool = True
) -> list[Row]:
    """Its buttons go to `tap` and its menus to `pick`, each with its id as the argument."""

    def button(offer: Choice | Form) -> Button:
        to = tap._replace(argument=offer.id)
        live = enabled and (isinstance(offer, Form) or offer.enabled)
        return Button(say.label(offer.label), to, offer.tone, live)

    def menu(offer: Menu) -> Select:
        items = tuple(Item(say.label(c.label), c.id) for c in offer.choices if c.enabled)
        to = pick._replace(argument=offer.id)
        label = say.label(offer.label)
        return Select(label, to, items or (Item(label, "-"),), enabled and bool(items))

    return [
        (menu(row[0]),)
        if isinstance(row[0], Menu)
        else tuple(button(offer) for offer in row if not isinstance(offer, Menu))
        for row in (prompt.rows if prompt else ())
    ]


def form(offer: Form, say: Wording) -> tuple[str, list[Blank]]:
    """Its title and its blanks."""
    blanks = [Blank(say.label(f.label), say.label(f.example), f.default) for f in offer.fields]
    title = say.label(offer.label)
    worded = any(map(str.isalpha, title))  # a button in a grid may bear only a sign
    return title if worded else blanks[0].label, blanks


def leaving_a_row(prompt: Prompt | None, *, or_buttons: int = ROW_BUTTONS) -> Prompt | None:
    """Buttons that fill the message go into a menu, unless their last row has that much room."""
    if prompt is None or len(prompt.rows) < ROWS:
        return prompt
    plain = all(isinstance(control, Choice) for row in prompt.rows for control in row)
    if not plain or len(prompt.rows[-1]) + or_buttons <= ROW_BUTTONS:
        return prompt
    return replace(prompt, rows=lay_out([c for c in prompt.offers() if isinstance(c, Choice)]))


def with_table_rows(
    snapshot: TableSnapshot, seat: Seat | None, say: Wording, rows: list[Row], *, refresh: bool
) -> list[Row]:
    """As many as the prompt leaves room for. *More* leads to the rest, so it is the last to go."""
    if crowded(rows):
        return rows
    more = table_button(snapshot, say, "more")
    room = ROWS - len(rows)
    if not room:
        *upper, above, last = rows
        rules = table_button(snapshot, say, "rules")
        if _has_room(last, 2):
            last = _with(last, rules)
        elif _has_room(above):
            above = _with(above, rules)
        return [*upper, above, _with(last, more)]
    answers = list(answer_buttons(snapshot, seat, say))
    usual = list(_usual(snapshot, seat, say, refresh=refresh))
    if answers and room > 1:
        return [*rows, tuple(answers[:ROW_BUTTONS]), (*usual[: ROW_BUTTONS - 1], more)]
    return [*rows, (*[*answers, *usual][: ROW_BUTTONS - 1], more)]


def in_inbox(snapshot: TableSnapshot, seat: Seat, say: Wording, rows: Sequence[Row]) -> list[Row]:
    """A panel's rows with the way on to the next game, if need be in place of a lesser button."""
    on_turn = seat in snapshot.match.waiting
    following = table_button(snapshot, say, "next", tone=Tone.PLAIN if on_turn else Tone.GO)
    onward = following, table_button(snapshot, say, "mygames")
    needless = [following.to, *[CustomId("hand", snapshot.table.id)] * on_turn]
    kept: list[Row] = []
    for row in rows:
        buttons = tuple(each for each in row if isinstance(each, Button))
        kept.append(tuple(each for each in buttons if each.to not in needless) if buttons else row)
    if len(kept) < ROWS:
        return [*kept, onward]
    last = [each for each in kept[-1] if isinstance(each, Button)]
    if (more := table_button(snapshot, say, "more")) in last:
        others = [each for each in last if each != more]
        moves = sum(isinstance(each.to, CustomId) and each.to.verb == "tap" for each in others)
        del others[max(moves, ROW_BUTTONS - 2) :]
        kept[-1] = (*[*others, *onward][: ROW_BUTTONS - 1], more)
    return kept


def crowded(rows: Sequence[Row]) -> bool:
    """Whether a prompt leaves no room even for *More*."""
    return len(rows) >= ROWS and not _has_room(rows[-1])


def _has_room(row: Row, buttons: int = 1) -> bool:
    return 0 < sum(isinstance(control, Button) for control in row) <= ROW_BUTTONS - buttons


def _with(row: Row, button: Button) -> Row:
    return (*(each for each in row if isinstance(each, Button)), button)


def where_the_rest_is(snapshot: TableSnapshot, say: Wording, rows: Sequence[Row]) -> str | None:
    """A word on the board for the buttons that a prompt has left no room for."""
    if crowded(rows):
        return say.line("chat.crowded")
    if len(rows) == ROWS and any(answer_buttons(snapshot, None, say)):
        return say.line("chat.answer_under_more")
    return None


def answer_buttons(snapshot: TableSnapshot, seat: Seat | None, say: Wording) -> Iterator[Button]:
    """For whatever is on offer besides a move: to one seat, or on the board to anyone."""
    match, table = snapshot.match, snapshot.table
    if match.draw_offer not in (None, seat):
        yield table_button(snapshot, say, "draw_yes", tone=Tone.GO)
        yield table_button(snapshot, say, "draw_no")
    if table.takeback not in (None, seat):
        yield table_button(snapshot, say, "undo_yes", tone=Tone.GO)
        yield table_button(snapshot, say, "undo_no")
    if table.ending and seat not in match.absent:
        agreed = seat is not None and table.players[seat].vote == Vote.YES
        if not agreed:
            to = CustomId("agree", table.id, match.decision(None), table.ending)
            yield Button(say.word(f"chat.button.agree_{table.ending}"), to, Tone.GO)
        yield table_button(snapshot, say, "disagree", "unagree" if agreed else "")
    yield from takeovers.answers(snapshot, seat, say)
    if table.clock.paused_at is not None:
        yield table_button(snapshot, say, "resume", tone=Tone.GO)
    elif any(player.wants_pause for player in table.players):
        if seat is None or not table.players[seat].wants_pause:
            yield table_button(snapshot, say, "pause", "pause_yes", Tone.GO)
        yield table_button(snapshot, say, "resume", "pause_no")
    if match.absent and (seat is None or seat in match.absent):
        yield table_button(snapshot, say, "back", tone=Tone.GO)
        yield from takeovers.offering(snapshot, seat, say)
    for shown in (each for each in teaching.open_hands(snapshot) if each != seat):
        to = CustomId("peek", table.id, argument=str(shown))
        yield Button(say.word("teaching.peek", who=Who(shown)), to)


def confirmation(snapshot: TableSnapshot, seat: Seat, say: Wording) -> list[Row]:
    table_id, decision = snapshot.table.id, snapshot.match.decision(seat)
    mark = move_mark(snapshot.table.players[seat].proposed)
    yes, no = CustomId("yes", table_id, decision, mark), CustomId("no", table_id, decision)
    confirm = Button(say.word("chat.button.confirm"), yes, Tone.GO)
    return [(confirm, Button(say.word("chat.button.cancel"), no))]


def order_button(
    snapshot: TableSnapshot, say: Wording, verb: str, order: Order, *, on: bool
) -> Button:
    label = say.word(f"orders.{order}.{'give' if on else 'withdraw'}")
    return Button(label, CustomId(verb, snapshot.table.id, "on" if on else "off", order))


def _usual(
    snapshot: TableSnapshot, seat: Seat | None, say: Wording, *, refresh: bool
) -> Iterator[Button]:
    if seat is None and (snapshot.game.hands or snapshot.match.in_private):
        yield panel_button(snapshot, say, Tone.CHOSEN)
    # In a duplicate the wait is a robot's instant, and the button would pass for its next deal.
    if not (snapshot.pace.realtime or snapshot.policy.sealed or seat in snapshot.match.waiting):
        yield table_button(snapshot, say, "next")
    if not snapshot.pace.realtime and snapshot.is_duel:
        yield table_button(snapshot, say, "analyse")
    # A phone's line holds three buttons, and an ephemeral panel has the board's Rules above it.
    verb, label = ("hand", "refresh") if refresh else ("rules", "rules")
    if seat is None and snapshot.table.token_board:  # nothing else may have told it of a move
        verb = label = "refresh"
    yield table_button(snapshot, say, verb, label)
    if requests.may_hint(snapshot) and (seat is not None or not snapshot.match.in_private):
        yield table_button(snapshot, say, "hint")


def panel_button(snapshot: TableSnapshot, say: Wording, tone: Tone = Tone.PLAIN) -> Button:
    return table_button(snapshot, say, "hand", "hand" if snapshot.game.hands else "panel", tone)


def table_button(
    snapshot: TableSnapshot, say: Wording, verb: str, label: str = "", tone: Tone = Tone.PLAIN
) -> Button:
    return Button(say.word(f"chat.button.{label or verb}"), CustomId(verb, snapshot.table.id), tone)
