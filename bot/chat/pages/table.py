"""A table's two faces: the board that all see, and a player's own panel."""

import logging
from collections.abc import Callable, Sequence
from itertools import islice
from typing import TypeVar

from bot.chat.address import Address
from bot.chat.message import MOST_TEXT, Button, Message, Picture, cut, length, lines
from bot.chat.pages import controls, ending, lobby, terms, tournament
from bot.chat.voice import Voice, moment
from bot.tables import clocks
from bot.tables.session import Session
from data.preferences import Member
from data.results import Tally
from data.tables import Status
from games.core import Draft, Seat, Tone, Who, whos
from games.core.events import LINES_IN_SIGHT
from games.core.record import Kind
from render.core.painters import paint

log = logging.getLogger(__name__)

Part = TypeVar("Part")

MOST_NEWS = 20  # lines; the Text button has the rest


def board(
    session: Session, closed_dms: Sequence[Seat] = (), tally: Sequence[Tally] = ()
) -> Message:
    """It is made from a spectator's view alone, unless the game has no secrets."""
    if session.started is None:
        return tournament.check_in(session) if session.table.tournament else lobby.lobby(session)
    say = Voice(session.table.language, session.names)
    full = _safely(lambda: _full_board(session, say, closed_dms, tally))
    return full or _plain(session, None, say, terms.title(session, say))


def _full_board(
    session: Session, say: Voice, closed_dms: Sequence[Seat], tally: Sequence[Tally]
) -> Message:
    match = session.match
    mover = controls.lone_mover(session)
    draft = session.draft(session.humans.get(mover)) if mover is not None else ()
    # A lone member's board stays turned to them while the robots play.
    alone = len(session.humans) == 1 and not session.game.secrets and not match.is_open
    picture = _picture(session, next(iter(session.humans)) if alone else None, say, draft)
    if match.outcome:
        return _finished(terms.title(session, say), session, None, say, tally, picture)
    prompt = match.prompt(None, draft)
    robot_moves = session.robot_to_move is not None and mover is not None
    rows = controls.prompt_rows(session, None, prompt, say, enabled=not robot_moves)
    foot = lines(
        *map(say, session.game.status(match.view(None).view)),
        _turn(session, None, say),
        say(prompt.ask) if prompt and not robot_moves else None,
        *offers(session, say),
        _holdings(session, say),
        *ending.kept_from_betting(session, say),
        _where_hands_are(session, closed_dms, say),
        controls.where_the_rest_is(session, say, rows),
        _open_seats(session, say),
        terms.commitment(session, say) if _shows_commitment(session) else None,
    )
    rows = controls.with_table_rows(session, None, say, rows)
    return Message(_with_news(terms.title(session, say), session, None, say, foot), rows, picture)


def panel(
    session: Session,
    member: Member,
    language: str,
    *,
    note: str = "",
    tally: Sequence[Tally] = (),
    ephemeral: bool = False,
) -> Message:
    """All that a player needs for a decision, by DM or ephemerally."""
    say, seat = Voice(language, session.names), session.seat_of(member.id)
    assert seat is not None
    head = lines(note, terms.title(session, say, linked=not ephemeral))
    full = _safely(lambda: _full_panel(session, seat, member, say, head, tally, ephemeral))
    return full or _plain(session, seat, say, head)


def _full_panel(
    session: Session,
    seat: Seat,
    member: Member,
    say: Voice,
    head: str,
    tally: Sequence[Tally],
    ephemeral: bool,
) -> Message:
    match, draft = session.match, session.draft(member.id)
    picture = None if member.text_mode else _picture(session, seat, say, draft)
    if match.outcome:
        return _finished(head, session, seat, say, tally, picture)
    prompt = match.prompt(seat, draft)
    if proposed := session.table.players[seat].proposed:
        ask = say.line("chat.confirm_move", move=match.label(seat, proposed))
        rows = controls.confirmation(session, seat, say)
        picture = picture and _preview(session, seat, say, proposed, picture)
    else:
        ask = lines(*map(say, filter(None, (prompt.ask, prompt.holding)))) if prompt else ""
        rows = controls.prompt_rows(session, seat, prompt, say)
        if not prompt and (rows := controls.premove_rows(session, seat, say)):
            chosen = session.premoves(seat).get(session.table.players[seat].premove)
            ask = (
                say.line("chat.premoved", move=chosen.label) if chosen else say.line("chat.premove")
            )
        rows = controls.with_table_rows(session, seat, say, rows, refresh=ephemeral)
    view = match.view(seat).view
    state = session.game.describe(view) if member.text_mode else session.game.status(view)
    turn = lines(_turn(session, seat, say), ask, *offers(session, say))
    if session.table.guild_id is None and _shows_commitment(session):
        turn = lines(turn, terms.commitment(session, say))
    foot = lines(cut(lines(*map(say, state)), MOST_TEXT - length(head + turn) - 10), turn)
    return Message(_with_news(head, session, seat, say, foot), rows, picture)


def _plain(session: Session, seat: Seat | None, say: Voice, head: str) -> Message:
    """What is enough to play on when the full message fails: each part, if it can be made."""
    match = session.match
    mover = seat if seat is not None or match.outcome else controls.lone_mover(session)
    draft = session.draft(session.humans.get(mover)) if mover is not None else ()
    picture = _safely(lambda: _picture(session, seat, say, draft))
    if match.outcome:
        verdict = _safely(lambda: ending.verdict(session, say)) or say.line("chat.over")
        return Message(lines(head, verdict), ending.buttons(session, say), picture)
    rows = _safely(lambda: controls.prompt_rows(session, seat, match.prompt(seat, draft), say))
    if seat is not None and session.table.players[seat].proposed:
        rows = controls.confirmation(session, seat, say)
    text = lines(
        head,
        _turn(session, seat, say),
        *offers(session, say),
        say.line("chat.plain"),
        say.line("chat.by_typing") if rows is None else None,
    )
    return Message(text, controls.with_table_rows(session, seat, say, rows or []), picture)


def _safely(compose: Callable[[], Part]) -> Part | None:
    try:
        return compose()
    except Exception:
        log.exception("Part of a table's message cannot be composed")
        return None


def away(session: Session, language: str) -> Message:
    """In place of the hand of a player who has left. It does not change as the others play."""
    say = Voice(language, session.names)
    back = Button(say.word("chat.button.back"), Address("back", session.table.id), Tone.GO)
    return Message(lines(terms.title(session, say, linked=True), say.line("chat.away")), [(back,)])


def news(session: Session, seat: Seat | None, say: Voice, room: int, most: int) -> str:
    """The latest narration that fits, as a quotation; or none, if it fails."""
    return _safely(lambda: _quoted_news(session, seat, say, room, most)) or ""


def _quoted_news(session: Session, seat: Seat | None, say: Voice, room: int, most: int) -> str:
    events = session.match.news(seat)
    told: list[str] = []
    for event in reversed(events[-most:]):
        line = "> " + say(event.text).replace("\n", "\n> ")
        room -= length(line) + 1
        if room < 5:
            break
        told.append(line)
    quoted = lines("> …" if told and len(told) < len(events) else None, *reversed(told))
    return quoted and quoted + "\n"  # a blank line sets off what follows


def _with_news(head: str, session: Session, seat: Seat | None, say: Voice, foot: str) -> str:
    # The count at the end of a deal is told in full, even with a move or two after it.
    # Moves that the reader cannot see are not counted, or the message would change with each.
    heard = (sum(e.reaches(seat) for e in line.events) for line in reversed(session.match.lines))
    most = min(max(LINES_IN_SIGHT, sum(islice(filter(None, heard), 4))), MOST_NEWS)
    return lines(head, news(session, seat, say, MOST_TEXT - length(head + foot) - 2, most), foot)


def _finished(
    head: str,
    session: Session,
    seat: Seat | None,
    say: Voice,
    tally: Sequence[Tally],
    picture: Picture | None,
) -> Message:
    text = _with_news(head, session, seat, say, ending.verdict(session, say, tally))
    return Message(text, ending.buttons(session, say), picture)


def _picture(session: Session, seat: Seat | None, say: Voice, draft: Draft) -> Picture:
    match = session.match
    alt = _safely(lambda: lines(*map(say.label, match.describe(seat))))
    alt = alt or say.label(terms.name(session.game))
    return Picture(paint, (match.view(seat), say.language, session.names, draft), alt)


def _preview(session: Session, seat: Seat, say: Voice, move: str, now: Picture) -> Picture:
    """The position after a move, where showing it gives nothing away."""
    if session.game.nature != "skill":
        return now
    after = session.match.copy()
    after.play(seat, move)
    if after.search():
        return now  # a hint is shown once it is counted
    return _picture(Session(session.table, after), seat, say, ())


def _turn(session: Session, reader: Seat | None, say: Voice) -> str:
    match, table = session.match, session.table
    if reader in match.waiting:
        said, timed = say.line("chat.your_turn"), [table.players[reader or 0]]
    else:
        key = "chat.waiting_for" if len(match.waiting) > 1 or match.window else "chat.turn_of"
        said = say.line(key, who=whos(match.waiting))
        timed = [table.players[seat] for seat in match.waiting]
    if table.paused_at is not None:
        key = "chat.paused_match" if table.tournament else "chat.paused"
        return lines(say.line(key, when=moment(clocks.pause_ends(table))), said)
    deadline = clocks.deadline_of(table, timed)
    return f"{said} · ⏱ {moment(deadline)}" if deadline else said


def offers(session: Session, say: Voice) -> list[str]:
    match, table, said = session.match, session.table, []
    if match.draw_offer is not None:
        said.append(say.line("chat.draw_offered", who=Who(match.draw_offer)))
    if table.takeback is not None:
        said.append(say.line("chat.takeback_asked", who=Who(table.takeback)))
    pausing = [seat for seat, player in enumerate(table.players) if player.wants_pause]
    if pausing and table.paused_at is None:
        said.append(say.line("chat.pause_asked", who=whos(pausing), count=len(pausing)))
    said += (
        say.line(f"chat.declined.{player.declined}", who=Who(seat))
        for seat, player in enumerate(table.players)
        if player.declined
    )
    if match.absent:
        said.append(say.line("chat.stand_in", who=whos(sorted(match.absent))))
    return said


def _holdings(session: Session, say: Voice) -> str | None:
    """What each player's next tap on the shared buttons will do."""
    match = session.match
    if not match.window or match.in_private:
        return None
    held = [
        say.line("chat.holding", who=Who(seat), what=prompt.holding)
        for seat in match.waiting
        if seat in session.humans
        and (prompt := match.prompt(seat, session.draft(session.humans[seat])))
        and prompt.holding
    ]
    return "-# " + " · ".join(held) if held else None


def _open_seats(session: Session, say: Voice) -> str | None:
    match = session.match
    if match.is_open and session.table.guild_id and len(match.seated) < max(session.game.players):
        return say.line("chat.open_seats", amount=terms.jetons(match.buy_in))
    return None


def _where_hands_are(session: Session, closed_dms: Sequence[Seat], say: Voice) -> str | None:
    if closed_dms:
        return say.line("chat.dms_closed", who=whos(closed_dms))
    if session.match.in_private:
        return say.line("chat.hands_by_dm" if session.game.hands else "chat.play_in_private")
    return None


def _shows_commitment(session: Session) -> bool:
    """Until play has begun; and always at the casino, where players keep arriving."""
    if session.table.status is Status.PLAYING and session.game.family == "casino":
        return True
    return not any(
        line.entry.kind is Kind.MOVE
        and line.entry.seat in session.humans
        and any(event.to is None for event in line.events)
        for line in session.match.lines
    )
