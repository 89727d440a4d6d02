"""A member's list of those whom they have blocked."""

from collections.abc import Sequence

from bot.chat.messages.custom_id import CustomId
from bot.chat.messages.message import Button, Item, Message, Row, Select, lines, rows_of
from bot.chat.messages.wording import Wording
from bot.chat.pages.paging import turns
from data.models.moderation import Blocked
from data.models.settings import Member
from games.core import Quoted, Text, Tone

A_PAGE = 15


def blocks_page(
    member: Member, blocked: Sequence[Blocked], page: int, note: str, say: Wording
) -> Message:
    page = max(0, min(page, (len(blocked) - 1) // A_PAGE))
    shown = blocked[page * A_PAGE :][:A_PAGE]
    names = {
        each.number: Quoted(each.name) if each.name else Text("wallet.someone") for each in shown
    }
    text = lines(
        note,
        say.line("blocks.title"),
        *(f"- {say(name)}" for name in names.values()),
        None if blocked else say.line("blocks.nobody"),
        None if member.challenges else say.line("blocks.no_challenges"),
        say.line("blocks.explained"),
    )
    rows: list[Row] = []
    if items := tuple(Item(say.label(name) or "?", str(n)) for n, name in names.items()):
        to = CustomId("unblock", argument=str(page))
        rows.append((Select(say.word("blocks.button.unblock"), to, items),))
    rows += rows_of(turns(CustomId("blocks"), page, say, more=len(blocked) > (page + 1) * A_PAGE))
    on = member.challenges
    label = f"{'☑' if on else '☐'} {say.word('blocks.button.challenges')}"
    to = CustomId("challenges", "", "off" if on else "on", str(page))
    return Message(text, [*rows, (Button(label, to, Tone.CHOSEN if on else Tone.PLAIN),)])
