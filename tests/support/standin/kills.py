"""Kill the bot again and again under play with stakes, then compare what it showed and kept."""

import asyncio
import sqlite3
from collections import Counter, defaultdict
from contextlib import closing, suppress
from dataclasses import dataclass, field

from bot.chat.messages.custom_id import CustomId
from bot.chat.messages.message import MOST_ALT, cut, lines
from bot.chat.messages.wording import Wording
from bot.chat.pages.table import board as table_pages
from data.club.audit import audit
from data.engine.database import Database
from games.core.record import Kind
from tests.support.hall import services_on
from tests.support.standin.bots import BotProcess
from tests.support.standin.players import PATIENCE, is_over, surface, tap
from tests.support.standin.service import StandIn

# The game, its number of members, and the rest of `/play`.
TABLES = (
    ("dames", 2, {"stake": 10, "pace": "daily", "players": 2}),
    ("ecarte", 2, {"stake": 10, "pace": "daily", "players": 2}),
    ("cochon", 2, {"stake": 10, "pace": "free", "players": 2}),
    ("roulette", 1, {"pace": "free"}),
    ("marelle", 1, {"opponents": "robots", "level": 1, "pace": "free"}),
)
MOST_REQUESTS = 40  # in one life of the bot

# A notice's row is overwritten at the next move, so the database keeps a list for this check.
_DUE = """
CREATE TABLE due (user_id);
CREATE TRIGGER notice_is_due AFTER UPDATE ON players
WHEN NEW.notice NOT IN ('', OLD.notice) BEGIN INSERT INTO due VALUES (NEW.user_id); END;
CREATE TRIGGER first_notice_is_due AFTER INSERT ON players
WHEN NEW.notice != '' BEGIN INSERT INTO due VALUES (NEW.user_id); END;
"""
_migrating = asyncio.Lock()  # Alembic has one context a process


@dataclass
class Report:
    counts: Counter = field(default_factory=Counter)
    faults: list = field(default_factory=list)


async def play_through_kills(folder, kills, chance, tables=TABLES, progress=lambda: None):
    url = f"sqlite:///{folder / 'kills.db'}"
    database = Database(url)
    async with _migrating:
        await database.open()
    try:
        with closing(sqlite3.connect(database.file, isolation_level=None)) as db:
            db.executescript(_DUE)
        async with StandIn(keep_bodies=False) as standin:
            bot = BotProcess(standin, url, folder, warm=True, ROBOT_TEMPO=0, CLICKS_PER_SECOND=1000)
            ordeal = Ordeal(standin, services_on(database).tables, chance, tables)
            try:
                await ordeal.run(bot, kills, progress)
            finally:
                await bot.kill()
            await ordeal.check(bot)
            return ordeal.report
    finally:
        await database.close()


class Ordeal:
    def __init__(self, standin, store, chance, tables):
        self.standin, self.store, self.chance = standin, store, chance
        self.report = Report()
        self.shown = defaultdict(list)  # pictures' texts, by table, each with its channel or panel
        standin.on_show = self._saw
        server, self.rooms = standin.server(), []
        for game, size, options in tables:
            channel = server.channel(game)
            channel.threads = False
            users = [standin.user(name) for name in ("Alice", "Bob")[:size]]
            self.rooms.append((channel, users, {"game": game, "preset": "court", **options}))

    async def run(self, bot, kills, progress):
        async with asyncio.TaskGroup() as group:
            players = [group.create_task(self._keep_playing(*room)) for room in self.rooms]
            for _ in range(kills):
                bot.launch()
                await self._random_moment()
                assert await bot.kill() == -9, bot.log
                self.report.counts["kills"] += 1
                self.report.counts["kills that left a table unshown"] += bool(self._owed())
                progress()
            for player in players:
                player.cancel()
        await bot.start()
        await self._check_recovery()
        await asyncio.gather(*(self._check_goes_on(*room) for room in self.rooms))
        await self._check_recovery()

    async def _random_moment(self):
        """After so many requests, start-up included, and a little more."""
        requests = self.standin.requests
        enough = len(requests) + self.chance.randint(1, MOST_REQUESTS)
        await self.standin.until(lambda: len(requests) >= enough)
        await asyncio.sleep(self.chance.uniform(0, 0.05))

    async def _keep_playing(self, channel, users, options):
        while True:
            with suppress(TimeoutError):
                await self._act(channel, users, options)

    async def _act(self, channel, users, options):
        """Do what the channel calls for, once everyone has had the notices due to them."""
        gateway = self.standin.gateway

        def next_step():
            if not gateway.serves(channel.server) or any(self._unsent(channel, u) for u in users):
                return None
            if channel.board is None or is_over(channel):
                return lambda: users[0].slash(channel, "play", **options)
            if join := channel.board.control("join"):
                return lambda: users[-1].click(channel.board, join)
            turns = [(user, found) for user in users if (found := surface(channel, user))]
            return turns and (lambda: tap(*self.chance.choice(turns), self.chance))

        made = (await self.standin.until(next_step))()
        life, clicked = gateway.identified, made.clicked
        edits = clicked and clicked.edits
        with suppress(TimeoutError):
            await self.standin.until(
                lambda: (
                    made.shown
                    or made.modal
                    or (clicked and clicked.edits > edits)
                    or life != gateway.identified
                ),
                PATIENCE,
            )
        if made.shown and made.shown[-1].reader:  # a private word: the board is late
            await asyncio.sleep(0.5)

    async def _check_recovery(self):
        """With nobody clicking, the bot must show every table as it stands."""
        try:
            await self.standin.until(lambda: not self._owed())
        except TimeoutError:
            self.report.faults.append(f"never shown: {self._owed()}")
        for channel, _, _ in self.rooms:
            if channel.board:
                snapshot = await self.store.read(channel.board.table)
                picture = snapshot.started and table_pages.board(snapshot).picture
                if picture and cut(picture.alt, MOST_ALT) != channel.board.alt:
                    self.report.faults.append(f"{channel.name}: the last board is out of date")

    async def _check_goes_on(self, channel, users, options):
        query = "SELECT count(*) FROM moves JOIN displays USING (table_id) WHERE channel_id = ?"
        before = self._rows(query, channel.id)
        for _ in range(100):
            with suppress(TimeoutError):
                await self._act(channel, users, options)
                if self._rows(query, channel.id) == before:
                    continue
            break
        if self._rows(query, channel.id) == before:
            self.report.faults.append(f"{channel.name}: the table is stuck")

    async def check(self, bot):
        counts, faults = self.report.counts, self.report.faults
        for (table_id,) in self._rows("SELECT id FROM tables"):
            snapshot = await self.store.read(table_id)
            if snapshot.started:
                self._check_record(snapshot)
            if snapshot.table.seed in bot.log:
                faults.append(f"{table_id}: its seed is in the log")
        faults += [f"{key}: shown, but not kept" for key in self.shown]
        for channel, users, _ in self.rooms:
            for user in users:
                counts["notices"] += len(channel.pings(user))
                if unsent := self._unsent(channel, user, exactly=True):
                    faults.append(f"{channel.name}: {user.name} is owed {unsent} notices")
            boards = Counter(m.table for m in channel.seen_by() if m.attachments)
            counts["spare boards"] += boards.total() - len(boards)
        counts["repeats stopped by a nonce"] = self.standin.repeats
        async with self.store.storage.reading() as db:
            found = await audit(db)
        counts["transfers"] = found.transfers
        faults += found.faults
        faults += bot.errors

    def _check_record(self, snapshot):
        """Each picture shown is a stage of the record, in order; each move has its own click."""
        table, counts, faults = snapshot.table, self.report.counts, self.report.faults
        clicks = Counter(
            (made.user.id, address.decision)
            for made in self.standin.interactions.values()
            if (address := CustomId.parse(made.data.get("custom_id", "")))
            and address.table == table.id
        )
        record, say = snapshot.match.record(), Wording("en", snapshot.names)
        match, stages = snapshot.match.replay({**record, "moves": []}), []
        for line in (*snapshot.match.lines, None):
            views = (match.describe(seat) for seat in (None, *snapshot.humans))
            stages.append({cut(lines(*map(say.label, view)), MOST_ALT) for view in views})
            if line is None:
                break
            if line.entry.kind is Kind.MOVE and (user := snapshot.humans.get(line.entry.seat)):
                keys = ((user, match.decision(seat)) for seat in (None, line.entry.seat))
                key = next((key for key in keys if clicks[key] > 0), None)
                clicks[key] -= 1
                counts["moves"] += 1
                if key is None:
                    faults.append(f"{table.id}: no click is left for {line.entry}")
            match = match.followed_by([str(line.entry)])
        reached = Counter()
        for place, alt in self.shown.pop(table.id, ()):
            later = range(reached[place], len(stages))
            stage = next((number for number in later if alt in stages[number]), None)
            counts["pictures"] += 1
            if stage is None:
                why = "out of order" if any(alt in each for each in stages) else "not in the record"
                faults.append(f"{table.id}: shown, but {why}: {alt!r}")
            else:
                reached[place] = stage
        counts["games finished"] += bool(match.outcome)
        if match.outcome and match.outcome.closed_early:
            faults.append(f"{table.id}: closed early")

    def _saw(self, message):
        if message.attachments and message.table and not message.control("join"):
            self.shown[message.table].append(
                (message if message.reader else message.channel, message.alt)
            )

    def _unsent(self, channel, user, *, exactly=False):
        ((due,),) = self._rows("SELECT count(*) FROM due WHERE user_id = ?", user.id)
        owed = due - len(channel.pings(user))
        return owed if exactly else max(owed, 0)

    def _owed(self):
        return self._rows("SELECT id FROM tables WHERE show_at IS NOT NULL")

    def _rows(self, query, *values):
        with closing(sqlite3.connect(self.store.storage.database.file, timeout=60)) as db:
            return db.execute(query, values).fetchall()
