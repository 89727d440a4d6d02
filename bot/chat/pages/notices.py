"""The message that notifies a player: their turn, a reminder, a request, a lost seat, the end."""

from bot.chat.address import Address
from bot.chat.message import Button, Message, lines, rows_of
from bot.chat.pages import ending, terms
from bot.chat.pages.table import news, offers
from bot.chat.voice import Voice, moment
from bot.tables.clocks import ASKED, deadline_of
from bot.tables.session import Session
from data.tables import Table
from games.core import Seat, Tone


def link(table: Table, message_id: int | None = None) -> str:
    parts = (table.guild_id or "@me", table.channel_id, message_id)
    return "https://discord.com/channels/" + "/".join(str(part) for part in parts if part)


def deadline(table: Table, seat: Seat) -> float:
    """The one that this seat's notice gives, or 0."""
    player = table.players[seat]
    return (player.since is not None and deadline_of(table, [player])) or 0


def notice(
    session: Session, seat: Seat, language: str, board_id: int | None, *, by_dm: bool
) -> Message:
    table, say = session.table, Voice(language, session.names)
    player, user_id = table.players[seat], session.humans[seat]
    kind = player.notice.partition("/")[0]
    ends = deadline(table, seat)
    call = say.line(f"chat.notice.{kind}", game=terms.name(session.game))
    head = f"{call} · <#{table.channel_id}>" if by_dm else f"<@{user_id}> {call}"
    head += f" · ⏱ {moment(ends)}" if ends else ""
    buttons = []
    if kind == "away":
        buttons.append(Button(say.word("chat.button.back"), Address("back", table.id), Tone.GO))
    elif kind != "over":
        label = say.word("chat.button.answer" if kind == ASKED else "chat.button.play")
        buttons.append(Button(label, Address("hand", table.id), Tone.GO))
    if table.pace == "live":
        needed = session.match.in_private or kind == "away"
        return Message(head, rows_of(buttons) if needed else (), pings=[user_id])
    buttons.append(Button(say.word("chat.button.see"), link(table, board_id)))
    if kind == ASKED:
        return Message(lines(head, *offers(session, say)), rows_of(buttons), pings=[user_id])
    # In the channel, only what anyone may know.
    missed = news(session, seat, say, 1200, most=8) if by_dm else news(session, None, say, 600, 3)
    result = ending.headline(session, say) if kind == "over" else None
    return Message(lines(head, missed, result), rows_of(buttons), pings=[user_id])


def for_later(table: Table, user_id: int) -> Message:
    """For a guest at rest, whom an invitation that pinged the others had to leave out."""
    return Message(Voice(table.language).line("chat.for_later", id=str(user_id)), pings=[user_id])
