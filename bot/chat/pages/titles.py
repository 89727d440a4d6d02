"""A title as it is shown: in its shop, and beside its wearer's name."""

from collections.abc import Mapping
from typing import TypeAlias

from bot.chat.messages.wording import Wording
from bot.tables.snapshot import TableSnapshot
from data.models.honours import Title
from data.models.tables import Display, Table
from games.core import Fact, Quoted, Seat, Text

MOST_AT_A_TABLE = 3  # on a board in play: more would push its picture down a phone

Worn: TypeAlias = Mapping[int, Title]  # on one server, by member


def title_name(title: Title) -> Fact:
    return Quoted(title.name) if title.name else Text(f"shop.title.{title.id}")


def titled(who: str, title: Title | None) -> Fact:
    return Text("shop.titled", who=Quoted(who), title=title_name(title)) if title else Quoted(who)


def by_seat(table: Table, display: Display | None, worn: Worn) -> dict[Seat, Title]:
    """`worn` are those of the display's server. Whoever plays from elsewhere has none there."""
    here = (display or table.displays[0]).place.guild_id
    return {
        seat: worn[player.user_id]
        for seat, player in enumerate(table.players)
        if player.user_id and player.user_id in worn and table.club_of(player) == here
    }


def at_table(snapshot: TableSnapshot, titles: Mapping[Seat, Title], say: Wording) -> str | None:
    """Where there is no room for all, those on turn come first, and at the end the winners."""
    match = snapshot.match
    seats = [seat for seat in titles if match.outcome or seat in snapshot.present]
    first = match.outcome.winners if match.outcome else match.waiting
    shown = sorted(sorted(seats, key=lambda seat: seat not in first)[:MOST_AT_A_TABLE])
    told = " · ".join(say(titled(snapshot.names[seat], titles[seat])) for seat in shown)
    return f"-# {told}" if told else None
