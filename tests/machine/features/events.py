"""Tournaments with fees and game nights, as members go through them."""

from hypothesis.stateful import rule

from tests.machine.drawing import in_loop, one_of, pick, picks, troubles
from tests.machine.features.check_ins import CHECK_IN
from tests.machine.features.pools import PoolReferee
from tests.machine.screens import Terms

TICK = 5
formats = one_of("knockout", "round_robin", "swiss", "league")


class EventRules:
    @rule(
        n=picks,
        kind=formats,
        fee=one_of(40, 0, 300),
        prize=one_of(25, 0),
        pace=one_of("live", "daily"),
        count=one_of(3, 4, 2),
        matches=one_of(3, 1, 0),
        trouble=troubles("entrants", "entries", "tournaments"),
    )
    @in_loop
    async def tournament(self, n, kind, fee, prize, pace, count, matches, trouble):
        key = await self.announce(n, format=kind, fee=fee, prize=prize, pace=pace)
        for each in range(count if key else 0):
            with self.club.troubled(trouble if each == 1 else None):
                await self.enter(self.member(n + each), key)
        if key and trouble:
            await self.enter(self.member(n + 1), key)
        if key and count > 2:
            await self.on_board(self.member(n), key, "begin")
        for each in range(matches if key else 0):
            await self.play_match(key, n + each)

    @rule(
        n=picks,
        games=one_of("marelle, marelle", "carres", ""),
        count=one_of(2, 3),
        rounds=one_of(2, 1, 0),
        trouble=troubles("tables", "tournament_posts"),
    )
    @in_loop
    async def game_night(self, n, games, count, rounds, trouble):
        host = self.member(n)
        if not (key := await self.opened(host, "evening", **{"games": games} if games else {})):
            return
        for each in range(1, count):
            await self.enter(self.member(n + each), key)
        if not games:
            await self.on_board(host, key, "vote", values=["marelle"])
        for number in range(max(rounds, 1)):
            with self.club.troubled(trouble):
                await self.on_board(host, key, "round" if number else "begin")
            if rounds:
                await self.play_match(key, n)
            if not games:  # or the lot could draw a game that the referee cannot follow
                await self.on_board(host, key, "good_night", sure=True)
                return

    @rule(n=picks, trouble=troubles("entries", "tournaments", "results"))
    @in_loop
    async def play_event(self, n, trouble):
        if key := await self.an_event(n):
            await self.play_match(key, n, trouble)

    @rule(n=picks, comers=one_of(1, 0), away=one_of("restart", None, "drop_gateway"))
    @in_loop
    async def miss_check_in(self, n, comers, away):
        """The bot may first be `away` for longer than the check-in lasts."""
        key = await self.an_event(n)
        if table := key and pick(self.tables_of(key, "lobby"), n):
            lasts = CHECK_IN[table.kind, table.pace]
            for user in self.club.seated(table)[:comers]:
                await self.club.join(user, table)
            if away:
                await getattr(self.club, away)(2 * lasts)
            for _ in range(2):
                await self.club.wait(int(0.6 * lasts))

    @rule(n=picks, what=one_of("withdraw", "call_off"), trouble=troubles("entries", "entrants"))
    @in_loop
    async def quit_event(self, n, what, trouble):
        if key := await self.an_event(n, "lobby"):
            user = self.member(n + 1) if what == "withdraw" else self.club.admin
            with self.club.troubled(trouble):
                await self.on_board(user, key, what, sure=True)

    async def an_event(self, n, *or_else):
        """One that has begun."""
        events = self.club.books.rows["tournaments"]
        if found := [each.id for each in events if each.status in ("playing", *or_else)]:
            return pick(found, n)
        key = await self.announce(n, fee=40, pace="live", players=3)
        for each in range(3 if key else 0):
            await self.enter(self.member(n + each), key)
        return key

    async def announce(self, n, **terms):
        self.club.referees[PoolReferee].expect(self.member(n), terms.get("prize", 0))
        return await self.opened(self.member(n), "tournament", game="marelle", **terms)

    async def opened(self, user, command, **options):
        known = {each.id for each in self.club.books.rows["tournaments"]}
        await self.club.slash(user, self.club.hall, command, **options)
        return next((e.id for e in self.club.books.rows["tournaments"] if e.id not in known), None)

    async def enter(self, user, key):
        if board := self.club.screens.about(key, user, "enter"):
            self.club.consent.give_to_event(user.id, key, Terms.read(board.text))
            self.club.referees[PoolReferee].expect(user, board.amount("Entry: "))
            await self.club.click(user, board, "enter", key)

    async def on_board(self, user, key, verb, *, sure=False, values=None):
        board = self.club.screens.about(key, user, verb)
        answer = await self.club.click(user, board, verb, key, values=values)
        if sure:
            await self.club.click(user, answer, verb, key)

    def tables_of(self, key, *statuses):
        return [table for table in self.club.tables(*statuses) if table.event_id == key]

    async def play_match(self, key, n, trouble=None):
        """All come and move, all but one resign, and the event learns of it."""
        if not (table := pick(self.tables_of(key, "lobby", "playing"), n)):
            return
        for user in self.club.seated(table) if table.status == "lobby" else ():
            await self.club.join(user, table)
        for move in range(len(table.seats)):
            await self.club.move(table, n + move)
        for each in range(len(table.seats) - 1 if table.status == "playing" else 0):
            await self.club.leave(pick(self.club.seated(table), n + each), table, 0)
        with self.club.troubled(trouble):
            await self.club.wait(TICK)
