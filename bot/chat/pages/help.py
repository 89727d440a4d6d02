"""The first page: what most members come for, and the rest behind *More*."""

from typing import Literal, TypeAlias

from bot.chat.messages.custom_id import CustomId
from bot.chat.messages.message import Button, Message, lines
from bot.chat.messages.wording import Wording
from bot.chat.pages.club.ranking import Contest
from bot.chat.pages.table import terms
from games import CATALOG
from games.core import Tone
from games.showcase import FIRST_GAMES

MORE = "more"

Where: TypeAlias = Literal["server", "dm", "outside"]


def home(where: Where, say: Wording, *, manager: bool) -> Message:
    text = lines(
        say.line("help.welcome", count=len(CATALOG)),
        say.line(f"help.where.{where}"),
        say.line("help.first_game"),
    )
    first = tuple(
        Button(say.label(terms.name(CATALOG[each])), CustomId("open", "", "robots", each), Tone.GO)
        for each in FIRST_GAMES
    )
    rows = [first, _buttons(say, "shelf", "learn")]
    last = [Button(say.word("chat.button.more"), CustomId("help", argument=MORE))]
    if where == "server":
        rows.append(_buttons(say, "find", "puzzles"))
        last[:0] = _buttons(say, "server") * manager
    return Message(text, [*rows, tuple(last)])


def more(
    where: Where, reader: int, policy: str | None, install: str | None, say: Wording
) -> Message:
    """`policy` and `install` are addresses."""
    profile = Button(say.word("help.button.profile"), CustomId("profile", "", str(reader)))
    rows = [(*_buttons(say, "mygames", "replays"), profile)]
    if where == "server":
        ranking = Button(say.word("help.button.ranking"), Contest().custom_id())
        rows.append((ranking, *_buttons(say, "events", "balance")))
    privacy = Button(say.word("help.button.privacy"), policy or CustomId("policy"))
    rows.append((*_buttons(say, "settings"), privacy))
    last = [Button(say.word("anywhere.install"), install)] if install else []
    last.append(Button(say.word("core.back"), CustomId("help")))
    return Message(say.line("help.more"), [*rows, tuple(last)])


def help_button(say: Wording) -> Button:
    """For the pages that take the first one's place, which a newcomer could not find again."""
    return Button(say.word("help.button.home"), CustomId("help"))


def _buttons(say: Wording, *verbs: str) -> tuple[Button, ...]:
    return tuple(Button(say.word(f"help.button.{verb}"), CustomId(verb)) for verb in verbs)
