"""Everyone gets the same deals once, and nothing of them shows before its time."""

from collections import Counter

from hypothesis.stateful import rule

from bot.chat.messages.custom_id import CustomId
from tests.machine.drawing import in_loop, one_of, pick, picks, troubles
from tests.machine.referee import DAY, Referee, require

DAYS = 1


class DuplicateRules:
    @rule(
        n=picks,
        game=one_of("osselets", "zanzi"),
        for_two=one_of(False, True),
        taps=one_of(1, 40),
        trouble=troubles("attempts", "duplicate_posts"),
    )
    @in_loop
    async def duplicate(self, n, game, for_two, taps, trouble):
        """One member gets through a deal, and another, who has not, pries."""
        if key := await self.open_duplicate(n, game, for_two=for_two):
            await self.attempt(self.member(n), key, taps if game == "osselets" else 2, trouble)
            await self.pry(self.member(n + 1), key, n)

    @rule(
        n=picks,
        leaves=one_of(True, False),
        then=one_of("close", "pry", "erase"),
        trouble=troubles("attempts", "moves"),
    )
    @in_loop
    async def play_duplicate(self, n, leaves, then, trouble):
        referee, user = self.club.referees[DuplicateReferee], self.member(n + 1)
        if key := pick(referee.sealed(), n) or await self.open_duplicate(n, "osselets"):
            await self.attempt(user, key, 1, trouble, leaves=leaves)
            if then == "erase":
                await self.club.erase(user)
                await self.attempt(user, key, 1, None)
            elif then == "close":
                await self.club.wait(DAYS * DAY)
            await self.pry(self.member(n + 2), key, n)

    async def open_duplicate(self, n, game, *, for_two=False):
        club, more = self.club, {"with_": self.member(n + 1)} if for_two else {}
        await club.slash(self.member(n), club.lounge, "duplicate", game=game, days=DAYS, **more)
        return pick(club.referees[DuplicateReferee].sealed()[-1:], 0)

    async def attempt(self, user, key, taps, trouble, *, leaves=True):
        club = self.club
        with club.troubled(trouble):
            panel = await club.click(user, club.screens.about(key, user, "deal"), "deal", key)
        for number in range(taps):
            if not (controls := panel and club.screens.of(panel.message).seen.offered("tap")):
                break
            argument = CustomId.parse(pick(controls, number)["custom_id"]).argument
            panel = await club.click(user, club.screens.of(panel.message), "tap", argument)
        if leaves and panel and club.books.tables.get(panel.table) in club.attempts("playing"):
            question = await club.click(user, club.screens.of(panel.message), "leave")
            await club.click(user, question, "quit", leaving=question and question.text)

    async def pry(self, user, key, n):
        """At the standings; then at someone's deal, by a forged button."""
        club = self.club
        if not (post := club.screens.about(key, user, "duplicate")):
            return
        await club.click(user, post, "duplicate", key)
        theirs = [t for t in club.attempts("playing", "over") if t.event_id == key]
        if table := pick([t for t in theirs if user.id not in t.seats.values()], n):
            forged = CustomId(pick(["replay", "text", "export", "table"], n), table.id, "0/")
            sealed = key in club.referees[DuplicateReferee].sealed()
            answer = await club.answer(user.click(post.message, str(forged)))
            if answer and sealed:
                club.reached["duplicates: sealed deals pried at"] += 1
                refused = len(answer.lines) == 1 and not answer.seen.attachments
                require(refused, "seals", f"another's deal is shown: {answer.text}")


class DuplicateReferee(Referee):
    def __init__(self, club):
        super().__init__(club)
        self._age = Counter()  # by duplicate, in seconds that have really passed
        self._shown = 0  # screens judged

    def passing(self, seconds, *, within_reach):
        self._age.update({each.id: seconds for each in self.club.books.rows["duplicates"]})

    def sealed(self):
        return [each.id for each in self._sealed()]

    def _sealed(self):
        found = sorted(self.club.books.rows["duplicates"], key=lambda each: each.opened_at)
        young = (each for each in found if self._age[each.id] < DAYS * DAY)
        return [each for each in young if not (each.private and len(self._finishers(each)) == 2)]

    def _tables(self, duplicate):
        return [t for t in self.club.attempts("playing", "over") if t.event_id == duplicate.id]

    def _finishers(self, duplicate):
        last = (t for t in self._tables(duplicate) if t.deal == duplicate.deals and not t.running)
        return {member for table in last for member in table.seats.values()}

    def judge(self, news, actor):
        history = self.club.screens.history
        screens, self._shown = history[self._shown :], len(history)
        for duplicate in self._sealed():
            for screen in screens:
                self._judge_screen(duplicate, screen)
            for table in (each for each in news.ended if each.event_id == duplicate.id):
                self.reached["duplicates: deals finished"] += 1
                own = actor in table.seats.values() or not table.match.outcome.closed_early
                require(own, "seals", "a deal was cut off")
        for table in (each for each in news.opened if each.kind == "duplicate"):
            self.reached["duplicates: attempts"] += 1
            others = (t for t in self.club.attempts("playing", "over") if t is not table)
            for other in (
                t for t in others if (t.event_id, t.deal) == (table.event_id, table.deal)
            ):
                require(other.seed == table.seed, "seals", "a deal is not the same for all")
                require(other.seats != table.seats, "seals", "a second attempt at one deal")

    def _judge_screen(self, duplicate, screen):
        reader = screen.reader and screen.reader.id
        for table in self._tables(duplicate):
            require(table.seed not in screen.text, "seals", "a seed is shown")
            if screen.table == table.id:
                require(reader in table.seats.values(), "seals", f"a deal shows: {screen.text}")
        if screen.text.startswith("### ⚖️") and screen.seen.attachments:
            # Standings name no duplicate, but must be those of one that the reader may see.
            sealed, every = self._sealed(), self.club.books.rows["duplicates"]
            known = (
                each for each in every if each not in sealed or reader in self._finishers(each)
            )
            require(any(map(self._tables, known)), "seals", f"standings show: {screen.text}")
        self.reached["duplicates: standings kept back"] += "🔒" in screen.text and not screen.table

    async def see_out(self):
        """Each closes, with no attempt left running, and posts its results."""
        club = self.club
        if not (every := club.books.rows["duplicates"]):
            return
        for seconds in (DAYS * DAY, DAY):
            await club.wait(seconds)
        require(not club.attempts("playing"), "ends", "an attempt outlasts its duplicate")
        posts = [each.content for each in club.lounge.seen_by()]
        results = sum("It is over" in each or "Nobody played" in each for each in posts)
        require(results >= len(every), "ends", f"{results} results are shown, of {len(every)}")
        self.reached["duplicates: results posted"] += results
