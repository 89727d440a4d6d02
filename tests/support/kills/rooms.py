"""Members who tap at random on what they are shown, game after game."""

import asyncio
from collections import Counter

from tests.support.kills.stage import Scene
from tests.support.standin.players import is_over, surface, tap

# The game, its number of members, and the rest of `/play`.
TABLES = (
    ("dames", 2, {"stake": 10, "pace": "daily", "players": 2}),
    ("ecarte", 2, {"stake": 10, "pace": "daily", "players": 2}),
    ("cochon", 2, {"stake": 10, "pace": "free", "players": 2}),
    ("roulette", 1, {"pace": "free"}),
    ("marelle", 1, {"opponents": "robots", "level": 1, "pace": "free"}),
)

# A notice's row is overwritten at the next move, so the database keeps a list for this check.
NOTICES_DUE = """
CREATE TABLE due (user_id);
CREATE TRIGGER notice_is_due AFTER UPDATE ON players
WHEN NEW.notice NOT IN ('', OLD.notice) BEGIN INSERT INTO due VALUES (NEW.user_id); END;
CREATE TRIGGER first_notice_is_due AFTER INSERT ON players
WHEN NEW.notice != '' BEGIN INSERT INTO due VALUES (NEW.user_id); END;
"""


class Room(Scene):
    def __init__(self, stage, game, size, options):
        super().__init__(stage, game)
        self.users = [self.standin.user(name) for name in ("Alice", "Bob")[:size]]
        self.options = {"game": game, "preset": "court", **options}

    async def act(self):
        """Do what the channel calls for, once everyone has had the notices due to them."""
        answer = await self.ask(await self.standin.until(self._next_step))
        if answer.reader and not answer.attachments:  # a private word: the board is late
            await asyncio.sleep(0.5)

    def _next_step(self):
        channel, users = self.channel, self.users
        if not self.stage.served or any(self._unsent(user) > 0 for user in users):
            return None
        if channel.board is None or is_over(channel):
            return lambda: users[0].slash(channel, "play", **self.options)
        if join := channel.board.control("join"):
            return lambda: users[-1].click(channel.board, join)
        turns = [(user, found) for user in users if (found := surface(channel, user))]
        return turns and (lambda: tap(*self.chance.choice(turns), self.chance))

    def progress(self):
        query = "SELECT count(*) FROM moves JOIN displays USING (table_id) WHERE channel_id = ?"
        return self.column(query, self.channel.id)

    async def check(self):
        for user in self.users:
            self.counts["notices"] += len(self.channel.pings(user))
            owed = self._unsent(user)
            self.require(not owed, f"{user.name} is owed {owed} notices")
        boards = Counter(each.table for each in self.channel.seen_by() if each.attachments)
        self.counts["spare boards"] += boards.total() - len(boards)

    def _unsent(self, user):
        (due,) = self.column("SELECT count(*) FROM due WHERE user_id = ?", user.id)
        return due - len(self.channel.pings(user))
