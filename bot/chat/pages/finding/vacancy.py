"""A table that wants players, as it is shown away from its board."""

from collections.abc import Sequence

from bot.chat.messages.custom_id import CustomId
from bot.chat.messages.message import Button, Message, cut, lines, rows_of
from bot.chat.messages.wording import Wording, moment
from bot.chat.pages.table import terms
from bot.chat.pages.table.lobby import board as lobby
from bot.chat.pages.table.notices import link
from bot.tables.lobby import seating, vacancy
from bot.tables.snapshot import TableSnapshot
from games.core import Quoted, Tone

MOST_OPTIONS = 120  # characters of them that a list shows


def summary(snapshot: TableSnapshot, say: Wording) -> str:
    """Who sits there and on what terms, in a few short lines."""
    table = snapshot.table
    seated = [Quoted(player.name) for player in table.players if not player.away]
    seats = say.line(
        "find.betting" if table.heading else "find.seats",
        who=tuple(seated[:3]),
        taken=len(seated),
        most=seating.capacity(snapshot),
    )
    hands = say.line("find.hands") if snapshot.game.hands else None
    small = (
        lobby.summary(snapshot, say, with_stake=not snapshot.risk.jetons),
        cut(_options(snapshot, say), MOST_OPTIONS),
        hands,
    )
    stake = terms.stake(snapshot, say) if snapshot.risk.jetons else None  # not in small print
    return lines(seats, stake and f"🪙 **{stake}**", *(f"-# {line}" for line in small if line))


def sit(snapshot: TableSnapshot, say: Wording, label: str) -> Button:
    """It agrees to the terms only if `summary` has them all. Otherwise it shows them first."""
    table, agreed = snapshot.table, snapshot.terms
    if table.heading:
        return Button(label, link(table.displays[0].place))
    whole = len(_options(snapshot, say)) <= MOST_OPTIONS // 2
    told = whole and not (agreed.sets_position or agreed.sides_known)
    return Button(label, CustomId("sit", table.id, agreed.mark if told else ""), Tone.GO)


def card(snapshot: TableSnapshot, say: Wording) -> Message:
    place = snapshot.table.displays[0].place
    head = say.line("find.card", game=terms.name(snapshot.game), channel=str(place.channel_id))
    buttons = (
        sit(snapshot, say, say.word("lobby.button.join")),
        Button(say.word("chat.button.see"), link(place)),
    )
    return Message(lines(head, summary(snapshot, say)), [buttons])


def ping(snapshot: TableSnapshot, called: Sequence[int]) -> Message:
    """It is never edited, so its first button looks for another table once this one is gone."""
    table, say = snapshot.table, Wording(snapshot.table.language)
    head = say.line(
        "find.ping",
        game=terms.name(snapshot.game),
        who=Quoted(snapshot.names[snapshot.seat_of(table.opener_id or 0) or 0]),
    )
    small = f"-# {lobby.summary(snapshot, say)}"
    buttons = (
        Button(say.word("find.button.play"), CustomId("seek", argument=table.game), Tone.GO),
        Button(say.word("find.button.stop"), CustomId("unping", argument=table.game)),
    )
    text = lines(head, small, " ".join(f"<@{each}>" for each in called))
    return Message(text, [buttons], pings=called)


def offer(snapshot: TableSnapshot, opener_id: int, say: Wording) -> Message:
    table = snapshot.table
    missing = vacancy.usual_size(snapshot) - len(table.players)
    fill = Button(
        say.word("find.button.robots", count=missing), CustomId("fill", table.id), Tone.GO
    )
    buttons, slower = [fill], not snapshot.pace.over_days
    if len(snapshot.humans) > 1 and len(table.players) in snapshot.game.players:
        start = CustomId("start", table.id, snapshot.terms.mark)
        buttons.append(Button(say.word("lobby.button.start"), start, Tone.CHOSEN))
    if slower:
        daily = CustomId("daily_pace", table.id)
        buttons.append(Button(say.word("find.button.daily"), daily))
    at_risk = snapshot.risk.rated or snapshot.risk.jetons
    text = lines(
        say.line("find.offer", id=str(opener_id), game=terms.name(snapshot.game), count=missing),
        say.line("find.offer_unrated") if at_risk else None,
        say.line("find.offer_daily") if slower else None,
    )
    return Message(text, rows_of(buttons), pings=[opener_id])


def roll_call(snapshot: TableSnapshot, user_id: int, say: Wording) -> Message:
    table = snapshot.table
    when = moment(table.clock.active_at + snapshot.pace.patience)
    text = say.line("find.roll_call", id=str(user_id), game=terms.name(snapshot.game), when=when)
    here = Button(
        say.word("find.button.here"), CustomId("join", table.id, snapshot.terms.mark), Tone.GO
    )
    leave = Button(say.word("lobby.button.stand"), CustomId("stand", table.id))
    return Message(text, [(here, leave)], pings=[user_id])


def _options(snapshot: TableSnapshot, say: Wording) -> str:
    return " ".join(terms.changed_options(snapshot.terms, snapshot.expected, say))
