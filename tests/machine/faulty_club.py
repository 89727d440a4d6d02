"""The club as time passes, and as Discord, the database and the host fail."""

from contextlib import contextmanager

from tests.machine import referee
from tests.machine.club import Club

SLOWEST_RETRY = 43 * 60
OUTAGES = {
    "503": lambda club: [("/channels/*", {"status": 503})],
    "blackout": lambda club: [
        (f"/{route}/*", {"cut": True}) for route in ("channels", "interactions", "webhooks")
    ],
    "no rights": lambda club: [
        (f"/channels/{each.id}/*", {"status": 403, "code": 50013})
        for each in club.wire.server.channels
    ],
    "no DMs": lambda club: [
        (f"/channels/{each.dm.id}/*", {"status": 503}) for each in club.members
    ],
    "answers lost": lambda club: [("/channels/*", {"status": 503, "done": True})],
}


class FaultyClub(Club):
    skew = 0  # of the host's clock

    async def wait(self, seconds):
        await self.wire.catch_up()
        await self.judge()
        self._pass(seconds, within_reach=not self.wire.read_only)
        await self.wire.wait(seconds)
        await self.judge()

    async def drop_gateway(self, seconds):
        self._pass(seconds, within_reach=False)
        await self.wire.drop_gateway(seconds)
        await self.judge()

    async def restart(self, seconds):
        self._pass(seconds, within_reach=False)
        await self.wire.stop()
        self.wire.read_only, self.wire.spoilt = False, None
        self.wire.now += seconds
        await self.wire.start()
        await self.judge()

    def _pass(self, seconds, *, within_reach):
        self._note(f"  {seconds} s pass")
        self.stopwatch.run(self.tables("playing"), seconds, within_reach=within_reach)
        for each in self.referees.values():
            each.passing(seconds, within_reach=within_reach)
        if seconds > self.wire.discord.nonce_life:
            self.wire.discord.nonces.clear()

    def set_clock(self, skew):
        self.wire.jump(skew - self.skew)
        self.skew = skew
        self.reached["jumps of the clock"] += 1

    def break_discord(self, outage):
        self.mend_discord()
        for path, fault in OUTAGES[outage](self):
            self.wire.faults.plant("*", path, times=None, **fault)

    @contextmanager
    def troubled(self, trouble):
        """Within it there is an outage, or a write to the table of that name fails."""
        if trouble:
            self._note(f"  trouble: {trouble}")
        if trouble in OUTAGES:
            self.break_discord(trouble)
        elif trouble:
            self.wire.spoilt = trouble
        yield
        if trouble in OUTAGES:
            self.mend_discord()
        elif trouble:
            self.reached["features' writes that failed"] += self.wire.spoilt is None
            self.wire.spoilt = None

    def mend_discord(self):
        self.wire.faults.clear()
        self.stopwatch.let_down.clear()

    def mend(self):
        self.mend_discord()
        self.wire.read_only, self.wire.spoilt = False, None

    async def recover(self, *, asking):
        """Faults are lifted, and each table comes back: for `/table`, or by itself in time."""
        self.mend()
        if not asking:
            await self.wait(SLOWEST_RETRY)
        for table in self.tables("lobby", "playing"):
            if asking:
                await self.slash(self.admin, self.channel_of(table), "table")
            if table.running:
                referee.check_shown(table, self.screens, self.wire.discord.users)
                self.reached["tables shown after faults"] += 1

    async def see_out(self):
        await self.recover(asking=False)
        for each in self.referees.values():
            await each.see_out()
