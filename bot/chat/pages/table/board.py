"""A table's two faces: the board that all see, and a player's own panel."""

import logging
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from bot.chat.messages.avatars import avatars_at
from bot.chat.messages.message import MOST_TEXT, Message, Picture, Row, cut, length, lines
from bot.chat.messages.wording import Wording
from bot.chat.pages import titles
from bot.chat.pages.table import ahead, controls, ending, narration, status, takeovers, terms
from bot.chat.pages.table.lobby.board import lobby
from bot.chat.pages.table.lobby.check_in import check_in
from bot.tables.actions import teaching
from bot.tables.snapshot import TableSnapshot
from data.models.club import Tally
from data.models.honours import Title
from data.models.settings import Member
from data.models.tables import Display
from games.core import Draft, Seat, Tone, Who
from render.core.painters import painted

log = logging.getLogger(__name__)

Part = TypeVar("Part")


def board(
    snapshot: TableSnapshot,
    closed_dms: Sequence[Seat] = (),
    tally: Sequence[Tally] = (),
    display: Display | None = None,
    worn: titles.Worn | None = None,
) -> Message:
    """It is made from a spectator's view alone, unless the game has no secrets."""
    titled = titles.by_seat(snapshot.table, display, worn or {})
    if not snapshot.started:
        fixture = snapshot.policy.fixture
        return check_in(snapshot) if fixture else lobby(snapshot, display, titled)
    say = Wording(snapshot.table.language_of(display), snapshot.names)
    full = _safely(lambda: _full_board(snapshot, say, closed_dms, tally, titled))
    return full or _plain(snapshot, None, say, terms.title(snapshot, say))


def _full_board(
    snapshot: TableSnapshot,
    say: Wording,
    closed_dms: Sequence[Seat],
    tally: Sequence[Tally],
    titled: Mapping[Seat, Title],
) -> Message:
    match = snapshot.match
    mover = controls.lone_mover(snapshot)
    draft = snapshot.draft(snapshot.humans.get(mover)) if mover is not None else ()
    # A lone member's board stays turned to them while the robots play.
    alone = len(snapshot.humans) == 1 and not snapshot.game.secrets and not match.is_open
    viewer = next(iter(snapshot.humans)) if alone else None
    say = say.facing(match.facing(viewer))
    bared = next(iter(teaching.open_hands(snapshot)), None)
    picture = seat_picture(snapshot, viewer if bared is None else bared, say, draft)
    head = lines(terms.title(snapshot, say), titles.at_table(snapshot, titled, say))
    if match.outcome:
        verdict, rows = ending.verdict(snapshot, say, tally), ending.buttons(snapshot, say)
        return _with_news(head, snapshot, None, say, verdict, rows, picture)
    prompt = match.prompt(None, draft)
    if snapshot.table.token_board:  # More must stay, since a player may have no commands
        prompt = controls.leaving_a_row(prompt, or_buttons=1)
    robot_moves = snapshot.robot_to_move is not None and mover is not None
    rows = controls.prompt_rows(snapshot, None, prompt, say, enabled=not robot_moves)
    foot = lines(
        *map(say, snapshot.game.status(match.view(viewer).view)),
        status.turn(snapshot, None, say),
        say(prompt.ask) if prompt and not robot_moves else None,
        *status.offers(snapshot, say),
        None if bared is None else say.line("teaching.pictured", who=Who(bared)),
        status.holdings(snapshot, say),
        status.played_for(snapshot, say),
        *ending.exits(snapshot, say),
        status.where_hands_are(snapshot, closed_dms, say),
        controls.where_the_rest_is(snapshot, say, rows),
        status.open_seats(snapshot, say),
        terms.commitment(snapshot, say) if status.shows_commitment(snapshot) else None,
    )
    rows = controls.with_table_rows(snapshot, None, say, rows, refresh=False)
    return _with_news(head, snapshot, None, say, foot, rows, picture)


def panel(
    snapshot: TableSnapshot,
    member: Member,
    language: str,
    *,
    note: str = "",
    tally: Sequence[Tally] = (),
    ephemeral: bool = False,
    inbox: bool = False,
) -> Message:
    """All that a player needs for a decision: by DM, ephemerally, or in their `inbox`."""
    say, seat = Wording(language, snapshot.names), snapshot.seat_of(member.id)
    assert seat is not None
    head = lines(note, terms.title(snapshot, say, member.id if inbox or not ephemeral else None))
    full = _safely(lambda: _full_panel(snapshot, seat, member, say, head, tally, ephemeral, inbox))
    made = full or _plain(snapshot, seat, say, head)
    return replace(made, rows=controls.in_inbox(snapshot, seat, say, made.rows)) if inbox else made


def _full_panel(
    snapshot: TableSnapshot,
    seat: Seat,
    member: Member,
    say: Wording,
    head: str,
    tally: Sequence[Tally],
    ephemeral: bool,
    inbox: bool,
) -> Message:
    match, draft = snapshot.match, snapshot.draft(member.id)
    say = say.facing(match.facing(seat))
    picture = None if member.text_mode else seat_picture(snapshot, seat, say, draft)
    if match.outcome:
        verdict, rows = ending.verdict(snapshot, say, tally), ending.buttons(snapshot, say)
        return _with_news(head, snapshot, seat, say, verdict, rows, picture)
    prompt = match.prompt(seat, draft)
    if inbox:
        prompt = controls.leaving_a_row(prompt, or_buttons=2)  # Next game and More
    if proposed := snapshot.table.players[seat].proposed:
        ask = say.line("chat.confirm_move", move=match.label(seat, proposed))
        rows = controls.confirmation(snapshot, seat, say)
        picture = picture and _preview(snapshot, seat, say, proposed, picture)
    else:
        ask = lines(*map(say, filter(None, (prompt.ask, prompt.holding)))) if prompt else ""
        rows = controls.prompt_rows(snapshot, seat, prompt, say)
        if not prompt and (rows := ahead.rows(snapshot, seat, say)):
            ask = ahead.question(snapshot, seat, say)
        rows = controls.with_table_rows(snapshot, seat, say, rows, refresh=ephemeral)
    view = match.view(seat).view
    state = snapshot.game.describe(view) if member.text_mode else snapshot.game.status(view)
    turn = lines(
        status.turn(snapshot, seat, say),
        ask,
        *status.offers(snapshot, say),
        status.played_for(snapshot, say),
    )
    boardless = not snapshot.table.shared or any(
        d.reader == member.id for d in snapshot.table.displays
    )
    if boardless and status.shows_commitment(snapshot):
        turn = lines(turn, terms.commitment(snapshot, say))
    room = MOST_TEXT - length(head + turn) - narration.NOTE_ROOM - 10
    foot = lines(cut(lines(*map(say, state)), room), turn)
    return _with_news(head, snapshot, seat, say, foot, rows, picture)


def _plain(snapshot: TableSnapshot, seat: Seat | None, say: Wording, head: str) -> Message:
    """What is enough to play on when the full message fails: each part, if it can be made."""
    match = snapshot.match
    mover = seat if seat is not None or match.outcome else controls.lone_mover(snapshot)
    draft = snapshot.draft(snapshot.humans.get(mover)) if mover is not None else ()
    picture = _safely(lambda: seat_picture(snapshot, seat, say, draft))
    if match.outcome:
        verdict = _safely(lambda: ending.verdict(snapshot, say)) or say.line("chat.over")
        return Message(lines(head, verdict), ending.buttons(snapshot, say), picture)
    rows = _safely(lambda: controls.prompt_rows(snapshot, seat, match.prompt(seat, draft), say))
    if seat is not None and snapshot.table.players[seat].proposed:
        rows = controls.confirmation(snapshot, seat, say)
    text = lines(
        head,
        status.turn(snapshot, seat, say),
        *status.offers(snapshot, say),
        say.line("chat.plain"),
        say.line("chat.by_typing") if rows is None else None,
    )
    rows = controls.with_table_rows(snapshot, seat, say, rows or [], refresh=False)
    return Message(text, rows, picture)


def _safely(compose: Callable[[], Part]) -> Part | None:
    try:
        return compose()
    except Exception:
        log.exception("Part of a table's message cannot be composed")
        return None


def away(snapshot: TableSnapshot, user_id: int, language: str) -> Message:
    """In place of the hand of a player who has left. It does not change as the others play."""
    say = Wording(language, snapshot.names)
    back = controls.table_button(snapshot, say, "back", tone=Tone.GO)
    buttons = (back, *takeovers.offering(snapshot, snapshot.seat_of(user_id), say))
    return Message(lines(terms.title(snapshot, say, user_id), say.line("chat.away")), [buttons])


def _with_news(
    head: str,
    snapshot: TableSnapshot,
    seat: Seat | None,
    say: Wording,
    foot: str,
    rows: Sequence[Row],
    picture: Picture | None,
) -> Message:
    news = narration.narrate(snapshot, seat, say, MOST_TEXT - length(head + foot) - 2, rows)
    return Message(lines(head, news.text, foot), news.rows, picture)


def seat_picture(snapshot: TableSnapshot, seat: Seat | None, say: Wording, draft: Draft) -> Picture:
    match = snapshot.match
    alt = _safely(lambda: lines(*map(say.label, match.describe(seat))))
    alt = alt or say.label(terms.name(snapshot.game))
    arguments = match.view(seat), say.language, snapshot.names, draft, avatars_at(snapshot.table)
    return Picture(painted, arguments, alt)


def _preview(snapshot: TableSnapshot, seat: Seat, say: Wording, move: str, now: Picture) -> Picture:
    """The position after a move, where showing it gives nothing away."""
    if snapshot.game.nature != "skill":
        return now
    after = snapshot.match.copy()
    after.play(seat, move)
    if after.search():
        return now  # a hint is shown once it is counted
    return seat_picture(TableSnapshot(snapshot.table, after), seat, say, ())
