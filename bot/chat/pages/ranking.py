"""A server's ranking: the podium, the first ten, and the reader's own place."""

from typing import NamedTuple

from bot.chat.messages.avatars import avatar_of
from bot.chat.messages.custom_id import CustomId
from bot.chat.messages.message import Button, Message, Picture, lines
from bot.chat.messages.wording import Wording
from bot.chat.pages.table import terms
from bot.chat.pages.table.ending import MEDALS
from data.models.club import EVERY_GAME, Measure, Placed, Ranking
from games import CATALOG
from games.core import Quoted, Text, Tone
from render.pages.podium import Laureate, podium

LISTED = 10


class Contest(NamedTuple):
    """What a ranking is of."""

    game: str = EVERY_GAME
    jetons: bool = False
    this_week: bool = False

    @property
    def measure(self) -> Measure:
        if self.jetons:
            return Measure.JETONS
        if self.game == EVERY_GAME:
            return Measure.WINS
        return Measure.POINTS if self.this_week else Measure.RATING

    def custom_id(self, verb: str = "ranking") -> CustomId:
        return CustomId(verb, "", "j" * self.jetons + "w" * self.this_week, self.game)

    @classmethod
    def at(cls, custom_id: CustomId) -> "Contest":
        return cls(custom_id.argument, "j" in custom_id.decision, "w" in custom_id.decision)


def ranking(
    contest: Contest, found: Ranking, guild_id: int, say: Wording, sharer: str | None = None
) -> Message:
    measure = contest.measure.name.lower()
    title = terms.name(CATALOG[contest.game]) if contest.game else Text("club.every_game")
    subtitle = Text(f"club.measure.{measure}", week=contest.this_week)
    head = f"🏆 **{say(title)}** · {say(subtitle)}"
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
    listed = [_line(each, measure, say) for each in (*found.top, *beyond)]
    if any(each.surplus for each in (*found.top, *beyond)):
        listed.append(say.line("club.surplus_rule"))
    first = tuple(_laureate(each, guild_id, measure, say) for each in medallists(found))
    alt = lines(*(f"{each.place}. {say.label(Quoted(each.name))} ({each.value})" for each in first))
    picture = Picture(podium, (say.label(title), say.label(subtitle), first), alt, "podium.png")
    return Message(lines(head, *listed, foot), rows, picture if first else None)


def medallists(found: Ranking) -> list[Placed]:
    return [each for each in found.top if _has_medal(each)]


def _has_medal(each: Placed) -> bool:
    return each.place in MEDALS and each.value > 0


def _laureate(each: Placed, guild_id: int, measure: str, say: Wording) -> Laureate:
    figure = say.word(f"club.figure.{measure}", value=each.value, plain=str(each.value))
    avatar = avatar_of(guild_id, each.user_id)
    return Laureate(each.place, each.name, say.word("club.unnamed"), figure, avatar)


def _line(each: Placed, measure: str, say: Wording) -> str:
    value = Text(f"club.value.{measure}", plain=str(each.value), value=each.value, games=each.games)
    if each.surplus:
        value = Text("club.with_surplus", value=value, surplus=each.surplus)
    place = MEDALS[each.place] if _has_medal(each) else f"{each.place}\\."
    return say.line("chat.standing", place=place, who=Quoted(each.name), score=value)


def _controls(contest: Contest, say: Wording, *, shareable: bool) -> list[tuple[Button, ...]]:
    period = contest._replace(this_week=not contest.this_week)
    other = Contest(jetons=not contest.jetons and not contest.game, this_week=contest.this_week)
    buttons = [
        Button(say.word("club.button.period", week=period.this_week), period.custom_id()),
        Button(say.word("club.button.contest", jetons=other.jetons), other.custom_id()),
    ]
    if shareable:
        share = contest.custom_id("ranking_share")
        buttons.append(Button(say.word("club.button.share"), share, Tone.GO))
    return [tuple(buttons)]
