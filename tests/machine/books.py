"""What has really happened, from the database's rows: records, jetons and ratings.

Nothing here reads a deadline, a hold, an invitation or a server's settings, which are the bot's
own opinion of what is fair.
"""

from collections import Counter
from dataclasses import dataclass, field
from itertools import groupby

from games import Match
from games.core.record import Entry

# The database's tables that the features' referees read whole. Those of a group change together.
_KEPT = (
    ("tournaments", "entrants"),
    ("duplicates",),
    ("titles", "purchases"),
    ("acts",),
    ("blocks",),
)


@dataclass(eq=False)
class Table:
    row: object
    displays: list = field(default_factory=list)  # rows, its home first
    players: list = field(default_factory=list)  # rows
    called: set = field(default_factory=set)  # every member who has had a seat
    quitters: set = field(default_factory=set)  # those who gave theirs up by a click
    seats: dict = field(default_factory=dict)  # members' ids, kept when they erase their data
    match: Match | None = None
    funded: bool = False  # whether a wallet has ever paid into it

    def __getattr__(self, name):
        return getattr(self.row, name)

    @property
    def channel_id(self):
        return self.displays[0].channel_id

    @property
    def running(self):
        return self.status in ("lobby", "playing")

    @property
    def casino(self):
        return self.game == "roulette"

    @property
    def awaited(self):
        waiting = self.match.waiting if self.status == "playing" else ()
        return [self.seats[seat] for seat in waiting if seat in self.seats]

    @property
    def stacks(self):
        """The members' jetons that lie on a casino table, and are still theirs."""
        if not (self.casino and self.funded and self.status == "playing"):
            return Counter()
        held = self.match.game.jetons(self.match.state)
        return Counter({member: held[seat] for seat, member in self.seats.items()})


@dataclass
class News:
    """Since the last reading."""

    opened: list = field(default_factory=list)
    ended: list = field(default_factory=list)
    lines: list = field(default_factory=list)  # (table, entry, the match before, and after)
    paid: Counter = field(default_factory=Counter)  # net, by member and the table paid into
    lost: Counter = field(default_factory=Counter)  # by member: at tables, stacks being theirs
    spent: list = field(default_factory=list)  # (member, amount, reason), away from the tables
    rated: list = field(default_factory=list)  # (member, game)
    pooled: list = field(default_factory=list)  # (member, event, amount paid into its pool)
    titles: Counter = field(default_factory=Counter)  # paid for them, net, by member


class Books:
    def __init__(self, wire):
        self.rows = {name: [] for group in _KEPT for name in group}
        self.tables, self.accounts = {}, []
        self._wire = wire
        self._owners, self._ratings = {}, {}
        self._last_transfer = 0

    async def read(self):
        news, rows = News(), await self._changed_rows()
        for table in self.tables.values():
            news.lost.update(table.stacks)
        self.rows |= {name: rows[name] for name in self.rows if name in rows}
        for row in rows.get("tables", ()):
            players = [each for each in rows["players"] if each.table_id == row.id]
            lines = [each.entry for each in rows.get("moves", ()) if each.table_id == row.id]
            self._follow(row, players, lines, news)
        for key, displays in groupby(rows.get("displays", ()), lambda row: row.table_id):
            self.tables[key].displays = list(displays)
        self.accounts = rows.get("accounts", self.accounts)
        self._follow_jetons(rows.get("transfers", ()), rows.get("entries", ()), news)
        for table in self.tables.values():
            news.lost.subtract(table.stacks)
        if "standings" in rows:
            ratings = {(r.user_id, r.game, r.period): (r.mu, r.sigma) for r in rows["standings"]}
            moved = {key[:2] for key, now in ratings.items() if now != self._ratings.get(key)}
            news.rated, self._ratings = sorted(moved), ratings
        return news

    async def _changed_rows(self):
        over = [table.id for table in self.tables.values() if not table.running]
        groups = [
            {"tables": lambda c: c.id.not_in(over), "players": lambda c: c.table_id.not_in(over)},
            {"displays": lambda c: c.table_id.not_in(over)},
            {"moves": lambda c: c.table_id.not_in(over)},
            {
                "accounts": None,
                "transfers": lambda c: c.id > self._last_transfer,
                "entries": lambda c: c.transfer_id > self._last_transfer,
            },
            {"standings": lambda c: c.mu.is_not(None)},
            *map(dict.fromkeys, _KEPT),
        ]
        written, self._wire.written = self._wire.written, set()
        wanted = {name: each[name] for each in groups if written & each.keys() for name in each}
        return await self._wire.rows(**wanted) if wanted else {}

    def _follow(self, row, players, lines, news):
        if row.id not in self.tables:
            self.tables[row.id] = Table(row)
            news.opened.append(self.tables[row.id])
        table, seats = self.tables[row.id], {p.seat: p.user_id for p in players if p.user_id}
        table.players, table.called = players, table.called | set(seats.values())
        table.row, table.seats = row, (table.seats if table.match else {}) | seats
        if not table.running:
            news.ended.append(table)
        if row.heading:
            match = table.match or Match.replay({**row.heading, "seed": row.seed, "moves": []})
            for line in lines[len(match.lines) :]:
                before, match = match, match.followed_by([line])
                news.lines.append((table, Entry.parse(line), before, match))
            table.match = match

    def _follow_jetons(self, transfers, entries, news):
        by_id = {account.id: account for account in self.accounts}
        for account in self.accounts:
            if account.kind == "wallet" and account.owner.isdigit():
                self._owners[account.id] = int(account.owner)
        for transfer in transfers:
            self._last_transfer = transfer.id
            sides = {e.account_id: e.amount for e in entries if e.transfer_id == transfer.id}
            escrow = next((by_id[key].owner for key in sides if by_id[key].kind == "escrow"), None)
            pool = next((by_id[key].owner for key in sides if by_id[key].kind == "pool"), None)
            for key, amount in sides.items():
                member = self._owners.get(key)
                if member and escrow:
                    self.tables[escrow].funded = True
                    news.paid[member, self.tables[escrow]] -= amount
                    news.lost[member] -= amount
                elif member and pool:
                    news.pooled.append((member, pool, -amount))
                    news.lost[member] -= amount
                elif member and transfer.reason == "title":
                    news.titles[member] -= amount
                elif member and amount < 0:
                    news.spent.append((member, -amount, transfer.reason))
