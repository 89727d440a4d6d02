"""A seat's turning points, one a page, with how kind the luck was."""

from bot.chat.messages.avatars import avatars_at
from bot.chat.messages.custom_id import CustomId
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
)
from bot.chat.messages.wording import Wording
from bot.chat.pages.table import terms
from bot.club.study.replays import Replay
from bot.tables.snapshot import TableSnapshot
from games import Match
from games.coaching.review import Review
from games.core import Tone, Who
from games.core.controls.prompt import MENU_CHOICES
from render.core.painters import paint

BAR = 10  # squares


def progress(snapshot: TableSnapshot, done: float | None, say: Wording) -> Message:
    if done is None:
        return Message(lines(_title(snapshot, say), say.line("review.waiting")))
    bar = ("▰" * round(done * BAR)).ljust(BAR, "▱")
    working = say.line("review.working", bar=bar, percent=round(100 * done))
    return Message(lines(_title(snapshot, say), working))


def stopped(replay: Replay, say: Wording) -> Message:
    again = Button(say.word("review.button.review"), _to("review", replay, 0))
    return Message(lines(_title(replay.snapshot, say), say.line("review.stopped")), [(again,)])


def clean(replay: Replay, review: Review, say: Wording) -> Message:
    key = "clean" if review.judged else "unjudged" if review.decisions else "no_decision"
    verdict = say.line(f"review.{key}", count=review.judged)
    text = lines(_heading(replay, say), verdict, *_summary(review, say))
    return Message(text, [(_in_replay(replay, 0, say),), *_seats(replay, say)])


def moment(
    replay: Replay, review: Review, number: int, position: Match, say: Wording, *, text_mode: bool
) -> Message:
    """The `position` is the one in which that mistake was made."""
    seat, mistake, count = replay.seat, review.mistakes[number], len(review.mistakes)
    assert seat is not None
    say, view = say.facing(position.facing(seat)), position.describe(seat)
    step = replay.step_after(mistake.line)
    text = lines(
        _heading(replay, say),
        *_summary(review, say),
        "\n" + say.line("review.moment", number=number + 1, count=count, step=step),
        say.line("review.played", move=position.label(seat, mistake.played)),
        say.line("review.better", move=position.label(seat, mistake.better)),
        say(mistake.reason),
    )
    if text_mode:
        text = lines(text, cut(lines(*map(say, view)), MOST_TEXT - length(text) - 1))
    drawn = position.view(seat), say.language, say.names, (), avatars_at(replay.snapshot.table)
    picture = None if text_mode else Picture(paint, drawn, lines(*map(say.label, view)))
    turns = tuple(
        Button(say.word(f"review.button.{label}"), _to("review", replay, to), Tone.CHOSEN, there)
        for label, to, there in (
            ("back", max(0, number - 1), number > 0),
            ("next", number + 1, number + 1 < count),
        )
    )
    retry = Button(say.word("review.button.retry"), _to("retry", replay, mistake.line), Tone.GO)
    rows: list[Row] = [turns] if count > 1 else []
    rows += [(retry, _in_replay(replay, mistake.line, say)), *_seats(replay, say)]
    return Message(text, rows, picture)


def _title(snapshot: TableSnapshot, say: Wording) -> str:
    return say.line("review.title", game=terms.name(snapshot.game))


def _heading(replay: Replay, say: Wording) -> str:
    snapshot = replay.snapshot
    whose = [say(Who(replay.seat or 0))] * (snapshot.match.players > 1)
    return " · ".join([_title(snapshot, say), *whose])


def _summary(review: Review, say: Wording) -> list[str]:
    told = [f"🎲 {say(review.luck.text)}"] if review.luck else []
    if review.tally:
        told.append(say(review.tally))
    if 0 < review.judged < review.decisions:
        told.append(say.line("review.partial", judged=review.judged, count=review.decisions))
    return told


def _in_replay(replay: Replay, line: int, say: Wording) -> Button:
    return Button(say.word("chat.button.replay"), _to("replay", replay, line))


def _seats(replay: Replay, say: Wording) -> list[Row]:
    seats = range(replay.snapshot.match.players)[:MENU_CHOICES]
    items = tuple(
        Item(say.word("replay.seat", who=Who(s)), str(s), s == replay.seat) for s in seats
    )
    menu = Select(say.word("replay.viewpoint"), CustomId("review", replay.snapshot.table.id), items)
    return [(menu,)] if len(seats) > 1 else []


def _to(verb: str, replay: Replay, number: int) -> CustomId:
    return CustomId(verb, replay.snapshot.table.id, f"{replay.seat}/{number}")
