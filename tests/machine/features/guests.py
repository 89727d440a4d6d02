"""A guest sits by a code from another server or a DM, and nothing is then staked or rated."""

import re

from hypothesis.stateful import rule

from tests.machine.drawing import in_loop, one_of, pick, picks, troubles
from tests.machine.referee import Referee, require


class GuestRules:
    @rule(
        n=picks,
        by_dm=one_of(False, False, True),
        then=one_of("resign", "play", "stake again", "withdrawn"),
        trouble=troubles("displays", "players"),
    )
    @in_loop
    async def invite(self, n, by_dm, then, trouble):
        club, guest = self.club, self.club.guest
        table = await club.open(
            self.member(n), "marelle", 50, pick(["live", "daily"], n), players=2
        )
        told = table and await club.host_clicks(table, "invite")
        if not (code := told and re.search(r"code:([\w-]+)", told.text)):
            return
        if then == "withdrawn":
            answer = await club.click(self.member(n), told, "uninvite")
            if answer and "no longer works" in answer.text:
                club.referees[GuestReferee].closed.add(table)
        for other in club.tables("lobby", "playing"):  # the guest's server has one channel
            if guest in club.seated(other) and not by_dm:
                await club.leave(guest, other, 0)
        with club.troubled(trouble):
            answer = await club.slash(guest, guest.dm if by_dm else club.away, "join", code=code[1])
            await club.click(guest, answer, "take_up")
        if guest not in club.seated(table):
            return
        if then == "stake again":
            await club.change(table, "stake", 200)
            await club.change(table, "rated", None)
        for user in club.seated(table) if table.status == "lobby" else ():
            await club.join(user, table)
        for move in range(2):
            await club.move(table, n + move)
        if then != "play" and table.running:
            await club.leave(pick(club.seated(table), n), table, 0)


class GuestReferee(Referee):
    def __init__(self, club):
        super().__init__(club)
        self.closed = set()  # the tables whose code was withdrawn before anyone used it
        self._seated, self._shown = set(), 0

    def judge(self, news, actor):
        club, guest = self.club, self.club.guest
        theirs = {t for t in club.books.tables.values() if guest.id in t.seats.values()}
        self.reached["guests: seated"] += len(theirs - self._seated)
        self._seated |= theirs
        require(not theirs & self.closed, "guests", "a seat by a code that was withdrawn")
        for table in theirs:
            require(not table.funded, "guests", "a guest's table is staked")
        for member, game in news.rated:
            ended = {t for t in news.ended if t.game == game and member in t.seats.values()}
            require(ended - theirs, "guests", "a guest's table is rated")
        self.reached["guests: games finished"] += sum(bool(t.match) for t in theirs & {*news.ended})
        screens, self._shown = club.screens.history[self._shown :], len(club.screens.history)
        for screen in (each for each in screens if each.message.channel.server):
            abroad = screen.message.channel.server is club.away.server
            for stranger in club.members if abroad else [guest]:
                named = str(stranger.id) in screen.text
                require(not named, "guests", f"an id shows on another server: {screen.text}")
