"""Each new member opens a lobby and pays into a tournament, and is then banned."""

from tests.support.kills.stage import Scene, offering

GAME = "carres"


class Bans(Scene):
    def __init__(self, stage):
        super().__init__(stage, "bans")
        self.channel.threads = True
        self.admin, self.members = self.standin.user("Admin", manager=True), []
        self.told = set()  # those whose ban the admin was told of

    async def act(self):
        """The admin does not try again if the ban holds, though it went unanswered."""
        query = "SELECT id FROM tournaments WHERE channel_id = ?"
        if not (events := self.column(query, self.channel.id)):
            await self.slash(self.admin, "tournament", game=GAME, fee=10)
            return
        if not self.members or self._is_banned(self.members[-1]):
            self.members.append(self.standin.user("Alice"))
        user = self.members[-1]
        if not self.running_table(user):
            await self.open_table(user, self.new_channel(), game=GAME, pace="daily", players=3)
        if not self._entries(user):
            await self.click(user, offering(self.channel, "enter", events[0]), "enter")
        answer = await self.slash(self.admin, "admin ban", member=user)
        self.require("is banned" in answer.content, f"it is refused: {answer.content}")
        self.told.add(user)

    def _is_banned(self, user):
        return bool(self.rows("SELECT 1 FROM bans WHERE banned = ?", str(user.id)))

    def _entries(self, user):
        return self.rows("SELECT 1 FROM entrants WHERE user_id = ?", user.id)

    def progress(self):
        return len(self.told)

    async def check(self):
        for user in self.members:
            banned = self._is_banned(user)
            self.require(banned or user not in self.told, "a ban is lost")
            (noted,) = self.column("SELECT count(*) FROM acts WHERE member_id = ?", user.id)
            self.require(noted == banned, f"{noted} lines in the record, for {banned:d} ban")
            if banned:
                seats = self.rows("SELECT 1 FROM players WHERE user_id = ? AND running", user.id)
                self.require(not (seats or self._entries(user)), "a banned member has a place")
                self.require(self.gain(user) == 0, f"a ban cost {-self.gain(user)} jetons")
                answer = await self.slash(user, "play", game=GAME)
                self.require("banned you" in answer.content, "a banned member may play")
                self.counts["bans"] += 1
