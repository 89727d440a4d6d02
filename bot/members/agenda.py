"""The tables at which a member sits, read without replaying their games."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace

from bot.core.storage import Storage
from bot.tables.actions import nudges
from bot.tables.clocks.deadlines import deadline_of
from bot.tables.clocks.notices import owes_answer
from bot.tables.clocks.quiet_hours import on_holiday
from bot.tables.paces import pace_of
from bot.tables.store import TableStore
from data.events.duplicates import attempts_running, entries
from data.members import settings
from data.models.events import Entry
from data.models.posts import board_in
from data.models.settings import Member
from data.models.tables import Place, Player, Status, Table
from data.tables import posts, tables
from games import CATALOG
from games.core import AnyGame


@dataclass(frozen=True)
class Engagement:
    table: Table
    me: Player
    board_id: int | None
    holidays: tuple[tuple[str, float], ...] = ()  # the other players' names, and until when

    @property
    def game(self) -> AnyGame:
        return CATALOG[self.table.game]

    @property
    def state(self) -> str:
        if self.table.status is Status.LOBBY:
            return "invited" if self.me.invited else "lobby"
        if self.me not in self.table.players:
            return "open"
        if self.me.away:
            return "away"
        if self.table.clock.paused_at is not None:
            return "paused"
        if self.me.clock.since is not None:
            return "my_turn"
        return "asked" if owes_answer(self.table, self.table.players.index(self.me)) else "waiting"

    @property
    def awaits_me(self) -> bool:
        """For a move, or for an answer."""
        return self.state in ("my_turn", "asked", "invited")

    @property
    def on_my_panel(self) -> bool:
        """It awaits what a panel can give. An invitation is answered at its table."""
        return self.awaits_me and self.table.status is not Status.LOBBY

    @property
    def deadline(self) -> float | None:
        return deadline_of(self.table, [self.me]) if self.state == "my_turn" else None

    @property
    def nudged(self) -> bool:
        return any(player.clock.nudge for player in self._awaited)

    @property
    def to_nudge(self) -> list[str]:
        resting = {name for name, _ in self.holidays}
        late = (player.name for player in self._awaited if nudges.may_be_nudged(player))
        return [name for name in late if name not in resting]

    @property
    def _awaited(self) -> list[Player]:
        return [] if self.me.away else nudges.awaited(self.table, self.me.user_id or 0)

    @property
    def others(self) -> list[str]:
        return [player.name for player in self.table.players if player is not self.me]


async def agenda(storage: Storage, user_id: int, guild_id: int | None) -> list[Engagement]:
    """The most pressing first. A server sees only its own tables; a DM sees them all."""
    found = []
    async with storage.reading() as db:
        for table_id in await tables.of_member(db, user_id):
            table = await tables.load(db, table_id)
            if table and guild_id in (None, *(each.place.guild_id for each in table.displays)):
                me = next(player for player in table.players if player.user_id == user_id)
                shown, place = await posts.load(db, table_id), table.place_of(user_id)
                found.append(Engagement(table, me, board_in(shown, place.channel_id)))
        rivals = {player.user_id or 0 for each in found for player in _slow_rivals(each)}
        members = await settings.load_members(db, rivals)
    found = [_with_holidays(each, members, storage.clock()) for each in found]
    found.sort(key=lambda e: (not e.awaits_me, e.deadline or math.inf, e.table.clock.active_at))
    return found


async def duplicates_due(storage: Storage, user_id: int, guild_id: int | None) -> list[Entry]:
    """What no table stands for yet: between two deals, or before the first of a challenge."""
    return await storage.read(entries, user_id, guild_id, storage.clock())


def _slow_rivals(each: Engagement) -> list[Player]:
    """Those whose holidays hold this game up. A lobby tells nothing, or anyone could ask."""
    if each.table.status is not Status.PLAYING or pace_of(each.table).realtime:
        return []
    others = (player for player in each.table.players if player is not each.me)
    return [player for player in others if player.user_id and not player.away]


def _with_holidays(each: Engagement, members: Mapping[int, Member], now: float) -> Engagement:
    rivals = ((player.name, members[player.user_id or 0]) for player in _slow_rivals(each))
    resting = ((name, member.away_until) for name, member in rivals if on_holiday(member, now))
    return replace(each, holidays=tuple(resting))


async def shown_in(storage: Storage, user_id: int, channel_id: int) -> list[Engagement]:
    mine = await agenda(storage, user_id, None)
    return [each for each in mine if each.table.display_in(channel_id)]


async def within_reach(
    store: TableStore, user_id: int, place: Place, *, may_sit: bool = False
) -> tuple[str | None, list[Engagement]]:
    """The channel's table, and those that compete for a command typed there.

    In a DM these are all the member's tables. On a server they are those of duplicates, which
    hold no channel, and with them the channel's table if they sit at it or, by a bet, `may_sit`.
    """
    if place.guild_id is None:
        return None, await agenda(store.storage, user_id, None)
    async with store.storage.reading() as db:
        here = await tables.in_channel(db, place.channel_id)
        attempts = await attempts_running(db, place.guild_id, user_id)
    if not attempts:
        return here, []
    mine = await agenda(store.storage, user_id, place.guild_id)
    mine = [each for each in mine if each.table.id in (here, *attempts)]
    if here and may_sit and len(mine) == len(attempts):
        snapshot = await store.read(here)
        if snapshot.started and snapshot.match.is_open:
            mine.append(Engagement(snapshot.table, Player(user_id, "", ""), None))
    return here, mine
