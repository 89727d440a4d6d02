"""The rules from which Hypothesis makes up an evening at the club.

No rule has a precondition on what the bot did, so that the same rules are drawn whatever it does.
One that finds no table to act on opens its own, since an idle step would be a wasted one.
"""

import asyncio
import sys
from contextlib import AsyncExitStack

from hypothesis import note
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule

from tests.machine.drawing import in_loop, one_of, pick, picks
from tests.machine.faulty_club import OUTAGES, FaultyClub
from tests.machine.faulty_wire import FaultyWire
from tests.machine.referee import DAY
from tests.machine.screens import OPTIONS, PACES

HOUR = 3600
SEATS = {"marelle": 2, "ecarte": 2, "carres": 3}


games = one_of(*SEATS)
stakes = one_of(50, 200, 0, 600)
paces = one_of("live", "live", *PACES)
spans = one_of(200, 30, 100, 2 * HOUR, 2 * DAY)
settings = one_of("stake", "rated", "pace", "option")
limits = one_of(
    *[("losses", cap) for cap in (30, 120, 400, None)],
    *[("gifts", cap) for cap in (100, 400, None)],
    *[("casino", is_open) for is_open in (False, True)],
)


class Evening(RuleBasedStateMachine):
    referees = ()

    def __init__(self, new_database, reached, errors):
        super().__init__()
        self.loop, self._held = asyncio.Runner(), AsyncExitStack()
        url = self._held.enter_context(new_database())
        self.wire = self.loop.run(self._held.enter_async_context(FaultyWire.running(url)))
        self.club = FaultyClub(self.wire, reached, errors, note, self.referees)

    @classmethod
    def keeping(cls, *rules):
        """The same machine, with no other rules than these after the first game."""
        others = {each.function.__name__ for each in cls.setup_state().rules} - set(rules)
        return type(cls.__name__, (cls,), dict.fromkeys(others))

    def teardown(self):
        with self.loop:
            try:
                if sys.exception() is None:
                    self.loop.run(self.club.see_out())
            finally:
                self.club.mend()
                self.loop.run(self._held.aclose())

    def member(self, number):
        return pick(self.club.members, number)

    async def a_game(self, n):
        found = [table for table in self.club.tables("playing") if not table.casino]
        return pick(found, n) or await self.gather(pick(list(SEATS), n), n, 50, "live", moves=3)

    async def a_lobby(self, n):
        found = pick([table for table in self.club.tables("lobby") if not table.event_id], n)
        return found or await self.gather("carres", n, pick([50, 0], n), "daily", guests=1)

    async def a_casino(self, n):
        found = pick([table for table in self.club.tables("playing") if table.casino], n)
        if not (found or self.club.limits.casino) and n % 2:
            await self.club.set_limit("casino", True)
        return found or await self.club.open(self.member(n), "roulette", None, "live")

    async def gather(self, game, n, stake, pace, *, guests=None, moves=0):
        table = await self.club.open(self.member(n), game, stake, pace, players=SEATS[game])
        if table:
            for guest in range(guests or SEATS[game] - 1):
                await self.club.join(self.member(n + 1 + guest), table)
            for move in range(moves):
                await self.club.move(table, n + move)
        return table

    async def fill(self, table, n):
        """Those who are missing come, until it starts."""
        others = [self.member(n + each) for each in range(4)]
        for user in [user for user in others if user not in self.club.seated(table)]:
            if table.status == "lobby":
                await self.club.join(user, table)
        for user in self.club.seated(table):
            if table.status == "lobby" and user.id != table.opener_id:
                await self.club.join(user, table)

    # Members

    @initialize(game=games, n=picks, stake=stakes, pace=paces, cap=one_of(None, "losses", "gifts"))
    @in_loop
    async def first_game(self, game, n, stake, pace, cap):
        await self.gather(game, n, stake, pace, moves=3)
        if cap:
            await self.club.set_limit(cap, stake + 200)

    @rule(game=games, n=picks, stake=stakes, pace=paces, moves=st.integers(0, 3))
    @in_loop
    async def open(self, game, n, stake, pace, moves):
        await self.gather(game, n, stake, pace, moves=moves)

    @rule(game=games, n=picks, stake=stakes, pace=paces)
    @in_loop
    async def challenge(self, game, n, stake, pace):
        await self.club.open(self.member(n), game, stake, pace, guest=self.member(n + 1))

    @rule(n=picks, rotating=st.booleans(), stake=one_of(None, None, 0), pace=paces)
    @in_loop
    async def open_casino(self, n, rotating, stake, pace):
        more = {"players": 3, "options": {"banque": "tournante"}} if rotating else {}
        table = await self.club.open(self.member(n), "roulette", stake, pace, **more)
        if table and rotating:
            await self.club.join(self.member(n + 1), table)

    @rule(n=picks, setting=settings, then=one_of("fill", "stale", "stale", "nothing"))
    @in_loop
    async def change_terms(self, n, setting, then):
        if not (table := await self.a_lobby(n)):
            return
        values = {
            "stake": [each for each in (200, 50, 0) if each != table.stake],
            "pace": [each for each in PACES if each != table.pace],
            "option": [key[1:] for key in OPTIONS if key[0] == table.game],
        }
        await self.club.change(table, setting, pick(values.get(setting), n))
        if then == "stale":
            await self.answer_stale(table, n, age=1)
        if then != "nothing":
            await self.fill(table, n)

    @rule(n=picks, age=one_of(0, 1, 9))
    @in_loop
    async def join(self, n, age):
        if table := await self.a_lobby(n):
            await self.answer_stale(table, n, age)

    async def answer_stale(self, table, n, age):
        others = [each for each in self.club.members if each.id != table.opener_id]
        user = pick([each for each in others if each in self.club.seated(table)] * age + others, n)
        answer = await self.club.join(user, table, age)
        if answer and "terms have changed" in answer.text and n % 2:
            await self.club.agree(user, table, answer)

    @rule(n=picks, verb=one_of("start", "robot"))
    @in_loop
    async def host(self, n, verb):
        if table := pick(self.club.tables("lobby"), n):
            await self.club.host_clicks(table, verb)

    @rule(n=picks, moves=st.integers(1, 4))
    @in_loop
    async def play(self, n, moves):
        table = pick(self.club.tables("playing"), n) or await self.a_game(n)
        for move in range(moves if table else 0):
            await self.club.move(table, n + move)

    @rule(n=picks, amount=one_of(60, 20, 100), confirm=st.booleans(), limit=limits | st.none())
    @in_loop
    async def bet(self, n, amount, confirm, limit):
        """A limit may come between taking a seat and betting."""
        table = await self.a_casino(n)
        if limit:
            await self.club.set_limit(*limit)
        if table and table.match:
            user = pick([*self.club.seated(table), self.member(n)], n)
            await self.club.bet(user, table, amount, confirm=confirm)

    @rule(n=picks, meanwhile=one_of(0, 0, 2), again=st.booleans())
    @in_loop
    async def leave(self, n, meanwhile, again):
        if table := pick(self.club.tables("playing", "lobby"), n):
            await self.club.leave(pick(self.club.seated(table), n), table, meanwhile)
            if again:
                await self.club.rematch(pick(self.club.seated(table), n), table)

    @rule(n=picks, everyone=one_of(True, True, False))
    @in_loop
    async def pause(self, n, everyone):
        if table := await self.a_game(n):
            for user in self.club.seated(table)[: None if everyone else 1]:
                await self.club.slash(user, self.club.channel_of(table, user), "pause")
            self.club.reached["pauses"] += table.paused_at is not None

    @rule(n=picks, takers=st.integers(1, 3))
    @in_loop
    async def rematch(self, n, takers):
        table = pick(self.club.tables("over")[-1:], n) or await self.a_game(n)
        if table and table.status == "playing":
            for user in self.club.seated(table)[1:]:
                await self.club.leave(user, table, 0)
        if table:
            for each in range(takers):
                await self.club.rematch(pick(self.club.seated(table), n + each), table)

    @rule(n=picks, amount=one_of(150, 50, 900))
    @in_loop
    async def give(self, n, amount):
        gift = {"member": self.member(n + 1), "amount": str(amount)}
        await self.club.slash(self.member(n), self.club.channels[0], "jetons give", **gift)

    @rule(n=picks, what=one_of("erase", "dms", "exclude"))
    @in_loop
    async def withdraw(self, n, what):
        user = self.member(n)
        if what == "dms":
            user.dms_open = not user.dms_open
            self.club.stopwatch.shut_dms.add(user.id)
        else:
            await (self.club.erase if what == "erase" else self.club.exclude)(user)

    # The admin

    @rule(limit=limits)
    @in_loop
    async def set_limit(self, limit):
        await self.club.set_limit(*limit)

    @rule(n=picks)
    @in_loop
    async def close(self, n):
        if table := pick(self.club.tables("playing", "lobby"), n):
            await self.club.close(table)

    # Time and faults

    @rule(seconds=spans)
    @in_loop
    async def wait(self, seconds):
        await self.club.wait(seconds)

    @rule(n=picks, share=one_of(0.8, 0.4))
    @in_loop
    async def walk_away(self, n, share):
        """From a game, looking in now and then."""
        table = await self.a_game(n)
        for _ in range(4):
            if table and table.status == "playing":
                await self.club.wait(int(share * PACES[table.pace][1]))

    @rule(
        n=picks,
        outage=one_of("blackout", "blackout", *OUTAGES),
        moves=one_of(1, 0, 2),
        seconds=spans,
        lasts=st.booleans(),
    )
    @in_loop
    async def discord_fails(self, n, outage, moves, seconds, lasts):
        table = await self.a_game(n)
        self.club.break_discord(outage)
        for move in range(moves if table else 0):
            await self.club.move(table, n + move)
        await self.club.wait(seconds)
        if not lasts:
            self.club.mend_discord()

    @rule(n=picks, seconds=spans, lasts=one_of(False, False, False, True))
    @in_loop
    async def database_fails(self, n, seconds, lasts):
        table = await self.a_game(n)
        self.wire.read_only = True
        if table:
            await self.club.move(table, n)
        await self.club.wait(seconds)
        self.wire.read_only = lasts

    @rule(name=one_of("entries", "moves", "results", "posts", "players"))
    def one_write_fails(self, name):
        self.wire.spoilt = name

    @rule(seconds=spans, how=one_of("drop_gateway", "drop_gateway", "restart"))
    @in_loop
    async def go_away(self, seconds, how):
        await getattr(self.club, how)(seconds)
        self.club.reached[f"times out of reach: {how}"] += 1

    @rule(n=picks, skew=one_of(HOUR, -HOUR, DAY, 365 * DAY), lasts=st.booleans())
    @in_loop
    async def clock_jumps(self, n, skew, lasts):
        self.club.set_clock(skew)
        if table := pick(self.club.tables("playing"), n):
            await self.club.move(table, n)
        await self.club.wait(30)
        if not lasts:
            self.club.set_clock(0)

    @rule(asking=st.booleans())
    @in_loop
    async def recover(self, asking):
        await self.club.recover(asking=asking)
