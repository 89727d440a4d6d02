"""Two members challenge each other to one duplicate after another."""

import asyncio
import re
import time
from collections import Counter
from contextlib import suppress

from tests.support.kills.stage import Scene, Unanswered, offering

GAME = "zanzi"


class Duplicates(Scene):
    def __init__(self, stage):
        super().__init__(stage, "duplicates")
        self.users = [self.standin.user(name) for name in ("Alice", "Bob")]

    async def act(self):
        query = "SELECT id, deals FROM duplicates WHERE closes_at > ?"
        if not (found := self.rows(query, time.time())):
            await self.slash(self.users[0], "duplicate", game=GAME, with_=self.users[1])
            return
        ((key, deals),) = found
        await asyncio.gather(*(self._play(user, key, deals) for user in self.users))
        await asyncio.sleep(0.3)

    async def _play(self, user, key, deals):
        """*Play* begins a deal or resumes it. Its panel follows the robots' moves."""
        query = "SELECT count(ended_at) FROM attempts WHERE duplicate_id = ? AND user_id = ?"
        if self.column(query, key, user.id) == [deals]:
            return
        with suppress(Unanswered):
            panel = await self.click(user, offering(self.channel, "deal", key), "deal", key)
            while panel.offered("tap"):
                panel = await self.tap(user, panel)

    def progress(self):
        return sum(bool(each.attachments) for each in self.channel.seen_by())

    async def check(self):
        query = """SELECT id, event_id, opener_id, tables.deal, seed, status, ended_at, score
            FROM tables LEFT JOIN attempts ON table_id = id WHERE kind = 'duplicate'"""
        rows = self.rows(query)
        self.require(len({row[1:4] for row in rows}) == len(rows), "a deal has two attempts")
        seeds = Counter((key, deal) for key, deal, _ in {(r[1], r[3], r[4]) for r in rows})
        self.require(seeds.total() == len(seeds), "a deal was not the same for both")
        told = self._scores_told()
        for table_id, *_, status, ended_at, score in rows:
            scored = ended_at is not None and score is not None
            self.require(scored == (status == "over"), f"{table_id} is {status}, with {score}")
            self.require(told.pop(table_id, score) == score, f"{table_id} showed another score")
        self.require(not told, f"scores shown, but not kept: {told}")
        closed = self.column("SELECT id FROM duplicates WHERE closes_at <= ?", time.time())
        posted = [each for each in self.channel.messages.values() if each.attachments]
        posted = [each for each in posted if not each.reader]
        self.require(len(posted) == len(closed), f"{len(posted)} results for {len(closed)}")
        self.counts["duplicates: attempts"] += len(rows)
        self.counts["duplicates: scores seen"] += len(self._scores_told())
        self.counts["duplicates: closed"] += len(closed)

    def _scores_told(self):
        found = (
            (each.table, re.search(r"Your \w+: \*\*(\S+)\*\*", each.content))
            for each in self.channel.messages.values()
        )
        return {key: int(told[1].replace("\N{MINUS SIGN}", "-")) for key, told in found if told}
