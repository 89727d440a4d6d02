"""A duplicate's messages: its announcement, its results, and what one member may see of it."""

from collections.abc import Iterator, Sequence

from bot.chat.messages.custom_id import CHOSEN, CustomId
from bot.chat.messages.message import Button, Item, Message, Picture, Row, Select, cut, lines
from bot.chat.messages.wording import Wording, moment
from bot.chat.pages import paging
from bot.chat.pages.paging import A_PAGE
from bot.chat.pages.table import terms
from bot.chat.pages.table.ending import MEDALS
from bot.events.duplicates.attempts import SEAT
from bot.events.duplicates.standings import Line, Standings
from data.models.events import Attempt, Duplicate, Entry
from data.models.settings import Member
from games import CATALOG
from games.core import Fact, Quoted, Text, Tone, joined
from games.core.controls.prompt import MENU_CHOICES, ROW_BUTTONS
from render.core.lettering import legible
from render.pages import tournament as painter

PODIUM = 3
NO_SCORE = "–"


def announcement(standings: Standings, say: Wording) -> Message:
    duplicate = standings.duplicate
    who = {"opener": _mention(duplicate.opener_id), "guest": _mention(duplicate.guest_id)}
    call = say.line("duplicate.challenge" if duplicate.private else "duplicate.call", **who)
    text = lines(_head(duplicate, say), call, *_terms(standings, say))
    buttons = (
        Button(say.word("duplicate.button.play"), to("deal", duplicate), Tone.GO),
        Button(say.word("duplicate.button.standings"), to("duplicate", duplicate)),
    )
    return Message(text, [buttons], pings=[duplicate.guest_id] if duplicate.guest_id else [])


def results(standings: Standings, say: Wording) -> Message:
    """For everyone, once it has closed. It calls the players of a duplicate for two."""
    duplicate, ranked = standings.duplicate, standings.seen_by(None)
    if not ranked:
        return Message(lines(_head(duplicate, say), say.line("duplicate.nobody")))
    pings = [line.user_id for line in ranked] if duplicate.private else []
    text = lines(
        _head(duplicate, say),
        " ".join([say.line("duplicate.over", count=len(ranked)), *(f"<@{n}>" for n in pings)]),
        *podium(standings, ranked, None, say),
    )
    button = Button(say.word("duplicate.button.mine"), to("duplicate", duplicate), Tone.GO)
    return Message(text, [(button,)], _picture(standings, ranked[:A_PAGE], None, say), pings=pings)


def opened(standings: Standings, reader: int, say: Wording, *, new: bool) -> Message:
    duplicate = standings.duplicate
    key, when = "duplicate.opened" if new else "duplicate.already", moment(duplicate.closes_at)
    text = say.line(key, game=terms.name(standings.game), when=when)
    return Message(text, [(_play_button(standings, reader, say),)])


def own(
    standings: Standings, member: Member, say: Wording, page: int | None, *, dm: bool
) -> Message:
    """At the reader's own place in the standings, unless a `page` is asked for."""
    duplicate, reader = standings.duplicate, member.id
    if (ranked := standings.seen_by(reader)) is None:
        return _hidden(standings, reader, say)
    if not ranked:
        return results(standings, say)
    mine = next((index for index, line in enumerate(ranked) if line.user_id == reader), 0)
    window = paging.window(len(ranked), mine, page)
    shown = ranked[window.start : window.start + A_PAGE]
    state = "duplicate.over" if standings.closed else "duplicate.provisional"
    lesson, lesson_rows = _lesson(standings, reader, say)
    text = lines(
        _head(duplicate, say),
        say.line(state, count=len(ranked), when=moment(duplicate.closes_at)),
        *podium(standings, ranked, reader, say),
        *(say(_in_words(standings, line)) for line in shown if member.text_mode),
        lesson,
    )
    buttons = paging.up_and_down(to("duplicate", duplicate), window, say)
    if duplicate.daily and not dm:
        buttons.append(Button(say.word("daily.button.today"), CustomId("puzzles")))
    rows = [] if dm else [*lesson_rows, *_replays(standings, ranked, reader, say)]
    picture = None if member.text_mode else _picture(standings, shown, reader, say)
    return Message(text, [*rows, *filter(None, [tuple(buttons)])], picture)


def podium(
    standings: Standings, ranked: Sequence[Line], reader: int | None, say: Wording
) -> Iterator[str]:
    """The first few, and the reader."""
    for index, line in enumerate(ranked):
        if (index < PODIUM and line.scored) or line.user_id == reader:
            place = MEDALS.get(line.place, f"{line.place} ·") if line.scored else "▫️"
            yield f"{place} {say(joined(' · ', [name(line.name), *_feat(standings, line)]))}"


def entry_line(entry: Entry, say: Wording) -> str:
    duplicate, deal = entry
    label = say.line("duplicate.label", deal=deal, deals=duplicate.deals)
    game = say(terms.name(CATALOG[duplicate.game]))
    return f"🔔 {game} · {label} · ⏱ {moment(duplicate.closes_at)}"


def entry_buttons(entries: Sequence[Entry], say: Wording) -> list[Row]:
    """For those that close first."""
    buttons = tuple(
        Button(f"⚖️ {say.label(terms.name(CATALOG[each.game]))}", to("deal", each), Tone.GO)
        for each, _ in entries[:ROW_BUTTONS]
    )
    return [buttons] if buttons else []


def title(duplicate: Duplicate) -> Text:
    game = terms.name(CATALOG[duplicate.game])
    return Text("duplicate.title", game=game, daily=duplicate.daily)


def name(written: str) -> Quoted:
    return Quoted(cut(written, 24))


def to(verb: str, duplicate: Duplicate) -> CustomId:
    return CustomId(verb, argument=duplicate.id)


def _head(duplicate: Duplicate, say: Wording) -> str:
    return f"### ⚖️ {say(title(duplicate))}"


def _mention(user_id: int | None) -> Fact:
    return f"<@{user_id}>" if user_id else Text("duplicate.someone")


def _unit(standings: Standings) -> str:
    """What players call each of its deals."""
    return "deal" if standings.game.family == "cards" else "game"


def _terms(standings: Standings, say: Wording) -> list[str]:
    duplicate, form = standings.duplicate, standings.form
    facts: dict[str, Fact] = {"deals": duplicate.deals, "unit": _unit(standings)}
    return [
        say.line("duplicate.terms", robots=duplicate.players - 1, **facts),
        say.line("duplicate.scoring", counts=form.counts, timed=form.timed, **facts),
        say.line("duplicate.closes", when=moment(duplicate.closes_at), private=duplicate.private),
    ]


def _hidden(standings: Standings, reader: int, say: Wording) -> Message:
    duplicate, admitted = standings.duplicate, standings.duplicate.admits(reader)
    text = lines(
        _head(duplicate, say),
        *_terms(standings, say),
        say.line("duplicate.hidden", count=len(standings.finishers), admitted=admitted),
    )
    return Message(text, [(_play_button(standings, reader, say),)] if admitted else [])


def _play_button(standings: Standings, reader: int, say: Wording) -> Button:
    label = "resume" if reader in standings.by_member else "play"
    at = {"deal": standings.deals_done(reader) + 1, "deals": standings.duplicate.deals}
    word = say.word(f"duplicate.button.{label}", **at)
    return Button(word, to("deal", standings.duplicate), Tone.GO)


def _figure(standings: Standings, score: int | None) -> str:
    if score is None:
        return NO_SCORE
    signed = f"{score:+}" if score and standings.form.counts != "score" else str(score)
    return signed.replace("-", "\N{MINUS SIGN}")


def _score(standings: Standings, score: int | None) -> Fact:
    if score is None:
        return Text("duplicate.unfinished")
    if standings.form.counts == "score":
        return Text(f"{standings.game.id}.score", score=score)
    return _figure(standings, score)


def _took(line: Line) -> str:
    minutes, seconds = divmod(line.seconds, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours} h {minutes:02}" if hours else f"{minutes} min {seconds:02}"


def _feat(standings: Standings, line: Line) -> list[Fact]:
    """The share of the matchpoints; or with one deal, the score itself."""
    percent = standings.percent(line)
    if len(line.scores) > 1 and percent is not None:
        return [Text("duplicate.percent", percent=percent)]
    scores = joined(", ", (_score(standings, score) for score in line.scores))
    return [scores, _took(line)] if standings.form.timed and line.scored else [scores]


def _in_words(standings: Standings, line: Line) -> Fact:
    by_deal = joined(", ", (_figure(standings, score) for score in line.scores))
    detailed = len(line.scores) > 1 and standings.percent(line) is not None
    parts = [str(line.place), name(line.name), *[by_deal] * detailed, *_feat(standings, line)]
    return joined(" · ", parts)


def _picture(
    standings: Standings, shown: Sequence[Line], reader: int | None, say: Wording
) -> Picture:
    duplicate, form, ranked = standings.duplicate, standings.form, standings.seen_by(reader) or []
    deals, unit = range(duplicate.deals), _unit(standings)
    compared = len(deals) > 1 and len(ranked) > 1
    tops = [max(line.points[deal] for line in ranked) for deal in deals]
    worst = [min(line.points[deal] for line in ranked) for deal in deals]
    headings = [
        say.word("duplicate.column", number=n + 1, deals=len(deals), unit=unit) for n in deals
    ]
    headings += ["%"] * compared + [say.word("duplicate.time")] * form.timed
    rows = [
        painter.Line(
            line.place,
            legible(line.name) or say.word("core.player", number=line.place),
            (
                *(_figure(standings, score) for score in line.scores),
                *[str(standings.percent(line))] * compared,
                *[_took(line) if line.scored else NO_SCORE] * form.timed,
            ),
            say.word("duplicate.you") if line.user_id == reader else "",
            best=tuple(n for n in deals if compared and line.points[n] == tops[n] > worst[n]),
        )
        for line in shown
    ]
    note = say.word("duplicate.legend", counts=form.counts, low=form.low, compared=compared)
    over = standings.closed and ranked[0].scored
    column = 84 if len(headings) > 2 else 170
    arguments = (say.label(title(duplicate)), headings, rows, note, over, column)
    alt = lines(*(say.label(_in_words(standings, line)) for line in shown))
    return Picture(painter.league, arguments, alt, "standings.png")


def _replay(attempt: Attempt | None = None) -> CustomId:
    """From the entrant's seat. With no attempt, that which is chosen in a menu."""
    return CustomId("replay", attempt.table_id if attempt else CHOSEN, f"{SEAT}/")


def _lesson(standings: Standings, reader: int, say: Wording) -> tuple[str | None, list[Row]]:
    if (lesson := standings.lesson(reader)) is None:
        return None, []
    mine, theirs = lesson
    facts: dict[str, Fact] = {
        "deal": theirs.deal,
        "deals": standings.duplicate.deals,
        "unit": _unit(standings),
        "who": name(theirs.name),
        "mine": _score(standings, mine.score if mine else None),
        "theirs": _score(standings, theirs.score),
    }
    buttons = [Button(say.word("duplicate.button.theirs", **facts), _replay(theirs), Tone.GO)]
    if mine and mine.ended_at is not None:
        buttons.append(Button(say.word("duplicate.button.my_play"), _replay(mine)))
    return say.line("duplicate.lesson", **facts), [tuple(buttons)]


def _replays(standings: Standings, ranked: Sequence[Line], reader: int, say: Wording) -> list[Row]:
    """Of each deal, the best ones and the reader's."""
    deals, items = standings.duplicate.deals, []
    for deal in range(deals) if standings.closed else ():
        best = sorted(ranked, key=lambda line: -line.points[deal])
        for index, line in enumerate(best):
            offered = index < MENU_CHOICES // deals - 1 or line.user_id == reader
            for each in line.attempts[deal : deal + offered]:
                what = say.word(
                    "duplicate.deal", deal=each.deal, deals=deals, unit=_unit(standings)
                )
                label = say.label(joined(" · ", [name(line.name), _score(standings, each.score)]))
                if each.ended_at is not None:
                    items.append(Item(f"{what} · {label}" if deals > 1 else label, each.table_id))
    return [(Select(say.word("duplicate.watch"), _replay(), tuple(items)),)] if items else []
