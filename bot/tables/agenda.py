"""The tables at which a member sits, read without replaying their games."""

import math
from dataclasses import dataclass

from bot.tables.clocks import deadline_of, owes_answer
from bot.tables.house import House
from data import posts, tables
from data.tables import Player, Status, Table
from games import CATALOG
from games.core import AnyGame


@dataclass(frozen=True)
class Engagement:
    table: Table
    me: Player
    board_id: int | None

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
        if self.table.paused_at is not None:
            return "paused"
        if self.me.since is not None:
            return "my_turn"
        return "asked" if owes_answer(self.table, self.table.players.index(self.me)) else "waiting"

    @property
    def my_turn(self) -> bool:
        return self.state == "my_turn"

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
        return deadline_of(self.table, [self.me]) if self.my_turn else None

    @property
    def others(self) -> list[str]:
        return [player.name for player in self.table.players if player is not self.me]


async def agenda(house: House, user_id: int, guild_id: int | None) -> list[Engagement]:
    """The most pressing first. A server sees only its own tables; a DM sees them all."""
    found = []
    async with house.reading() as db:
        for table_id in await tables.of_member(db, user_id):
            table = await tables.load(db, table_id)
            if table and guild_id in (None, table.guild_id):
                me = next(player for player in table.players if player.user_id == user_id)
                board = (await posts.load(db, table_id)).get(posts.BOARD)
                found.append(Engagement(table, me, board.message_id if board else None))
    return sorted(found, key=lambda e: (not e.awaits_me, e.deadline or math.inf, e.table.active_at))
