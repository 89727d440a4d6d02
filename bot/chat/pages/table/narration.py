"""What happened, as a quotation: in short above a table, and in full a tap away."""

import logging
from collections.abc import Collection, Iterable, Sequence
from functools import cache
from itertools import takewhile
from operator import eq
from typing import NamedTuple

from bot.chat.messages.custom_id import CustomId
from bot.chat.messages.message import Button, Row, cut, length, lines
from bot.chat.messages.wording import Wording
from bot.chat.pages.table.controls import table_button
from bot.tables.snapshot import TableSnapshot
from games.core import Event, Seat, Text
from games.core.controls.prompt import ROW_BUTTONS, ROWS
from games.core.record import Kind

log = logging.getLogger(__name__)

IN_SIGHT = 8  # lines: so many leave the picture on a phone's screen
LATEST = 3  # lines that lead up to the position, and are told whomever they concern
SLACK = 2  # lines that are not worth cutting, since saying so takes one
SHORT_NAME = 12
NOTE_ROOM = 110  # for the line that says what is cut
GAP = "[…] "  # where lines are left out; the note under the quotation repeats it


class Narration(NamedTuple):
    text: str = ""
    rows: Sequence[Row] = ()


def narrate(
    snapshot: TableSnapshot,
    seat: Seat | None,
    say: Wording,
    room: int,
    rows: Sequence[Row],
    *,
    readers: Collection[Seat] = (),
    in_sight: int = IN_SIGHT,
) -> Narration:
    """The news as `seat` heard it, and the message's rows with a button to whatever is cut.

    What concerns the `readers`, by default that seat or else the members at the table, is all
    told, unless it cannot fit in `room`. If narrating fails, there is none.
    """
    readers = readers or ([seat] if seat is not None else board_readers(snapshot))
    try:
        events, _, vital, _ = news = _news(snapshot, seat, readers)
        said = _select(news, say, room - NOTE_ROOM, in_sight)
    except Exception:
        log.exception("A table's narration cannot be composed")
        return Narration(rows=rows)
    quoted = lines(*(_quote(GAP * (n > 0 and n - 1 not in said) + said[n]) for n in sorted(said)))
    if len(said) == len(events) and not any(event.in_full for event in events):
        return Narration(quoted and quoted + "\n", rows)  # a blank line sets off what follows
    rows = _with_button(rows, table_button(snapshot, say, "text"))
    ways = (way for way in ("text", "more") if _has(rows, table_button(snapshot, say, way)))
    counts = {"count": len(events) - len(said), "vital": len(vital - said.keys())}
    note = say.line("chat.cut", where=Text(f"chat.cut_where.{next(ways, 'hand')}"), **counts)
    return Narration(lines(quoted, note) + "\n", rows)


def board_readers(snapshot: TableSnapshot) -> Collection[Seat]:
    return snapshot.present or list(snapshot.humans)


class Passage(NamedTuple):
    """A stretch of all the events that a seat has heard, by their places among them."""

    start: int
    end: int
    viewpoint: str = ""  # a replay's; else it is that of whoever taps


def unread(snapshot: TableSnapshot, seat: Seat | None) -> Passage:
    """All that any of a reader's messages draws on: their panel, the board or a notice."""
    match = snapshot.match
    starts = [match.log.unread(None, board_readers(snapshot))]
    if seat is not None:
        starts += (match.log.unread(seat), match.log.unread(None, [seat]))
    heard = len(match.log.heard(seat))
    return Passage(heard - len(match.log.heard(seat, min(starts))), heard)


def in_full(
    snapshot: TableSnapshot, seat: Seat | None, passage: Passage, say: Wording, room: int
) -> Narration:
    """As much of the passage as fits, event by event, and a button to the rest."""
    told: list[str] = []
    events = snapshot.match.log.heard(seat)[passage.start : passage.end]
    for event in events:
        line = _quote(say(event.in_full or event.text))
        if told and length(line) >= room:
            break
        told.append(cut(line, room))
        room -= length(line) + 1
    if len(told) == len(events):
        return Narration(lines(*told))
    rest = f"{passage.start + len(told)}/{passage.end}"
    to = CustomId("story", snapshot.table.id, passage.viewpoint, rest)
    label = say.word("chat.button.story", count=len(events) - len(told))
    return Narration(lines(*told), [(Button(label, to),)])


class _News(NamedTuple):
    """The events, and by their places those that must be told."""

    events: Sequence[Event]
    own: set[int]  # the readers' moves
    vital: set[int]  # those, all that touches them, and each end of a deal's first and last line
    ends: set[int]  # all the lines of those ends


def _news(snapshot: TableSnapshot, seat: Seat | None, readers: Collection[Seat]) -> _News:
    match = snapshot.match
    start = match.log.unread(seat, readers)
    events = match.game.recap(match.log.heard(seat, start))

    @cache
    def place_of(line: int) -> int:
        before = match.game.recap(match.log.heard(seat, start, line)) if line > start else []
        return len(list(takewhile(bool, map(eq, before, events))))

    # A shared board has shown what came before its last tap, and keeps it only for its next mover.
    read = {reader: match.log.read_up_to(reader, seat) for reader in readers}
    awaited = () if match.in_private and len(match.waiting) > 1 else match.waiting
    since = {r: place_of(read[r] if r in awaited else max(read.values())) for r in readers}
    movers = {
        id(line.events[0]): line.entry.seat
        for line in match.lines[max(start, 0) :]
        if line.events and line.entry.kind is Kind.MOVE
    }
    ends = {n for n, event in enumerate(events) if event.for_all}
    own, vital = set(), {n for n in ends if not {n - 1, n + 1} <= ends}
    for n, event in enumerate(events):
        seats = [reader for reader in readers if since[reader] <= n]
        if movers.get(id(event)) in seats:
            own.add(n)
        elif event.concerns(seats):
            vital.add(n)
    return _News(events, own, own | vital, ends)


def _select(news: _News, say: Wording, room: int, in_sight: int) -> dict[int, str]:
    """The sentences to show, by their places. The vital ones have the first call on the room."""
    events, own, vital, ends = news
    latest_first, kept = range(len(events))[::-1], vital | ends
    others = [n for n in latest_first if n not in kept]
    spare = max(in_sight - len(kept), len(set(latest_first[:LATEST]) - kept))
    others = others if len(others) <= spare + SLACK else others[:spare]
    order = [*vital, *latest_first[:LATEST], *sorted(ends, reverse=True), *others]
    said = _fit(events, order, say, room)
    if not kept <= said.keys():
        say = _with_short_names(say)
        said = _fit(events, order, say, room)
    if vital <= said.keys():
        return said
    # Not even those fit, as when one tap plays a whole game: how it began, and how it ended.
    latest = [n for n in latest_first if n in vital][:in_sight]
    return _fit(events, [*sorted(own), *latest, *sorted(vital & ends, reverse=True)], say, room)


def _fit(events: Sequence[Event], places: Iterable[int], say: Wording, room: int) -> dict[int, str]:
    said = {}
    for place in dict.fromkeys(places):
        sentence = say(events[place].text)
        room -= length(_quote(GAP + sentence)) + 1
        if room < 0:
            break
        said[place] = sentence
    return said


def _with_short_names(say: Wording) -> Wording:
    """A name stays whole where its beginning is another's too."""
    short = [cut(name, SHORT_NAME) for name in say.names]
    pairs = zip(short, say.names, strict=True)
    names = [s if short.count(s) == 1 else name for s, name in pairs]
    return Wording(say.language, names, say.side)


def _quote(sentence: str) -> str:
    return "> " + sentence.replace("\n", "\n> ")


def _has(rows: Sequence[Row], button: Button) -> bool:
    return any(button in row for row in rows)


def _with_button(rows: Sequence[Row], button: Button) -> Sequence[Row]:
    """Last, so that no other moves; and not at all where the rows are full."""
    if _has(rows, button):
        return rows
    last = [each for row in rows[-1:] for each in row if isinstance(each, Button)]
    if 0 < len(last) < ROW_BUTTONS:
        return [*rows[:-1], (*last, button)]
    return [*rows, (button,)] if len(rows) < ROWS else rows
