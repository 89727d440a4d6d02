"""One newcomer after another goes through a lesson, and takes it up again after each kill."""

import re

from tests.support.kills.stage import Scene

GAME = "marelle"


class Lessons(Scene):
    def __init__(self, stage):
        super().__init__(stage, "lessons")
        self.graduates = []
        self._enrol()

    def _enrol(self):
        self.user = self.standin.user("Alice")
        self.seen = self.asked = 0  # pages, from 0

    async def act(self):
        if self._stored(self.user, "learnt_at"):  # its last page was kept, and never shown
            self._graduate()
        page = await self.slash(self.user, "learn", game=GAME)
        number, last = _place(page)
        how = f"it resumes at page {number}, after {self.seen}"
        self.require(self.seen <= number <= self.asked, how)
        self.counts["lessons: resumed"] += number > 0
        self.seen = number
        if number < last:
            self.asked = number + 1
            onward = page.offered("learn_page")[-1]["custom_id"]
            self.seen, _ = _place(await self.ask(lambda: self.user.click(page, onward)))
            self.require(self.seen == self.asked, f"page {self.seen} comes for {self.asked}")
            self.counts["lessons: pages turned"] += 1
        if self.seen == last:
            self._graduate()

    def _graduate(self):
        self.graduates.append(self.user)
        self._enrol()

    def _stored(self, user, column):
        rows = self.column(f"SELECT {column} FROM lessons WHERE user_id = ?", user.id)
        return next(iter(rows), 0)

    def progress(self):
        return len(self.graduates), self.seen

    async def check(self):
        kept = self._stored(self.user, "page")
        self.require(self.seen <= kept <= self.asked, f"page {kept} is kept, after {self.seen}")
        for user in self.graduates:
            self.require(self._stored(user, "learnt_at"), "a finished lesson is forgotten")
        self.counts["lessons: finished"] += len(self.graduates)


def _place(page):
    number, count = re.search(r"(\d+)/(\d+)", page.content).groups()
    return int(number) - 1, int(count) - 1
