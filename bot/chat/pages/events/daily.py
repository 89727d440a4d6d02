"""The challenges of the day: today's, with the way to each, and the results of an earlier day."""

from collections.abc import Mapping, Sequence

from babel.dates import format_date

from bot.chat.messages.custom_id import CustomId
from bot.chat.messages.message import Button, Item, Message, Row, Select, lines
from bot.chat.messages.wording import Wording, moment
from bot.chat.pages.events import duplicate as pages
from bot.chat.pages.games.picker import picker
from bot.chat.pages.help import help_button
from bot.chat.pages.table import terms
from bot.events.duplicates import daily, opening
from bot.events.duplicates.standings import Standings
from data.models.days import Day, date_of
from data.models.events import Duplicate
from games.core import AnyGame, Text, Tone, joined
from games.core.controls.prompt import MENU_CHOICES

YESTERDAY = "yesterday"
STREAKS = 8  # the longest ones
SIDE_BY_SIDE = 2  # buttons that name a game, on a phone


def today(
    found: Mapping[str, Standings],
    day: Day,
    reader: int,
    streak: int,
    others: Sequence[Duplicate],
    say: Wording,
) -> Message:
    """`others` are the members' duplicates that the reader has yet to finish."""
    games = daily.games_of(day.number) | {key: each.game for key, each in found.items()}
    head = lines(
        say.line("daily.today", when=moment(day.end)),
        say.line("daily.streak", days=streak) if streak > 1 else None,
    )
    parts = (_challenge(game, found.get(key), reader, say) for key, game in games.items())
    rows = _paired([_button(game, found.get(key), reader, say) for key, game in games.items()])
    if others:
        items = tuple(_item(each, say) for each in others[:MENU_CHOICES])
        rows.append((Select(say.word("daily.others"), CustomId("duplicate"), items),))
    before = Button(say.word("daily.button.yesterday"), CustomId("puzzles", argument=YESTERDAY))
    own = Button(say.word("daily.button.own"), CustomId("open_duplicate"))
    return Message(lines(head, *parts), [*rows, (own, before, help_button(say))])


def which_game(say: Wording) -> Message:
    text = say.line("daily.which", days=opening.USUAL_DAYS)
    return picker(text, CustomId("open_duplicate"), say, only=opening.suits)


def past(found: Mapping[str, Standings], day: int, reader: int | None, say: Wording) -> Message:
    tried = [found[key] for key in daily.ROTAS if key in found and found[key].attempts]
    parts = [_challenge(each.game, each, reader, say) for each in tried]
    buttons = [
        Button(say.label(terms.name(each.game)), pages.to("duplicate", each.duplicate))
        for each in tried
    ]
    head = say.line("daily.past", day=format_date(date_of(day), "long", locale=say.language))
    onward = Button(say.word("daily.button.today"), CustomId("puzzles"), Tone.GO)
    text = "\n\n".join([head, *(parts or [say.line("duplicate.nobody")])])
    return Message(text, [*_paired(buttons), (onward,)])


def results(
    found: Mapping[str, Standings], day: int, streaks: Sequence[tuple[int, str]], say: Wording
) -> Message:
    """For a server's results channel."""
    longest = sorted((each for each in streaks if each[0] > 1), key=lambda each: -each[0])
    told = [Text("daily.run", who=pages.name(who), days=days) for days, who in longest[:STREAKS]]
    page = past(found, day, None, say)
    runs = "\n\n" + say.line("daily.streaks", runs=joined(" · ", told)) if told else ""
    return Message(page.text + runs, page.rows)


def _challenge(game: AnyGame, standings: Standings | None, reader: int | None, say: Wording) -> str:
    players = len(standings.by_member) if standings else 0
    head = say.line("daily.game", game=terms.name(game), players=players)
    if standings is None:
        return head
    if (ranked := standings.seen_by(reader)) is not None:
        return lines(head, *pages.podium(standings, ranked, reader, say))
    if reader in standings.by_member:
        return lines(head, say.line("daily.begun", timed=standings.form.timed))
    return head


def _button(game: AnyGame, standings: Standings | None, reader: int, say: Wording) -> Button:
    label = "play"
    if standings and reader in standings.by_member:
        label = "done" if reader in standings.finishers else "resume"
    word = say.word(f"daily.button.{label}", game=terms.name(game))
    tone = Tone.PLAIN if label == "done" else Tone.GO
    return Button(word, CustomId("attempt", argument=game.id), tone)


def _item(duplicate: Duplicate, say: Wording) -> Item:
    detail = say.word("daily.audience", private=duplicate.private)
    return Item(say.label(pages.title(duplicate)), duplicate.id, detail=detail)


def _paired(buttons: Sequence[Button]) -> list[Row]:
    return [tuple(buttons[n : n + SIDE_BY_SIDE]) for n in range(0, len(buttons), SIDE_BY_SIDE)]
