"""Tournaments with a fee and a prize, and game nights, one after the other."""

import asyncio
import json
from collections import Counter

from tests.support.kills.stage import Scene, offering

GAME = "quatre-en-ligne"
FEE, PRIZE = 10, 25


class Events(Scene):
    def __init__(self, stage, name, size):
        super().__init__(stage, name)
        self.channel.threads = True
        self.users = [self.standin.user(each) for each in ("Alice", "Bob", "Chloé")[:size]]
        self.welcomed = set()  # (event, member)

    def events(self, *statuses):
        query = "SELECT id, status FROM tournaments WHERE channel_id = ?"
        return [key for key, status in self.rows(query, self.channel.id) if status in statuses]

    def entrants(self, key):
        return self.column("SELECT user_id FROM entrants WHERE tournament_id = ?", key)

    async def act(self):
        query = "SELECT id FROM tables WHERE event_id = ? AND status IN ('lobby', 'playing')"
        for key in self.events("lobby"):
            return await self._sign_up(key)
        for key in self.events("playing"):
            tables = self.column(query, key)
            return await (self.play_short(tables[0]) if tables else self.between_games(key))
        return await self.announce()

    async def _sign_up(self, key):
        """Whoever got no answer taps again."""
        board = offering(self.channel, "enter", key)
        for user in (each for each in self.users if (key, each.id) not in self.welcomed):
            answer = await self.click(user, board, "enter", key)
            self.require("You are" in answer.content, f"an entry is refused: {answer.content}")
            self.welcomed.add((key, user.id))
        if self.events("lobby"):
            await self.click(self.users[0], board, "begin", key)

    async def between_games(self, key):
        await asyncio.sleep(0.3)

    def progress(self):
        return len(self.events("over"))

    async def check(self):
        every = self.events("lobby", "playing", "over")
        entries = Counter((key, user) for key in every for user in self.entrants(key))
        self.require(not self.events("cancelled"), "one was called off")
        self.require(self.welcomed <= set(entries), "an entry is lost")
        self.require(entries.total() == len(entries), "an entry is doubled")
        self.counts[f"{self.name}: entries"] += entries.total()
        self.counts[f"{self.name}: finished"] += len(self.events("over"))
        tables = 0
        for key in every:
            (pairings,) = self.column("SELECT pairings FROM tournaments WHERE id = ?", key)
            owed = sum(_tables_of(each) for each in json.loads(pairings))
            (opened,) = self.column("SELECT count(*) FROM tables WHERE event_id = ?", key)
            missed = any(each["absent"] for each in json.loads(pairings))
            self.require(opened == owed or missed, f"{opened} tables for {owed} matches")
            tables += opened
        threads = sum(each.parent is self.channel for each in self.stage.server.channels)
        self.require(threads == tables, f"{threads} threads for {tables} tables")
        self.counts[f"{self.name}: tables"] += tables
        podiums = sum("🏆 **" in each.content for each in self.channel.seen_by())
        self.require(podiums >= len(self.events("over")), "a podium is not shown")


def _tables_of(pairing):
    return bool(pairing["table"] or pairing["begun"])


class Tournaments(Events):
    def __init__(self, stage):
        super().__init__(stage, "tournaments", 3)

    async def announce(self):
        formula = self.chance.choice([{}, {"format": "round_robin"}, {"rounds": 2}])
        terms = {"game": GAME, "pace": "daily", "fee": FEE, "prize": PRIZE}
        await self.slash(self.users[0], "tournament", **terms, **formula)

    async def check(self):
        await super().check()
        owed = Counter()
        for key in self.events("lobby", "playing", "over"):
            query = "SELECT user_id, prize FROM entrants WHERE tournament_id = ?"
            prizes = Counter(dict(self.rows(query, key)))
            pool = (PRIZE + FEE * len(prizes)) * (key in self.events("over"))
            self.require(prizes.total() == pool, f"{prizes.total()} won, of a pool of {pool}")
            owed.update({user_id: prize - FEE for user_id, prize in prizes.items()})
            owed[self.users[0].id] -= PRIZE
            self.counts["tournaments: jetons won"] += prizes.total()
        for user in self.users:
            has = self.gain(user)
            self.require(has == owed[user.id], f"{user.name} is {has} up, not {owed[user.id]}")


class Nights(Events):
    def __init__(self, stage):
        super().__init__(stage, "game nights", 2)

    async def announce(self):
        await self.slash(self.users[0], "evening", games=f"{GAME}, {GAME}")

    async def between_games(self, key):
        await self.click(self.users[0], offering(self.channel, "round", key), "round", key)
        await asyncio.sleep(0.5)

    async def check(self):
        await super().check()
        for key in self.events("over"):
            (rounds,) = self.column("SELECT rounds FROM tournaments WHERE id = ?", key)
            self.require(rounds == 2, f"{rounds} rounds for a programme of two")
