"""A page of a lesson, the list of lessons, and the offer of one. All are private."""

from collections.abc import Collection, Sequence

from bot.chat.messages.custom_id import CustomId
from bot.chat.messages.message import (
    MOST_TEXT,
    Button,
    Message,
    Picture,
    Row,
    cut,
    length,
    lines,
)
from bot.chat.messages.wording import Wording
from bot.chat.pages.games.picker import nature, picker
from bot.chat.pages.help import help_button
from bot.chat.pages.table import controls, terms
from bot.members.lessons import Bookmark
from bot.tables.actions.requests import hint_kind
from games import CATALOG
from games.core import AnyGame, Tone
from games.core.controls.prompt import ROWS
from games.lengths import minutes, short_form
from games.showcase import NAMES
from render.core.avatars import Avatar
from render.core.painters import paint

FIRST, FIRST_SHORT = "first", "first_short"  # the tables that a lesson leads to


def reader(mark: Bookmark, name: str, language: str) -> Wording:
    """The learner sits among robots. Each seat has its own name, which a note may use."""
    match, seat = mark.page.match, mark.page.seat
    names = [f"🤖 {each}" for each in NAMES[: match.players]]
    names[seat] = name
    return Wording(language, names, match.facing(seat))


def page(
    mark: Bookmark,
    say: Wording,
    *,
    remark: str = "",
    objection: str = "",
    text_mode: bool = False,
    avatar: Avatar | None = None,
) -> Message:
    """A `remark` is about the move that led here, and an `objection` about one tried here."""
    shown, match = mark.page, mark.page.match
    prompt, view = shown.prompt(mark.draft), match.view(shown.seat)
    news = [f"> {say(event.text)}".replace("\n", "\n> ") for event in shown.news]
    later = say.line("lesson.later") if shown.step.skip and mark.number else None
    head = lines(_title(mark, say), remark, later, *news) + "\n" * bool(news)
    ask = lines(*map(say, filter(None, (prompt.ask, prompt.holding)))) if prompt else ""
    foot = lines(
        f"🎓 {say(shown.step.note[say.language])}",
        objection or (ask and lines(*(f"-# {line}" for line in ask.split("\n")))),
        say.line("lesson.learnt", hint=hint_kind(CATALOG[mark.game])) if mark.is_last else None,
    )
    state = match.describe(shown.seat)
    told = (
        list(map(say, state)) if text_mode else [say(match.outcome.reason)] if match.outcome else []
    )
    middle = cut(lines(*told), MOST_TEXT - length(head + foot) - 10)
    tap = _address("learn_tap", mark)
    rows = controls.game_rows(
        controls.leaving_a_row(prompt), say, tap, tap._replace(verb="learn_pick")
    )
    alt = lines(*map(say.label, state))
    avatars = tuple(avatar if seat == shown.seat else None for seat in range(match.players))
    drawn = view, say.language, say.names, mark.draft, avatars
    picture = None if text_mode else Picture(paint, drawn, alt)
    return Message(lines(head, middle, foot), [*rows, *_own_rows(mark, say)][:ROWS], picture)


def shelf(learnt: Collection[str], say: Wording) -> Message:
    """It leaves out a game's length, which would be taken for its lesson's."""
    return picker(
        say.line("lesson.shelf", learnt=len(learnt), count=len(CATALOG)),
        CustomId("learn"),
        say,
        mark=lambda game: " ✅" * (game.id in learnt),
        detail=lambda game: say.line(
            "lesson.facts", players=game.player_counts, nature=nature(game)
        ),
        buttons=[help_button(say)],
    )


def offer(game: AnyGame, say: Wording, *, timed: bool) -> Message:
    text = say.line("lesson.offer", game=terms.name(game), timed=timed)
    return Message(text, [(terms.learn_button(game, say, Tone.GO),)])


def _title(mark: Bookmark, say: Wording) -> str:
    title = mark.page.chapter.title
    parts = (
        f"**{say(terms.name(CATALOG[mark.game]))}**",
        title[say.language] if title else None,
        f"{mark.number + 1}/{len(mark.lesson.pages)}",
    )
    return " · ".join(filter(None, parts))


def _own_rows(mark: Bookmark, say: Wording) -> Sequence[Row]:
    def turn(label: str, by: int, tone: Tone = Tone.PLAIN) -> Button:
        return Button(say.word(f"lesson.button.{label}"), _address("learn_page", mark, by), tone)

    back = [turn("back", -1)] if mark.number else []
    if not mark.is_last:
        onward = turn("show", 1) if mark.page.step.play else turn("next", 1, Tone.GO)
        return [(*back, onward)]
    rules = Button(say.word("chat.button.rules"), CustomId("page", "", "0", mark.game))
    return [*((each,) for each in _real_games(CATALOG[mark.game], say)), (*back, rules)]


def _real_games(game: AnyGame, say: Wording) -> list[Button]:
    """A long game is offered short first. At the casino, one leaves at will."""
    whole = CustomId("open", "", FIRST, game.id)
    if game.family == "casino" or not (options := short_form(game)):
        return [Button(say.word("lesson.button.play"), whole, Tone.GO)]
    short = say.word("lesson.button.short", minutes=minutes(game, options=options))
    return [
        Button(short, whole._replace(decision=FIRST_SHORT), Tone.GO),
        Button(say.word("lesson.button.whole", minutes=minutes(game)), whole),
    ]


def _address(verb: str, mark: Bookmark, by: int = 0) -> CustomId:
    return CustomId(verb, decision=f"{mark.game}/{mark.number + by}")
