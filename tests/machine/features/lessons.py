"""A lesson resumes where its learner left it."""

import re
from collections import defaultdict

from hypothesis.stateful import rule

from tests.machine.drawing import in_loop, one_of, picks, troubles
from tests.machine.referee import Referee, require


class LessonRules:
    @rule(n=picks, pages=one_of(1, 2, 6), trouble=troubles("lessons"))
    @in_loop
    async def learn(self, n, pages, trouble):
        club, user = self.club, self.member(n % 2)
        referee = club.referees[LessonReferee]
        for turns in (pages, 0):
            page = await club.slash(user, club.lounge, "learn", game="marelle")
            referee.resumed(user, page)
            for turn in range(turns):
                if not (place := _place(page)) or place[0] == place[1]:
                    break
                onward = page.seen.offered("learn_page")[-1]["custom_id"]
                with club.troubled(trouble if turn == turns - 1 else None):
                    page = await club.answer(user.click(page.message, onward))
                referee.turned(user, place[0] + 1, page)


class LessonReferee(Referee):
    def __init__(self, club):
        super().__init__(club)
        self._pages = defaultdict(lambda: {1})  # by member, those at which they may be

    def erasing(self, member):
        self._pages[member].add(1)

    def resumed(self, user, page):
        if place := _place(page):
            number, last = place
            due = {1 if each == last else each for each in self._pages[user.id]}
            require(number in due, "lessons", f"it resumes at page {number}, not {due}")
            self.reached["lessons: resumed"] += number > 1
            self._pages[user.id] = {number}
        else:  # a finished one may have been opened at its start
            self._pages[user.id].add(1)

    def turned(self, user, number, page):
        if place := _place(page):
            require(place[0] == number, "lessons", f"page {place[0]} comes for {number}")
            self.reached["lessons: pages turned"] += 1
            self._pages[user.id] = {number}
        elif page is None:  # with no answer, it may have been turned
            self._pages[user.id].add(number)


def _place(page):
    found = page and page.seen.offered("learn_page") and re.search(r"(\d+)/(\d+)", page.lines[0])
    return found and (int(found[1]), int(found[2]))
