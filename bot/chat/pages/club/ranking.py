"""A server's ranking: the podium, the first ten, and the reader's own place."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from bot.chat.messages.avatars import avatar_of
from bot.chat.messages.custom_id import CustomId
from bot.chat.messages.message import MOST_TEXT, Button, Message, Picture, length, lines
from bot.chat.messages.wording import Wording
from bot.chat.pages.table import terms
from bot.chat.pages.table.ending import MEDALS
from bot.chat.pages.titles import Worn, title_name
from data.models.club import EVERY_GAME, Measure, Periods, Placed, Ranking
from games import CATALOG
from games.core import Quoted, Text, Tone
from render.pages.podium import Laureate, podium

LISTED = 10


class Period(StrEnum):
    WEEK = "week"
    MONTH = "month"
    ALL = "all"

    @property
    def letter(self) -> str:
        """In a `custom_id`."""
        return "" if self is Period.ALL else self[0]

    def among(self, current: Periods) -> int:
        return {Period.WEEK: current.week, Period.MONTH: current.month}.get(self, current.all_time)


class Contest(NamedTuple):
    """What a ranking is of."""

    game: str = EVERY_GAME
    jetons: bool = False
    period: Period = Period.ALL

    @property
    def measure(self) -> Measure:
        if self.jetons:
            return Measure.JETONS
        if self.game == EVERY_GAME:
            return Measure.WINS
        return Measure.RATING if self.period is Period.ALL else Measure.POINTS

    def custom_id(self, verb: str = "ranking") -> CustomId:
        return CustomId(verb, "", "j" * self.jetons + self.period.letter, self.game)

    @classmethod
    def at(cls, custom_id: CustomId) -> "Contest":
        period = next(each for each in Period if each.letter in custom_id.decision)
        return cls(custom_id.argument, "j" in custom_id.decision, period)


def ranking(
    contest: Contest,
    found: Ranking,
    guild_id: int,
    titles: Worn,
    say: Wording,
    sharer: str | None = None,
) -> Message:
    measure = contest.measure
    title = terms.name(CATALOG[contest.game]) if contest.game else Text("club.every_game")
    subtitle = Text(f"club.measure.{measure.name.lower()}", period=contest.period.value)
    head = f"🏆 **{say(title)}** · {say(subtitle)}"
    if contest == Contest(period=Period.MONTH):
        head = lines(head, say.line("club.season_rule"))
    rows = () if sharer else _controls(contest, say, shareable=bool(found.top))
    if not found.top:
        return Message(lines(head, say.line("club.nobody", jetons=contest.jetons)), rows)
    if sharer:
        foot = say.line("club.shared_by", who=Quoted(sharer))
    elif found.mine:
        foot = say.line("club.my_place", place=found.mine.place, count=found.members)
    else:
        foot = say.line("club.unplaced")
    beyond = [found.mine] if found.mine and found.mine not in found.top and not sharer else []
    if any(each.surplus for each in (*found.top, *beyond)):
        foot = lines(say.line("club.surplus_rule"), foot)

    def text(worn: Worn) -> str:
        return lines(head, *(line(p, measure, worn, say) for p in (*found.top, *beyond)), foot)

    drawn = picture(title, subtitle, medallists(found), guild_id, measure, say)
    return Message(whole if length(whole := text(titles)) <= MOST_TEXT else text({}), rows, drawn)


def medallists(found: Ranking) -> list[Placed]:
    return [each for each in found.top if _has_medal(each)]


def picture(
    title: Text,
    subtitle: Text,
    first: Sequence[Placed],
    guild_id: int,
    measure: Measure,
    say: Wording,
) -> Picture | None:
    drawn = tuple(_laureate(each, guild_id, measure, say) for each in first)
    alt = lines(*(f"{each.place}. {say.label(Quoted(each.name))} ({each.value})" for each in drawn))
    arguments = say.label(title), say.label(subtitle), drawn
    return Picture(podium, arguments, alt, "podium.png") if first else None


def line(each: Placed, measure: Measure, titles: Worn, say: Wording) -> str:
    key = f"club.value.{measure.name.lower()}"
    value = Text(key, plain=str(each.value), value=each.value, games=each.games)
    if each.surplus:
        value = Text("club.with_surplus", value=value, surplus=each.surplus)
    place = MEDALS[each.place] if _has_medal(each) else f"{each.place}\\."
    told = say.line("chat.standing", place=place, who=Quoted(each.name), score=value)
    # On the name's own line, it would push the score off a phone's.
    title = titles.get(each.user_id)
    return lines(told, f"-# 🎖️ {say(title_name(title))}" if title else None)


def roll_button(say: Wording) -> Button:
    return Button(say.word("honours.button.roll"), CustomId("honours"))


def _has_medal(each: Placed) -> bool:
    return each.place in MEDALS and each.value > 0


def _laureate(each: Placed, guild_id: int, measure: Measure, say: Wording) -> Laureate:
    key = f"club.figure.{measure.name.lower()}"
    figure = say.word(key, value=each.value, plain=str(each.value))
    avatar = avatar_of(guild_id, each.user_id)
    return Laureate(each.place, each.name, say.word("club.unnamed"), figure, avatar)


def _controls(contest: Contest, say: Wording, *, shareable: bool) -> list[tuple[Button, ...]]:
    periods = tuple(
        Button(
            say.word(f"commands.choice_period.{each}"), contest._replace(period=each).custom_id()
        )
        for each in Period
        if each is not contest.period
    )
    other = Contest(jetons=not contest.jetons and not contest.game, period=contest.period)
    buttons = [
        Button(say.word("club.button.contest", jetons=other.jetons), other.custom_id()),
        roll_button(say),
    ]
    if shareable:
        share = contest.custom_id("ranking_share")
        buttons.append(Button(say.word("club.button.share"), share, Tone.GO))
    return [periods, tuple(buttons)]
