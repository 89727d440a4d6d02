"""Whoever waits saves a conditional move, and their opponent mostly follows it."""

import json
from functools import partial

from tests.support.kills.stage import Scene, board_of
from tests.support.taps import taps_for

GAME = "quatre-en-ligne"  # one tap is one move


class Lines(Scene):
    def __init__(self, stage):
        super().__init__(stage, "conditional moves")
        self.users = [self.standin.user(name) for name in ("Alice", "Bob")]
        # Each is a table, the length of its record, the move awaited and the answer.
        self.sent, self.saved = set(), set()

    async def act(self):
        if not (key := self.running_table(self.users[0])):
            await self.open_table(self.users[0], game=GAME, pace="daily", players=2)
            return
        snapshot, board = await self.stage.store.read(key), board_of(self.channel, key)
        if not snapshot.started:
            await self.click(self.users[1], board, "join")
            return
        match, seat = snapshot.match, snapshot.match.waiting[0]
        mover, planner = (self.standin.users[snapshot.humans[n]] for n in (seat, 1 - seat))
        move = self.chance.choice(match.legal(seat))
        await self._plan(planner, board, key, match, move)
        move = self.chance.choice([move, move, self.chance.choice(match.legal(seat))])
        await self.click(mover, board_of(self.channel, key), "tap", _tap(match, move), again=True)

    async def _plan(self, planner, board, key, match, move):
        seat = match.waiting[0]
        after = match.followed_by([f"{seat} {move}"])
        if after.outcome:
            return
        answers = after.legal(1 - seat)
        answer = answers[len(match.lines) % len(answers)]  # so that no line overrules another
        click = partial(self.click, planner, again=True)
        page = await click(board, "analyse")
        if page.control("try_anew"):
            page = await click(page, "try_anew")
        page = await click(page, "try", _tap(match, move))
        page = await click(page, "try", _tap(after, answer))
        line = key, len(match.lines), f"{seat} {move}", f"{1 - seat} {answer}"
        if _is_at(page, match) and page.control("try_save"):
            self.sent.add(line)
            page = await click(page, "try_save")
        if _is_at(page, match):
            self.require("Saved" in page.content, f"a line is not saved: {page.content}")
            self.saved.add(line)

    def progress(self):
        return len(self._played())

    def _record(self, key):
        return self.column("SELECT entry FROM moves WHERE table_id = ? ORDER BY number", key)

    def _played(self):
        found = set()
        for key in self.column("SELECT id FROM tables WHERE opener_id = ?", self.users[0].id):
            record = self._record(key)
            ahead = (n for n, entry in enumerate(record) if "!ahead " in entry)
            found |= {(key, n - 1, record[n - 1], record[n].replace("!ahead ", "")) for n in ahead}
        return found

    async def check(self):
        played = self._played()
        self.require(played <= self.sent, f"played, but never saved: {played - self.sent}")
        for line in self.saved - played:
            key, at, move, answer = line
            stored = self.column("SELECT conditionals FROM analyses WHERE table_id = ?", key)
            waits = any([move, answer] in json.loads(each) for each in stored)
            since = self._record(key)[at:]
            self.require(since[0] != move if since else waits, f"saved, but lost: {line}")
        self.counts["conditional moves: saved"] += len(self.saved)
        self.counts["conditional moves: played"] += len(played)


def _is_at(page, match):
    """A slow bot may store the last move only after the record was read."""
    return any(f":{match.decision(None)}." in each["custom_id"] for each in page.controls)


def _tap(match, move):
    (control,), _ = taps_for(match, match.waiting[0], move)
    return control
