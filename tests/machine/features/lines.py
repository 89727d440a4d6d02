"""A conditional move is played if the game follows its line, and never otherwise."""

from collections import defaultdict

from hypothesis.stateful import rule

from games.core.record import Kind
from tests.machine.drawing import in_loop, one_of, pick, picks, troubles
from tests.machine.referee import Referee, require
from tests.support.taps import taps_for

GAME = "quatre-en-ligne"  # one tap is one move


class LineRules:
    @rule(
        n=picks,
        depth=one_of(2, 1),
        then=one_of("stray", "follow", "follow", "forget", "nothing"),
        trouble=troubles("analyses", "moves"),
    )
    @in_loop
    async def plan(self, n, depth, then, trouble):
        club = self.club
        table = pick([each for each in club.tables("playing") if each.game == GAME], n)
        if not table and (table := await club.open(self.member(n), GAME, 50, "daily", players=2)):
            await club.join(self.member(n + 1), table)
        if not (table and table.awaited and len(table.seats) == 2):
            return
        planner = next(each for each in club.seated(table) if each.id not in table.awaited)
        moves = await self.save_line(planner, table, n, depth, trouble)
        if then == "forget":
            await self.forget_lines(planner, table)
        awaited = moves[::2] if then != "nothing" else []
        for number, move in enumerate(awaited, 1):
            if not table.awaited or table.awaited == [planner.id]:
                break
            legal = table.match.legal(table.match.waiting[0])
            strays = then == "stray" and number == len(awaited)
            move = pick([each for each in legal if (each == move) != strays], n)
            mover = self.wire.discord.users[table.awaited[0]]
            if move and (boards := club.screens.offering(table, mover, "tap")):
                with club.troubled(trouble):
                    await club.click(mover, boards[0], "tap", _tap(table.match, move))

    async def save_line(self, user, table, n, depth, trouble):
        """An answer follows from its position, so that no line overrules another."""
        club, match, moves = self.club, table.match, []
        page = await self.analyse(user, table)
        page = await club.click(user, page, "try_anew") or page
        for number in range(2 * depth):
            if match.outcome or not (page and page.seen.offered("try")):
                return []
            seat = match.waiting[0]
            moves.append(pick(match.legal(seat), len(match.lines) + (0 if number % 2 else n)))
            page = await club.click(user, page, "try", _tap(match, moves[-1]))
            match = match.followed_by([f"{seat} {moves[-1]}"])
        referee = club.referees[LineReferee]
        referee.asked[table, user.id].add(_moves(match))
        with club.troubled(trouble):
            page = await club.click(user, page, "try_save")
        if page and "Saved" in page.text:
            referee.saved[table, user.id].add(_moves(match))
            club.reached["lines: saved"] += 1
        return moves

    async def analyse(self, user, table):
        boards = self.club.screens.offering(table, user, "tap")
        return await self.club.click(user, boards and boards[0], "analyse")

    async def forget_lines(self, user, table):
        club, referee = self.club, self.club.referees[LineReferee]
        page = await club.click(user, await self.analyse(user, table), "lines")
        if menus := page and page.seen.offered("forget"):
            referee.saved[table, user.id].clear()
            page = await club.click(user, page, "forget", values=[menus[0]["options"][0]["value"]])
            if page and "You have none" in page.text:
                referee.asked[table, user.id].clear()
                club.reached["lines: removed"] += 1


class LineReferee(Referee):
    def __init__(self, club):
        super().__init__(club)
        # By table and member: whole games, from the first move to the end of a line.
        self.asked, self.saved = defaultdict(set), defaultdict(set)

    def judge(self, news, actor):
        for table, entry, before, after in news.lines:
            if entry.ahead:
                self.reached["lines: moves played"] += 1
                lines = self.asked[table, table.seats[entry.seat]]
                require(_going_on(lines, after, 0), "lines", f"{entry} is in none of {lines}")
            elif entry.kind is Kind.MOVE:
                for lines in (each for key, each in self.saved.items() if key[0] is table):
                    left = _going_on(lines, before, 1) and not _going_on(lines, after, 0)
                    self.reached["lines: left"] += left
        for (table, member), lines in self.saved.items():
            owed = member in table.awaited and _going_on(lines, table.match, 1)
            require(not owed, "lines", f"a saved answer is not played: {lines}")


def _going_on(lines, match, more):
    played = _moves(match)
    return any(line[: len(played)] == played and len(line) >= len(played) + more for line in lines)


def _moves(match):
    return tuple(line.entry.text for line in match.lines if line.entry.kind is Kind.MOVE)


def _tap(match, move):
    (control,), _ = taps_for(match, match.waiting[0], move)
    return control
