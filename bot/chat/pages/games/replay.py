"""Finished games: the list, and one of them step by step."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple
from zoneinfo import ZoneInfo

from babel.dates import format_datetime

from bot.chat.messages.avatars import avatars_at
from bot.chat.messages.custom_id import CHOSEN, CustomId
from bot.chat.messages.message import (
    MOST_TEXT,
    Button,
    Item,
    Message,
    Picture,
    Row,
    Select,
    cut,
    length,
    lines,
    rows_of,
)
from bot.chat.messages.wording import Wording
from bot.chat.pages.table import ending, narration, terms
from bot.club.study.replays import Replay
from data.models.club import Finished
from games import CATALOG, Match
from games.core import Quoted, Seat, Text, Tone, Who, joined
from games.core.controls.prompt import MENU_CHOICES
from render.core.painters import paint

A_PAGE = 10
LEAP = 10
SPECTATOR = "-"


class Browsing(NamedTuple):
    here: bool = False  # the channel's games, and not the member's
    game: str = ""
    page: int = 0

    def custom_id(self, label: str) -> CustomId:
        return CustomId("replays", "", f"{int(self.here)}/{self.page}/{label}", self.game)


def archive(
    found: Sequence[Finished], at: Browsing, say: Wording, zone: str, *, dm: bool
) -> Message:
    """`found` has one game more than a page if there are older ones."""
    game = terms.name(CATALOG[at.game]) if at.game else ""
    head = say.line("replay.list", here=at.here) + (f" · {say(game)}" if game else "")
    turns = [
        ("wallet.button.newer", at._replace(page=at.page - 1), at.page > 0),
        ("wallet.button.older", at._replace(page=at.page + 1), len(found) > A_PAGE),
        (f"replay.button.{'mine' if at.here else 'here'}", Browsing(not at.here, at.game), not dm),
    ]
    rows = rows_of(
        Button(say.word(key), to.custom_id(str(number)))
        for number, (key, to, offered) in enumerate(turns)
        if offered
    )
    if not found:
        return Message(lines(head, say.line("replay.none")), rows)
    items = tuple(_item(each, say, ZoneInfo(zone)) for each in found[:A_PAGE])
    menu = Select(say.word("replay.choose"), CustomId("replay", CHOSEN), items)
    return Message(lines(head, say.line("replay.how")), [(menu,), *rows])


def step(replay: Replay, number: int, position: Match, say: Wording, *, text_mode: bool) -> Message:
    snapshot, seat = replay.snapshot, replay.viewer(position)
    say = Wording(say.language, replay.names(position), position.facing(seat))
    counter = say.line("replay.step", step=number, last=replay.last)
    head, view = f"🎞️ {terms.title(snapshot, say)} · {counter}", position.describe(seat)
    foot = lines(
        ending.headline(snapshot, say) if position.outcome else None,
        *(map(say, view) if text_mode else ()),
    )
    events = replay.events(number)
    passage = narration.Passage(events.start, events.stop, _code(replay.seat))
    room = max(MOST_TEXT - length(head + foot) - 2, MOST_TEXT // 4)
    told, rest = narration.in_full(snapshot, replay.seat, passage, say, room)
    alt = lines(*map(say.label, view))
    faces = zip(avatars_at(snapshot.table), say.names, strict=False)
    avatars = tuple(avatar if name else None for avatar, name in faces)
    picture = Picture(paint, (position.view(seat), say.language, say.names, (), avatars), alt)
    rows = [*_controls(replay, number, say), *rest]
    return Message(lines(head, told, foot), rows, None if text_mode else picture)


def film(replay: Replay, gif: bytes, say: Wording, sharer: str | None, *, dm: bool) -> Message:
    snapshot = replay.snapshot
    players = joined(", ", map(Who, range(snapshot.match.players)))
    caption = Text("replay.film", game=terms.name(snapshot.game), players=players)
    shared = say.line("club.shared_by", who=Quoted(sharer)) if sharer else None
    share = Button(say.word("club.button.share"), _to("gif", replay, "share"), Tone.GO)
    picture = Picture(bytes, (gif,), say.label(caption), f"{snapshot.game.id}.gif")
    return Message(lines(say(caption), shared), [] if sharer or dm else [(share,)], picture)


def _item(each: Finished, say: Wording, zone: ZoneInfo) -> Item:
    when = datetime.fromtimestamp(each.ended_at, zone)
    day = format_datetime(when, "d MMM y, HH:mm", locale=say.language)
    names = (
        "🏆 " * won + (say.label(Quoted(cut(name, 24))) or say.word("core.player", number=seat + 1))
        for seat, (name, won) in enumerate(each.players)
    )
    return Item(f"{say.word(f'{each.game}.name')} · {day}", each.table_id, detail=", ".join(names))


def _controls(replay: Replay, number: int, say: Wording) -> list[Row]:
    def go(label: str, to: int, tone: Tone = Tone.PLAIN) -> Button:
        lines_played = replay.lines_at(to)
        custom_id = _to("replay", replay, label, str(lines_played))
        moves = lines_played != replay.lines_at(number)
        return Button(say.word(f"replay.button.{label}"), custom_id, tone, enabled=moves)

    table_id, reviewed = replay.snapshot.table.id, "" if replay.seat is None else str(replay.seat)
    far = [go("first", 0), go("rewind", number - LEAP), go("skip", number + LEAP)]
    return [
        (go("back", number - 1, Tone.CHOSEN), go("forward", number + 1, Tone.CHOSEN)),
        (*far, go("last", replay.last)),
        *_viewpoints(replay, number, say),
        (
            Button(say.word("review.button.review"), CustomId("review", table_id, reviewed)),
            Button(say.word("replay.button.gif"), _to("gif", replay, "make")),
            Button(say.word("chat.button.record"), CustomId("export", table_id)),
            Button(say.word("replay.button.others"), Browsing().custom_id("list")),
        ),
    ]


def _viewpoints(replay: Replay, number: int, say: Wording) -> list[Row]:
    snapshot = replay.snapshot
    if snapshot.match.players == 1:
        return []
    seats: list[Seat | None] = [None, *range(snapshot.match.players)]
    items = tuple(
        Item(
            say.word("replay.spectator") if s is None else say.word("replay.seat", who=Who(s)),
            _code(s),
            s == replay.seat,
        )
        for s in seats[:MENU_CHOICES]
    )
    to = _to("replay", replay, "seat", str(replay.lines_at(number)))
    return [(Select(say.word("replay.viewpoint"), to, items),)]


def _to(verb: str, replay: Replay, label: str, lines_played: str = "") -> CustomId:
    """The label keeps apart the ids of two buttons that lead to the same step."""
    return CustomId(verb, replay.snapshot.table.id, f"{_code(replay.seat)}/{lines_played}", label)


def _code(seat: Seat | None) -> str:
    return SPECTATOR if seat is None else str(seat)
