"""The lobby of an event's match, where each player says that they are there."""

from bot.chat.messages.custom_id import CustomId
from bot.chat.messages.message import Button, Message, lines
from bot.chat.messages.wording import Wording, moment
from bot.chat.pages.table import terms
from bot.chat.pages.table.ending import event_button
from bot.chat.pages.table.lobby.board import in_full
from bot.tables.lobby import seating as seats
from bot.tables.snapshot import TableSnapshot
from data.models.tables import TableKind
from games.core import Quoted, Tone


def _partners(snapshot: TableSnapshot, say: Wording) -> str | None:
    teams = snapshot.game.teams(snapshot.expected, snapshot.options)
    named = (say(tuple(Quoted(snapshot.names[seat]) for seat in team)) for team in teams)
    return "🤝 " + " ⚔️ ".join(named) if teams else None


def check_in(snapshot: TableSnapshot) -> Message:
    table, say = snapshot.table, Wording(snapshot.table.language, snapshot.names)
    evening = table.kind == TableKind.EVENING
    if not table.running:
        short = len(table.players) < seats.capacity(snapshot)
        text = say.line("tournament.walkover" if short else "tournament.match_closed")
        return Message(text, [(event_button(table, say),)])
    text = lines(
        say.line("tournament.match_title", game=terms.name(snapshot.game), evening=evening),
        *(
            say.line("tournament.awaited", id=str(player.user_id))
            if player.invited
            else say.line("tournament.here", who=Quoted(player.name))
            for player in table.players
        ),
        say.line("tournament.check_in", when=moment(table.clock.due_at or 0), evening=evening),
        _partners(snapshot, say),
        in_full(snapshot, say),
        terms.commitment(snapshot, say),
    )
    here = CustomId("join", table.id, snapshot.terms.mark)
    buttons = (
        Button(say.word("tournament.button.here"), here, Tone.GO),
        Button(say.word("chat.button.rules"), CustomId("rules", table.id)),
        Button(say.word("tournament.button.forfeit", evening=evening), CustomId("leave", table.id)),
    )
    return Message(
        text, [buttons], terms.picture(snapshot.terms, snapshot.expected, say), pings=table.awaited
    )
