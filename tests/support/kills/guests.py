"""A host opens a staked table, and a new guest takes up its code from another server."""

import re

from tests.support.kills.stage import Scene, board_of

GAME = "loup-et-agneaux"


class Guests(Scene):
    def __init__(self, stage):
        super().__init__(stage, "guests")
        self.host, self.away = self.standin.user("Alice"), self.new_channel(self.standin.server())
        self.guests = {}  # by table
        self.seated = set()  # the tables at which they were told so

    async def act(self):
        if not (key := self.running_table(self.host)):
            await self.open_table(self.host, game=GAME, stake=10, pace="daily", players=2)
        elif len(self._seats(key)) == 1:
            await self._invite(key)
        else:
            await self.play_short(key)

    async def _invite(self, key):
        if key not in self.guests:
            self.guests[key] = self.standin.user("Gaby")
        guest = self.guests[key]
        told = await self.click(self.host, board_of(self.channel, key), "invite")
        code = re.search(r"code:([\w-]+)", told.content)[1]
        answer = await self.slash(guest, "join", self.away, code=code)
        if answer.control("take_up"):
            answer = await self.click(guest, answer, "take_up")
        self.require("You have a seat" in answer.content, f"a code is refused: {answer.content}")
        self.seated.add(key)

    def _seats(self, key):
        return self.rows("SELECT user_id, origin FROM players WHERE table_id = ?", key)

    def progress(self):
        query = "SELECT count(*) FROM tables WHERE opener_id = ? AND status = 'over'"
        return self.column(query, self.host.id)

    async def check(self):
        for key, guest in self.guests.items():
            seats = self._seats(key)
            if key in self.seated or len(seats) > 1:
                both = [(self.host.id, None), (guest.id, self.away.server.id)]
                self.require(sorted(seats) == both, f"{key} seats {seats}")
                query = "SELECT stake, rated, count(*) FROM tables JOIN displays ON table_id = id"
                terms = self.rows(f"{query} WHERE id = ?", key)
                self.require(terms == [(0, False, 2)], f"stake, rating and boards: {terms}")
                self.counts["guests seated"] += 1
        for user in (self.host, *self.guests.values()):
            rated = self.column("SELECT count(mu) FROM standings WHERE user_id = ?", user.id)
            self.require((self.gain(user), rated) == (0, [0]), f"{user.name} was staked or rated")
