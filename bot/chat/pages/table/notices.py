"""The message that notifies a player: their turn, a reminder, a request, a lost seat, the end."""

from bot.chat.messages.message import MOST_TEXT, Button, Message, length, lines, rows_of
from bot.chat.messages.wording import Wording, moment
from bot.chat.pages.table import ending, narration, terms
from bot.chat.pages.table.controls import table_button
from bot.chat.pages.table.status import offers
from bot.tables.clocks.deadlines import deadline_of
from bot.tables.snapshot import TableSnapshot
from data.models.tables import NoticeKind, Place, Table
from games.core import Seat, Tone


def link(place: Place, message_id: int | None = None) -> str:
    parts = (place.guild_id or "@me", place.channel_id, message_id)
    return "https://discord.com/channels/" + "/".join(str(part) for part in parts if part)


def deadline(table: Table, seat: Seat) -> float:
    """The one that this seat's notice gives, or 0."""
    player = table.players[seat]
    return (player.clock.since is not None and deadline_of(table, [player])) or 0


def notice(
    snapshot: TableSnapshot, seat: Seat, language: str, board_id: int | None, *, by_dm: bool
) -> Message:
    table, say = snapshot.table, Wording(language, snapshot.names)
    player, user_id = table.players[seat], snapshot.humans[seat]
    assert player.notice is not None
    kind, place = player.notice.kind, table.place_of(user_id)
    ends = deadline(table, seat)
    call = say.line(f"notices.{kind}", game=terms.name(snapshot.game))
    where = f" · <#{place.channel_id}>" if place.guild_id else ""
    head = call + where if by_dm else f"<@{user_id}> {call}"
    head += f" · ⏱ {moment(ends)}" if ends else ""
    if kind is NoticeKind.REMINDER and ends and snapshot.pace.bank and player.clock.bank >= 1:
        head = lines(head, say.line("notices.bank", when=moment(ends + player.clock.bank)))
    buttons = []
    if kind is NoticeKind.AWAY:
        buttons.append(table_button(snapshot, say, "back", tone=Tone.GO))
    elif kind is not NoticeKind.OVER:
        label = "answer" if kind is NoticeKind.ASKED else "play"
        buttons.append(table_button(snapshot, say, "hand", label, Tone.GO))
    if snapshot.pace.realtime:
        needed = snapshot.match.in_private or table.token_board or kind is NoticeKind.AWAY
        return Message(head, rows_of(buttons) if needed else (), pings=[user_id])
    buttons.append(Button(say.word("chat.button.see"), link(place, board_id)))
    if kind is NoticeKind.ASKED:
        return Message(lines(head, *offers(snapshot, say)), rows_of(buttons), pings=[user_id])
    result = ending.headline(snapshot, say) if kind is NoticeKind.OVER else ""
    room, rows = MOST_TEXT - length(head + result) - 2, rows_of(buttons)
    # In the channel, only what anyone may know, and few lines: the board is just above.
    heard_by, in_sight = (seat, narration.IN_SIGHT) if by_dm else (None, narration.LATEST)
    say = say.facing(snapshot.match.facing(seat))
    news = narration.narrate(snapshot, heard_by, say, room, rows, readers=[seat], in_sight=in_sight)
    return Message(lines(head, news.text, result), news.rows, pings=[user_id])


def moved(table: Table, place: Place, board_id: int | None) -> Message:
    """In place of a board that has been posted anew."""
    say = Wording(table.language)
    see = Button(say.word("chat.button.see"), link(place, board_id))
    return Message(say.line("anywhere.moved"), [(see,)])


def for_later(table: Table, user_id: int) -> Message:
    """For a guest at rest, whom an invitation that pinged the others had to leave out."""
    return Message(Wording(table.language).line("chat.for_later", id=str(user_id)), pings=[user_id])
