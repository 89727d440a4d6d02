"""A month's champion, the roll of honour, and how a trophy reads."""

from collections.abc import Sequence

from bot.chat.messages.custom_id import CustomId
from bot.chat.messages.message import Button, Message, cut, lines, rows_of
from bot.chat.messages.wording import Wording
from bot.chat.pages.club import ranking
from bot.chat.pages.club.ranking import LISTED, Contest, Period
from bot.chat.pages.paging import turns
from bot.chat.pages.table.ending import MEDALS
from bot.chat.pages.titles import Worn
from data.models.club import Measure, Placed
from data.models.honours import SEASON, Honour, Trophy
from games.core import Fact, Quoted, Text

A_PAGE = 8
MOST_NAMED = 4  # of those who share a first place
LONGEST_LINE = 230  # so that a page fits a message, however much has to be escaped


def champion(
    month: int, podium: Sequence[Placed], guild_id: int, titles: Worn, say: Wording
) -> Message:
    first = [each.user_id for each in podium if each.place == 1][:LISTED]
    name, who = _month_name(month), tuple(f"<@{user_id}>" for user_id in first)
    text = lines(
        say.line("honours.champion", month=name, who=who, count=len(first)),
        *(ranking.line(each, Measure.WINS, titles, say) for each in podium[:LISTED]),
        say.line("honours.more", count=len(podium) - LISTED) if len(podium) > LISTED else None,
        say.line("honours.anew"),
    )
    heading = Text("honours.season", month=name), Text("honours.by_wins")
    picture = ranking.picture(*heading, podium, guild_id, Measure.WINS, say)
    return Message(text, [_buttons(say, roll=True)], picture, pings=first)


def roll(found: Sequence[Honour], page: int, say: Wording) -> Message:
    """`found` runs past the page if there is another."""
    told = [cut(_honour(each, say), LONGEST_LINE) for each in found[:A_PAGE]]
    text = lines(say.line("honours.roll"), *(told or [say.line("honours.nobody")]))
    pages = turns(CustomId("honours"), page, say, more=len(found) > A_PAGE)
    return Message(text, [*rows_of(pages), _buttons(say, roll=False)])


def contest(trophy: Trophy) -> Text:
    month = _month_name(trophy.month)
    if trophy.kind == SEASON:
        return Text("honours.season", month=month)
    game = Text(f"{trophy.game}.name") if trophy.game else ""
    return Text("honours.event", kind=trophy.kind, game=game, month=month)


def won(trophy: Trophy) -> Text:
    medal = MEDALS[trophy.place]
    return Text(
        "honours.won", medal=medal, contest=contest(trophy), place=trophy.place, among=trophy.among
    )


def _month_name(number: int) -> Text:
    year, month = divmod(number, 100)
    return Text("honours.month", month=month, year=str(year))


def _honour(honour: Honour, say: Wording) -> str:
    who: list[Fact] = [Quoted(name) for name in honour.names[:MOST_NAMED]]
    if (others := len(honour.names) - MOST_NAMED) > 0:
        who.append(Text("honours.others", count=others))
    mark = "👑" if honour.trophy.kind == SEASON else "🏆"
    return say.line("honours.line", mark=mark, who=tuple(who), contest=contest(honour.trophy))


def _buttons(say: Wording, *, roll: bool) -> tuple[Button, ...]:
    month = Button(say.word("honours.button.month"), Contest(period=Period.MONTH).custom_id())
    return (month, ranking.roll_button(say)) if roll else (month,)
