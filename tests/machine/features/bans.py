"""A banned member plays out what has begun, and gets no other place."""

from collections import Counter

from hypothesis.stateful import rule

from tests.machine.drawing import in_loop, one_of, picks, troubles
from tests.machine.referee import Referee, require


class BanRules:
    @rule(
        n=picks,
        at=one_of("lobby", "sign-up", "casino", "game"),
        duration=one_of("2h", "for good"),
        expel=one_of(False, True),
        lifted=one_of(True, False),
        trouble=one_of("tables", None) | troubles("bans", "tournaments", "entries"),
    )
    @in_loop
    async def ban(self, n, at, duration, expel, lifted, trouble):
        club, user = self.club, self.member(n)
        if at == "sign-up":
            if key := await self.announce(n + 1, fee=40, pace="live"):
                await self.enter(user, key)
        else:
            await {"lobby": self.a_lobby, "casino": self.a_casino, "game": self.a_game}[at](n)
        for attempt in (trouble, None):
            with club.troubled(attempt):
                asked = {"member": user, "duration": duration}
                told = await club.slash(club.admin, club.hall, "admin ban", **asked)
                await club.click(club.admin, expel and told, "expel")
            if banned := user.id in club.referees[BanReferee].banned():
                break
        require(banned or not (told and "is banned" in told.text), "bans", "a ban is not kept")
        if banned:
            await self.try_to_play(user, n)
        if banned and lifted:
            await club.slash(club.admin, club.hall, "admin unban", member=user)

    async def try_to_play(self, user, n):
        club = self.club
        if table := await self.a_lobby(n + 1):
            await club.join(user, table)
        for table in club.tables("over")[-1:]:
            await club.rematch(user, table)
        for event in club.books.rows["tournaments"][-1:]:
            await self.enter(user, event.id)
        await club.slash(user, club.lounge, "find", game="carres")


class BanReferee(Referee):
    """It knows of bans from the moderators' record, which is not what enforces them."""

    def __init__(self, club):
        super().__init__(club)
        self._left = Counter()  # seconds, by member
        self._acts = []

    def banned(self):
        return set(+self._left)

    def passing(self, seconds, *, within_reach):
        self._left.subtract(dict.fromkeys(self._left, seconds))

    def judge(self, news, actor):
        books = self.club.books
        known, self._acts = self._acts, [(each.id, each.at) for each in books.rows["acts"]]
        for act in (each for each in books.rows["acts"] if (each.id, each.at) not in known):
            if act.kind in ("ban", "unban"):
                self._left[act.member_id] = act.facts.get("until", act.at) - act.at
                self.reached[f"bans: {'made' if act.kind == 'ban' else 'lifted'}"] += 1
        banned = self.banned()
        for table in self.club.tables("lobby", "playing"):
            if table.kind == "friendly" and (not table.match or table.match.is_open):
                seats = table.match.seated if table.match else table.seats
                sitting = banned & {table.seats.get(seat) for seat in seats}
                require(not sitting, "bans", f"a banned member sits at {table.game}")
        for table in (each for each in news.opened if each.kind not in ("match", "evening")):
            require(not banned & {*table.seats.values()}, "bans", "a table for a banned member")
        signing_up = {each.id for each in books.rows["tournaments"] if each.status == "lobby"}
        entered = {e.user_id for e in books.rows["entrants"] if e.tournament_id in signing_up}
        require(not banned & entered, "bans", "a banned member is signed up")
