"""A lobby's code, for its host; and the welcome of whoever takes it up."""

from bot.chat.messages.custom_id import CustomId
from bot.chat.messages.message import Button, Message, lines
from bot.chat.messages.wording import Wording, moment
from bot.chat.pages.table import terms
from bot.chat.pages.table.notices import link
from bot.tables.lobby import codes
from bot.tables.snapshot import TableSnapshot
from games.core import Quoted

MOST_NAMED = 5


def code(snapshot: TableSnapshot, say: Wording, *, outsiders: bool) -> Message:
    table = snapshot.table
    assert table.code is not None
    text = lines(
        say.line(
            "invitations.code",
            game=terms.name(snapshot.game),
            code=codes.spelt(table.code),
            when=moment(table.code_until or 0),
        ),
        None if outsiders else say.line("invitations.members_only"),
        say.line("invitations.for_fun") if outsiders and _at_risk(snapshot) else None,
    )
    withdraw = Button(say.word("invitations.button.withdraw"), CustomId("uninvite", table.id))
    return Message(text, [(withdraw,)])


def seated(snapshot: TableSnapshot, user_id: int, say: Wording) -> Message:
    place = snapshot.table.place_of(user_id)
    others = [Quoted(each.name) for each in snapshot.table.players if each.user_id != user_id]
    text = lines(
        say.line(
            "invitations.seated",
            game=terms.name(snapshot.game),
            who=tuple(others[:MOST_NAMED]),
            channel=str(place.channel_id),
        ),
        *terms.changed_options(snapshot.terms, snapshot.expected, say),
        f"⏱ {say.line(f'commands.choice_pace.{snapshot.table.setup.pace}')}",
        say.line("invitations.hands") if snapshot.game.hands else None,
    )
    return Message(text, [(Button(say.word("chat.button.see"), link(place)),)])


def _at_risk(snapshot: TableSnapshot) -> bool:
    return bool(snapshot.risk.jetons or snapshot.risk.rated)
