"""`/find` seats strangers together, but never two who have a block between them."""

from hypothesis.stateful import rule

from tests.machine.drawing import in_loop, one_of, picks, troubles
from tests.machine.referee import Referee, require
from tests.machine.screens import Terms


class BlockRules:
    @rule(n=picks, block=one_of("before", None, "after"), trouble=troubles("tables", "blocks"))
    @in_loop
    async def find(self, n, block, trouble):
        club, first, second = self.club, self.member(n), self.member(n + 1)
        await self.seek(first)
        for when in ("before", "after"):
            if when == block:
                with club.troubled(trouble):
                    await club.slash(first, club.lounge, "block", member=second)
            if when == "before":
                await self.seek(second)
        for table in club.tables("lobby") if block else ():
            if table.opener_id == first.id:
                await club.join(second, table)
        await self.seek(self.member(n + 2))

    async def seek(self, user):
        club = self.club
        club.consent.give_to_any(user.id, Terms.asked("marelle", 0, "daily", {}))
        before = {table for table in club.books.tables.values() if user in club.seated(table)}
        await club.slash(user, await club.free_channel(), "find", game="marelle", pace="daily")
        for table in set(club.tables("lobby", "playing")) - before:
            if user in club.seated(table):
                club.referees[BlockReferee].judge_match(user.id, table)


class BlockReferee(Referee):
    def __init__(self, club):
        super().__init__(club)
        self._blocks, self._seats = set(), {}

    def judge(self, news, actor):
        rows = self.club.books.rows["blocks"]
        blocks = {(each.user_id, int(each.blocked)) for each in rows if each.blocked.isdigit()}
        new, self._blocks = blocks - self._blocks, blocks
        self.reached["find: blocks"] += len(new)
        for table in self.club.tables("lobby", "playing"):
            seated = set(table.seats.values())
            # A lobby may fall to a member who already sits with someone that they have blocked.
            arrivals = seated - self._seats.get(table, set())
            unwanted = {(table.opener_id, each) for each in arrivals} & blocks
            if not table.match:
                unwanted |= {(table.opener_id, each) for each in seated} & new
            self._seats[table] = seated
            kept_out = not unwanted or table.rematch_of
            require(kept_out, "blocks", "a blocked member sits in their blocker's lobby")

    def judge_match(self, member, table):
        for other in set(table.seats.values()) - {member}:
            self.reached["find: matches"] += 1
            between = {(member, other), (other, member)} & self._blocks
            require(not between, "blocks", "two are matched, with a block between them")
